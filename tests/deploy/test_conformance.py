"""The official conformance suite, against the blank starter as it is rendered."""

import json
from fnmatch import fnmatch

import pytest

from support import run
from support.deploy import serving
from support.npm import npm_package

SUITE = "@modelcontextprotocol/conformance@0.2.0-alpha.12"
# Every other scenario must pass, so one that a new release adds is not missed.
NEED_FIXTURES = [
    "completion-complete",
    "elicitation-*",
    "http-custom-header-server-validation",
    "input-required-result-basic-*",
    "input-required-result-capability-check",
    "input-required-result-ignore-extra-params",
    "input-required-result-missing-input-response",
    "input-required-result-multi*",
    "input-required-result-non-tool-request",
    "input-required-result-re*",
    "input-required-result-tampered-state",
    "input-required-result-validate-input",
    "json-schema-2020-12",
    "prompts-get-*",
    "resources-read-*",
    "resources-templates-read",
    "server-sse-polling",
    "tools-call-*",
]
NEED_OPTIONAL_FEATURES = ["logging-set-level", "resources-*subscribe"]
# The checks inside server-stateless that call the suite's own test_* tools.
CHECKS_THAT_NEED_FIXTURES = {
    "sep-2575-http-server-no-independent-requests-on-stream",
    "sep-2575-missing-capability-http-400",
    "sep-2575-server-no-log-without-loglevel",
    "sep-2575-server-rejects-undeclared-capability",
    "sep-2575-server-sends-prompts-list-changed-on-subscription",
    "sep-2575-server-sends-tools-list-changed-on-subscription",
}


@pytest.mark.parametrize("revision", ["2025-11-25", "2026-07-28"])
def test_passes_every_scenario_that_needs_no_fixture(
    node24, shared_project, language, revision, tmp_path
):
    suite = npm_package(SUITE) / "node_modules/@modelcontextprotocol/conformance/dist/index.js"
    with serving(shared_project(language=language, transport="http")) as server:
        scope = ["--suite", "all", "--spec-version", revision]
        run("node", suite, "server", "--url", server.url, *scope, "-o", tmp_path, status=None)
    judged, faults = set(), []
    for report in tmp_path.glob("*/checks.json"):
        scenario = report.parent.name.removeprefix("server-")[: -len("-2000-01-01T00-00-00-000Z")]
        if not any(fnmatch(scenario, name) for name in NEED_FIXTURES + NEED_OPTIONAL_FEATURES):
            judged.add(scenario)
            faults += [
                (scenario, check["id"], check.get("errorMessage"))
                for check in json.loads(report.read_bytes())
                if check["status"] in ("FAILURE", "WARNING")
                and check["id"] not in CHECKS_THAT_NEED_FIXTURES
            ]
    assert faults == []
    assert len(judged) >= 8 and {"tools-list", "dns-rebinding-protection"} <= judged
