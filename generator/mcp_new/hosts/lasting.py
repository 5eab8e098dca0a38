"""Paths to a program that outlast the shell, for those who use a version manager."""

import os
import subprocess
from pathlib import Path

# Where asdf, mise, nodenv and Volta keep stand-ins that need a shell's environment or folder.
_SHIMS = {"shims", ".volta", "Volta"}


def lasting(program: str) -> str:
    """A path to a program that works outside this shell.

    Other links stay unresolved: Homebrew's survives an upgrade, and its target does not.
    """
    parts = Path(program).parts
    if Path(program).stem == "node" and not _SHIMS.isdisjoint(parts):
        argv = [program, "-p", "process.execPath"]
        done = subprocess.run(argv, capture_output=True, encoding="utf-8", errors="replace")
        return done.stdout.strip() or program
    return unlinked(program)


def unlinked(program: str) -> str:
    """The path that fnm's link stands for. Unlike `lasting`, this runs nothing."""
    folder, name = os.path.split(program)
    return os.path.join(os.path.realpath(folder), name) if is_transient(program) else program


def is_transient(program: str) -> bool:
    """Whether a path goes through the link that fnm makes for each shell."""
    return "fnm_multishells" in Path(program).parts
