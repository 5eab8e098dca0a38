"""Turn KEY=VALUE words into arguments. A value stays text unless its schema rules text out."""

import difflib
import json
import math
import re
from collections.abc import Iterable, Sequence

from ..errors import UsageError
from ..i18n import Messages
from .data import Json
from .signatures import Shape, choices, signature
from .text import one_line

_BOOLEANS = dict.fromkeys(["true", "yes", "y", "sí", "si", "s", "1"], True)
_BOOLEANS |= dict.fromkeys(["false", "no", "n", "0"], False)
_INTEGER = re.compile(r"[+-]?\d+", re.ASCII)


def split(words: Sequence[str], t: Messages) -> dict[str, list[str]]:
    """The values given for each key."""
    given: dict[str, list[str]] = {}
    for word in words:
        key, equals, value = word.partition("=")
        if not (key and equals):
            raise t.failure("not_a_pair", UsageError, word=one_line(word, 60))
        if re.search("[\ud800-\udfff]", word):  # How Python holds bytes that it cannot decode.
            raise t.failure("not_text", UsageError, key=one_line(key))
        given.setdefault(key, []).append(value)
    return given


def convert(name: str, shape: Shape, given: dict[str, list[str]], t: Messages) -> Json:
    parameters, usage = shape.parameters(), signature(name, shape)
    extra = shape.schema.get("additionalProperties")
    # Many servers ignore an unknown argument, so a typo would give a wrong result in silence.
    is_open = extra not in (None, False) or "patternProperties" in shape.schema
    is_open |= extra is None and not any("properties" in form for form in shape.forms())
    arguments = {}
    for key, texts in given.items():
        if key not in parameters and not is_open:
            hint = did_you_mean(key, parameters, t)
            raise t.failure("unknown_key", UsageError, key=one_line(key), hint=hint, usage=usage)
        part = parameters.get(key) or shape.part(extra)
        try:
            arguments[key] = value(part, texts)
        except ValueError:
            kinds = {str(form.get("type")) for form in part.forms()}
            fault = "bad_json" if kinds & {"array", "object"} else "bad_value"
            raise t.failure(
                "repeated_key" if len(texts) > 1 and "array" not in kinds else fault,
                UsageError,
                key=one_line(key),
                value=one_line(" ".join(texts), 60),
                type=part.label(),
                usage=usage,
            ) from None
    if missing := [key for key in shape.required() if key not in arguments]:
        pairs = one_line(" ".join(f"{key}=…" for key in missing))
        raise t.failure("missing_key", UsageError, pairs=pairs, usage=usage)
    return arguments


def value(shape: Shape, texts: list[str]) -> object:
    """The value that one or more texts stand for. Raises `ValueError` if there is none."""
    # Text is tried first, and a list last, because nearly anything makes a list of one.
    order = {"string": 0, "None": 0, "array": 2}
    for form in sorted(shape.forms(), key=lambda form: order.get(str(form.get("type")), 1)):
        try:
            if form.get("type") == "array":
                return _array(shape.part(form.get("items")), texts)
            (text,) = texts
            return _single(form, text)
        except (ValueError, RecursionError):
            continue
    raise ValueError(texts)


def did_you_mean(word: str, known: Iterable[str], t: Messages, likeness: float = 0.6) -> str:
    """A sentence with a space before it, or nothing if no known word is close."""
    folded = {each.casefold(): each for each in known}
    close = difflib.get_close_matches(word.casefold(), folded, n=1, cutoff=likeness)
    close = close or [each for each in folded if word and word.casefold() in each]
    return " " + t("did_you_mean", word=one_line(folded[close[0]])) if close else ""


def _array(item: Shape, texts: list[str]) -> object:
    if len(texts) == 1 and texts[0].lstrip().startswith("["):
        return _json(texts[0], list)
    return [value(item, [text]) for text in texts]


def _single(form: Json, text: str) -> object:
    kind, word = form.get("type"), text.strip().lower()
    if allowed := choices(form):
        spelled = {json.dumps(each): each for each in allowed if not isinstance(each, str)}
        if text in allowed or word in spelled:
            return text if text in allowed else spelled[word]
    elif kind in ("integer", "number") and _INTEGER.fullmatch(word):
        return int(word)
    elif kind == "number":
        return _finite(word)
    elif kind == "boolean" and word in _BOOLEANS:
        return _BOOLEANS[word]
    elif kind == "null" and word == "null":
        return None
    elif kind == "object" or (kind is None and "properties" in form):
        return _json(text, dict)
    elif kind not in ("integer", "boolean", "null"):
        return text
    raise ValueError(text)


def _finite(text: str) -> float:
    if not math.isfinite(number := float(text)):
        raise ValueError(text)
    return number


def _json(text: str, kind: type) -> object:
    parsed = json.loads(text, parse_float=_finite, parse_constant=_finite)
    if not isinstance(parsed, kind):
        raise ValueError(text)
    return parsed
