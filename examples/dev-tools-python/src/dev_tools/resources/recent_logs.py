from mcp import MCPError
from mcp.server import MCPServer
from mcp.types import INVALID_PARAMS

from .. import excerpts


def recent_logs() -> str:
    """The last 100 lines of the application's log."""
    try:
        return excerpts.recent_log()
    except excerpts.ERRORS as error:
        raise MCPError(INVALID_PARAMS, str(error)) from error


def register(server: MCPServer) -> None:
    server.resource("logs://app/recent", title="Recent log lines")(recent_logs)
