"""Whether every listing can be read to its end."""

from collections import Counter
from collections.abc import Iterator

from ...probe.text import one_line
from ..finding import Finding, Findings
from ..visit import Attempt, Visit


def check(visit: Visit, say: Findings) -> Iterator[Finding]:
    for attempt in visit.answered:
        yield from _faults(attempt, visit, say)
    if visit.answered and not any(
        attempt.problem or any(vars(attempt.catalog).values()) for attempt in visit.answered
    ):
        yield say.warning("listing-empty")


def _faults(attempt: Attempt, visit: Visit, say: Findings) -> Iterator[Finding]:
    catalog = attempt.catalog
    if attempt.problem:
        yield say.error("listing-failed", method="*/list", cause=attempt.problem.cause)
    for method in catalog.false_ends:
        yield say.warning("listing-empty-cursor", method=method)
    for fault in catalog.faults:
        if any(name and name in fault.detail for name in visit.modern.failures):
            continue  # The setting is at fault, and has a finding of its own.
        if fault.kind == "refused":
            yield say.error("listing-failed", method=fault.method, cause=fault.detail)
        elif fault.kind == "malformed":
            yield say.error("listing-malformed", method=fault.method, cause=one_line(fault.detail))
        else:
            yield say.error("listing-endless", method=fault.method)
            return  # Its entries repeat for that reason alone.
    for method, entries in {"tools/list": catalog.tools, "prompts/list": catalog.prompts}.items():
        for name, count in Counter(entry["name"] for entry in entries).items():
            if count > 1:
                yield say.warning("listing-duplicate", method=method, name=one_line(name))
