"""Ask DuckDuckGo's Instant Answer API. Nothing in its reply is trusted, not even its shape."""

import asyncio
import json
from collections.abc import Iterator
from typing import Annotated, Any

import httpx2
from pydantic import BaseModel, WithJsonSchema

from . import settings
from .runtime.log import hide_values

MAX_BYTES = 2_000_000
MAX_CHARACTERS = 2000
# no_redirect keeps a query such as "!w cats" from leading to another site.
OPTIONS = {"format": "json", "no_html": "1", "no_redirect": "1", "t": "mcp-server"}
# The fields that may hold a text, each with the field that holds its address.
FIELDS = {
    "Answer": None,
    "AbstractText": "AbstractURL",
    "Definition": "DefinitionURL",
    "Text": "FirstURL",
}
EMPTY = "No instant answer. This is not a full web search, so try a topic's name."
CREDIT = "Results from DuckDuckGo."


class SearchError(Exception):
    """The message is safe to show to the model."""


# What the model may be told about.
ERRORS = (SearchError, settings.SettingError)


class Answer(BaseModel):
    text: str
    url: str


class Answers(BaseModel):
    # WithJsonSchema writes a nested model out in place, because some hosts reject a $ref.
    results: list[Annotated[Answer, WithJsonSchema(Answer.model_json_schema())]]
    total: int
    note: str


async def search(query: str, limit: int) -> Answers:
    if not query.strip():
        raise SearchError("Give a topic to look up.")
    seconds = settings.number("SEARCH_TIMEOUT", 10, 1, 300)
    try:
        async with asyncio.timeout(seconds):  # The client's own time-out restarts at each byte.
            reply = json.loads(await _download(query))
    except TimeoutError as error:
        raise SearchError(f"The search did not answer in {seconds} s.") from error
    except (httpx2.InvalidURL, httpx2.UnsupportedProtocol) as error:
        raise SearchError("SEARCH_URL is not an http or https address.") from error
    except httpx2.HTTPError as error:
        raise SearchError("Cannot reach the search. Check the network and SEARCH_URL.") from error
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        raise SearchError("The search did not answer with the expected JSON. Try later.")
    found = list(flatten(reply))
    return Answers(results=found[:limit], total=len(found), note=CREDIT if found else EMPTY)


def flatten(node: Any) -> Iterator[Answer]:
    """The direct answers first, then the topics, out of their nested groups."""
    if not isinstance(node, dict):
        return
    for field, link in FIELDS.items():
        text, url = node.get(field), node.get(link)
        if isinstance(text, str) and text:
            text = hide_values(text)  # An API may echo its key.
            short = text if len(text) <= MAX_CHARACTERS else text[:MAX_CHARACTERS] + "…"
            yield Answer(text=short, url=hide_values(url) if isinstance(url, str) else "")
    for group in ("Results", "RelatedTopics", "Topics"):
        if isinstance(children := node.get(group), list):
            for child in children:
                yield from flatten(child)


async def _download(query: str) -> bytearray:
    url = httpx2.URL(settings.text("SEARCH_URL", "https://api.duckduckgo.com/"))
    url = url.copy_merge_params({"q": query, **OPTIONS})
    body = bytearray()
    async with httpx2.AsyncClient(timeout=None) as client, client.stream("GET", url) as response:
        status = response.status_code
        if status == 429:
            raise SearchError("Too many searches (HTTP 429). Try later.")
        if not response.is_success:
            raise SearchError(f"The search answered with HTTP {status}.")
        async for chunk in response.aiter_bytes():
            body += chunk
            if len(body) > MAX_BYTES:
                raise SearchError("The search's answer is too large.")
    return body
