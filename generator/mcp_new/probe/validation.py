"""The checks that the SDK's client makes of an answer, from its much lighter package of types."""

import jsonschema
from mcp_types.methods import parse_server_result
from pydantic import ValidationError
from referencing import Registry

from .data import MODERN, Json


def violations(method: str, result: Json) -> list[str]:
    try:
        parse_server_result(method, MODERN, result)
    except ValidationError as error:
        return described(error)
    return []


def described(error: ValidationError) -> list[str]:
    return [f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()]


def require_output(tool: Json, result: Json) -> None:
    """Raises `ValueError` unless the result has what the tool's output schema promises."""
    if tool.get("outputSchema") is None or result.get("isError"):
        return
    name = tool["name"]
    if "structuredContent" not in result:
        raise ValueError(f"Tool {name} has an output schema but did not return structured content")
    try:  # With an empty registry, no $ref is fetched.
        jsonschema.validate(result["structuredContent"], tool["outputSchema"], registry=Registry())
    except jsonschema.ValidationError as error:
        raise ValueError(f"Invalid structured content returned by tool {name}: {error}") from None
