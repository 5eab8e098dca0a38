"""`mcp-new check`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Option

from .. import host_options, output, server_choice
from ..server_choice import AsJson, Headers, TakesServerCommand, Timeout, Url

if TYPE_CHECKING:
    from ...checks.doctor import Report
    from ...checks.finding import Finding
    from ...checks.host_config.consent import Request
    from ...i18n import Messages

_MAX_ALIKE = 5


def check(
    context: typer.Context,
    as_json: AsJson = False,
    host: Annotated[
        str | None,
        Option(
            "--host",
            metavar="HOST",
            help="Check a host's config, and start each entry in it.",
            autocompletion=host_options.complete_host,
        ),
    ] = None,
    yes: Annotated[
        bool,
        Option("--yes", "-y", help="With --host, trust this folder: start its entries unasked."),
    ] = False,
    url: Url = None,
    headers: Headers = None,
    timeout: Timeout = 30,
) -> None:
    """Find what would keep a host from using a server.

    The server is this project's, the one at --url, or the one that COMMAND starts. Only a project's
    own read-only tools are called. Errors exit with 1, and warnings alone with 0.

    \b
    Examples:
      mcp-new check
      mcp-new check --host claude-desktop
      mcp-new check -- python server.py
    """
    from dataclasses import asdict

    from ...checks import doctor
    from ...i18n import Messages
    from ...probe.text import printable_json

    choice = server_choice.choose(context, url, headers, host)
    t = Messages("check", choice.t.locale)
    project = None if choice.target or host is not None else choice.own_project()
    if host is not None:
        from ...checks.host_config import inspect

        inspection = inspect(host, choice.project)
        approved = yes or _approves(inspection.requests, t)
    with output.step(t("checking")):
        if project:
            reports = doctor.check_project(project, timeout)
        elif choice.target:
            reports = doctor.check_target(choice.target, timeout, t.locale)
        else:
            reports = doctor.check_host(
                host or "", inspection, choice.project, timeout, t.locale, approved=approved
            )
    severities = [finding.severity for report in reports for finding in report.findings]
    errors, warnings = severities.count("error"), severities.count("warning")
    if as_json:
        servers = [{"name": r.subject} | asdict(r.server) for r in reports if r.server]
        findings = [asdict(f) | {"subject": r.subject} for r in reports for f in r.findings]
        output.result(printable_json({"ok": not errors, "findings": findings, "servers": servers}))
    else:
        for report in reports:
            output.result("\n".join(_lines(report, t)) + "\n")
        clean = f"{output.style('✓', 'green')} {t('clean')}"
        output.result(t("totals", errors=errors, warnings=warnings) if severities else clean)
    if errors:
        raise typer.Exit(1)


def _approves(requests: list["Request"], t: "Messages") -> bool | None:
    """None if there is nothing to ask, or nobody to answer."""
    from .. import server_questions

    if not (requests and server_questions.can_ask()):
        return None
    output.note(output.style(t("folder_wants"), bold=True))
    for request in requests:
        output.note("\n".join(f"  {line}" for line in request.lines(t)))
    return server_questions.confirm(t("trust_folder"), t.locale)


def _lines(report: "Report", t: "Messages") -> Iterator[str]:
    from ...probe.text import one_line, printable
    from ..server_views import wrapped

    yield output.style(one_line(report.subject), bold=True)
    if server := report.server:
        values = vars(server) | {"protocols": ", ".join(server.protocols)}
        yield from (f"  {line}" for line in t("summary", **values).splitlines())
    elif not report.findings:
        yield f"  {t('config_clean')}"
    alike: dict[tuple[str, str, str], list[Finding]] = {}
    for finding in report.findings:
        alike.setdefault((finding.severity, finding.id, finding.remedy), []).append(finding)
    for (severity, id, remedy), findings in sorted(alike.items(), key=lambda item: item[0][0]):
        mark, colour = ("✗", "red") if severity == "error" else ("!", "yellow")
        yield f"\n  {output.style(f'{mark} {t(severity)}', colour, bold=True)} {id}"
        for finding in findings[:_MAX_ALIKE]:
            first, *quoted = printable(finding.evidence).split("\n")
            yield from wrapped(first, "    ")
            yield from (f"      {line}" for line in quoted)
        if len(findings) > _MAX_ALIKE:
            yield "    " + t("more", count=len(findings) - _MAX_ALIKE)
        yield from wrapped(printable(remedy), "    → ", "      ")


def register(app: typer.Typer) -> None:
    app.command(cls=TakesServerCommand)(check)
