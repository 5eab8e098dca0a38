"""Ranking, links and long notes, in vaults like those of Obsidian and Logseq."""

import json
import random
import shutil
import unicodedata
from contextlib import AsyncExitStack

import pytest

from support import connect
from support.edits import write_all

LANGUAGES = ("python", "typescript")
FILLER = "Nothing much happened on that day. "
IMAGE = "![](data:image/png;base64," + "ai/Roof+" * 190_000 + ")"


class Vault:
    """One folder, served in both languages. Every answer must be the same in both."""

    def __init__(self, root, clients):
        self.root, self.clients = root, clients

    def write(self, notes):
        write_all(self.root, notes)

    async def call(self, tool, **arguments):
        """The result, or the error's text."""
        answers = []
        for client in self.clients:
            result = await client.call_tool(tool, arguments)
            assert size(result) <= 50_000
            error = result.content[0].text.removeprefix(f"Error executing tool {tool}: ")
            answers.append(error if result.is_error else result.structured_content)
        assert answers[0] == answers[1]
        return answers[0]

    async def search(self, query, **more):
        return await self.call("search_notes", query=query, **more)

    async def ranked(self, query, field="results"):
        found = await self.search(query, limit=50)
        return [match["name"].removesuffix(".md") for match in found[field]]

    async def read(self, name, **more):
        return await self.call("read_note", name=name, **more)


def size(reply):
    return len(reply.model_dump_json(exclude_none=True).encode())


@pytest.fixture(scope="module")
async def served(shared_project, tmp_path_factory):
    root = tmp_path_factory.mktemp("vault")
    projects = [shared_project(language=language, starter="notes") for language in LANGUAGES]
    async with AsyncExitStack() as stack:
        servers = (connect(project, env={"NOTES_DIR": root}) for project in projects)
        yield Vault(root, [await stack.enter_async_context(server) for server in servers])


@pytest.fixture
def vault(served):
    shutil.rmtree(served.root)
    served.root.mkdir()
    return served


# A query, and notes in the order in which it must give them. Their names sort the other way.
ORDERS = [
    ("AI", {"z": "On AI. " + FILLER * 9, "Daily email": "mail again, said Aisha"}),
    ("Queries", {"Queries": FILLER, "Advanced Queries": "queries " * 9, "A": "queries " * 9}),
    ("todo", {"todo": "", "b": "---\naliases: [Todo]\n---\n" + FILLER, "a todo": "todo todo"}),
    ("a/b?", {"pages/a___b%3F": FILLER, "a": "a/b? a/b?"}),
    ("C++", {"z": "C++ " + FILLER, "C": "abc++ abc++"}),
    ("new tab", {"z": "Open a new\ntab. " + FILLER, "y": "tab, new", "x": "table news " * 9}),
    ('"new tab"', {"z": "a new tab " + FILLER, "Tab, new": "tab tab", "A": "table news"}),
    ("key “new tab”", {"z": "new tab and key " + FILLER, "y": "new key tab"}),
    ("año", {"z": "Un AÑO. " + FILLER, "y": "ano ano", "x": "mano, piano"}),
    ("año", {"z": unicodedata.normalize("NFD", "año ") + FILLER, "y": "ano ano"}),
    ("ano", {"z": "ano año " + FILLER, "y": "año año", "x": "mano, piano"}),
    ("té", {"Té": FILLER, "Te": "té té"}),
    ("word", {"z": "word " + FILLER, "a": ("word " + FILLER * 2) * 200}),
    ("#work", {"z": "---\ntags: [work]\n---\n" + FILLER, "y": "#workshop #workshop"}),
    ("कम", {"z": "कम " + FILLER, "y": "कमी कमी"}),
    ("AI", {"z": "これはAIの話 " + FILLER, "y": "mail mail"}),
]


@pytest.mark.parametrize(("query", "notes"), ORDERS, ids=[ascii(row[0]) for row in ORDERS])
async def test_the_better_match_comes_first(vault, query, notes):
    vault.write({f"{name}.md": text for name, text in notes.items()})
    assert await vault.ranked(query) == list(notes)


async def test_a_rare_word_counts_for_more(vault):
    vault.write({f"{n}.md": "usual" for n in range(9)})
    vault.write({"a.md": "usual, usual, usual, scant", "z.md": "usual, scant, scant, scant"})
    assert await vault.ranked("usual scant") == ["z", "a"]


async def test_offers_the_closest_when_no_note_has_every_word(vault):
    vault.write({f"{n}.md": "how to" for n in range(9)} | {"z.md": "a quokka", "x.md": "no"})
    found = await vault.search("how to quokka", limit=2)
    assert (found["results"], found["total"]) == ([], 0)
    assert [match["snippet"] for match in found["closest"]] == ["a quokka", "how to"]
    assert "No note has every word" in found["notice"]
    assert "No note has any" in (await vault.search("wombat"))["notice"]
    assert (await vault.search("quokka"))["notice"] == ""


SAME = [
    *[("don't", "I don’t"), ("don’t", "I don't"), ("2020-21", "2020–21"), ("„gut“", "gut")],
    *[("「同期」", "同期する"), ("同期、設定", "設定と同期"), ("同步，设置？", "设置和同步")],
    *[("BAĞLANTI", "bağlantı"), ("istanbul", "İSTANBUL"), ("dong", "đồng"), ("lodz", "Łódź")],
    *[("oeuvre", "Œuvre"), ("كتب؟", "كَتَبَ"), ("שלום", "שָׁלוֹם"), ("भारत।", "भारत")],
    *[("hyphen", "hy\u00adphen"), ("[[Roof]]", "roof"), ("[ ]", "- [ ] task"), ("§", "§ 3")],
    ("#work", "---\ntags: [home, work]\n---\n"),
    ("#work", "\ufeff---\r\ntags:\r\n\r\n- '#work/roof'\r\n--- \r\n"),
    ("#work", "\n---\ntitle: Not: YAML\nTags: #work\n---"),
    ("#work", "tags:: home, [[work]]\n\n- text"),
]


@pytest.mark.parametrize(("query", "text"), SAME, ids=[ascii(row[0]) for row in SAME])
async def test_finds_a_word_however_it_is_typed(vault, query, text):
    vault.write({"0.md": text, "1.md": "# Work\n\ntags: work"})
    assert await vault.ranked(query) == ["0"]


async def test_whatever_holds_the_words_as_typed_matches(vault):
    rng = random.Random(16)
    pieces = [*"abñÉßİıđς同がक한🎉#+-_.'’「、[]|*:", "ि", "ﬁ", " ", " ", "\n", "# "]
    notes = {f"{n}.md": "".join(rng.choices(pieces, k=60)) for n in range(20)}
    vault.write(notes)
    for _ in range(60):
        text = rng.choice(list(notes.values()))
        words = [text[(at := rng.randrange(55)) : at + rng.randint(1, 4)] for _ in range(2)]
        if all(any(letter.isalpha() for letter in word) for word in words):
            holding = {name[:-3] for name in notes if all(word in notes[name] for word in words)}
            assert holding <= set(await vault.ranked(" ".join(words))), words


async def test_the_snippet_shows_the_match(vault):
    front = "---\naliases: [Lid]\ntags: [work]\nabout: roof " + "x " * 150 + "\n---\n"
    vault.write({"Plan.md": f"{front}Start. Proof. {FILLER * 20}{IMAGE} The roof leaks."})
    for query, shown in [("roof", "roof leaks"), ("plan", "Start."), ("#work", "[work]")]:
        [match] = (await vault.search(query))["results"]
        assert shown in match["snippet"]


async def test_image_data_is_not_searched(vault):
    vault.write({"photo.md": f"{IMAGE}\nA chimney.", "prose.md": "AI and the roof. " + FILLER})
    assert await vault.ranked("roof") == await vault.ranked("ai") == ["prose"]
    assert await vault.ranked("chimney") == ["photo"]


LINKED = {
    "projects/Roof plan.md": '---\naliases:\n  - "Tiles, slates"\n  - Techo # es\n  - Index\n---\n',
    "projects/Index.md": "",
    "areas/Index.md": "",
    "areas/C# notes.md": "",
    "areas/Año.md": "",
    "projects/Ano.md": "",
    "pages/Board___Tool%3F.md": "alias:: [[Pen]], Pencil\ntitle:: One, two\n\n- alias:: Inner",
    "LICENSE": "",
    "pages/License.md": "",
}
LINKS = {
    "projects/Roof plan.md": [
        *("Roof plan", " roof PLAN.md ", "[[Roof plan#Costs]]", "![[Roof plan#^a1|b#c]]"),
        *("[[projects/Roof plan\\|it]]", "Roof plan#A#B", "Roof%20plan.md", "[[Tiles, slates]]"),
        "techo",
    ],
    "areas/Index.md": ["areas/index"],
    "areas/C# notes.md": ["C# notes", "[[C# notes#Types]]"],
    "areas/Año.md": ["año"],
    "pages/Board___Tool%3F.md": ["[[board/tool?]]", "Pen", "pencil", "One, two"],
    "pages/License.md": ["LICENSE"],
}


async def test_opens_a_note_by_what_links_to_it(vault):
    vault.write(LINKED)
    for name, links in LINKS.items():
        for link in links:
            part = await vault.read(link)
            assert part == {"name": name, "text": LINKED[name], "next_offset": None, "notice": ""}


async def test_gives_the_candidates_or_a_suggestion(vault):
    vault.write(LINKED | {f"{n}/Same.md": "" for n in range(30)})
    assert (await vault.read("[[Index]]")).endswith("any of: areas/Index.md, projects/Index.md")
    assert (await vault.read("same")).count("Same.md") == 20
    for typo in ("Rof plan", "[[old/Roof plans#Costs]]", "Techos"):
        assert (await vault.read(typo)).endswith("one of these? projects/Roof plan.md")
    for name in ("Inner", "[[#Costs]]", "[[../Roof]]x"):
        assert await vault.read(name) == f"{name} does not exist."


async def test_an_alias_is_never_stale(vault):
    for name, other in [("a.md", "b.md"), ("b.md", "a.md")]:
        vault.write({name: "alias:: Lid", other: "alias:: Pot"})
        assert (await vault.read("lid"))["name"] == name


@pytest.mark.parametrize(
    "text",
    ["".join(f"- Fixed “{n}” 🎉\n" for n in range(20_000)), "同🎉" * 20_000, '"\\\x01' * 20_000],
    ids=["changelog", "one line", "escapes"],
)
async def test_a_long_note_comes_in_parts(vault, text):
    vault.write({"long.md": text})
    joined, offset = "", 0
    while offset is not None:
        part = await vault.read("long", offset=offset)
        joined, offset = joined + part["text"], part["next_offset"]
        assert offset is None or (offset == len(joined) and f"offset={offset}" in part["notice"])
        assert part["text"].endswith("\n") == ("\n" in text)
    assert joined == text
    assert "has only" in await vault.read("long", offset=len(text) + 1)
    for client in vault.clients:
        resource = await client.read_resource("notes://long.md")
        prompt = await client.get_prompt("summarize_note", {"name": "long"})
        for reply in (resource, prompt):
            assert size(reply) <= 50_000 and "read_note with offset=" in reply.model_dump_json()


async def test_says_how_to_skip_an_image(vault):
    vault.write({"photo.md": f"Before 🎉\n{IMAGE}\nAfter"})
    first = await vault.read("photo")
    assert first["text"] == "Before 🎉\n"
    after = int(first["notice"].rpartition("=")[2].rstrip("."))
    assert (await vault.read("photo", offset=after))["text"] == ")\nAfter"


async def listing(client):
    pages = [await client.list_resources()]
    while cursor := pages[-1].next_cursor:
        pages.append(await client.list_resources(cursor=cursor))
    return pages


async def test_a_huge_list_takes_few_pages(vault):
    vault.write({f"{'ñ' * 100}{n}.md": "" for n in range(2000)})
    for client in vault.clients:
        pages = await listing(client)
        assert len(pages) == 25 and sum(len(page.resources) for page in pages) == 2000


async def test_long_lists_are_bounded(vault):
    names = [f"{'ñ' * 100}{n}.md" for n in range(200)]
    vault.write(dict.fromkeys(names, "\0"))
    assert (await vault.search("word"))["total_skipped"] == 200
    for client in vault.clients:
        pages = await listing(client)
        assert all(size(page) <= 50_000 for page in pages)
        assert [resource.name for page in pages for resource in page.resources] == sorted(names)


async def test_in_spanish(shared_project, language, tmp_path):
    (tmp_path / "Año.md").write_text("línea\n" * 9_000, "utf-8")
    project = shared_project(language=language, starter="notes", locale="es")
    async with connect(project, env={"NOTES_DIR": tmp_path}) as client:
        part = await client.call_tool("leer_nota", {"nombre": "[[Año]]", "desde": 6})
        found = await client.call_tool("buscar_notas", {"palabra": "linea recta"})
        typo = await client.call_tool("leer_nota", {"nombre": "Años"})
    part = json.loads(part.content[0].text)
    assert f"leer_nota con desde={6 + len(part['text'])}." in part["notice"]
    assert "Ninguna nota tiene todas" in found.structured_content["notice"]
    assert "¿Buscabas alguna de estas? Año.md" in typo.content[0].text
