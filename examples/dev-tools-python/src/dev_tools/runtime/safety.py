"""Keep one bad call from stopping the server. The SDK already hides exceptions' text."""

import logging
from typing import Any

from mcp import MCPError
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.types import INTERNAL_ERROR
from pydantic import TypeAdapter

logger = logging.getLogger(__name__)
_json: TypeAdapter[Any] = TypeAdapter(Any)


async def survive_bad_calls(ctx: ServerRequestContext[Any], call_next: CallNext) -> HandlerResult:
    """Turn sys.exit(), and an answer that cannot be sent, into an error for that call alone."""
    try:
        try:
            return _sendable(await call_next(ctx))
        except MCPError as error:
            _sendable(error.error)
            raise
    except (SystemExit, KeyboardInterrupt, UnicodeError):
        logger.exception("%s", ctx.method)
        raise MCPError(INTERNAL_ERROR, "Unexpected error. See the server's log.") from None


def _sendable(answer: HandlerResult) -> HandlerResult:
    try:
        _json.dump_json(answer)
    except ValueError as error:  # An undecodable file name, for one, is not valid Unicode.
        raise UnicodeError from error
    return answer
