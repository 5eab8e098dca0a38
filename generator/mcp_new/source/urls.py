"""Git locations, in the form that is safe to write into a project."""

import json
import re
from pathlib import Path


def is_network(location: str) -> bool:
    return bool(re.match(r"(git\+)?(https?|ssh|git)://|g[hl]:|[\w.-]+@[\w.-]+:", location))


def recordable(location: str) -> str:
    """A location that Copier reads as git, without credentials or the user's home folder."""
    if is_network(location):
        public = re.sub(r"(?<=://)(?!git@[^/@]*/)[^/]*@|[?#].*", "", location)
        plain = public.startswith(("http", "ssh:")) and not public.endswith(".git")
        return "git+" + public if plain else public
    path = Path(for_git(location)).resolve()
    if not path.is_relative_to(Path.home().resolve()):
        return path.as_posix()
    # Copier expands no tilde in a path that ends in .git.
    tail = "/" if path.suffix == ".git" else ""
    return f"~/{path.relative_to(Path.home().resolve()).as_posix()}{tail}"


def for_git(location: str) -> str:
    """A location as `git clone` takes it."""
    location = location.removeprefix("git+")
    if location.startswith("file://"):
        from urllib.request import url2pathname

        return url2pathname(location.removeprefix("file://"))
    if not is_network(location):
        return str(Path(location).expanduser().absolute())
    return re.sub(
        "^gl:/?", "https://gitlab.com/", re.sub("^gh:/?", "https://github.com/", location)
    )


def installed_from() -> str:
    """The network git URL that mcp-new was installed from (PEP 610), or ""."""
    site = Path(__file__).parents[2]
    for file in site.glob("mcp_new-*.dist-info/direct_url.json"):
        details = json.loads(file.read_bytes())
        if details.get("vcs_info", {}).get("vcs") == "git" and is_network(details["url"]):
            return recordable(details["url"])
    return ""
