"""One module per subject, each with `check(visit, say)`, which yields its findings.

A new module is found by itself. Its texts go in `locales/findings.yml`, its ids in docs/check.md.
"""

import importlib
import pkgutil

from ..finding import Finding, Findings
from ..visit import Visit


def judge(visit: Visit, say: Findings) -> list[Finding]:
    findings: list[Finding] = []
    for module in pkgutil.iter_modules(__path__):
        findings += importlib.import_module(f".{module.name}", __name__).check(visit, say)
    return list(dict.fromkeys(findings))  # Most faults show in both eras.
