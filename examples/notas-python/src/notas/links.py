"""Work out which note a name or a [[wikilink]] means."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from urllib.parse import unquote

from . import markdown
from .words import fold, lower

WIKILINK = re.compile(r"!?\[\[(.*)\]\]")

Label = tuple[str, str]  # Something that a note is called, and that note's name.


def resolve(link: str, names: list[str], aliases: Callable[[], list[Label]]) -> list[str]:
    """The notes that fit best: by path, or else by the end of a path, or else by alias."""
    for target in _targets(link):
        found = (
            _matching(target, _paths(names))
            or _matching(target, _endings(names))
            or _matching(target, aliases())
        )
        if found:
            return found
    return []


def similar(link: str, names: list[str], aliases: list[Label]) -> list[str]:
    """Up to three notes that are called nearly that, by the pairs of letters that they share."""
    wanted, close = _pairs(_targets(link)[-1].rpartition("/")[2].removesuffix(".md")), []
    for label, name in chain(((markdown.title(name), name) for name in names), aliases):
        pairs = _pairs(label)
        share = 2 * len(wanted & pairs) / (len(wanted) + len(pairs))
        if share >= 0.5:
            close.append((-share, name))
    return list(dict.fromkeys(name for _, name in sorted(close)))[:3]


def _targets(link: str) -> list[str]:
    """What to look for, in order. A # may be part of a name, or may start a heading."""
    found = WIKILINK.fullmatch(link.strip())
    whole = re.split(r"\\?\|", found[1])[0] if found else link
    note = re.split(r"#|\\?\|", whole)[0]
    before_heading = whole.rpartition("#")[0] or whole
    readings = (whole, before_heading, note, unquote(note))
    return list(dict.fromkeys(text.strip() for text in readings))


def _paths(names: list[str]) -> Iterator[Label]:
    for name in names:
        yield name, name
        yield name.rpartition(".")[0], name


def _endings(names: list[str]) -> Iterator[Label]:
    for name in names:
        yield markdown.title(name), name
    for path, name in _paths(names):
        while path := path.partition("/")[2]:
            yield path, name


def _matching(target: str, labels: Iterable[Label]) -> list[str]:
    """The notes called `target`. Case and accents only count to choose between several."""
    wanted = fold(target)
    found = [(label, name) for label, name in labels if fold(label) == wanted]
    exact = [name for label, name in found if label == target]
    spelled = [name for label, name in found if lower(label) == lower(target)]
    return sorted(set(exact or spelled or (name for _, name in found)))


def _pairs(text: str) -> set[str]:
    padded = f" {fold(text)} "
    return {padded[at : at + 2] for at in range(len(padded) - 1)}
