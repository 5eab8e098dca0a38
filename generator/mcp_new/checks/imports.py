"""Why a server that crashed could not import something."""

import os
import re
import sys
from pathlib import Path

from ..probe.targets import Command, Target
from ..probe.text import log_tail, one_line
from ..redaction import shown_words
from ..toolchains import shell
from .finding import Finding, Findings

_NO_MODULE = re.compile(r"(?:No module named|Cannot find (?:module|package)) '?([^'\s]+)")
_NOT_A_PACKAGE = re.compile(r"'(\w+)' is not a package")
_LACKS_A_NAME = re.compile(r"(?:cannot import name '\w+' from|AttributeError:)[a-z ]* '(\w+)'")
_SDK_1 = re.compile(
    r"Error.*mcp\.server\.fastmcp"
    r"|cannot import name '(FastMCP|McpError|create_connected_server\w+)' from 'mcp\b"
    r"|'Server' object has no attribute '(list_\w+|call_tool|read_resource|get_prompt)'"
)
_LIBRARIES = {"mcp", "fastmcp", *sys.stdlib_module_names}


def diagnose(log: str, target: Target | None, say: Findings) -> Finding | None:
    command = target if isinstance(target, Command) else None
    if command and (file := _shadow(log, command)):
        return say.error("start-shadowed", file=file, module=file.stem, better=f"my_{file.name}")
    modules = _NO_MODULE.findall(log)
    if _SDK_1.search(log):
        return say.error("start-sdk-renamed")
    if not modules:
        return None
    module = one_line(modules[-1])
    if command and (argv := _in_its_project(command, module)):
        line = shell.line(shown_words(argv, command.env))
        return say.error("start-outside-project", module=module, command=line)
    if module == "mcp" and "mcp.server.fastmcp" in log:  # The newest SDK would not do either.
        return say.error("start-sdk-renamed")
    return say.error("start-no-module", module=module, log=log_tail(log))


def _script(command: Command) -> Path | None:
    paths = (_folder(command) / word for word in command.argv if word.endswith(".py"))
    return next(filter(os.path.isfile, paths), None)


def _folder(command: Command) -> Path:
    """Where the server runs."""
    argv, start = command.argv, command.cwd or Path.cwd()
    return start / argv[argv.index("--directory") + 1] if "--directory" in argv[:-1] else start


def _shadow(log: str, command: Command) -> Path | None:
    """A file of the user's that Python took for a library."""
    script = _script(command)
    folder = script.parent if script else _folder(command)
    names = _NOT_A_PACKAGE.findall(log) + [n for n in _LACKS_A_NAME.findall(log) if n in _LIBRARIES]
    return next(filter(os.path.isfile, (folder / f"{name}.py" for name in names)), None)


def _in_its_project(command: Command, module: str) -> list[str]:
    """`uv run python FILE`, and an older `uv run FILE`, look for a project where they start."""
    program, *words = command.argv
    script = _script(command)
    is_told = any(word.startswith(("--directory", "--project")) for word in words)
    if Path(program).stem != "uv" or "run" not in words or is_told or not script:
        return []
    script = script.resolve()
    root = next((up for up in script.parents if (up / "pyproject.toml").is_file()), None)
    if not root or _folder(command).resolve().is_relative_to(root) or not _has(root, module):
        return []
    words = [str(script) if Path(word).name == script.name else word for word in words]
    return [program, "--directory", str(root), *words]


def _has(project: Path, module: str) -> bool:
    """Whether a project names a module, or has it installed."""
    name = re.sub(r"\W.*", "", module)
    patterns = (f".venv/{lib}/site-packages/{name}" for lib in ("lib/*", "Lib"))
    manifest = (project / "pyproject.toml").read_text("utf-8", "replace")
    return f'"{name}' in manifest or any(any(project.glob(each)) for each in patterns)
