"""Ask the user before a destructive tool runs, in either era of the protocol."""

import json
from collections.abc import Mapping

from mcp.server.mcpserver import Context, Elicit, ElicitationResult
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, Field


class Answer(BaseModel):
    confirm: bool = Field(title="Yes, go ahead")


Reply = ElicitationResult[Answer]  # Accepted with an answer, declined or cancelled.


def ask(ctx: Context, tool: str, arguments: Mapping[str, object]) -> Elicit[Answer]:
    if ctx.client_capabilities is None or ctx.client_capabilities.elicitation is None:
        raise ToolError("This client cannot ask the user to confirm, so nothing was done.")
    received = json.dumps(arguments, ensure_ascii=False)
    return Elicit(f"Run {tool} with {received}? This may not be undone.", Answer)


def require(reply: Reply) -> None:
    """Stop the tool unless the user accepted, and ticked the box too."""
    if reply.action != "accept" or not reply.data.confirm:
        raise ToolError("The user did not confirm, so nothing was done.")
