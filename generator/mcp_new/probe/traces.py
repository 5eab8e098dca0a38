"""The exceptions in a server's log: each message and cause, with the author's own lines."""

import re
from itertools import groupby

from .text import log_tail

_FRAMES = 3  # Of each stack.
_MESSAGE_LINES = 12
_MOST_LINES = 100

_PYTHON_FRAME = re.compile(r'  File ".+", line \d+')
_NODE_FRAME = re.compile(r"    at ")
_LIBRARY = re.compile(
    r"[/\\](site-packages|node_modules|Lib|lib(64)?[/\\]python[\d.]+|dev[/\\]scripts)[/\\]"
    r'|[ (]node:|"<|<anonymous>\)?$|\(index \d+\)$'
)
_RUNTIME = re.compile(r"[/\\]src[/\\](\w+[/\\])?runtime[/\\]")
_CHAIN = re.compile(r"(?m)^(?=The above exception was|During handling of the above)")
_GROUP_MARGIN = re.compile(r"(?m)^ +(\| ?|\+[-+ \d]+$|\+ (?=Exception Group))")
_NOISE = re.compile(r"(INFO|DEBUG)\b|  \[Previous line repeated|\s*$")


def exceptions_in(log: str) -> str:
    """Empty if the log has no stack trace. However long a stack is, its message stays."""
    lines = _entries(_GROUP_MARGIN.sub("", _without_wrappers(log_tail(log, len(log)))))
    runs = [(is_stack, list(run)) for is_stack, run in groupby(lines, _is_frame)]
    if not any(is_stack for is_stack, _ in runs):
        return log_tail(log) if "Traceback" in log else ""
    if not runs[0][0]:
        runs[0] = (False, _heading(runs[0][1]))
    shown = [line for is_stack, run in runs for line in (_stack if is_stack else _message)(run)]
    return "\n".join(shown[-_MOST_LINES:])


def _entries(log: str) -> list[str]:
    """The log's lines, but a Python frame is one entry with the source that it quotes."""
    entries: list[str] = []
    for line in log.splitlines():
        if entries and _PYTHON_FRAME.match(entries[-1]) and line.startswith("    "):
            entries[-1] += f"\n{line}"
        elif not _NOISE.match(line):
            entries.append(line)
    return entries


def _without_wrappers(log: str) -> str:
    """Python's SDK wraps the author's exception in some of its own, which say nothing new."""
    chain = _CHAIN.split(log)
    own = [at for at, part in enumerate(chain) if any(map(_is_own, part.splitlines()))]
    return "".join(chain[: own[-1] + 1] if own else chain)


def _heading(lines: list[str]) -> list[str]:
    """Of all that was logged before the first stack, the part that belongs to it."""
    starts = [at for at, line in enumerate(lines) if line.startswith("ERROR")]
    return lines[starts[-1] :] if starts else lines[-_MESSAGE_LINES:]


def _message(lines: list[str]) -> list[str]:
    """In Node's log, the heading of the next stack may follow a long message."""
    return (
        lines if len(lines) <= _MESSAGE_LINES else [*lines[: _MESSAGE_LINES - 3], "…", *lines[-2:]]
    )


def _stack(frames: list[str]) -> list[str]:
    """The author's innermost frames, and where it was raised unless their code says enough."""
    order = 1 if _NODE_FRAME.match(frames[0]) else -1  # Python puts the innermost last.
    innermost, *outer = frames[::order]
    own = list(filter(_is_own, outer))
    kept = own if own and _LIBRARY.search(_place(innermost)) else [innermost, *own]
    return kept[:_FRAMES][::order]


def _is_frame(entry: str) -> bool:
    return bool(_PYTHON_FRAME.match(entry) or _NODE_FRAME.match(entry))


def _is_own(entry: str) -> bool:
    return _is_frame(entry) and not any(p.search(_place(entry)) for p in (_LIBRARY, _RUNTIME))


def _place(frame: str) -> str:
    return frame.partition("\n")[0]
