"""Write a request's values as OpenAPI's styles say. No value can change the rest of the request."""

import base64
import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any
from urllib.parse import quote, unquote

import httpx2
from pydantic import BaseModel

from .exact_json import compact
from .request import OMIT, ApiError, Request, Styled

DELIMITERS = {"spaceDelimited": "%20", "pipeDelimited": "%7C", "tabDelimited": "%09"}
DATA_URL = re.compile(r"data:([\w.+-]+/[\w.+-]+)(?:;name=([^;,]+))?;base64,(.*)", re.DOTALL)


def encode(request: Request, base_url: str) -> httpx2.Request:
    base, _, base_query = base_url.partition("?")
    route, _, route_query = _path(request.route, request.path).partition("?")
    query = "&".join(filter(None, [base_query, route_query, *_pairs(request.query)]))
    url = base.rstrip("/") + route + (f"?{query}" if query else "")
    given = _given(request.headers, "simple")
    headers = {name: header(name, ",".join(_parts(each))) for name, each in given}
    if cookies := "; ".join(_pairs(request.cookies)):
        headers["Cookie"] = cookies
    body = _body(request)
    if "content" in body:
        headers["Content-Type"] = body.pop("media")
    return httpx2.Request(request.method, url, headers=headers, **body)


def header(name: str, value: str) -> str:
    if not (value.isascii() and value.isprintable()):
        raise ApiError(f"{name} is a header, so it takes only printable ASCII text.")
    return value.strip()


def _plain(value: Any) -> Any:
    """The value as JSON has it, less what was omitted."""
    if isinstance(value, BaseModel):
        value = value.model_dump(by_alias=True)
    if isinstance(value, Mapping):
        return {key: _plain(each) for key, each in value.items() if each is not OMIT}
    if isinstance(value, list):
        return [_plain(each) for each in value]
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _text(value: Any) -> str:
    return value if isinstance(value, str) else "" if value is None else compact(value)


def _escape(text: str) -> str:
    return quote(text, safe="")


def _given(values: Mapping[str, Any], usual: str) -> Iterator[tuple[str, Styled]]:
    """Each value that has something to send, with its style."""
    for name, each in values.items():
        styled = each if isinstance(each, Styled) else Styled(each, usual, usual == "form")
        if styled.value is not OMIT and styled.value is not None:
            value = _plain(styled.value)
            value = compact(value) if styled.style == "json" else value
            yield name, Styled(value, styled.style, styled.explode)


def _parts(styled: Styled, escape: Callable[[str], str] = str) -> list[str]:
    """The texts that a style joins: a value, a list's items, or an object's keys and values."""
    if not isinstance(styled.value, dict):
        items = styled.value if isinstance(styled.value, list) else [styled.value]
        return [escape(_text(item)) for item in items]
    pairs = [(escape(key), escape(_text(each))) for key, each in styled.value.items()]
    return [("=" if styled.explode else ",").join(pair) for pair in pairs]


def _path(route: str, values: Mapping[str, Any]) -> str:
    texts = {name: _segment(name, each) for name, each in _given(values, "simple")}

    def fill(match: re.Match[str]) -> str:
        name = match[1]
        text = texts.get(name, "")
        # Some servers decode a slash before they resolve dots, so a/../b is refused too.
        if "" in text.split("/") or {".", ".."} & set(re.split(r"[/\\]", unquote(text))):
            raise ApiError(f"{name} cannot be empty, . or .., since that would change the path.")
        return text

    return re.sub(r"\{([^{}]+)\}", fill, route)


def _segment(name: str, styled: Styled) -> str:
    parts = _parts(styled, _escape)
    if styled.style == "label":
        return "." + ("." if styled.explode else ",").join(parts)
    if styled.style == "matrix":
        return "".join(f";{pair}" for pair in _pairs({name: styled}))
    text = DELIMITERS.get(styled.style, ",").join(parts)
    return text.replace("%2F", "/") if styled.style == "segments" else text


def _pairs(values: Mapping[str, Any]) -> Iterator[str]:
    """Each name=value of a query or a form."""
    for name, styled in _given(values, "form"):
        parts = _parts(styled, _escape)
        if styled.style == "deepObject":
            yield from _nested(name, styled.value)
        elif not styled.explode:
            yield f"{_escape(name)}={DELIMITERS.get(styled.style, ',').join(parts)}"
        elif isinstance(styled.value, dict):
            yield from _pairs(styled.value)
        else:
            yield from (f"{_escape(name)}={part}" for part in parts)


def _nested(name: str, value: Any) -> Iterator[str]:
    """Brackets for each level, as in items[0][price]=5."""
    if value and isinstance(value, dict | list):
        for key, each in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _nested(f"{name}[{key}]", each)
    else:
        yield f"{_escape(name)}={'' if value in ([], {}) else _escape(_text(value))}"


def _body(request: Request) -> dict[str, Any]:
    """The options that give httpx2 the body."""
    body, media = _plain(request.body), request.media
    if request.extra is not OMIT:
        body = _plain(request.extra) | body
    if body is OMIT:
        return {}
    if request.optional_body and all(getattr(v, "value", v) is OMIT for v in body.values()):
        return {}
    if "json" in media:
        return {"content": compact(body), "media": media}
    if media == "application/x-www-form-urlencoded":
        return {"content": "&".join(_pairs(_cleared(body))), "media": media}
    if media == "multipart/form-data":
        return {"files": list(_form_parts(_cleared(body)))}
    _, content, named = _file("body", _text(body))
    return {"content": content, "media": named if "*" in media else media}


def _cleared(form: Mapping[str, Any]) -> dict[str, Any]:
    """A form has no null. An empty value is how it clears a field."""
    return {name: "" if getattr(v, "value", v) is None else v for name, v in form.items()}


def _form_parts(values: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    for name, styled in _given(values, "form"):
        for item in styled.value if isinstance(styled.value, list) else [styled.value]:
            yield name, _file(name, _text(item)) if styled.style == "file" else (None, _text(item))


def _file(name: str, content: str) -> tuple[str, bytes, str]:
    """A file's name, bytes and type, from its text or a data: URL. Never from this disk."""
    if not (match := DATA_URL.fullmatch(content)):
        return name, content.encode(), "application/octet-stream"
    try:
        return unquote(match[2] or name), base64.b64decode(match[3], validate=True), match[1]
    except ValueError as error:
        raise ApiError(f"{name} is not a valid data: URL in base64.") from error
