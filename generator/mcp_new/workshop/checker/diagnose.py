"""Run what `mcp-new check` runs."""

from ...checks.doctor import check_project
from .answer import Answer, Step
from .bench import TIMEOUT, Bench

_NOT_THE_LEARNERS_DOING = {"start-slow", "project-update"}


def perform(bench: Bench, step: Step) -> Answer:
    bench.build()
    lines = [
        f"{finding.id}: {finding.evidence}\n{finding.remedy}"
        for report in check_project(bench.project, TIMEOUT)
        for finding in report.findings
        if finding.id not in _NOT_THE_LEARNERS_DOING
    ]
    return Answer("mcp-new check", "\n".join(lines))
