"""`call --output`: a result's content, as files."""

import base64
import itertools
import json
import os
from pathlib import Path

from ..errors import UsageError
from ..i18n import Messages
from ..probe.data import Json
from ..probe.signatures import mapping, sequence
from . import output
from .server_views import base64_of, unwrapped


def require_place(file: Path, t: Messages) -> None:
    """Before the call, which may be one that cannot be made twice."""
    existing = file if file.exists() else file.parent
    if file.is_dir() or not (file.parent.is_dir() and os.access(existing, os.W_OK)):
        raise t.failure("bad_output", UsageError, file=file)


def save(result: Json, file: Path, t: Messages) -> Json:
    """Save each binary part or, if there is none, the text. Returns what is left to show."""
    said = [mapping(message).get("content") for message in sequence(result.get("messages"))]
    parts = [*sequence(result.get("content")), *sequence(result.get("contents")), *said]
    blocks = list(map(unwrapped, parts))
    encoded = [data for data in map(base64_of, blocks) if data is not None]
    if not encoded:
        _write(file, _text(blocks, result).encode(errors="replace"), t)
        return {}
    try:
        contents = [base64.b64decode("".join(data.split()), validate=True) for data in encoded]
    except ValueError:
        raise t.failure("bad_base64") from None
    # Only the file that was named is overwritten.
    numbered = (file.with_stem(f"{file.stem}-{number}") for number in itertools.count(2))
    places = itertools.chain([file], itertools.filterfalse(os.path.lexists, numbered))
    for content, place in zip(contents, places, strict=False):
        _write(place, content, t)
    rest = [block for block in blocks if base64_of(block) is None]
    return {"content": rest} if rest else {}


def _text(blocks: list[Json], result: Json) -> str:
    texts = [str(block.get("text", block.get("uri", ""))) for block in blocks]
    if not texts and "structuredContent" in result:
        return json.dumps(result["structuredContent"], indent=2, ensure_ascii=False)
    return "\n".join(texts)


def _write(file: Path, content: bytes, t: Messages) -> None:
    file.write_bytes(content)
    output.done(t("saved", size=len(content), file=file))
