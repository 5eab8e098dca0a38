"""Read a JSON Schema as parameters. A server's schema may be invalid, so nothing is assumed."""

import json
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from .data import Json
from .text import one_line

_MAX_DEPTH = 4  # A schema may refer to itself.
_MAX_FORMS = 100


def mapping(value: object) -> Json:
    return value if isinstance(value, dict) else {}


def sequence(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def follow(reference: str, root: Json) -> object:
    """What a reference such as `#/$defs/Item` points at, or None."""
    node: object = root
    for step in unquote(reference).split("/")[1:]:
        steps = {str(n): each for n, each in enumerate(sequence(node))} or mapping(node)
        node = steps.get(step.replace("~1", "/").replace("~0", "~"))
    return node


@dataclass(frozen=True)
class Shape:
    """One part of a schema. It keeps the whole, which its references point into."""

    schema: Json
    root: Json

    def part(self, schema: object) -> "Shape":
        return Shape(mapping(schema), self.root)

    def forms(self) -> list[Json]:
        """The alternatives that a value may take, each with no reference and at most one type."""
        forms: list[Json] = []
        pending = [self.schema]
        for _ in range(_MAX_FORMS):
            if not pending:
                break
            schema = pending.pop(0)
            either = sequence(schema.get("anyOf") or schema.get("oneOf") or schema.get("allOf"))
            if isinstance(reference := schema.get("$ref"), str):
                pending.append(mapping(follow(reference, self.root)))
            elif isinstance(schema.get("type"), list):
                pending += [schema | {"type": kind} for kind in schema["type"]]
            elif either and "properties" not in schema:
                shared = {"type": schema["type"]} if "type" in schema else {}
                pending += [shared | mapping(each) for each in either]
            else:
                forms.append(schema)
        return forms or [{}]

    def parameters(self) -> dict[str, "Shape"]:
        found = (mapping(form.get("properties")).items() for form in self.forms())
        return {name: self.part(schema) for each in found for name, schema in each}

    def required(self) -> list[str]:
        first, *others = (sequence(form.get("required")) for form in self.forms())
        return [n for n in first if isinstance(n, str) and all(n in each for each in others)]

    def label(self, depth: int = 0) -> str:
        """The type as a person would write it, such as `string[] | null`."""
        labels = []
        for form in self.forms()[: 20 // 4**depth + 1]:
            if values := choices(form):
                labels += [_literal(value) for value in values]
            elif form.get("type") == "array" and depth < _MAX_DEPTH:
                item = self.part(form.get("items")).label(depth + 1)
                labels.append(f"({item})[]" if " | " in item else f"{item}[]")
            else:
                labels.append(str(form.get("type", "any")))
        return one_line(" | ".join(dict.fromkeys(labels)), 120)


def choices(form: Json) -> list[Any]:
    return [form["const"]] if "const" in form else sequence(form.get("enum"))


def of_tool(tool: Json) -> Shape:
    schema = mapping(tool.get("inputSchema"))
    return Shape(schema, schema)


def of_prompt(prompt: Json) -> Shape:
    arguments = [each for each in sequence(prompt.get("arguments")) if "name" in mapping(each)]
    return of_texts(
        [str(each["name"]) for each in arguments],
        [str(each["name"]) for each in arguments if each.get("required")],
    )


def of_texts(names: list[str], required: list[str]) -> Shape:
    schema = {"properties": {name: {"type": "string"} for name in names}, "required": required}
    return Shape(schema, schema)


def parameter_list(shape: Shape) -> list[str]:
    """Such as `query: string`, `limit: integer = 10` and `tag?: string`."""
    required, shown = shape.required(), []
    for name, part in shape.parameters().items():
        if name not in required and part.schema.get("default") is not None:
            shown.append(f"{one_line(name)}: {part.label()} = {_literal(part.schema['default'])}")
        else:
            shown.append(f"{one_line(name)}{'' if name in required else '?'}: {part.label()}")
    return shown


def signature(name: str, shape: Shape) -> str:
    return f"{one_line(name)}({', '.join(parameter_list(shape))})"


def _literal(value: object) -> str:
    return one_line(json.dumps(value, ensure_ascii=False), 60)
