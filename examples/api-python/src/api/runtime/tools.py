"""What holds for every tool: a schema that any host can read, and a line in the log per call."""

import json
import logging
import time
from typing import Any

from mcp.server import MCPServer
from mcp.server.auth.middleware.auth_context import get_access_token
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import CallToolResult, Tool

from .log import hide_values
from .safety import explain

logger = logging.getLogger("calls")


class ToolServer(MCPServer):
    async def list_tools(self) -> list[Tool]:
        return [
            tool.model_copy(update={"input_schema": without_references(tool.input_schema)})
            for tool in await super().list_tools()
        ]

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        started, outcome, token = time.monotonic(), "cancelled", get_access_token()
        try:
            result = await super().call_tool(name, arguments, context)
            outcome = "asked"  # It needs an answer from the user, and will be called again.
            if isinstance(result, CallToolResult):
                outcome = "error" if result.is_error else "ok"
            return result
        except (Exception, SystemExit) as error:
            outcome = "error"
            if reason := explain(error):
                raise ToolError(hide_values(reason)) from None
            raise
        finally:
            ms = (time.monotonic() - started) * 1000
            caller = json.dumps(token.subject or token.client_id if token else "anonymous")
            line = "tool=%s outcome=%s ms=%.0f caller=%s"
            logger.info(line, json.dumps(name[:128]), outcome, ms, caller)


def without_references(schema: dict[str, Any]) -> dict[str, Any]:
    """Write nested models out in place, as some hosts need. Only a recursive one keeps a $ref."""
    models = schema.get("$defs", {})

    def inline(node: Any, inside: tuple[str, ...] = ()) -> Any:
        if not isinstance(node, dict):
            return [inline(each, inside) for each in node] if isinstance(node, list) else node
        name = str(node.get("$ref")).removeprefix("#/$defs/")
        if name in models and name not in inside:
            notes = {key: node[key] for key in node if key != "$ref"}
            return inline(models[name] | notes, (*inside, name))
        dropped = ("$defs", "discriminator" if "oneOf" in node else "")  # It points into $defs.
        return {key: inline(node[key], inside) for key in node if key not in dropped}

    flat: dict[str, Any] = inline(schema)
    return flat | {"$defs": models} if '"$ref"' in json.dumps(flat) else flat
