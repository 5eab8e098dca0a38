"""Write commands for the user to paste: into a POSIX shell, or into Windows PowerShell 5.1."""

import os
import re
import shlex
from collections.abc import Sequence
from pathlib import Path

POWERSHELL = os.name == "nt"

# By these names PowerShell finds a script that its default policy blocks, or an alias.
_PROGRAMS = {name: f"{name}.cmd" for name in ("npm", "npx", "pnpm", "yarn")} | {"curl": "curl.exe"}


def line(argv: Sequence[str | Path]) -> str:
    """One command."""
    if not POWERSHELL:
        return words(argv)
    program, *args = map(str, argv)
    if program == "cd" and "[" in args[0]:  # It would be a pattern.
        args.insert(0, "-LiteralPath")
    call = "" if _quoted(program) == program else "& "  # Or it would only be a string.
    return call + words([_PROGRAMS.get(program, program), *args])


def words(argv: Sequence[str | Path]) -> str:
    """A part of a command."""
    return " ".join(map(_quoted if POWERSHELL else shlex.quote, map(str, argv)))


def chain(first: str, second: str) -> str:
    """Two commands, of which the second runs if the first succeeds."""
    return f"{first}; if ($?) {{ {second} }}" if POWERSHELL else f"{first} && {second}"


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w\\/:.=+%-][\w\\/:.=+%@-]*", word) and not re.match(r"-\w.*[.:]", word):
        return word
    # PowerShell 5.1 drops an empty word, and leaves it to us to escape quotes for the program.
    word = re.sub(r'(\\*)"', r'\1\1\\"', word) or '""'
    if " " in word:
        word = re.sub(r"(\\+)$", r"\1\1", word)
    if re.search('[$`"\u201c-\u201e]', word):
        return "'" + re.sub("['\u2018-\u201b]", r"\g<0>\g<0>", word) + "'"
    return f'"{word}"'  # Which cmd.exe and Git Bash read too.
