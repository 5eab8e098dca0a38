"""The copy of the template's history in the user's data folder.

Plain `copier update` needs a git source that outlives any one installation of mcp-new. A stored
bundle is only ever replaced by one that continues it, so it keeps every commit it has had.
Every run calls `refresh`, so this module imports almost nothing until there is work to do.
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


def refresh() -> None:
    """After an upgrade, bring the stored history up to date."""
    if head(SHIPPED) and head(slot(1)) not in ("", head(SHIPPED)):
        from .template import installed

        template = installed()
        number = 1
        while stored := head(slot(number)):
            if stored in template.stamp["history"][1:]:
                save(SHIPPED, slot(number))
            number += 1


def save(bundle: str | os.PathLike[str], destination: str) -> bool:
    """Store a bundle atomically. False if the data folder cannot be written to."""
    import shutil

    target = os.path.expanduser(destination)
    partial = f"{target}.{os.getpid()}"
    try:
        os.makedirs(os.path.dirname(target), exist_ok=True)
        shutil.copyfile(bundle, partial)
        os.replace(partial, target)
    except OSError:
        return False
    return True
