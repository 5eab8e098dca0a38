from collections.abc import Collection
from pathlib import Path

from .. import config, machine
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
    reserved_names = (
        *("workspace", "claude-in-chrome", "computer-use"),
        *("Claude Preview", "Claude Browser"),
    )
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

    def switched_off(self, names: Collection[str], root: Path) -> set[str]:
        keys = ["projects", root.as_posix(), "disabledMcpServers"]
        off = config.peek(self, self.user_files()[0], keys, list)
        return {name for name in names if name in off}


HOST = ClaudeCode
