"""Start the server over HTTP on a free port, and call it with its token, a wrong one or none."""

import secrets

from ...probe import sdk
from ...probe.problem import Problem
from ...probe.targets import Endpoint, running
from ...project import ANSWERS_FILE
from . import actions
from .answer import Answer, Step
from .bench import TIMEOUT, Bench


def perform(bench: Bench, step: Step) -> Answer:
    if (bench.project.transport, bench.project.auth) != ("http", "token") and "host" not in step:
        return Answer("", bench.t("stdio_only"), absent=True, file=ANSWERS_FILE)
    if "http" not in bench.kept:
        sdk.preload()
        bench.build()
        bench.kept["http"] = bench.stack.enter_context(running(bench.project, TIMEOUT))
    target = bench.kept["http"]
    if not isinstance(target, Endpoint):
        return Answer("", bench.t("stdio_only"), absent=True, file=ANSWERS_FILE)
    wrong = {"Authorization": f"Bearer {secrets.token_urlsafe(32)}"}
    headers = {"token": target.headers, "wrong": wrong, "none": {}}[step["http"]]
    try:
        return actions.ask(bench, bench.connect(Endpoint(target.url, headers)), step)
    except Problem as problem:
        if problem.kind != "http":
            raise
        return Answer(f"POST {target.url}", f"HTTP {problem.code}", {"code": problem.code}, True)
