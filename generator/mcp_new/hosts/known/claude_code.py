from pathlib import Path

from .. import machine
from ..formats import Keys
from ..host import Host


class ClaudeCode(Host):
    title = "Claude Code"
    next_steps = {
        "en": "Start a new Claude Code session and type /mcp to see {name}. "
        "`claude --debug` shows its log.",
        "es": "Abre una sesión nueva de Claude Code y escribe /mcp para ver {name}. "
        "`claude --debug` muestra su registro.",
    }
    project_steps = {
        "en": "Start it in this project, and approve the server when it asks.",
        "es": "Ábrela en este proyecto y aprueba el servidor cuando te lo pida.",
    }
    project_file = ".mcp.json"
    ignored_files = (
        *(".claude/settings.json", ".claude/settings.local.json", ".claude/mcp.json"),
        *("~/.claude/settings.json", "~/.claude/mcp.json"),
    )
    rejects = frozenset({"comments", "trailing_commas"})
    reserved_names = ("workspace", "claude-in-chrome", "computer-use")
    stdio_fields = {"type": "stdio"}
    http_fields = {"type": "http"}
    required_http_field = "type"
    reference = "${{{}}}"
    variable = r"\$\{(?P<name>\w+)(?::-(?P<default>[^}]*))?\}"
    honours_cwd = False

    def user_files(self) -> list[Path]:
        return [machine.folder("CLAUDE_CONFIG_DIR", "") / ".claude.json"]

    def private_sections(self, root: Path) -> list[Keys]:
        return [["projects", root.as_posix(), self.key]]


HOST = ClaudeCode
