from pathlib import Path

from .. import machine
from ..formats import Keys
from ..host import Host


class ClaudeCode(Host):
    title = "Claude Code"
    asks_about_project = True
    project_file = ".mcp.json"
    ignored_files = (
        *(".claude/settings.json", ".claude/settings.local.json", "~/.claude/settings.json"),
        *(".claude/mcp.json", ".claude/.mcp.json", "~/.claude/mcp.json", "~/.claude/.mcp.json"),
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
