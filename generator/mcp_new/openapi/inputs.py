"""An operation's parameters and body, as the arguments of one tool."""

import re
from collections.abc import Iterator
from dataclasses import replace

from .records import Fault, Input, Json, mapping, sequence
from .schemas import Reducer
from .service import PLACES, Security
from .text import shortened, unique

FORM, MULTIPART = "application/x-www-form-urlencoded", "multipart/form-data"
FIELDS = "result_fields"  # The argument that picks from a result.
_FILE = "The content, as text or as data:TYPE;name=NAME;base64,DATA. Never a path."
_STYLES = ("simple", "label", "matrix", "form", "spaceDelimited", "pipeDelimited", "deepObject")
_COLLECTIONS = {"ssv": "spaceDelimited", "pipes": "pipeDelimited", "tsv": "tabDelimited"}
# OpenAPI has the first two ignored. The rest are the HTTP client's to set.
_NOT_ARGUMENTS = {"accept", "content-type", "content-length", "host", "transfer-encoding"}
_NOT_ARGUMENTS |= {"connection", "accept-encoding", "user-agent"}
_HEADER = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


class Arguments:
    """`inputs` are the arguments, and `options` what the Request needs to know of the body."""

    def __init__(
        self, reducer: Reducer, security: Security, route: str, parameters: list[Json], body: Json
    ) -> None:
        self.reducer, self.security = reducer, security
        self.options: Json = {}
        self.inputs = _named([*self._parameters(route, parameters), *self._body(body)])

    def _parameters(self, route: str, parameters: list[Json]) -> Iterator[Input]:
        slots = dict.fromkeys(re.findall(r"\{([^{}]+)\}", route))
        in_path = {each["name"]: each for each in parameters if each["in"] == "path"}
        for name in slots:  # The route is the authority: some list too few, and some too many.
            declared = in_path.get(name, {"name": name, "in": "path", "type": "string"})
            yield self._parameter(declared | {"required": True})
        for each in parameters:
            header = each["in"] == "header"
            if header and not _HEADER.fullmatch(each["name"]):
                raise Fault("bad_parameter", each["name"])
            ours = self.security.covers(each) or (header and each["name"].lower() in _NOT_ARGUMENTS)
            if each["in"] != "path" and not ours:
                yield self._parameter(each)

    def _parameter(self, parameter: Json) -> Input:
        name, place = parameter["name"], PLACES[parameter["in"]]
        media, content = next(iter(mapping(parameter.get("content")).items()), ("", parameter))
        node = mapping(content).get("schema", parameter | {"required": []})
        schema = self.reducer.argument(node, parameter.get("description"))
        usual = "form" if place in ("query", "cookies") else "simple"
        style = ("json", False) if "json" in media else _style(parameter, schema, usual)
        if parameter.get("x-multi-segment") or (place == "path" and name.endswith("+")):
            style = ("segments", False)
        return Input(name, place, name, parameter.get("required") is True, schema, *style)

    def _body(self, body: Json) -> Iterator[Input]:
        offered = mapping(body.get("content"))
        if not offered:
            return
        chosen = min(offered, key=_preference)
        content, media = mapping(offered[chosen]), _media(chosen)
        node, required = content.get("schema"), body.get("required") is True
        is_form = media in (FORM, MULTIPART)
        if media == "*/*" and self.reducer.merged(node).get("type") != "string":
            media = "application/json"
        if media != "application/json":
            self.options["media"] = media
        if not (is_form or "json" in media):
            yield Input("body", "body", "", required, {"type": "string", "description": _FILE})
            return
        properties, needed = self.reducer.members(node) or ({}, set())
        others = self.reducer.merged(node).get("additionalProperties")
        if not properties and others is False and not required:
            self.options.clear()  # Stripe gives each GET an empty form.
        elif not properties or self.reducer.detail.depth < 0:
            schema = self.reducer.argument(node, body.get("description"))
            yield Input("body", "body", "", required, {"type": "object"} if is_form else schema)
        else:
            if not required:
                self.options["optional_body"] = True
            for name, each in properties.items():
                if not self.security.covers(mapping(each) | {"name": name}):
                    encoding = mapping(mapping(content.get("encoding")).get(name))
                    yield self._property(name, each, required and name in needed, media, encoding)
            if others is True or mapping(others):
                yield Input("additional_properties", "extra", "", False, {"type": "object"})

    def _property(
        self, name: str, node: object, required: bool, media: str, encoding: Json
    ) -> Input:
        found = Input(name, "body", name, required, self.reducer.argument(node))
        if media == MULTIPART and self._is_file(node):
            text = {"type": "string"}
            many = {"type": "array", "items": text} if "items" in found.schema else text
            return replace(found, schema=many | {"description": _FILE}, style="file")
        if media == FORM:
            found.style, found.explode = _style(encoding, found.schema, "form")
            if "json" in str(encoding.get("contentType")):
                found.style = "json"
        return found

    def _is_file(self, node: object) -> bool:
        schema = self.reducer.merged(node)
        inner = [schema.get("items"), *sequence(schema.get("anyOf") or schema.get("oneOf"))]
        return any(
            each.get("format") == "binary"
            or each.get("type") == "file"
            or "contentMediaType" in each
            for each in [schema, *map(self.reducer.merged, inner)]
        )


def swagger_body(parameters: list[Json], consumes: list[object]) -> Json:
    """Swagger 2's body or form parameters, as OpenAPI 3's requestBody."""
    for each in parameters:
        if each["in"] == "body":
            medias = [
                str(media) for media in consumes if _media(str(media)) not in (FORM, MULTIPART)
            ]
            return each | {"content": dict.fromkeys(medias or ["application/json"], each)}
    fields = {each["name"]: each for each in parameters if each["in"] == "formData"}
    if not fields:
        return {}
    has_file = any(each.get("type") == "file" for each in fields.values())
    media = MULTIPART if has_file or (MULTIPART in consumes and FORM not in consumes) else FORM
    required = [name for name, each in fields.items() if each.get("required") is True]
    schema = {"type": "object", "properties": fields, "required": required}
    return {"required": bool(required), "content": {media: {"schema": schema, "encoding": fields}}}


def _media(declared: str) -> str:
    media = declared.partition(";")[0].strip().lower()
    if media.startswith("application/*") and "json" in media:
        return "application/json"
    return media if re.fullmatch(r"[\w.+*-]+/[\w.+*-]+", media, re.ASCII) else "*/*"


def _preference(declared: str) -> int:
    media = _media(declared)
    best = ["application/json", "application/merge-patch+json", "+json", FORM, MULTIPART, "*/*"]
    return next((rank for rank, each in enumerate(best) if media.endswith(each)), len(best))


def _style(declared: Json, schema: Json, usual: str) -> tuple[str, bool]:
    """The style and whether it explodes, or ("", False) where the usual one gives the same."""
    style = declared["style"] if declared.get("style") in _STYLES else usual
    explode = bool(declared.get("explode", style == "form"))
    if declared.get("type") == "array":  # Swagger 2 joins with commas unless it says otherwise.
        collection = str(declared.get("collectionFormat"))
        style, explode = _COLLECTIONS.get(collection, usual), collection == "multi"
    kinds = {each.get("type") for each in schema.get("anyOf", [schema])}
    scalar = not kinds & {"array", "object", None} and style not in ("label", "matrix")
    return (
        ("", False) if scalar or (style, explode) == (usual, usual == "form") else (style, explode)
    )


def _named(inputs: list[Input]) -> list[Input]:
    """Give each argument a name of its own that hosts accept: the API's, wherever that will do."""
    taken = {FIELDS, "__proto__", "constructor"}  # Every JavaScript object has these two.
    own = {each.name for each in inputs}
    for each in inputs:
        if not each.key.isprintable() or each.key == "__proto__" or not each.name:
            raise Fault("bad_parameter", repr(each.key))
        name = each.name
        if not re.fullmatch(r"[A-Za-z0-9_.-]{1,64}", name) or name in taken:
            name = re.sub(r"[^A-Za-z0-9_.-]+", "_", name).strip("_") or "value"
            name = f"{each.place.removesuffix('s')}_{name}" if name in taken | own else name
            name = unique(shortened(name, 60), taken | own)
        taken.add(name)
        each.name = name
    return inputs
