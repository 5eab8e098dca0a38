"""What a folder's own config would run or send, for its user to approve first."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ...hosts.host import Local, Server
from ...i18n import Messages
from ...probe.targets import Target
from ...probe.text import printable
from ...redaction import reviewable_words
from ...toolchains import shell


@dataclass(frozen=True)
class Request:
    """An entry whose command or URL was chosen by whoever wrote this folder."""

    name: str
    file: Path
    server: Server  # As it is written, so that no variable shows its value.
    target: Target
    variables: Sequence[str]  # Those of the user's that it names.

    def lines(self, t: Messages) -> list[str]:
        """Nothing is cut short, and no text can start a line of its own."""
        server = self.server
        if isinstance(server, Local):
            lines = [t("would_run", command=shell.line(reviewable_words(server.argv)))]
            if settings := [f"{name}={value}" for name, value in server.env.items()]:
                lines.append(t("with_settings", settings=shell.words(reviewable_words(settings))))
            if server.env_file:
                lines.append(t("with_env_file", file=server.env_file))
            if server.cwd:
                lines.append(t("in_folder", folder=server.cwd))
        else:
            lines = [t("would_connect", url=self.target.mask.text(str(self.target)))]
        if self.variables:
            lines.append(t("with_variables", names=", ".join(dict.fromkeys(self.variables))))
        lines = [f"{self.name} ({self.file})", *(f"  {line}" for line in lines)]
        return [printable(line).replace("\n", "\\n") for line in lines]
