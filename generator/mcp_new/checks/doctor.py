"""Check a project, any server, or a host's config."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING

from ..i18n import Messages
from ..probe import sdk
from ..probe.missing import missing_answers, missing_for_oauth, missing_settings
from ..probe.problem import Problem
from ..probe.targets import Command, Endpoint, Target, lacks_access_token, listening, running
from ..project import Project
from . import project_state, rules
from .finding import Finding, Findings, Severity
from .rules.settings import missing
from .rules.start import diagnose
from .visit import Visit, visit

if TYPE_CHECKING:
    from .host_config import Inspection


@dataclass(frozen=True)
class Summary:
    """What was seen of a server that answered."""

    transport: str
    protocols: list[str]
    start_seconds: float  # It had answered by then. It may have been ready sooner.
    tools: int
    resources: int
    prompts: int


@dataclass
class Report:
    subject: str  # A server, or a host whose config was read.
    findings: list[Finding] = field(default_factory=list)
    server: Summary | None = None


def check_target(target: Target, timeout: float, locale: str) -> list[Report]:
    return [_report(visit(target, timeout, locale, move=True), Findings(locale))]


def check_project(project: Project, timeout: float) -> list[Report]:
    say = Findings(project.locale)
    if blockers := list(project_state.blockers(project, say)):
        return [Report(project.slug, blockers)]
    if project.transport == "http":
        sdk.preload()  # No session can begin until the server listens.
    try:
        with running(project, timeout) as target:
            visited = visit(target, timeout, project.locale, project, move=True)
            visited.host_name = project.slug
            report = _report(visited, say)
        if lacks_access_token(project) and not missing_for_oauth(project):
            with listening(project, timeout):
                pass  # Nobody can get in, but a wrong setting shows.
    except Problem as problem:
        report = Report(project.slug, [diagnose(problem, None, say)])
        report.findings += missing(missing_settings(problem.log), say)
    report.findings[:0] = project_state.advice(project, say)
    report.findings += project_state.expected(project)
    report.findings += project_state.oauth(project)
    if lacks_access_token(project):
        untried = project.messages("trial").failure("oauth_untried")
        report.findings.append(Finding.of("oauth-untried", untried, "warning"))
    return [report]


def check_host(
    host_id: str,
    inspection: "Inspection",
    project: Project | None,
    timeout: float,
    locale: str,
    *,
    approved: bool | None,
) -> list[Report]:
    """Start each entry of a host's config as that host would.

    `approved` is the answer to the inspection's requests, or None if nobody gave one.
    """
    say = Findings(locale)
    reports = [Report(host_id, list(inspection.findings))]
    refused = {} if approved else {each.name: each for each in inspection.requests}
    for request in refused.values():
        shown = "\n".join(request.lines(Messages("check", locale)))
        severity: Severity = "error" if approved is None else "warning"
        found = Findings(locale, "host_config").make("config-not-approved", severity, entry=shown)
        reports[0].findings.append(found)
    for name, target in inspection.targets.items():
        if name in refused:
            continue
        if not approved and name in inspection.anywhere and isinstance(target, Command):
            target = _away(target, project.root if project else Path.cwd())
        is_own = project is not None and name == project.slug
        # Another server may be at the project's address, or be given the project's folder.
        owner = project if name in inspection.own else None
        visited = visit(target, timeout, say.locale, owner, name=owner.slug if owner else "")
        visited.host_name, visited.in_host = name, True
        reports.append(_report(visited, say))
        if project and is_own:
            reports[-1].findings[:0] = project_state.advice(project, say)
            given = target.env if isinstance(target, Command) else {}
            reports[-1].findings += project_state.expected(project, given)
            if isinstance(target, Endpoint) and target.is_local:
                reports[-1].findings += project_state.oauth(project)
                # Its log is out of reach, and nobody has agreed to start this folder's code.
                reports[-1].findings += missing(missing_answers(project), say)
    return reports


def _away(target: Command, root: Path) -> Command:
    """`npx`, `uv run` and `python -m` would prefer the code of the folder that they start in."""
    return replace(target, cwd=Path.home()) if target.cwd == root else target


def _report(visited: Visit, say: Findings) -> Report:
    report = Report(visited.name or str(visited.target), rules.judge(visited, say))
    if visited.seconds is not None:
        catalog = visited.answered[0].catalog
        report.server = Summary(
            transport="http" if isinstance(visited.target, Endpoint) else "stdio",
            protocols=list(dict.fromkeys(a.info.protocol for a in visited.attempts if a.info)),
            start_seconds=round(visited.seconds, 2),
            tools=len(catalog.tools),
            resources=len(catalog.resources) + len(catalog.templates),
            prompts=len(catalog.prompts),
        )
    return report
