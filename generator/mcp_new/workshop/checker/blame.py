"""Find the learner's own line in a traceback, a stack or a compiler's complaint."""

import re
from itertools import dropwhile

from ...probe.text import log_tail
from ...project import Project

_PLACE = re.compile(r'\b((?:src|tests)[/\\][\w/\\.-]+\.(?:py|ts))(?:", line |:)(\d+)')
_PLUMBING = re.compile(r"/runtime/|/(__main__|main|server|conftest|client)\.")
_COMPONENT = re.compile(r"/(tools|resources|prompts)/")
_FOREIGN_FRAME = re.compile(r"\s+at |\s+\S+:\d+:\d+:$|\s*\^*\s*$")


def blame(project: Project, output: str) -> tuple[str, str]:
    """The file and line to open, and the few lines of `output` that say what is wrong there."""
    lines = [line.removeprefix("E   ") for line in log_tail(output, 400).splitlines()]  # pytest's.
    places = [
        (number, name, match[2])
        for number, line in enumerate(lines)
        if (match := _PLACE.search(line))
        and not _PLUMBING.search(name := match[1].replace("\\", "/"))
        and (project.root / name).is_file()
    ]
    # A helper that refuses is doing its job, so a component that called it comes first.
    places = [place for place in places if _COMPONENT.search(place[1])] or places
    if not places:
        return "", "\n".join([line for line in lines if line[:1].strip()][-1:])
    if project.language == "python":  # The innermost frame is the last, and the error follows it.
        number, name, line = places[-1]
        rest = lines[number + 1 :]
        source = rest[: next((n for n, text in enumerate(rest) if text[:4] != " " * 4), 0)]
        error = list(dropwhile(lambda text: text.startswith(" "), rest))
        # Pydantic names the field and its fault on the two lines after the error.
        shown = source + error[: 3 if error and "ValidationError: " in error[0] else 1]
    else:  # The innermost frame is the first, and the error comes before it or with it.
        number, name, line = places[0]
        shown = [text for text in lines[: number + 1] if not _FOREIGN_FRAME.match(text)]
        # Zod's error goes on for many lines of JSON.
        shown = ([text for text in shown if "ZodError" in text] or shown)[-1:]
        shown = [re.sub(r"^.*\.ts:\d+:\d+: ", "", text) for text in shown]
    return f"{name}:{line}", "\n".join(shown)
