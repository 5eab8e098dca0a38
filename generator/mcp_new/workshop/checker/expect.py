"""Compare an answer with what a step expects."""

import json
import re
from collections.abc import Iterator
from typing import Any

from .answer import Answer, Step
from .bench import Bench


def first_gap(bench: Bench, step: Step, answer: Answer) -> tuple[str, str] | None:
    """What was expected and what came back, or nothing if the step is met."""
    return next(_gaps(bench, step, answer), None)


def _gaps(bench: Bench, step: Step, answer: Answer) -> Iterator[tuple[str, str]]:
    t = bench.t
    said = answer.text.strip() or t("empty")
    if answer.absent:
        yield "", said
    if "test" not in step and answer.error:
        said = t("an_error", text=said)
    if step.get("error", False) not in (answer.error, "any"):
        topic = "tests" if "test" in step else "want"
        yield t(f"{topic}_{'ok' if answer.error else 'error'}"), said
    for text in map(str, step.get("has", [])):
        if text not in answer.text:
            yield t("want_text", text=text), said
    for text in step.get("lacks", []):
        if text in answer.text:
            yield t("want_no_text", text=text), said
    for path, wanted in step.get("equal", {}).items():
        if (found := _at(answer, path)) != wanted:
            shown = t("empty") if found is None else _json(found)
            yield t("want_value", path=path, value=_json(wanted)), said if answer.error else shown
    for path, pattern in step.get("like", {}).items():
        found = _at(answer, path)
        shown = "" if found is None else found if isinstance(found, str) else _json(found)
        if not re.search(pattern, shown):
            said = t("not_asked") if path == "question" else t("empty")
            # The goal says it better than a pattern would.
            yield "", "" if "source" in step else shown.strip() or said
    for path, fewest in step.get("words", {}).items():
        text = str(_at(answer, path) or "")
        if len(set(re.findall(r"\w+", text.casefold()))) < fewest:
            yield t("want_words", fewest=fewest), text.strip() or t("empty")
    for name, wanted in step.get("exists", {}).items():
        if (bench.scratch / name).exists() != wanted:
            want, found = ("want_file", "file_gone") if wanted else ("want_no_file", "file_there")
            yield t(want, name=name), f"{t(found, name=name)}\n{said}"


def _at(answer: Answer, path: str) -> Any:
    """The value at a dotted path, such as contents.0.mimeType. `text` is all the words.

    An item of a list goes by its position, or by its name if it has one.
    """
    found: Any = {"text": answer.text} | answer.data
    for key in path.split("."):
        if isinstance(found, list):
            named = {str(i["name"]): i for i in found if isinstance(i, dict) and "name" in i}
            found = named | {str(number): item for number, item in enumerate(found)}
        found = found.get(key) if isinstance(found, dict) else None
    return found


def _json(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)
