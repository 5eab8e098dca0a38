// Rank operations by the words that they share with a query, with BM25.

const WEIGHTS = { title: 3, name: 2, route: 1, description: 0.3 };
const FILLERS = new Set("a an the of in for to on by is my me that".split(" "));
// The words that people use for what an API calls something else.
const SYNONYMS = new Map(
  Object.entries({ new: "create", show: "list", read: "get", fetch: "get", remove: "delete" }),
);

type Texts = { title: string; route: string; description: string };

function words(text: string): string[] {
  const spaced = text.replace(/(?<=[a-z])(?=[A-Z])/g, " ").toLowerCase();
  const found = spaced.match(/[\p{L}\p{N}]+/gu) ?? [];
  return found.filter((word) => !FILLERS.has(word)).map((word) => stem(SYNONYMS.get(word) ?? word));
}

function stem(word: string): string {
  return word.replace(/(?<=.{3})(ies|ing|ed|es|e|s|y)$/, "");
}

export class Index {
  /** By word, then by operation. */
  readonly #weights = new Map<string, Map<string, number>>();
  readonly #lengths = new Map<string, number>();

  constructor(operations: Map<string, Texts>) {
    for (const [name, operation] of operations) {
      const texts: Record<string, unknown> = { ...operation, name };
      for (const [part, weight] of Object.entries(WEIGHTS)) {
        for (const word of new Set(words(String(texts[part])))) {
          const found = this.#weights.get(word) ?? new Map<string, number>();
          this.#weights.set(word, found.set(name, (found.get(name) ?? 0) + weight));
        }
      }
      this.#lengths.set(name, words(`${name} ${operation.title}`).length + 1);
    }
  }

  /** The names of the operations that match, best first. */
  search(query: string): string[] {
    const scores = new Map<string, number>();
    const count = this.#lengths.size;
    const usual = [...this.#lengths.values()].reduce((sum, each) => sum + each, 0) / count;
    for (const word of new Set(words(query))) {
      const found = this.#weights.get(word) ?? new Map<string, number>();
      const rarity = Math.log(1 + (count - found.size + 0.5) / (found.size + 0.5));
      for (const [name, weight] of found) {
        const damping = 2 * (0.25 + (0.75 * (this.#lengths.get(name) ?? 0)) / usual);
        scores.set(name, (scores.get(name) ?? 0) + (rarity * weight) / (weight + damping));
      }
    }
    return [...scores].sort(([a, x], [b, y]) => y - x || (a < b ? -1 : 1)).map(([name]) => name);
  }
}
