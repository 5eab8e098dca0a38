"""The whole course as one HTML file that needs nothing else."""

from collections.abc import Sequence

import jinja2
import pygments
from markdown_it import MarkdownIt
from markdown_it.token import Token
from pygments.formatters.html import HtmlFormatter
from pygments.lexers import get_lexer_by_name

from ..source.catalog import installed_root
from .course import Course

NAMES = {"en": "notes", "es": "notas"}  # The project that a handout assumes, outside of one.


def usual_course(language: str, locale: str) -> Course:
    return Course(language, locale, NAMES[locale], NAMES[locale])


def page(course: Course) -> str:
    loader = jinja2.FileSystemLoader(installed_root() / "template/workshop/handout")
    jinja = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    formatter = HtmlFormatter(nowrap=True, style="xcode")

    def fence(_renderer: object, tokens: Sequence[Token], at: int, *_: object) -> str:
        code, language = tokens[at].content, tokens[at].info
        if language == "diagram":
            return jinja.get_template("diagram.svg").render(t=course.t)
        html = pygments.highlight(code, get_lexer_by_name(language or "text"), formatter)
        return f"<pre><code>{html}</code></pre>\n"

    markdown = MarkdownIt("commonmark", {"html": False})
    markdown.add_render_rule("fence", fence)

    def html(source: str) -> str:
        tokens = markdown.parse(source)
        for token in tokens:
            if token.type.startswith("heading"):  # A lesson's own title is the h2.
                token.tag = f"h{int(token.tag[1]) + 1}"
        return str(markdown.renderer.render(tokens, markdown.options, {}))

    def inline(source: str) -> str:
        return str(markdown.renderInline(source))

    colours = "\n".join(formatter.get_token_style_defs("pre"))  # type: ignore[no-untyped-call]
    template = jinja.get_template("page.html")
    return template.render(course=course, t=course.t, html=html, inline=inline, colours=colours)
