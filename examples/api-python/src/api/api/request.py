"""What a tool asks of the API."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from pydantic import MISSING, BaseModel

OMIT: Any = MISSING  # The default of an optional argument. It is not sent, as None would be.


class ApiError(Exception):
    """The message is safe to show to the model."""


class Shape(BaseModel, extra="allow"):
    """An object in a request. Keys that it does not list are sent too."""


@dataclass(frozen=True)
class Styled:
    """A value that is not written in the usual way for its place.

    `style` is one of OpenAPI's, or "json", "file" for an upload, or "segments" for a path value
    that may hold slashes.
    """

    value: Any
    style: str
    explode: bool = False


@dataclass(frozen=True)
class Request:
    method: str
    route: str  # Such as /items/{id}.
    path: Mapping[str, Any] = field(default_factory=dict)
    query: Mapping[str, Any] = field(default_factory=dict)
    headers: Mapping[str, Any] = field(default_factory=dict)
    cookies: Mapping[str, Any] = field(default_factory=dict)
    body: Any = OMIT
    extra: Any = OMIT  # More properties for the body, under names that the caller chooses.
    media: str = "application/json"
    optional_body: bool = False  # If so, a body with no properties is not sent.
    # Each entry names schemes of service.json that are enough together. None is the API's usual.
    security: Sequence[Sequence[str]] | None = None
    scope: str = ""  # What to ask for with OAuth client credentials.
    server: str = ""  # For an operation that lives elsewhere. API_BASE_URL overrides it.

    @property
    def reads(self) -> bool:
        return self.method in ("GET", "HEAD")
