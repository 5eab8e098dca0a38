"""Keep one bad call from stopping the server. The SDK already hides exceptions' text."""

import logging
import traceback
from typing import Any

from mcp import MCPError
from mcp.server.context import CallNext, HandlerResult, ServerRequestContext
from mcp.types import INTERNAL_ERROR, INVALID_PARAMS
from pydantic import TypeAdapter, ValidationError

logger = logging.getLogger(__name__)
_json: TypeAdapter[Any] = TypeAdapter(Any)


async def survive_bad_calls(ctx: ServerRequestContext[Any], call_next: CallNext) -> HandlerResult:
    """Turn sys.exit(), and an answer that cannot be sent, into an error for that call alone."""
    try:
        try:
            return _sendable(await call_next(ctx))
        except Exception as error:
            _explain_bad_arguments(error)
            if isinstance(error, MCPError):
                _sendable(error.error)
            raise
    except (SystemExit, KeyboardInterrupt, UnicodeError):
        logger.exception("%s", ctx.method)
        raise MCPError(INTERNAL_ERROR, "Unexpected error. See the server's log.") from None


def _explain_bad_arguments(error: BaseException | None) -> None:
    """The SDK reports wrong arguments to a prompt or a resource as it would a crash."""
    while error and not isinstance(error, ValidationError):
        error = error.__cause__
    if isinstance(error, ValidationError):
        raised_in = traceback.extract_tb(error.__traceback__)[-1].filename
        if "validate_call" in raised_in:  # Any other is about the server's data, and stays private.
            reasons = (f"{each['loc'][0]}: {each['msg']}" for each in error.errors())
            raise MCPError(INVALID_PARAMS, "; ".join(reasons))


def _sendable(answer: HandlerResult) -> HandlerResult:
    try:
        _json.dump_json(answer)
    except ValueError as error:  # An undecodable file name, for one, is not valid Unicode.
        raise UnicodeError from error
    return answer
