"""A running server that tests can share and call without `await`."""

import re
from functools import partial

import psutil

from . import connect


class Server:
    def __init__(self, portal, stack, project, era, env):
        before = set(psutil.Process().children())
        self.portal = portal
        self.client = stack.enter_context(
            portal.wrap_async_context_manager(connect(project, era, env))
        )
        [self.process] = set(psutil.Process().children()) - before

    def ask(self, method, *args):
        return self.portal.call(getattr(self.client, method), *args)

    def begin(self, tool, **arguments):
        """The future of a call."""
        return self.portal.start_task_soon(partial(self.client.call_tool, tool, arguments))

    def call(self, tool, **arguments):
        result = self.begin(tool, **arguments).result()
        assert not result.is_error, result.content
        return result.structured_content

    def rows(self, sql):
        """The whole result of a database's query."""
        result = self.call("query", sql=sql)
        assert not result["truncated"] and result["note"] is None
        return result["rows"]

    def error(self, tool, **arguments):
        return message(self.begin(tool, **arguments).result())

    def read(self, uri):
        [content] = self.ask("read_resource", uri).contents
        return content.text

    def prompt(self, name, **arguments):
        [only] = self.ask("get_prompt", name, arguments).messages
        return only.content.text


def message(result):
    """A tool error's text, without what the Python SDK puts before it."""
    assert result.is_error, result.structured_content
    return re.sub(r"^Error executing tool \w+: ", "", result.content[0].text)
