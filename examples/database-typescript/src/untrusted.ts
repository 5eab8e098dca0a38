// Set text that someone else wrote apart from the instructions around it.

/** Wraps `text` in a Markdown fence longer than any in it, so that it cannot break out. */
export function fenced(text: string): string {
  let length = 3;
  for (const [run] of text.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  const fence = "`".repeat(length);
  return `${fence}\n${text}\n${fence}`;
}
