"""Beginners' mistakes that Python runs without a word, or reports far from their line."""

import ast
import re
from collections.abc import Iterator

from .answer import Slip

Function = ast.FunctionDef | ast.AsyncFunctionDef

_ERROR = re.compile(r"[\w.]*(Error|Exception)\(")
_COROUTINE = re.compile(r"(client\.(call_tool|list_tools)|database\.query)\(")
_PLACEHOLDER = re.compile(r"(?<!://)\{[A-Za-z_][\w.()]*\}")  # But not in a URI template.
# The SDK validates a result after the function has returned, so no traceback has its line.
_REJECTED = re.compile(r"input_value=(?P<value>.*), input_type=(?P<kind>\w+)\]")


def find(code: str) -> list[Slip]:
    functions = _functions(code)
    return [*_in_tests(functions), *(slip for each in functions for slip in _within(each))]


def rejected_result(code: str, tool: str, log: str) -> Iterator[Slip]:
    """What `tool` returned, if `log` says that it was rejected."""
    for function in _functions(code):
        if function.name == tool and function.returns and (rejected := _REJECTED.search(log)):
            returns = [node.lineno for node in ast.walk(function) if isinstance(node, ast.Return)]
            values = rejected.groupdict() | {"wanted": ast.unparse(function.returns)}
            yield Slip("wrong_return", max(returns, default=function.lineno), values)


def _functions(code: str) -> list[Function]:
    try:
        return [node for node in ast.parse(code).body if isinstance(node, Function)]
    except SyntaxError:
        return []


def _in_tests(functions: list[Function]) -> Iterator[Slip]:
    seen = set()
    for function in functions:
        name = function.name
        if name in seen:
            yield Slip("same_name", function.lineno, {"name": name})
        seen.add(name)
        asserts = any(isinstance(node, ast.Assert) for node in function.body)
        takes_client = "client" in [argument.arg for argument in function.args.args]
        if asserts and takes_client and not name.startswith("test"):
            yield Slip("not_a_test", function.lineno, {"name": name})


def _within(function: Function) -> Iterator[Slip]:
    nodes = list(ast.walk(function))
    promised = ast.unparse(function.returns) if function.returns else "None"
    for node in nodes:
        if isinstance(node, ast.keyword) and node.arg in ("min", "max"):
            yield Slip("min_or_max", node.lineno)
        # What a statement holds directly: not what it awaits, formats or raises.
        if not isinstance(node, ast.Return | ast.Expr | ast.Assign) or not node.value:
            continue
        value, is_return = ast.unparse(node.value), isinstance(node, ast.Return)
        if _ERROR.match(value) and not isinstance(node, ast.Assign) and "Error" not in promised:
            yield Slip("not_raised", node.lineno, {"keyword": "raise"})
        elif is_return and value.startswith("print("):
            yield Slip("returns_print", node.lineno)
        elif _COROUTINE.match(value):
            yield Slip("no_await", node.lineno)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Attribute):
            yield Slip("not_called", node.lineno, {"name": value})
    # The braces of a docstring, or of a string with .format(), are meant.
    meant = [node.value for node in nodes if isinstance(node, ast.Attribute | ast.Expr)]
    for text in (node for node in nodes if isinstance(node, ast.Constant) and node not in meant):
        if _PLACEHOLDER.search(str(text.value)):
            yield Slip("no_f", text.lineno)
    last = function.body[-1]
    last = last.body[-1] if isinstance(last, ast.Try) else last
    if "None" not in promised and isinstance(last, ast.Expr | ast.Assign):
        yield Slip("no_return", last.lineno, {"name": function.name})
