"""The random secrets that a project keeps in its git-ignored .env."""

import secrets

from .. import git
from ..project import Project


def ensure_secrets(project: Project) -> None:
    """Give a project those that it needs and lacks."""
    answers = project.answers
    needed = {
        "MCP_TOKEN": project.auth == "token",
        # With it, a confirmation that one replica asked for can finish on another.
        "MCP_STATE_KEY": project.transport == "http" and project.language == "python",
        # Of the sample database in compose.yaml.
        "POSTGRES_PASSWORD": answers.get("engine") == "postgres" and answers.get("docker"),
    }
    for name in needed:
        if not needed[name] or project.saved_settings().get(name):
            continue
        # check-ignore exits 1 in a repository that tracks the file, or would.
        if git.available() and git.attempt(project.root, "check-ignore", ".env").returncode == 1:
            raise project.messages("update").failure("env_in_git", name=name)
        project.save_setting(name, secrets.token_urlsafe(32))
        (project.root / ".env").chmod(0o600)
