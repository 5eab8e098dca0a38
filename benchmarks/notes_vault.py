"""The notes starter on real vaults: do links open, and does a title find its note?

    python benchmarks/notes_vault.py VAULT...

It works out for itself what each [[wikilink]] means, and leaves out those that fit no note or
several. Exits with 1 if a link fails, under 99% of titles come first, or the languages differ.
"""

import json
import os
import re
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import yaml
from wire import Wire, listed

from mcp_new import toolchains
from mcp_new.scaffold.create import create


def declared(text: str) -> list[str]:
    """The aliases and the title in Obsidian's front matter or Logseq's first block."""
    if found := re.match(r"---\n(.*?)\n---", text, re.DOTALL):
        try:
            front = dict(yaml.load(found[1], yaml.BaseLoader))
        except (yaml.YAMLError, TypeError, ValueError):
            return []
        values = [front.get(key) or [] for key in ("aliases", "title")]
        return [x for value in values for x in ([value] if isinstance(value, str) else value)]
    block = text.partition("\n-")[0]
    aliases = ",".join(re.findall(r"^alias:: (.*)", block, re.MULTILINE)).split(",")
    titles = re.findall(r"^title:: (.*)", block, re.MULTILINE)
    return [label.strip("[] ") for label in aliases + titles if label]


def cases(vault: Path) -> tuple[dict[str, str], dict[str, str]]:
    """Each link as it is written, and each title that is linked to, with the note it means."""
    texts = {p.relative_to(vault).as_posix(): p.read_text("utf-8") for p in vault.rglob("*.md")}
    by_file, by_alias = defaultdict(set), defaultdict(set)
    for name, text in texts.items():
        steps = name.removesuffix(".md").split("/")
        for label in ["/".join(steps[at:]) for at in range(len(steps))]:
            by_file[unquote(label).replace("___", "/").lower()].add(name)
        for label in declared(text):
            by_alias[str(label).lower()].add(name)
    links, titles = {}, {}
    for link in sorted(set(re.findall(r"\[\[[^][\n]+\]\]", "\n".join(texts.values())))):
        target = re.split(r"#|\\?\|", link[2:-2])[0].strip()
        meant = by_file[target.lower()] or by_alias[target.lower()]
        if target and len(meant) == 1:
            [links[link]] = meant
            in_folder = links[link].lower().endswith(f"{target.lower()}.md") and "/" in target
            title = target.rpartition("/")[2] if in_folder else target
            if (by_file[title.lower()] or by_alias[title.lower()]) == meant:
                titles[title] = links[link]
    return links, titles


def ask(wire: Wire, tool: str, **arguments: str) -> Any:
    return wire.request("tools/call", name=tool, arguments=arguments)


def measure(servers: dict[str, list[str]], vault: Path) -> bool:
    links, titles = cases(vault)
    good, answers = True, []
    for language, argv in servers.items():
        with listed([*argv], os.environ | {"NOTES_DIR": str(vault)}) as wire:
            reads = {link: ask(wire, "read_note", name=link) for link in links}
            searches = {title: ask(wire, "search_notes", query=title) for title in titles}
        replies = reads | searches
        data = {key: reply.get("structuredContent", {}) for key, reply in replies.items()}
        shut = [link for link, name in links.items() if data[link].get("name") != name]
        best = {title: [m["name"] for m in data[title].get("results", [])[:1]] for title in titles}
        late = [title for title, name in titles.items() if best[title] != [name]]
        largest = max(len(json.dumps(r, ensure_ascii=False).encode()) for r in replies.values())
        print(
            f"{vault}, {language}: {len(links) - len(shut)} of {len(links)} links open,",
            f"{len(titles) - len(late)} of {len(titles)} titles come first,",
            f"the largest reply has {largest:,} bytes",
            *shut + late,
        )
        good &= not shut and len(late) <= len(titles) / 100
        answers.append(data)
    different = [key for key in answers[0] if answers[0][key] != answers[1][key]]
    print(f"  {len(different)} answers differ between the languages", *different)
    return good and not different


def main() -> int:
    with tempfile.TemporaryDirectory() as scratch:
        servers = {}
        for language in ("python", "typescript"):
            answers = {"language": language, "starter": "notes"}
            toolchain = toolchains.of(create(Path(scratch, language, "demo"), answers))
            toolchain.prepare()
            servers[language] = toolchain.server_argv()
        passed = [measure(servers, Path(vault).resolve()) for vault in sys.argv[1:]]
    return int(not all(passed))


if __name__ == "__main__":
    sys.exit(main())
