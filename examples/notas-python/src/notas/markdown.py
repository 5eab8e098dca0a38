"""What Obsidian and Logseq add to Markdown: front matter, properties and inline images."""

import re
from urllib.parse import unquote

import yaml

FRONT_MATTER = re.compile(r"\s*---[ \t]*\n(?:.*\n)*?(?:---|\.\.\.)[ \t]*(?:\n|\Z)")
PAGE_PROPERTIES = re.compile(r"\s*(?:[ \t]*(?:- )?[A-Za-z_-]+::.*\n?)+")  # Logseq's key:: value.
PROPERTY = re.compile(
    r"^[ \t]*(?:- )?(title|alias|tags)::(.*)"  # Logseq.
    r"|^(title|alias|aliases|tags?)[ \t]*:(.*(?:\n+[ \t-].*)*)",  # YAML.
    re.MULTILINE | re.IGNORECASE,
)
IMAGE_DATA = re.compile(r";base64,[A-Za-z0-9+/=]{64,}(?:\n[A-Za-z0-9+/=]{64,})*")
MAX_HEADER = 20_000  # Characters. Nothing longer is taken for front matter.


def without_images(text: str) -> str:
    return IMAGE_DATA.sub(";base64,…", text)


def split(text: str) -> tuple[str, str]:
    """The properties at the top of a note, and the rest."""
    found = FRONT_MATTER.match(text, 0, MAX_HEADER) or PAGE_PROPERTIES.match(text, 0, MAX_HEADER)
    end = found.end() if found else 0
    return text[:end], text[end:]


def title(name: str) -> str:
    """A file's name with no folder or suffix. Logseq saves the page "a/b?" as "a___b%3F.md"."""
    return unquote(name.rpartition("/")[2].rpartition(".")[0]).replace("___", "/")


def labels(text: str) -> tuple[list[str], list[str]]:
    """A note's aliases, with any title that it declares, and its tags."""
    aliases: list[str] = []
    tags: list[str] = []
    header = split(text)[0].rstrip().removesuffix("---").replace("[[", "").replace("]]", "")
    for logseq_key, plain, yaml_key, source in PROPERTY.findall(header):
        key = (logseq_key or yaml_key).lower()
        value = _load(source) if yaml_key else plain
        if isinstance(value, str):
            value = [value] if key == "title" else value.split(",")
        items = [item.strip() for item in value if isinstance(item, str) and item.strip()]
        (tags if key.startswith("tag") else aliases).extend(items)
    return aliases, [tag.lstrip("#") for tag in tags]


def _load(source: str) -> str | list[object]:
    """One property at a time, so that a mistake in another does not hide it."""
    try:
        value = yaml.load(f"key:{source}", yaml.BaseLoader)["key"]  # It only builds text.
    except (yaml.YAMLError, TypeError, RecursionError):
        value = None
    return value if value and isinstance(value, str | list) else source.partition("\n")[0]
