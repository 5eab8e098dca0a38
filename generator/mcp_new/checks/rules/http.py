"""Whether a URL answers, and whether a web page could use it behind its owner's back."""

from collections.abc import Iterator
from urllib.parse import urlsplit

from ...probe.problem import Problem
from ...probe.session import Session
from ...probe.targets import Endpoint
from ...redaction import is_secret_name
from ..finding import Finding, Findings
from ..visit import Visit

_FOREIGN = "mcp-new-check.invalid"  # Only ever a header's value. Nothing connects to it.


def check(visit: Visit, say: Findings) -> Iterator[Finding]:
    target, problem = visit.target, visit.modern.problem
    if not isinstance(target, Endpoint):
        return
    if visit.answered:
        # DNS rebinding aims at this machine. Elsewhere, a proxy routes by the Host header.
        if target.is_local and _accepts(visit, target, {"Host": _FOREIGN}):
            yield say.warning("http-any-host", name=_FOREIGN)
        if _accepts(visit, target, {"Origin": f"http://{_FOREIGN}"}):
            yield say.warning("http-any-origin", name=f"http://{_FOREIGN}")
    elif problem and problem.kind == "unreachable":
        yield say.error("http-unreachable", url=problem.detail)
    elif problem and problem.kind == "http":
        yield _refusal(visit, target, problem, say)


def _accepts(visit: Visit, target: Endpoint, headers: dict[str, str]) -> bool:
    """Whether a stranger gets a handshake. A web page has no token, so none is sent."""
    stranger = Endpoint(target.bare_url, headers)
    try:
        with Session(stranger, "auto" if visit.modern.info else "legacy", timeout=visit.timeout):
            return True
    except Problem:
        return False


def _refusal(visit: Visit, target: Endpoint, problem: Problem, say: Findings) -> Finding:
    status = f"{problem.code} {problem.detail}"
    if problem.code == 421:
        sent = (value for name, value in target.headers.items() if name.lower() == "host")
        return say.error("http-host-refused", name=next(sent, urlsplit(target.url).hostname))
    if problem.code == 401 and visit.in_host and not any(map(is_secret_name, target.headers)):
        return say.warning("http-sign-in", url=target)  # The host may hold an OAuth token.
    if problem.code in (401, 403):
        return say.error("http-unauthorized", url=target, status=status)
    if visit.in_host and str(target).endswith("/sse"):
        return say.warning("http-sse", url=target)  # The host may still speak it.
    return say.error("http-status", url=target, status=status)
