"""Spare a new environment the compiling of libraries that mcp-new's own has compiled.

That is half of a server's first start. Bytecode is copied only for a source file that is the same
byte for byte, and only if this Python would load it itself. PEP 552 describes the header.
"""

import os
import subprocess
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.util import MAGIC_NUMBER, cache_from_source, find_spec
from pathlib import Path

_SDK = "mcp.server.mcpserver"


@contextmanager
def seeding(environment: Path) -> Iterator[None]:
    """Put this around the install that makes the environment."""
    sdk = find_spec("mcp")
    if environment.exists() or not (sdk and sdk.origin):
        yield
        return
    own = Path(sdk.origin).parents[1]
    with _compiling(own):
        yield
    site = Path(sysconfig.get_path("purelib", "venv", {"base": str(environment)}))
    if site.is_dir():  # Its name may hold another version of Python.
        copy(own, site)


@contextmanager
def _compiling(own: Path) -> Iterator[None]:
    """`uv tool install` compiles nothing, so import the SDK once, while packages download."""
    source = own.joinpath(*_SDK.split("."), "__init__.py")
    may_write = os.access(source.parent, os.W_OK) and not sys.dont_write_bytecode
    if os.path.exists(cache_from_source(str(source))) or not may_write:
        yield
        return
    argv, quiet = [sys.executable, "-P", "-c", f"import {_SDK}"], subprocess.DEVNULL
    with subprocess.Popen(argv, stdin=quiet, stdout=quiet, stderr=quiet):
        yield


def copy(donor: Path, site: Path) -> None:
    for folder, _, names in os.walk(site):
        theirs = os.path.join(donor, os.path.relpath(folder, site))
        if os.path.isdir(os.path.join(theirs, "__pycache__")):
            for name in (name for name in names if name.endswith(".py")):
                with suppress(OSError):  # Python compiles whatever is left out.
                    _copy_one(os.path.join(theirs, name), os.path.join(folder, name))


def _copy_one(donor: str, source: str) -> None:
    compiled, header = _read(cache_from_source(donor)), _header(donor)
    is_same = os.path.samefile(donor, source) or _read(donor) == _read(source)  # uv links files.
    if is_same and compiled.startswith(header):
        target = cache_from_source(source)
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with open(partial := f"{target}.{os.getpid()}", "wb") as file:
            file.write(_header(source) + compiled[len(header) :])
        os.replace(partial, target)  # Python would fail on a file that was cut short.


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.read()


def _header(source: str) -> bytes:
    status = os.stat(source)
    fields = (0, int(status.st_mtime), status.st_size)
    return MAGIC_NUMBER + b"".join((each % 2**32).to_bytes(4, "little") for each in fields)
