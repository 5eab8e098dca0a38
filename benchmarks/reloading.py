"""From a save to the new answer under `mcp-new dev`, and its memory over many saves."""

import itertools
import json
import os
import select
import signal
import subprocess
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from pathlib import Path

import psutil
from wire import META
from workbench import HEADER, Row, Workbench, row

PAUSE = 2  # Seconds between saves, in which each contender gets ready for the next.
SAVES = 200
FASTMCP = """
from fastmcp import FastMCP
server = FastMCP("demo")
@server.tool
async def count_words(text: str) -> dict[str, int]:
    return {"words": len(text.split()), "characters": len(text)}
"""


class Author:
    """Edits a tool, and calls it until the answer is new. It speaks the era with no handshake."""

    def __init__(self, process: "subprocess.Popen[bytes]", file: Path) -> None:
        self.process, self.file, self.source = process, file, file.read_text()
        self.stale = 0  # The saves after which a call still got the old code.
        self._numbers = itertools.count(1000)
        while not self._call(patience=30):
            pass

    def save(self, pause: float = PAUSE) -> float:
        time.sleep(pause)
        number = next(self._numbers)
        edited = self.source.replace("len(text)", str(number))
        began = time.perf_counter()
        self.file.write_text(edited.replace("[...text].length", str(number)))
        was_stale = False
        while (answer := self._call()) != number:
            was_stale |= answer is not None
            assert time.perf_counter() - began < 60
            time.sleep(0.01)
        self.stale += was_stale
        return (time.perf_counter() - began) * 1000

    def megabytes(self) -> float:
        time.sleep(PAUSE)
        proxy = psutil.Process(self.process.pid)
        return sum(each.memory_info().rss for each in [proxy, *proxy.children(True)]) / 2**20

    def _call(self, patience: float = 0.05) -> int | None:
        """The first answer to come. A restart may lose a call, so one is not waited for long."""
        assert self.process.stdin and self.process.stdout
        params = {"name": "count_words", "arguments": {"text": "a"}, "_meta": META}
        call = {"jsonrpc": "2.0", "id": next(self._numbers), "method": "tools/call"}
        while select.select([self.process.stdout], [], [], 0)[0]:  # Late answers.
            assert self.process.stdout.readline()
        self.process.stdin.write(json.dumps(call | {"params": params}).encode() + b"\n")
        if not select.select([self.process.stdout], [], [], patience)[0]:
            return None
        reply = json.loads(self.process.stdout.readline())
        return reply.get("result", {}).get("structuredContent", {}).get("characters")


@contextmanager
def editing(bench: Workbench, argv: list[str | Path], folder: Path) -> Iterator[Author]:
    [file] = folder.glob("src/**/count_words.[pt][ys]")
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    env = bench.env | {"PATH": f"{Path(argv[0]).parent}:{bench.env['PATH']}"}  # For fastmcp.
    with subprocess.Popen(
        argv, cwd=folder, env=env, bufsize=0, start_new_session=True, **pipes
    ) as process:
        try:
            yield Author(process, file)
        finally:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGINT)


def reload(bench: Workbench) -> Iterator[Row]:
    peer = bench.fresh()
    (peer / "src").mkdir()
    (peer / "src/count_words.py").write_text(FASTMCP)
    reloading = [bench.fastmcp, "run", "src/count_words.py", "--reload", "--no-banner"]
    languages = ["Python", "TypeScript"]
    with ExitStack() as stack:
        ours = [stack.enter_context(_dev(bench, language)) for language in languages]
        fastmcp = stack.enter_context(editing(bench, reloading, peer))
        *times, theirs = bench.race(*(author.save for author in [*ours, fastmcp]))
    yield HEADER
    for language, author, mine in zip(languages, ours, times, strict=True):
        yield row(f"Save to new answer, {language}", mine, "fastmcp", theirs, "≤ 0.2")
        stale = (str(author.stale), "fastmcp", str(fastmcp.stale))
        yield (f"Of {bench.rounds + 1} saves, followed by an old answer", *stale, "", "0")


def memory(bench: Workbench) -> Iterator[Row]:
    yield HEADER
    for language in ["Python", "TypeScript"]:
        with _dev(bench, language) as author:
            sizes = []
            for saves in (10, SAVES):
                for _ in range(saves):
                    author.save(pause=0)
                sizes.append(author.megabytes())
        measure = f"All of its processes after {SAVES} more saves, {language}"
        yield row(measure, sizes[1], "after 10", sizes[0], "≈ 1", "MB")


def _dev(bench: Workbench, language: str) -> AbstractContextManager[Author]:
    return editing(bench, [bench.ours, "dev"], bench.project("--language", language.lower()))
