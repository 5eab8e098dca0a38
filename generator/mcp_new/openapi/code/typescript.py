"""A tool's TypeScript, laid out as Biome would."""

import json
import re
from typing import Any

from ..inputs import FIELDS
from ..records import Json, Operation
from . import example
from .layout import Code, Declarations, Group, fits, flat, joined, lines, literal, pieces

_TYPES = {"string": "string", "integer": "int", "number": "number", "boolean": "boolean"}
_TYPES |= {"null": "null"}
# The generated code's own names, and the globals that Biome does not let a name hide.
_USED = """Fields Input Int64 McpServer Request State Styled AggregateError Array ArrayBuffer
Atomics BigInt Boolean DataView Date Error Function Infinity Intl Iterator Map Math NaN Number
Object Promise Proxy Reflect RegExp Set String Symbol Temporal"""
_IDENTIFIER = re.compile(r"[A-Za-z_$][\w$]*", re.ASCII)
_STEP = "  "
Chain = list[Code]  # What it starts from, and then each call.


class TypeScript:
    def __init__(self, operation: Operation) -> None:
        self._declared = Declarations(_USED)
        self._imports = {"Request"}
        fields = [self._field(each.name, each.schema, each.required) for each in operation.inputs]
        fields += [f"{FIELDS}: Fields"] * operation.reads
        self.input = _text(Group("const Input = z.strictObject({", fields, "});", True))
        self.request = _text(Group("return {", self._request(operation), "};", True), 1)
        self.title = _text(_entry("title", literal(operation.title), 3), 3)
        self.description = _declaration("description", pieces(operation.description, 90))
        self.declarations = self._declared.blocks
        self.arguments = _text(joined("const input = ", _data(example.arguments(operation)), ";"))
        self.expected = _text(joined("const request = ", _data(example.request(operation)), ";"))

    def imports(self, *names: str) -> list[str]:
        """Those of the names that the code uses."""
        return [name for name in names if name in self._imports]

    def _field(self, name: str, schema: Json, required: bool) -> Code:
        chain = self._chain(schema, name) + [".optional()"] * (not required)
        if "description" in schema:
            chain.append(Group(".describe(", [literal(schema["description"])], ")"))
        start, line = f"{_key(name)}: ", "".join(map(flat, chain))
        if fits(f"{_STEP}{start}{line},"):
            return start + line
        # Biome takes a name with a capital for a factory, and keeps its first call beside it.
        head = 1 if chain[0] == "z" else 2
        if len(chain) <= head + 1 and isinstance(last := chain[-1], Group):
            return Group(start + "".join(map(flat, chain[:-1])) + last.start, last.items, last.end)
        if len(chain) <= head + 1:
            return f"{start.rstrip()}\n{_STEP}{line}"
        *calls, last = chain[head:]
        rest = [line for call in [*calls, joined("", last, ",")] for line in lines(call, _STEP, 2)]
        first = start + "".join(map(flat, chain[:head]))
        return "\n".join([first, *(line.removeprefix(_STEP) for line in rest)]).removesuffix(",")

    def _chain(self, schema: Json, hint: str) -> Chain:
        if options := schema.get("anyOf"):
            others = [each for each in options if each.get("type") != "null"]
            if len(others) < len(options):
                rest = others[0] if len(others) == 1 else {"anyOf": others}
                return [*self._chain(rest, hint), ".nullable()"]
            return self._listed(".union([", [self._inner(each, hint) for each in options], hint)
        if "enum" in schema:
            start = ".enum([" if schema["type"] == "string" else ".literal(["
            return self._listed(start, [flat(_data(each)) for each in schema["enum"]], hint)
        if "items" in schema:
            return ["z", f".array({self._inner(schema['items'], f'{hint}_item')})"]
        if properties := schema.get("properties"):
            required = schema.get("required", [])
            fields = [self._field(key, each, key in required) for key, each in properties.items()]
            return [self._declare(hint, Group("z.looseObject({", fields, "})", True))]
        if "additionalProperties" in schema:
            values = self._inner(schema["additionalProperties"], f"{hint}_value")
            return ["z", f".record(z.string(), {values})"]
        if schema.get("format") == "int64":
            self._imports.add("Int64")
            return ["Int64"]
        if schema.get("type") == "object":
            return ["z", ".looseObject({})"]
        bounds = [f".{key[:3]}({schema[key]})" for key in ("minimum", "maximum") if key in schema]
        return ["z", f".{_TYPES.get(schema.get('type', ''), 'unknown')}()", *bounds]

    def _inner(self, schema: Json, hint: str) -> str:
        """A type within another. All but the simplest get a name, which keeps chains plain."""
        code = "".join(map(flat, self._chain(schema, hint)))
        return code if re.fullmatch(r"\w+|z\.\w+\(\)", code) else self._declare(hint, code)

    def _listed(self, start: str, items: list[str], hint: str) -> Chain:
        call = Group(start, items, "])")
        if len(flat(call).encode()) <= 44:
            return ["z", flat(call)]
        return [self._declare(hint, joined("z", call))]

    def _declare(self, hint: str, code: Code) -> str:
        name, new = self._declared.name(hint, code)
        if new:
            self._declared.blocks.append(_filled(_text(joined(f"const {name} = ", code, ";"))))
        return name

    def _request(self, operation: Operation) -> list[Code]:
        places: dict[str, list[Code]] = {}
        whole = []
        for each in operation.inputs:
            plain = _IDENTIFIER.fullmatch(each.name)
            value: Code = f"input.{each.name}" if plain else f"input[{literal(each.name)}]"
            if each.style:
                self._imports.add("Styled")
                how = [literal(each.style), *["true"] * each.explode]
                value = Group("new Styled(", [value, *how], ")")
            if each.key:
                places.setdefault(each.place, []).append(_entry(each.key, value, 3))
            else:
                whole.append(_entry(each.place, value, 2))
        fixed = {"method": operation.method, "route": operation.route} | operation.options
        constants = [
            _entry(key.replace("_body", "Body"), _data(value, 3), 2) for key, value in fixed.items()
        ]
        keyed = [Group(f"{place}: {{ ", entries, " }") for place, entries in places.items()]
        return [*constants[:2], *keyed, *whole, *constants[2:]]


def _key(name: str) -> str:
    return name if _IDENTIFIER.fullmatch(name) else literal(name)


def _entry(name: str, value: Code, depth: int) -> Code:
    """A property. A value that is too long to follow its key goes on the next line."""
    key = _key(name)
    if isinstance(value, str) and len(key) > 4 and not fits(f"{_STEP * depth}{key}: {value},"):
        return f"{key}:\n{_STEP}{value}"
    if isinstance(value, Group) and not fits(f"{_STEP * depth}{key}: {value.start.rstrip()}"):
        below = lines(value, _STEP, depth + 1)
        return "\n".join([f"{key}:", *(line.removeprefix(_STEP * depth) for line in below)])
    return joined(f"{key}: ", value)


def _declaration(name: str, texts: list[str]) -> str:
    line = f"const {name} = {' + '.join(texts)};"
    return line if fits(line) else f"const {name} =\n  " + " +\n  ".join(texts) + ";"


def _filled(block: str) -> str:
    """Biome puts as many numbers of a list on each line as fit."""
    first, *items = block.split("\n")
    if not (items and all(re.fullmatch(r" +-?\d+,", each) for each in items[:-1])):
        return block
    rows = [" "]
    for item in items[:-1]:
        if not fits(rows[-1] + item[1:]):
            rows.append(" ")
        rows[-1] += item[1:]
    return "\n".join([first, *rows, items[-1]])


def _data(value: Any, depth: int = 1) -> Code:
    if value and isinstance(value, dict):
        entries = [_entry(key, _data(each, depth + 1), depth) for key, each in value.items()]
        return Group("{ ", entries, " }", depth == 1)
    if isinstance(value, list | tuple):
        table = len(value) > 1 and all(isinstance(v, list | tuple) and len(v) > 1 for v in value)
        return Group("[", [_data(each, depth + 1) for each in value], "]", table)
    return literal(value) if isinstance(value, str) else json.dumps(value)


def _text(code: Code, depth: int = 0) -> str:
    return "\n".join(lines(code, _STEP, depth))
