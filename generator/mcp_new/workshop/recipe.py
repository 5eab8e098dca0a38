"""The part of a solution that is not files: commands to run, and settings to save."""

import sys
from dataclasses import dataclass, field

from .. import git, toolchains
from ..project import Project, load
from . import commands


@dataclass(frozen=True)
class Recipe:
    commit: bool = False  # First commit everything, as `update` requires.
    run: list[list[str]] = field(default_factory=list)  # Each starts with mcp-new or npm.
    settings: dict[str, str] = field(default_factory=dict)  # For .env.

    def steps(self, project: Project) -> list[str]:
        """What a learner would type."""
        t = project.messages("workshop")
        commit = [["git", "add", "--all"], ["git", "commit", "-m", t("commit_message")]]
        typed = [*(commit if self.commit else []), *self.run]
        return [toolchains.shell.line(command) for command in typed] + [
            t("add_setting", setting=f"{name}={value}") for name, value in self.settings.items()
        ]

    def follow(self, project: Project) -> Project:
        """Returns the project as it is afterwards."""
        if self.commit:
            _commit(project)
        for program, *args in self.run:
            ours = program == "mcp-new"
            argv = (
                [sys.executable, "-m", "mcp_new"]
                if ours
                else [toolchains.node_program(program, project)]
            )
            commands.run(project.messages("workshop"), [*argv, *args], project.root)
        for name, value in self.settings.items():
            if project.saved_settings().get(name) != value:
                project.save_setting(name, value)
        return load(project.root)


def _commit(project: Project) -> None:
    """Commit the project's own files, and nothing else of a repository that it may lie in."""
    root = project.root
    if not git.succeeds(root, "rev-parse") or git.succeeds(root, "check-ignore", "--", root):
        git.run(root, "init", "--quiet")
    if git.run(root, "status", "--short", "--", "."):
        message = project.messages("workshop")("commit_message")
        git.run(root, "add", "--all", "--", ".")
        git.run(root, *git.identity(root), "commit", "--quiet", "-m", message, "--", ".")
