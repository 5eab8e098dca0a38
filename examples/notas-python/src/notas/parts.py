"""Keep each reply under 50 kB: a long note comes in parts, and a long list in pages."""

from typing import TypeVar

from pydantic import BaseModel
from pydantic_core import to_json

from . import markdown, notes
from .files import FileError

PAGE_BYTES = 48_000
MAX_PAGES = 25  # A very long list gets larger pages, since clients give up after a few dozen.
PART_BYTES = 24_000  # A tool's reply holds its result twice: as data, and as text.

Item = TypeVar("Item")


class Part(BaseModel):
    name: str
    text: str
    next_offset: int | None = None
    notice: str = ""


def read(name: str, offset: int = 0) -> Part:
    """As much of a note as fits, from the character at `offset`."""
    name = notes.find(name)
    text = notes.read(name)
    if offset > (length := len(text)):
        raise FileError(f"{name} solo tiene {length} caracteres.")
    part = text[offset : offset + PART_BYTES]
    while len(to_json(to_json(part).decode())) > PART_BYTES:  # As text, it is escaped twice.
        part = part[: len(part) * 9 // 10]
    cut = offset + len(part)
    if cut == length:
        return Part(name=name, text=part)
    part = part[: part.rfind("\n") + 1] or part
    end = offset + len(part)
    notice = f"La nota tiene {length} caracteres. Para seguir, usa leer_nota con desde={end}."
    for image in markdown.IMAGE_DATA.finditer(text):
        if image.start() < cut < (after := image.end()):
            notice += " " + f"Para omitir los datos de una imagen, usa desde={after}."
    return Part(name=name, text=part, next_offset=end, notice=notice)


def opening(name: str) -> str:
    """The first part as plain text, which says at its end if there is more."""
    part = read(name)
    return f"{part.text}\n\n[{part.notice}]" if part.notice else part.text


def page(rest: list[Item], total: int) -> list[Item]:
    """The next page of a list of `total` items, of which `rest` are still to be sent."""
    return rest[: max(len(fitting(rest, PAGE_BYTES)), total // MAX_PAGES + 1)]


def fitting(items: list[Item], room: int) -> list[Item]:
    """As many of the first items as fit in `room` bytes, and at least one."""
    for count, item in enumerate(items):
        room -= len(to_json(item)) + 1
        if room < 0:
            return items[: max(count, 1)]
    return items
