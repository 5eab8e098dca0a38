"""Make Copier faster for the length of one render, with the same output."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import jinja2
import yaml
from jinja2.sandbox import SandboxedEnvironment
from plumbum import local

from ..i18n import YAML_LOADER

_compiled: dict[object, Any] = {}


def _compile_once(self: jinja2.Environment, source: Any, *args: Any, **options: Any) -> Any:
    """Copier compiles each part of each path as a template, and most of them many times over."""
    if not isinstance(source, str) or options:
        return jinja2.Environment.compile(self, source, *args, **options)
    # The lexer stands for the syntax settings. A file's full path only serves tracebacks.
    key = (self.lexer, source, args[:1])
    if key in _compiled:
        self.preprocess(source)  # Copier resets its `yield` tag here.
    else:
        _compiled[key] = jinja2.Environment.compile(self, source, *args)
    return _compiled[key]


@contextmanager
def fast_copier() -> Iterator[None]:
    safe_loader = yaml.SafeLoader
    vars(yaml)["SafeLoader"] = YAML_LOADER
    SandboxedEnvironment.compile = _compile_once  # type: ignore[method-assign]
    try:
        # With git hidden, Copier reads the folder as it is, and does not run git for each file.
        with local.env(PATH=""):
            yield
    finally:
        del SandboxedEnvironment.compile
        vars(yaml)["SafeLoader"] = safe_loader
