"""A server starts with a setting that is missing or wrong, but the calls that need it fail."""

from collections.abc import Iterator

from ...probe.missing import missing_settings
from ..finding import Finding, Findings
from ..visit import Visit


def check(visit: Visit, say: Findings) -> Iterator[Finding]:
    names = missing_settings(visit.modern.log)
    yield from missing(names, say)
    for name, failure in visit.modern.failures.items():
        if not name:
            yield Finding.of("starter-failed", failure)
        elif name not in names:
            yield Finding.of("setting-invalid", failure)


def missing(names: list[str], say: Findings) -> Iterator[Finding]:
    if names:
        yield say.error("setting-missing", names=", ".join(names), first=names[0])
