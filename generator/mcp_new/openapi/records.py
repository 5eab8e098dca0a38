"""What the compiler makes. It is plain data, which a project keeps as JSON."""

from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


class Fault(Exception):
    """Why a description, or one of its operations, cannot be used: a key of openapi.yml."""

    def __init__(self, key: str, what: object = "") -> None:
        super().__init__(key, what)
        self.key, self.what = key, "".join(filter(str.isprintable, str(what)[:200]))


@dataclass
class Input:
    name: str  # The tool's argument.
    place: str  # The field of the generated project's Request that takes it.
    key: str  # The API's name for it. Empty if it is the whole of its place.
    required: bool
    schema: Json  # In the subset that schemas.py gives.
    style: str = ""  # Empty for the usual one in its place.
    explode: bool = False


@dataclass
class Operation:
    name: str
    id: str
    method: str
    route: str
    title: str
    description: str
    tags: list[str]
    inputs: list[Input]
    options: Json = field(default_factory=dict)  # Fields of the Request that never vary.

    @property
    def reads(self) -> bool:
        return self.method in ("GET", "HEAD")

    @property
    def address(self) -> str:
        return f"{self.method} {self.route}"

    def to_json(self) -> Json:
        return vars(self) | {"inputs": [vars(each) for each in self.inputs]}

    @classmethod
    def from_json(cls, saved: Json) -> "Operation":
        inputs: Any = [Input(**each) for each in saved["inputs"]]
        return cls(**saved | {"inputs": inputs})


@dataclass
class Api:
    service: Json  # The base URL, the schemes and the usual security: a project's service.json.
    operations: list[Operation]
    faults: dict[str, Fault] = field(default_factory=dict)  # By the operation's address.


def mapping(value: object) -> Json:
    """Real descriptions hold all sorts where an object belongs."""
    return value if isinstance(value, dict) else {}


def sequence(value: object) -> list[Any]:
    return value if isinstance(value, list) else []
