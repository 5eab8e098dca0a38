"""Which versions of programs this computer has."""

import re
import shutil
import subprocess


def of(program: str) -> str:
    """The version that a program reports, or "" if it is missing or does not run."""
    try:
        argv = [shutil.which(program) or program, "--version"]
        done = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, timeout=30)
    except (OSError, subprocess.TimeoutExpired):
        return ""
    match = re.search(rb"\d+(\.\d+)+", done.stdout)
    return match[0].decode() if match else ""


def at_least(found: str, needed: str) -> bool:
    return bool(found) and _numbers(found) >= _numbers(needed)


def _numbers(version: str) -> list[int]:
    return [int(part) for part in version.split(".")]
