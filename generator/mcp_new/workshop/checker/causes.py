"""Say why a step was missed, and where. Only a miss gets here, so nothing here can fail a check."""

from dataclasses import dataclass

from ...toolchains import shell
from .. import edits
from . import python_slips, typescript_slips
from .answer import Answer, Slip, Step
from .bench import Bench
from .blame import blame


@dataclass(frozen=True)
class Cause:
    text: str
    place: str  # A file, with its line if that is known.
    hint: str = ""  # If this cause needs another than the step's own.


def find(bench: Bench, step: Step, answer: Answer, file: str) -> Cause:
    t, project = bench.t, bench.project
    log = answer.log() if answer.error else ""
    place, crash = blame(project, log)
    crash = crash if place else ""  # A refusal is logged too, and is no crash.
    name = place.partition(":")[0] or file
    if not name.endswith((".py", ".ts")):
        return Cause(answer.note, name)
    code = edits.read(project, name)
    if code is None:
        return Cause(t("no_file"), name)
    if code == bench.course.files(bench.lesson, "start").get(name):
        return Cause(t("unsaved"), name)

    if project.language == "python":
        slips = _likeliest(python_slips.find(code), step)
        slips += python_slips.rejected_result(code, step.get("call", ""), "" if place else log)
    else:
        slips = _likeliest(typescript_slips.find(code), step)
        unexplained = answer.error and not (place or "error" in step or "test" in step)
        if unexplained or "TypeError" in crash or "undefined" in answer.text:
            slips += typescript_slips.type_errors(project, name)
    said = [t(f"slip_{slip.kind}", line=slip.line, **slip.values) for slip in slips]
    text = "\n".join(filter(None, [*said, crash or answer.note]))
    if not slips:
        return Cause(text, place or name)
    return Cause(
        text, f"{name}:{slips[0].line}", t(f"slip_{slips[0].kind}_hint", npx=shell.line(["npx"]))
    )


def _likeliest(slips: list[Slip], step: Step) -> list[Slip]:
    """One at most. A slip in how an error is raised only explains a step that wants an error."""
    in_errors = [slip for slip in slips if slip.kind in ("not_raised", "hidden_error")]
    others = [slip for slip in slips if slip not in in_errors]
    return (in_errors + others if step.get("error") else others)[:1]
