"""A tool's Python, laid out as Ruff would."""

import keyword
import re
from collections.abc import Iterable
from typing import Any

from ..inputs import FIELDS
from ..records import Json, Operation
from ..text import snake_case, unique
from . import example
from .layout import Code, Declarations, Group, fits, flat, joined, lines, literal, pieces

_TYPES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
_USED = "Annotated Any CallToolResult Context Field Fields Literal MCPServer OMIT Request Shape"
_USED += " State Styled ToolAnnotations None True False"
# What the generated code or a Pydantic model already calls something.
RESERVED = {*keyword.kwlist, *_TYPES.values(), "list", "dict", "ctx", "request", "respond", FIELDS}
RESERVED |= {"register", "construct", "copy", "json", "schema", "schema_json", "validate", "self"}
RESERVED |= {"from_orm", "parse_file", "parse_obj", "parse_raw", "update_forward_refs"}
RESERVED |= {"l", "timeout"}  # Ruff objects to these two.
_SHORT = 40  # The most characters of a variable, and of a type that is written in place.


class Python:
    def __init__(self, operation: Operation) -> None:
        self._declared = Declarations(_USED)
        self._imports: set[str] = set()
        variables = _variables(each.name for each in operation.inputs)
        parameters = [
            self._parameter(variables[each.name], each.name, each.schema, each.required)
            for each in sorted(operation.inputs, key=lambda each: not each.required)
        ]
        if operation.reads:
            self._imports |= {"OMIT", "Fields"}
            parameters.append(f"{FIELDS}: Fields = OMIT")
        self.parameters = "\n".join(_text(joined("", each, ","), 1) for each in parameters)
        self.request = _text(self._request(operation, variables), 1)
        self.title = literal(operation.title)
        self.description = "\n        ".join(pieces(operation.description, 76))
        self.declarations = self._declared.blocks
        self.arguments = _text(
            joined("ARGUMENTS: dict[str, Any] = ", _data(example.arguments(operation), True))
        )
        self.expected = _text(joined("REQUEST = ", _data(example.request(operation), True)))

    def imports(self, *names: str) -> str:
        """Those of the names that the code uses."""
        return ", ".join(name for name in names if name in self._imports)

    def _parameter(self, variable: str, name: str, schema: Json, required: bool) -> Code:
        kind, default = self._type(schema, name), "" if required else " = OMIT"
        self._imports |= set() if required else {"OMIT"}
        alias = [f"validation_alias={literal(name)}"] * (variable != name)
        if not (options := [*alias, *self._notes(schema, 72)]):
            return f"{variable}: {kind}{default}"
        self._imports |= {"Annotated", "Field"}
        field = Group("Field(", options, ")")
        return Group(f"{variable}: Annotated[", [kind, field], f"]{default}")

    def _notes(self, schema: Json, room: int) -> list[str]:
        bounds = {"minimum": "ge", "maximum": "le"}
        notes = [f"{word}={schema[key]}" for key, word in bounds.items() if key in schema]
        if "description" in schema:
            notes.append("description=" + "\n".join(pieces(schema["description"], room)))
        return notes

    def _type(self, schema: Json, hint: str) -> str:
        if "anyOf" in schema:
            return self._union([self._type(each, hint) for each in schema["anyOf"]], hint)
        if "enum" in schema:
            self._imports.add("Literal")
            return self._short(Group("Literal[", list(map(_data, schema["enum"])), "]"), hint)
        if "items" in schema:
            return self._short(f"list[{self._type(schema['items'], f'{hint}_item')}]", hint)
        if schema.get("properties"):
            return self._shape(schema, hint)
        if schema.get("type") == "object":
            values = self._type(schema.get("additionalProperties", {}), f"{hint}_value")
            return self._short(f"dict[str, {values}]", hint)
        if "type" not in schema:
            self._imports.add("Any")
        return _TYPES.get(schema.get("type", ""), "Any")

    def _short(self, code: Code, hint: str, longest: int = _SHORT) -> str:
        if len(flat(code).encode()) <= longest:
            return flat(code)
        name, new = self._declared.name(hint, code)
        if new:
            single = isinstance(code, Group) and len(code.items) == 1
            text = _text(joined(f"{name} = ", code))
            self._declared.blocks.append(text.replace(",\n]", "\n]") if single else text)
        return name

    def _union(self, kinds: list[str], hint: str) -> str:
        kinds = list(dict.fromkeys(kinds))
        if len(union := " | ".join(kinds)) <= _SHORT:
            return union
        if len(union) <= 65 and union.isascii():
            return self._short(union, hint)
        kinds = [self._short(each, hint, 0) if "[" in each else each for each in kinds]
        name, new = self._declared.name(hint, kinds)
        union = " | ".join(kinds)
        if not fits(f"{name} = {union}"):
            union = union if fits(f"    {union}") else union.replace(" | ", "\n    | ")
            union = f"(\n    {union}\n)"
        self._declared.blocks += [f"{name} = {union}"] * new
        return name

    def _shape(self, schema: Json, hint: str) -> str:
        self._imports.add("Shape")
        fields, variables = [], _variables(schema["properties"])
        for key, each in schema["properties"].items():
            start = f"{variables[key]}: {self._type(each, key)}"
            default = ["default=OMIT"] * (key not in schema.get("required", []))
            self._imports |= {"OMIT"} if default else set()
            options = [f"alias={literal(key)}"] * (variables[key] != key) + self._notes(each, 76)
            if options:
                self._imports.add("Field")
                fields.append(_text(Group(f"{start} = Field(", default + options, ")"), 1))
            else:
                fields.append(f"    {start}{' = OMIT' if default else ''}")
        name, new = self._declared.name(hint, fields)
        self._declared.blocks += ["\n".join([f"class {name}(Shape):", *fields])] * new
        return name

    def _request(self, operation: Operation, variables: dict[str, str]) -> Code:
        places: dict[str, list[Code]] = {}
        whole: list[Code] = []
        for each in operation.inputs:
            value: Code = variables[each.name]
            if each.style:
                self._imports.add("Styled")
                how = [literal(each.style), *["explode=True"] * each.explode]
                value = Group("Styled(", [value, *how], ")")
            if each.key:
                places.setdefault(each.place, []).append(joined(f"{literal(each.key)}: ", value))
            else:
                whole.append(joined(f"{each.place}=", value))
        keyed = [Group(f"{place}={{", entries, "}") for place, entries in places.items()]
        options = [joined(f"{key}=", _data(value)) for key, value in operation.options.items()]
        address = [literal(operation.method), literal(operation.route)]
        return Group("request = Request(", [*address, *keyed, *whole, *options], ")")


def _variables(names: Iterable[str]) -> dict[str, str]:
    """A Python variable for each of the API's names."""
    names = list(names)
    found: dict[str, str] = {}
    for name in names:
        variable = snake_case(name)[: _SHORT - 4].strip("_")
        if not re.match("(?!model_)[a-z]", variable):
            variable = f"the_{variable or 'value'}"
        variable += "_" * (variable in RESERVED)
        found[name] = unique(variable, {*found.values(), *names} - {name})
    return found


def _data(value: Any, broken: bool = False) -> Code:
    if isinstance(value, dict):
        entries = [joined(f"{literal(key)}: ", _data(each)) for key, each in value.items()]
        return Group("{", entries, "}", broken)
    if isinstance(value, list | tuple):
        start, end = "[]" if isinstance(value, list) else "()"
        return Group(start, list(map(_data, value)), end)
    return literal(value) if isinstance(value, str) else repr(value)


def _text(code: Code, depth: int = 0) -> str:
    return "\n".join(lines(code, "    ", depth))
