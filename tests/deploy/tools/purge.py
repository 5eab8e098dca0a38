"""A tool that needs a scope. purge.ts has the same one."""

from ..runtime.scopes import requires_scope


def register(server):
    server.add_tool(lambda: "purged", "purge", meta=requires_scope("notes:admin"))
