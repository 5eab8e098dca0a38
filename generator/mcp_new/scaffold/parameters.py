"""The PARAM:TYPE[=DEFAULT] arguments of `mcp-new add`."""

import json
import keyword
import math
import re
import unicodedata
from dataclasses import dataclass
from datetime import UTC, date, datetime

from ..errors import UsageError
from ..project import Project

Value = str | int | float | bool | date

_ALIASES = {"string": "str", "integer": "int", "number": "float", "boolean": "bool"}
_SAMPLES: dict[str, Value] = {
    "str": "example",
    "int": 2,
    "float": 1.5,
    "bool": True,
    "date": date(2030, 1, 31),
    "datetime": datetime(2030, 1, 31, 9, 30, tzinfo=UTC),
}
_TYPE_WORDS = {*_SAMPLES, *_ALIASES, "None", "null"}
_OPTIONAL = re.compile(r"(.*)\?|(.+?) *\| *(?:None|null)|(?:None|null) *\| *(.+)|Optional\[(.+)]")
# The generated code uses these names itself, or Pydantic and JavaScript do.
_USED = {"Result", "confirm", "confirmation", "ctx", "received", "self", "constructor", "str"}
_PYDANTIC = ("model_config", "model_fields", "model_dump", "model_validate")


@dataclass(frozen=True)
class Parameter:
    name: str
    type: str  # A key of _SAMPLES. In a list, the type of each item.
    is_list: bool
    choices: list[str]
    default: Value | list[Value] | None
    nullable: bool

    @property
    def required(self) -> bool:
        return self.default is None and not self.nullable

    @property
    def sample(self) -> Value | list[Value]:
        """A valid JSON value, for the generated test."""
        value = self.choices[0] if self.choices else _SAMPLES[self.type]
        value = as_text(value) if isinstance(value, date) else value
        return [value] if self.is_list else value


def as_text(value: object) -> str:
    """A single value as a URI or a prompt's argument holds it."""
    if isinstance(value, date):
        return value.isoformat().replace("+00:00", "Z")
    return value if isinstance(value, str) else json.dumps(value)


def identifier(text: str) -> str:
    """The nearest snake_case ASCII name, which may be empty."""
    letters = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    words = re.sub(r"(?<=[a-z0-9])(?=[A-Z])", "_", letters).lower()
    return re.sub(r"[^a-z0-9]+", "_", words).strip("_")


def parse(text: str, project: Project) -> Parameter:
    t = project.messages("add")
    declaration, has_default, default = text.partition("=")
    name, _, spelled = declaration.partition(":")
    if name.endswith("?"):  # As TypeScript writes it.
        name, spelled = name[:-1], f"{spelled}?"
    reserved = name in _USED or name.startswith(_PYDANTIC) or name in ("l", "I", "O")
    if project.language == "python":
        reserved |= keyword.iskeyword(name)
    if reserved or not re.fullmatch(r"[A-Za-z][A-Za-z0-9_]{0,63}", name):
        better = identifier(name)[:50] or "value"
        better = f"the_{better}" if reserved or better[0].isdigit() else better
        raise t.failure("bad_parameter", UsageError, name=name, better=better)
    if not text.isprintable():
        raise t.failure("bad_default", UsageError, name=name, text=ascii(default), type=spelled)

    optional = _OPTIONAL.fullmatch(spelled)
    bare = "".join(optional.groups("")) if optional else spelled
    item = re.fullmatch(r"list[\[(<:](.+?)[\])>]?|(.+)\[\]|list", bare)
    inner = (item[1] or item[2] or "str") if item else bare or "str"
    listed = re.fullmatch(r"(?:choice|enum)[\[(:](.+?)[\])]?|(.*[|,].*)", inner)
    options = re.split("[|,]", listed[1] or listed[2]) if listed else []
    choices = list(dict.fromkeys(option.strip() for option in options))
    type_name = "str" if choices else _ALIASES.get(inner, inner)
    is_union = listed and "|" in (listed[2] or "") and _TYPE_WORDS.issuperset(choices)
    if type_name not in _SAMPLES or "" in choices or is_union:
        raise t.failure("bad_type", UsageError, name=name, type=spelled)

    no_value = default == "None" and default not in choices
    value: Value | list[Value] | None = None
    try:
        if has_default and not no_value:
            parts = _items(default) if item else [default]
            values = [_convert(part, type_name, choices) for part in parts]
            value = values if item else values[0]
    except (ValueError, OverflowError):
        raise t.failure("bad_default", UsageError, name=name, text=default, type=spelled) from None
    return Parameter(name, type_name, bool(item), choices, value, bool(optional) or no_value)


def _items(text: str) -> list[str]:
    if text.startswith("["):
        return [item if isinstance(item, str) else json.dumps(item) for item in json.loads(text)]
    return [item.strip() for item in text.split(",") if text]


def _convert(text: str, type_name: str, choices: list[str]) -> Value:
    if type_name == "bool":
        return bool(["false", "true"].index(text.lower()))
    if type_name == "str":
        return choices[choices.index(text)] if choices else text
    if type_name == "date":
        return date.fromisoformat(text)
    if type_name == "datetime":
        moment = datetime.fromisoformat(text)
        if moment.tzinfo is None:  # It would be another moment on each machine.
            raise ValueError(text)
        return moment.astimezone(UTC)
    number = int(text) if type_name == "int" else float(text)
    if not (abs(number) < 2**53 and math.isfinite(number)):  # Past that, JSON clients round.
        raise ValueError(text)
    return number
