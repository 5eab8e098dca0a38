"""The things that a step can do. Its key in lesson.yml picks one."""

import importlib
import json
from collections.abc import Iterator
from typing import Any

from ...probe.problem import Problem
from ...probe.session import Session
from .. import edits
from .answer import Answer, Step
from .bench import Bench

# Each of these keys names a module in this folder, with a `perform` of its own.
_MODULES = ("test", "host", "http", "node", "diagnose")


def is_quick(step: Step) -> bool:
    """Whether it needs only the server that is already running."""
    return not any(key in step for key in _MODULES)


def perform(bench: Bench, step: Step) -> Answer:
    for key in _MODULES:
        if key in step:
            answer: Answer = importlib.import_module(f".{key}", __package__).perform(bench, step)
            return answer
    if "describe" in step:
        return _describe(bench, *step["describe"])
    if "log" in step:
        session, before = bench.session, len(bench.logged)
        sent = ask(bench, session, {"call": step["log"]}).sent
        bench.hang_up(session)
        return Answer(sent, "\n".join(bench.logged[before:]))
    if "source" in step:
        return Answer("", edits.read(bench.project, step["source"]) or "")
    return ask(bench, bench.session, step)


def ask(bench: Bench, session: Session, step: Step) -> Answer:
    """Call a tool, read a resource or get a prompt."""
    arguments = step.get("with", {})
    name = step.get("call") or step.get("prompt") or step["read"]
    pairs = (f"{key}={json.dumps(value, ensure_ascii=False)}" for key, value in arguments.items())
    sent = " ".join([name, *pairs])
    bench.reply, bench.questions = step.get("reply", "decline"), []
    if bench.api:
        bench.api.complaint = "api_not_called"
    try:
        if "call" in step:
            result = session.call_tool(name, arguments)
        elif "prompt" in step:
            result = session.get_prompt(name, arguments)
        else:
            result = session.read_resource(name)
        text, error = "\n".join(_words(result)), bool(result.get("isError"))
    except Problem as problem:
        if problem.kind not in ("refused", "malformed"):
            raise
        text = f"{problem.detail} ({problem.code})" if problem.code else problem.summary
        result, error = {"code": problem.code}, True
    if not result.get("content") and result.get("structuredContent"):
        text = json.dumps(result["structuredContent"], ensure_ascii=False)
    data = result | {"question": "\n".join(bench.questions)}
    note = ""
    if "api" in bench.plan and bench.api and bench.api.complaint:
        note = bench.t(bench.api.complaint, request=bench.api.request_line)
    return Answer(sent, text, data, error, note=note, log=lambda: bench.hang_up(session))


def _describe(bench: Bench, kind: str, name: str) -> Answer:
    entries = getattr(bench.session.catalog([kind]), kind)
    for entry in entries:
        if entry["name"] == name:
            return Answer(f"{kind}/list", json.dumps(entry, ensure_ascii=False), entry)
    names = ", ".join(entry["name"] for entry in entries) or bench.t("empty")
    return Answer(f"{kind}/list", bench.t("not_listed", name=name, names=names), absent=True)


def _words(result: dict[str, Any]) -> Iterator[str]:
    messages = [message.get("content", {}) for message in result.get("messages", [])]
    for block in [*result.get("content", []), *result.get("contents", []), *messages]:
        if text := block.get("resource", block).get("text"):
            yield text
