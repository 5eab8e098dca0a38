"""From a description to its records. A faulty operation is set aside, and the rest are kept."""

import math
import re
from collections.abc import Collection, Sequence
from urllib.parse import quote

from .documents import Documents
from .inputs import Arguments, swagger_body
from .records import Api, Fault, Json, Operation, sequence
from .schemas import Detail, Reducer, TooLarge
from .service import PLACES, Security, server
from .text import brief, shortened, snake_case, unique

METHODS = ("get", "head", "post", "put", "patch", "delete", "options", "trace")
# Tried in turn, until the arguments fit. At the last, the body is one argument.
DETAILS = [Detail(4, 200, 100), Detail(2, 160, 60), Detail(1, 100, 30), Detail(0, 100, 30)]
DETAILS += [Detail(0, 0, 0), Detail(-1, 0, 0)]
ROOM = 11_000  # About the bytes that a tool's arguments take in a listing.


def compile_api(source: str) -> Api:
    """Its operations have no names yet."""
    documents = Documents(source)
    root = documents.root
    if not re.match(r"[23]\b", str(root.get("openapi", root.get("swagger")))):
        raise Fault("not_openapi")
    security = Security(documents)
    service = {"base_url": server(documents, root), "schemes": security.schemes}
    api = Api(service | {"security": security.usual}, [])
    for path, node in documents.follow(root.get("paths")).items():
        try:
            item = {} if path.startswith("x-") else documents.follow(node)
        except Fault as fault:
            api.faults[brief(path, 200)] = fault
            continue
        for method in [each for each in item if each in METHODS]:
            address = f"{method.upper()} {brief(path, 200)}"
            try:
                api.operations.append(_operation(documents, security, path, item, method))
            except Fault as fault:
                api.faults[address] = fault
            except (RecursionError, TypeError, ValueError) as error:
                api.faults[address] = Fault("bad_operation", type(error).__name__)
    return api


def name_operations(
    operations: Sequence[Operation],
    limit: int,
    earlier: Sequence[Operation],
    taken: Collection[str],
) -> None:
    """An operation keeps the name that it had, though its id or its address may have changed."""
    left = {each.name: each for each in earlier}
    for identity in (lambda o: (o.id, o.address), lambda o: o.id, lambda o: o.address):
        names = {identity(each): name for name, each in left.items() if identity(each)}
        for operation in operations:
            if not operation.name and (name := names.pop(identity(operation), None)):
                operation.name = left.pop(name).name
    used = {*taken, *(each.name for each in earlier)}
    for operation in [each for each in operations if not each.name]:
        name = snake_case(operation.id) or snake_case(operation.address)
        name = shortened(name, limit)
        operation.name = unique(shortened(name, limit - 3), used) if name in used else name
        used.add(operation.name)


def _operation(
    documents: Documents, security: Security, path: str, item: Json, method: str
) -> Operation:
    root = documents.root
    if not isinstance(item[method], dict):
        raise Fault("bad_operation", method)
    declared, route = documents.follow(item[method]), _route(path)
    parameters = _parameters(documents, item, declared)
    consumes = sequence(declared.get("consumes", root.get("consumes")))
    body = documents.follow(declared.get("requestBody")) or swagger_body(parameters, consumes)
    parameters = [each for each in parameters if each["in"] in PLACES]
    for detail in DETAILS:
        try:
            reducer = Reducer(documents, detail, ROOM if detail.depth >= 0 else math.inf)
            arguments = Arguments(reducer, security, route, parameters, body)
            break
        except TooLarge:
            continue

    options = arguments.options
    if (choices := security.choices(declared.get("security"))) != security.usual:
        options["security"] = choices
    if scopes := security.scopes(declared.get("security", root.get("security"))):
        options["scope"] = " ".join(scopes)
    if (url := server(documents, declared, item, root)) and url != server(documents, root):
        options["server"] = url
    address = f"{method.upper()} {route}"
    summary = brief(declared.get("summary") or item.get("summary"), 200)
    details = brief(declared.get("description"), 160)
    description = details if details.startswith(summary.rstrip(".")) else ""
    description = description or ". ".join(filter(None, [summary.rstrip("."), details]))
    return Operation(
        name="",
        id=brief(declared.get("operationId"), 300),
        method=method.upper(),
        route=route,
        title=brief(summary or details or address, 70),
        description="Deprecated. " * bool(declared.get("deprecated")) + (description or address),
        tags=[tag for each in sequence(declared.get("tags")) if (tag := brief(each, 80))],
        inputs=arguments.inputs,
        options=options,
    )


def _route(path: str) -> str:
    """Safe to put after the base URL. Some add a #fragment only to tell two operations apart."""
    route = "/" + path.partition("#")[0].removeprefix("/")
    route = re.sub(r"\{[?&][^{}]*\}", "", route)  # {?a,b} only repeats the query's parameters.
    pieces = re.split(r"(\{[^{}]+\})", route)
    pieces[::2] = [quote(piece, safe="/?&=%:@!$'()*+,;") for piece in pieces[::2]]
    dots = re.search(r"(?i)/(\.|%2e){1,2}(/|$)", route.partition("?")[0])
    if dots or not route.isprintable():
        raise Fault("bad_path")
    return "".join(pieces)


def _parameters(documents: Documents, *owners: Json) -> list[Json]:
    """An operation's own take the place of its path's."""
    found = {}
    for node in [each for owner in owners for each in sequence(owner.get("parameters"))]:
        parameter = documents.follow(node)
        name, place = parameter.get("name"), str(parameter.get("in"))
        if place not in (*PLACES, "body", "formData") or (name is None and place != "body"):
            raise Fault("bad_parameter", name or "?")
        found[place, str(name).lower() if place == "header" else str(name)] = parameter | {
            "name": str(name)
        }
    return list(found.values())
