"""A project's openapi.lock: what was compiled and chosen, to compare the next change with."""

import json
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cached_property

from .code.tool import Tool
from .records import Json, Operation
from .selection import Placement, Selection, place

LOCK_FILE = "openapi.lock"
GENERATED = (LOCK_FILE, "operations.json")  # Data whose diff nobody would read.


@dataclass
class Lock:
    source: str  # A URL, or a path from the project's root.
    selection: Selection
    operations: list[Operation]
    files: list[str]  # The operations that had a file before. Once saved, all that have one.
    settled: frozenset[str] = frozenset()  # The tools whose files need no render.

    @cached_property
    def placed(self) -> Placement:
        return place(self.operations, self.selection, set(self.files))

    @cached_property
    def tools(self) -> list[Tool]:
        return [Tool(each) for each in sorted(self.placed.files, key=lambda each: each.name)]

    @property
    def due(self) -> list[Tool]:
        return [tool for tool in self.tools if tool.name not in self.settled]

    def shared_with(self, other: "Lock") -> frozenset[str]:
        """The tools that have the very same files under both. The order of keys counts."""
        ours, theirs = (
            {(each.name, json.dumps(each.to_json())) for each in lock.placed.files}
            for lock in (self, other)
        )
        return frozenset(name for name, _ in ours & theirs)

    @property
    def has_catalog(self) -> bool:
        """Once there is one it stays, even if the API shrinks."""
        return self.selection.catalog or bool(self.placed.catalog)

    def text(self) -> str:
        files = [tool.name for tool in self.tools]
        selection = asdict(self.selection) | {"catalog": self.has_catalog}
        head = {"source": self.source, "selection": selection, "files": files}
        operations = _by_name((each.name, each.to_json()) for each in self.operations)
        return f'{json.dumps(head)[:-1]}, "operations": {operations}}}\n'

    def catalog_text(self) -> str:
        return _by_name((each.name, each.to_json()) for each in self.placed.catalog) + "\n"

    @classmethod
    def parse(cls, content: bytes) -> "Lock":
        saved = json.loads(content)
        operations = [Operation.from_json(each) for each in saved["operations"].values()]
        return cls(saved["source"], Selection(**saved["selection"]), operations, saved["files"])


def _by_name(records: Iterable[tuple[str, Json]]) -> str:
    """An object with a line for each operation, so that git shows which ones changed."""
    rows = (
        f"{json.dumps(name)}:{json.dumps(record, ensure_ascii=False, separators=(',', ':'))}"
        for name, record in sorted(records, key=lambda pair: pair[0])
    )
    return "{\n" + ",\n".join(rows) + "\n}"
