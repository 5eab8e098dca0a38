import logging

import httpx2
from mcp.server.mcpserver import Context
from mcp.server.mcpserver.exceptions import ToolError
from pydantic import BaseModel

from ... import settings
from ...lifespan import State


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
    if how == "tell":
        raise ToolError(secrets)
    return "done"


def register(server):
    for tool in (count, address, ship, climb, leak):
        server.add_tool(tool)
