"""Require a version of Node, in a TypeScript project."""

from ...hosts import machine
from .. import versions
from .answer import Answer, Step
from .bench import Bench


def perform(bench: Bench, step: Step) -> Answer:
    found = versions.of("node")
    if versions.at_least(found, step["node"]):
        return Answer("node --version", found)
    remedy = bench.t(f"get_node_{machine.system()}")
    return Answer("node --version", f"{found or bench.t('empty')}\n{remedy}", absent=True)
