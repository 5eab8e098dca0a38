"""The copy of the template's history in the user's data folder.

Plain `copier update` needs a git source that outlives any one installation of mcp-new. A stored
bundle is only ever replaced by one that continues it, so it keeps every commit it has had.
Every run calls `may_be_behind`, so this module imports almost nothing.
"""

import os

FOLDER = "~/.local/share/mcp-new"
SHIPPED = os.path.join(os.path.dirname(os.path.dirname(__file__)), "data", "template.bundle")


def slot(number: int) -> str:
    """A stored bundle's path as projects record it: with a tilde, so it names no user."""
    return f"{FOLDER}/template{f'-{number}' if number > 1 else ''}.bundle"


def head(bundle: str | os.PathLike[str]) -> str:
    """The commit that a bundle ends at, from its header. "" if there is no such bundle."""
    try:
        with open(os.path.expanduser(bundle), "rb") as file:
            lines = file.read(400).split(b"\n")
    except OSError:
        return ""
    return next((line.split()[0].decode() for line in lines if line.endswith(b" HEAD")), "")


def slots() -> list[str]:
    """The paths of the bundles that are stored."""
    folder = os.path.expanduser(FOLDER)
    names = os.listdir(folder) if os.access(folder, os.R_OK) and os.path.isdir(folder) else []
    return [f"{FOLDER}/{name}" for name in names if name.endswith(".bundle")]


def may_be_behind() -> bool:
    """Whether a stored history differs from the one that came with this mcp-new."""
    return bool(head(SHIPPED)) and any(head(path) != head(SHIPPED) for path in slots())


def save(bundle: str | os.PathLike[str], destination: str) -> None:
    """Store a bundle atomically. Only plain Copier needs it, so a read-only home is no error."""
    import shutil
    from contextlib import suppress

    target = os.path.expanduser(destination)
    partial = f"{target}.{os.getpid()}"
    with suppress(OSError):
        os.makedirs(os.path.dirname(target), exist_ok=True)
        shutil.copyfile(bundle, partial)
        os.replace(partial, target)
