"""Keep one bad call from stopping the server. The SDK already hides exceptions' text."""

import logging
from collections.abc import Iterable, Mapping
from typing import Any
from urllib.parse import unquote

from mcp import MCPError
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.server.mcpserver.exceptions import ToolError, UnexpectedToolError
from mcp.types import INTERNAL_ERROR, INVALID_PARAMS
from pydantic import ValidationError
from pydantic_core import PydanticSerializationError, to_json

from ..settings import SettingError
from .log import hide_values


async def survive_bad_calls(ctx: ServerRequestContext[Any], call_next: CallNext) -> HandlerResult:
    """Turn sys.exit(), and an answer that is not valid Unicode, into an error for that call."""
    try:
        try:
            to_json(result := await call_next(ctx))
        except Exception as error:
            if reason := explain(error, sent=values_in(ctx.params or {})):
                error = MCPError(INVALID_PARAMS, reason)
            if isinstance(error, MCPError):
                to_json(error.error)
                raise MCPError(error.code, hide_values(error.message), error.data) from None
            raise
    except (SystemExit, KeyboardInterrupt, PydanticSerializationError):
        logging.getLogger(__name__).exception("%s", ctx.method)
        raise MCPError(INTERNAL_ERROR, "Unexpected error. See the server's log.") from None
    return result


def explain(error: BaseException | None, sent: Iterable[str] = ()) -> str:
    """What the caller may be told: a ToolError, a setting to mend, or a wrong value it sent."""
    told = ToolError | SettingError | ValidationError
    while error and (isinstance(error, UnexpectedToolError) or not isinstance(error, told)):
        error = error.__cause__
    if not isinstance(error, ValidationError):
        return str(error or "")
    # The words of your own validators stay private. Pydantic's say only which type it wanted.
    plain = [e for e in error.errors() if e["type"] not in ("value_error", "assertion_error")]
    return "; ".join(f"{e['input']!r}: {e['msg']}" for e in plain if e["input"] in sent)


def values_in(params: Mapping[str, Any]) -> list[str]:
    """A prompt's arguments, or the parts of a resource's URI."""
    arguments = params.get("arguments")
    parts = str(params.get("uri", "")).split("/")
    return list(arguments.values() if isinstance(arguments, dict) else map(unquote, parts))
