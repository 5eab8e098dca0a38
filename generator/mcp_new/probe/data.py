"""What a server says, as plain data. A `Json` has the protocol's own keys, such as `isError`."""

import json
from dataclasses import dataclass, field
from typing import Any, Literal

Json = dict[str, Any]

MODERN: Literal["2026-07-28"] = "2026-07-28"
# "auto" does what most hosts do: it tries the modern protocol, and falls back to the older one.
Era = Literal["auto", "2026-07-28", "legacy"]
PREFIX = "io.modelcontextprotocol/"  # Of the protocol's own keys in `_meta`.


def log_line(level: str, data: object) -> str:
    """A log message that came as a notification."""
    return f"{level.upper()} {data if isinstance(data, str) else json.dumps(data)}"


@dataclass(frozen=True)
class ServerInfo:
    name: str
    version: str
    protocol: str
    capabilities: Json
    instructions: str


@dataclass(frozen=True)
class Progress:
    done: float
    total: float | None
    message: str


@dataclass(frozen=True)
class Page:
    result: Json
    violations: list[str]  # Why the official client rejects it: "tools.0.name: Field required".


@dataclass(frozen=True)
class ListingFault:
    method: str
    kind: Literal["refused", "malformed", "endless"]
    detail: str


@dataclass(frozen=True)
class Catalog:
    """Every page of every listing. Each entry has its name or URI; the rest may be invalid."""

    tools: list[Json] = field(default_factory=list)
    resources: list[Json] = field(default_factory=list)
    templates: list[Json] = field(default_factory=list)
    prompts: list[Json] = field(default_factory=list)
    faults: list[ListingFault] = field(default_factory=list)
    # The listings that end with an empty cursor, which leads to an error or back to the start.
    false_ends: list[str] = field(default_factory=list)
