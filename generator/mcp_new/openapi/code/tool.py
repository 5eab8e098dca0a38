"""An operation, as a template sees it."""

from functools import cached_property

from ..records import Operation
from .python import RESERVED, Python
from .typescript import TypeScript

# DELETE and PUT give the same outcome if repeated. POST says nothing of what it may destroy.
_HINTS = {
    "PUT": {"destructive": True, "idempotent": True},
    "DELETE": {"destructive": True, "idempotent": True},
    "PATCH": {"destructive": True},
}


class Tool:
    def __init__(self, operation: Operation) -> None:
        self.operation = operation
        self.name = operation.name
        self.hints = {"read_only": operation.reads} | _HINTS.get(operation.method, {})
        # It names the module and the function too. No tool's own name ends in an underscore.
        self.file = f"op_{self.name}_" if self.name[0].isdigit() else self.name
        self.file += "_" * (self.name in {*RESERVED, "index", "default", "conftest"})

    def __str__(self) -> str:
        return self.file

    @cached_property
    def python(self) -> Python:
        return Python(self.operation)

    @cached_property
    def typescript(self) -> TypeScript:
        return TypeScript(self.operation)
