"""`mcp-new install`."""

from typing import TYPE_CHECKING, Annotated, Literal

import typer
from typer import Option

from .. import host_options, output
from ..host_options import DryRun, HostId, Name, Scope

if TYPE_CHECKING:
    from ...hosts.changes import Change
    from ...hosts.host import Server
    from ...project import Project


def install(
    host_id: HostId,
    scope: Scope = "user",
    env: Annotated[
        list[str] | None,
        Option(
            metavar="KEY=VALUE",
            help="A setting for the server. KEY alone passes on the host's own variable.",
        ),
    ] = None,
    transport: Annotated[
        Literal["stdio", "http"] | None,
        Option(help="Register the command, or the URL. Default: the project's transport."),
    ] = None,
    dev: Annotated[
        bool, Option("--dev", help="Have the host run `mcp-new dev`, which reloads on each save.")
    ] = False,
    name: Name = None,
    force: Annotated[
        bool, Option("--force", help="Replace a different entry that has the same name.")
    ] = False,
    dry_run: DryRun = False,
) -> None:
    """Add the server to a host, such as Claude Desktop.

    It proves that the server answers, then changes one entry of the host's config.

    \b
    Examples:
      mcp-new install claude-desktop
      mcp-new install cursor --scope project --env LOG_LEVEL=debug
    """
    import textwrap

    from ... import hosts
    from ...hosts import changes, wanted
    from ...project import find

    hosts.get(host_id)  # A mistyped host is the first thing to say, even outside a project.
    project = find()
    host = hosts.get(host_id, project.locale)
    t, name = host.t, name or project.slug
    choice = wanted.choose(host, project, transport, env or [], reloading=dev)
    change = changes.installation(host, project, scope, name, choice.server, force=force)
    file = change.config
    if choice.why_stdio:
        output.warn(t(choice.why_stdio, host=host.title))
    _warn(project, change, scope)
    for feature in file.rejected():
        if feature != "bom":  # That one goes as the file is written.
            refusal = t.failure("rejected", file=file.path, host=host.title, what=t(feature))
            if not dry_run:
                raise refusal
            output.warn(refusal.cause)
    if dry_run:
        host_options.show_diff(change)
        output.note(t("dry_run" if change.is_needed else "dry_run_same"))
        return

    with output.step(t("verifying"), t("verified")):
        from ...hosts.verify import verify

        verify(project, change)
    if change.is_needed:
        host_options.apply(change)
        if name in file.entries():
            host_options.show_diff(change)
    outcome = "added" if name not in file.entries() else "updated" if change.is_needed else "same"
    output.result(f"\n{output.style(t(outcome, name=name, host=host.title), bold=True)}")
    output.result(f"  {file.path}\n\n{t('next')}")
    for step in _next_steps(project, change, choice.server, scope, dev):
        lines = textwrap.wrap(step, 76, break_long_words=False, break_on_hyphens=False)
        output.result("  - " + "\n    ".join(lines))


def _warn(project: "Project", change: "Change", scope: Literal["user", "project"]) -> None:
    """Say what would keep the host from using the entry."""
    from ...hosts.changes import overriding
    from ...hosts.host import Local, Remote
    from ...probe.missing import missing_for_oauth, unmet_expectations

    file, host, t = change.config, change.config.host, change.config.host.t
    if scope == "user" and not file.path.parent.exists():
        output.warn(t("not_installed", host=host.title))
    for path in host.unread_files(scope, project.root):
        output.warn(t("unread", file=path, used=file.path, host=host.title))
    for path in overriding(change, project.root):
        output.warn(t("overridden", file=path, name=change.name, host=host.title))
    sent = change.server.headers if isinstance(change.server, Remote) else {}
    if project.auth == "oauth" and "authorization" in map(str.lower, sent):
        output.warn(t("own_header", name=change.name, host=host.title))
    if isinstance(change.server, Remote) and (unset := missing_for_oauth(project)):
        output.warn(f"{unset.cause} {unset.remedy}")
    given = [*change.server.env, *change.server.forward] if isinstance(change.server, Local) else []
    for unmet in unmet_expectations(project, given):
        output.warn(f"{unmet.cause} {unmet.remedy}")
    is_off = change.entry and not host.is_enabled(change.entry)
    if is_off or host.switched_off([change.name], project.root):
        output.warn(t("disabled", name=change.name, host=host.title))


def _next_steps(
    project: "Project", change: "Change", server: "Server", scope: Scope, dev: bool
) -> list[str]:
    from ... import toolchains
    from ...hosts.host import Local

    host, t, steps = change.config.host, change.config.host.t, []
    if isinstance(server, Local):
        steps += [t("set_variable", name=name, host=host.title) for name in server.forward]
        if dev:
            steps.append(t("reloads", id=host.id))
        elif project.language == "typescript":
            steps.append(t("rebuild", command=toolchains.of(project).typed("build")))
    else:
        run = f"uv run {project.slug}" if project.language == "python" else "node dist/main.js"
        steps.append(t("run_http", command="mcp-new dev" if dev else run, url=server.url))
        if server.token_variable:
            steps.append(t("set_token", name=server.token_variable, host=host.title))
        elif project.auth == "oauth":
            steps.append(t("sign_in", host=host.title))
    steps.append(host.next_steps(change.name, scope))
    if host.log():
        steps.append(t("log", path=host.log()))
    if scope == "project" and isinstance(server, Local):
        steps.append(t("this_machine"))
    return [*steps, t("check", id=host.id)]


def register(app: typer.Typer) -> None:
    app.command()(install)
