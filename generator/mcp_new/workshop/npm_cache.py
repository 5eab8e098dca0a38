"""Make an npm cache offer only the versions that it holds.

npm picks the newest version that suits the Node it runs on. Offline and on another Node than the
instructor's, that may be one whose tarball was never downloaded.
"""

import base64
import hashlib
import json
from pathlib import Path
from typing import Any
from urllib.parse import unquote


def narrow(cache: Path) -> None:
    store = cache / "_cacache"
    # Each line of a bucket is the SHA-1 of an entry, a tab, and the entry as JSON.
    buckets = {
        path: [
            json.loads(line.partition(b"\t")[2]) for line in path.read_bytes().split(b"\n") if line
        ]
        for path in store.glob("index-v5/*/*/*")
    }
    held = {_tarball(entry["key"]) for entries in buckets.values() for entry in entries}
    replaced = set()
    for path, entries in buckets.items():
        for entry in entries:
            if entry["integrity"] and not entry["key"].endswith(".tgz"):
                file = _content(store, entry["integrity"])
                if listing := _narrowed(json.loads(file.read_bytes()), held):
                    replaced.add(file)
                    entry |= _put(store, json.dumps(listing).encode())
        lines = (json.dumps(entry).encode() for entry in entries)
        path.write_bytes(b"".join(b"\n%b\t%b" % (_sha1(line), line) for line in lines))
    for file in replaced:
        file.unlink()


def _narrowed(listing: dict[str, Any], held: set[str]) -> dict[str, Any] | None:
    """Nothing if the listing can stay: it is another platform's package, or is all held."""
    versions = listing.get("versions", {})
    kept = {key: v for key, v in versions.items() if _tarball(v["dist"]["tarball"]) in held}
    if len(kept) in (0, len(versions)):
        return None
    tags = {tag: name for tag, name in listing.get("dist-tags", {}).items() if name in kept}
    return listing | {"versions": kept, "dist-tags": tags}


def _tarball(url: str) -> str:
    """Its scope and file name, which are the same on a registry and on its mirror."""
    package, _, file = unquote(url).rpartition("/-/")
    scope = package.split("/")[-2:][0]
    return f"{scope}/{file}" if scope.startswith("@") else file


def _put(store: Path, content: bytes) -> dict[str, Any]:
    integrity = "sha512-" + base64.b64encode(hashlib.sha512(content).digest()).decode()
    file = _content(store, integrity)
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content)
    return {"integrity": integrity, "size": len(content)}


def _content(store: Path, integrity: str) -> Path:
    algorithm, _, digest = integrity.split()[0].partition("-")
    name = base64.b64decode(digest).hex()
    return store / "content-v2" / algorithm / name[:2] / name[2:4] / name[4:]


def _sha1(line: bytes) -> bytes:
    return hashlib.sha1(line).hexdigest().encode()
