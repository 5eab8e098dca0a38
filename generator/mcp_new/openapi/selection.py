"""Which operations become files, which go in the catalog, and which stay out."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from .records import Operation

MAX_FILES = 40  # Some hosts take no more tools than this.


@dataclass
class Selection:
    """What the user has asked for so far. Each command adds to it."""

    include: list[str] = field(default_factory=list)
    exclude: list[str] = field(default_factory=list)
    writes: bool = False
    catalog: bool = False
    automatic: bool = False  # Nothing was chosen at first, so the API's size decides.

    def extended(self, more: "Selection") -> "Selection":
        exclude = [each for each in self.exclude if each not in more.include] + more.exclude
        return Selection(
            list(dict.fromkeys(self.include + more.include)),
            list(dict.fromkeys(exclude)),
            self.writes or more.writes,
            self.catalog or more.catalog,
            self.automatic and not more.catalog,
        )


@dataclass
class Placement:
    files: list[Operation]
    catalog: list[Operation]
    excluded: list[Operation]
    writes: list[Operation]  # Left out because they change data.
    unchosen: list[Operation]


def matches(pattern: str, operation: Operation) -> bool:
    if pattern.startswith("tag:"):
        return pattern[4:].casefold() in map(str.casefold, operation.tags)
    return fnmatchcase(operation.name, pattern)


def place(operations: Sequence[Operation], wanted: Selection, files: Collection[str]) -> Placement:
    """`files` are those that are files already, which they stay."""
    placed = Placement([], [], [], [], [])
    rest = []
    for each in operations:
        if any(matches(pattern, each) for pattern in wanted.exclude):
            placed.excluded.append(each)
        elif not (each.reads or wanted.writes or each.name in wanted.include):
            placed.writes.append(each)
        elif each.name in files or any(matches(pattern, each) for pattern in wanted.include):
            placed.files.append(each)
        else:
            rest.append(each)
    if wanted.automatic and not wanted.catalog and len(placed.files + rest) <= MAX_FILES:
        placed.files += rest
    elif wanted.automatic or wanted.catalog:
        placed.catalog = rest
    else:
        placed.unchosen = rest
    return placed
