"""Markdown for a terminal: wrapped to its width, with highlighted code."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from . import output

_GLUE = "\u00a0"  # Keeps a command on one line, where it can be copied.


def render(source: str) -> str:
    width = min(shutil.get_terminal_size().columns, 100) - 1
    tree = SyntaxTreeNode(MarkdownIt("commonmark", {"html": False}).parse(source))
    return "\n\n".join(_blocks(tree, max(width, 30)))


def highlight(code: str, language: str) -> str:
    if not sys.stdout.isatty() or output.style("x", bold=True) == "x":
        return code
    import pygments
    from pygments.formatters.terminal import TerminalFormatter
    from pygments.lexers import get_lexer_by_name

    lexer = get_lexer_by_name("text" if language in ("", "diagram") else language)
    return pygments.highlight(code, lexer, TerminalFormatter()).rstrip("\n")


def _blocks(parent: SyntaxTreeNode, width: int) -> Iterator[str]:
    for node in parent.children:
        if node.type == "heading":
            yield output.style(_inline(node), "yellow", bold=True)
        elif node.type == "fence":
            margin = "" if node.info in ("python", "typescript") else "    "  # Code gets pasted.
            yield textwrap.indent(highlight(node.content.rstrip(), node.info), margin)
        elif node.type in ("bullet_list", "ordered_list"):
            items = []
            for item in node.children:
                mark = f"{item.info}. " if item.info else " • "
                body = "\n\n".join(_blocks(item, width - len(mark)))
                items.append(mark + textwrap.indent(body, " " * len(mark)).lstrip())
            yield "\n".join(items)
        else:
            lines = textwrap.wrap(
                _inline(node), width, break_long_words=False, break_on_hyphens=False
            )
            yield _styled("\n".join(lines)).replace(_GLUE, " ")


def _inline(node: SyntaxTreeNode) -> str:
    """The words, with one control character on each side of what is strong."""
    if node.type == "code_inline":
        return f"`{node.content.replace(' ', _GLUE)}`"
    if node.type == "softbreak":
        return " "
    text = "".join(map(_inline, node.children)) if node.children else node.content
    return f"\x02{text}\x03" if node.type == "strong" else text


def _styled(text: str) -> str:
    text = re.sub("`[^`]+`", lambda code: output.style(code[0], "cyan"), text)
    return re.sub("\x02([^\x03]*)\x03", lambda strong: output.style(strong[1], bold=True), text)
