import logging
import threading

import httpx2
from mcp import MCPError
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel, field_validator

from ... import settings
from ...lifespan import State
from ...runtime.state import current_state


class Place(BaseModel):
    city: str


class Order(BaseModel):
    to: Place
    stops: list[Place]


class Tree(BaseModel):
    branches: list["Tree"]


def count(ctx: Context[State]) -> str:
    return f"{next(ctx.request_context.lifespan_context.calls)} {settings.REGION.get()}"


def address() -> str:
    return settings.SHOP_URL.get()


def ship(order: Order) -> str:
    return order.to.city


def climb(tree: Tree) -> str:
    return str(len(tree.branches))


HEADERS = {"Authorization": "Bearer canary-fetched-token"}
QUERY = "key=canary-query"


async def leak(how: str, url: str) -> str:
    secrets = " ".join(map(settings.text, ["SHOP_ACCESS", "DB_PASS", "DATABASE_URL"]))
    if how == "log":
        logging.getLogger(__name__).warning("%s", {"all": secrets})
    if how == "request":
        async with httpx2.AsyncClient(headers=HEADERS, verify=False) as http:
            (await http.get(f"{url}/missing?{QUERY}")).raise_for_status()
    if how == "crash":
        raise OSError(f"could not reach the shop: {secrets}") from ValueError("the cause")
    if how == "stray":
        thread = threading.Thread(target=open, args=[secrets])
        thread.start()
        thread.join()
    if how == "protocol":
        raise MCPError(-32602, secrets)
    if how == "tell":
        raise ToolError(secrets)
    return "done"


class Row(BaseModel):
    owner: str

    @field_validator("owner")
    @classmethod
    def known(cls, owner):
        raise ValueError("not in billing.owners")


def row(owner: str) -> str:
    return Row(owner=owner).owner


def shut() -> str:
    raise ToolError(f"Shut, after {next(current_state().calls)}.")


def replaced() -> str:
    raise OSError("private")


def register(server):
    server.resource("row://{owner}")(row)
    server.resource("shop://shut")(shut)
    server.prompt()(shut)
    for tool in (count, address, ship, climb, leak, replaced):
        server.add_tool(tool)
