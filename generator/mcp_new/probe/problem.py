"""Why a server gave no usable answer."""

from typing import Literal

from ..errors import Failure
from ..i18n import Messages
from .data import ListingFault
from .text import log_tail, one_line
from .traces import exceptions_in

Kind = Literal[
    "missing",  # The program could not be started.
    "crashed",  # It exited. `code` is its exit status.
    "hung",  # It was still running when the time was up.
    "unreachable",  # Nothing answers at the URL.
    "http",  # The URL answered with an error. `code` is the HTTP status.
    "refused",  # The server answered with an error. `code` is the JSON-RPC code.
    "malformed",  # The answer breaks the protocol.
]


class NotModern(Exception):
    """The server wants the older handshake. Its process is still free for that."""


class Problem(Failure):
    """A `Failure` that is ready to print, and that keeps its parts for those who diagnose."""

    def __init__(
        self, kind: Kind, detail: str = "", code: int | None = None, log: str = "", *, locale: str
    ) -> None:
        self.kind = kind
        self.detail = one_line(detail, 600)
        self.code = code
        self.log = log  # The end of the server's stderr. Print it through `text.log_tail`.
        key = "unauthorized" if kind == "http" and code in (401, 403) else kind
        failure = Messages("probe", locale).failure(key, detail=self.detail, code=code)
        self.summary = failure.cause
        has_ended = kind in ("crashed", "hung", "unreachable")
        shown = (exceptions_in(log) or log_tail(log)) if has_ended else ""
        super().__init__(f"{failure.cause}\n{shown}".strip(), failure.remedy)


def cannot_list(fault: ListingFault, locale: str) -> Failure:
    output = f"{fault.method}: {one_line(fault.detail)}"
    return Messages("probe", locale).failure("no_listing", output=output)
