"""Check an answer against the SDK's types, which import in a third of the time of its client."""

import jsonschema
import mcp_types as types
from pydantic import BaseModel, ValidationError
from referencing import Registry

from .data import Json

_RESULTS: dict[str, type[BaseModel]] = {
    "tools/list": types.ListToolsResult,
    "tools/call": types.CallToolResult,
    "resources/list": types.ListResourcesResult,
    "resources/templates/list": types.ListResourceTemplatesResult,
    "resources/read": types.ReadResourceResult,
    "prompts/list": types.ListPromptsResult,
    "prompts/get": types.GetPromptResult,
}


def violations(method: str, result: Json) -> list[str]:
    asks = result.get("resultType") == "input_required"
    try:
        (types.InputRequiredResult if asks else _RESULTS[method]).model_validate(
            result, by_name=False
        )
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
