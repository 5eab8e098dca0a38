"""Put a server's question, such as a confirmation, to the person at the terminal."""

import sys

import typer

from ..i18n import Messages
from ..probe import arguments
from ..probe.data import Json
from ..probe.signatures import Shape, mapping
from ..probe.text import one_line, printable
from . import output

_YES_OR_NO = Shape({"type": "boolean"}, {})


def can_ask() -> bool:
    """Questions go to stderr, so stdout may be a pipe."""
    return bool(sys.stdin) and sys.stdin.isatty() and sys.stderr.isatty()


def confirm(question: str, locale: str) -> bool:
    """Enter alone says no."""
    t = Messages("call", locale)
    return bool(_ask(f"{question} {t('yes_no')}", _YES_OR_NO, t, required=False))


def answer(question: Json, t: Messages, *, yes: bool) -> Json:
    schema = mapping(question.get("requestedSchema"))
    form = Shape(schema, schema)
    fields = form.parameters()
    # A box with a default is an option, such as "Also delete the backups", and --yes leaves it.
    boxes = [(field.label(), "default" in field.schema) for field in fields.values()]
    is_confirmation = boxes in ([], [("boolean", False)])
    output.note(f"{output.style(t('server_asks'), bold=True)} {printable(question['message'])}")
    if "url" in question:
        output.note(one_line(question["url"], 2000))
    confirmed = {"action": "accept", "content": dict.fromkeys(fields, True)}
    if yes and is_confirmation and "url" not in question:
        return confirmed
    if not can_ask():
        output.warn(t("cannot_confirm" if is_confirmation else "cannot_ask"))
        return {"action": "cancel"}
    if is_confirmation:
        label = " ".join(_label(name, field) for name, field in fields.items())
        agreed = confirm(label or t("go_on"), t.locale)
        return confirmed if agreed else {"action": "decline"}
    content = {}
    for name, field in fields.items():
        default = field.schema.get("default")
        prompt = f"{_label(name, field)} ({field.label()})"
        prompt += "" if default is None else f" [{one_line(default)}]"
        given = _ask(prompt, field, t, required=name in form.required() and default is None)
        content[name] = default if given is None else given
    return {"action": "accept", "content": {k: v for k, v in content.items() if v is not None}}


def _label(name: str, field: Shape) -> str:
    return one_line(field.schema.get("description") or field.schema.get("title") or name)


def _ask(prompt: str, field: Shape, t: Messages, *, required: bool) -> object:
    """The typed value, or None for an empty line."""
    while True:
        typer.echo(f"{prompt}: ", err=True, nl=False)
        if not (line := sys.stdin.readline()):
            raise typer.Abort
        if not (text := line.rstrip("\r\n")) and not required:
            return None
        try:
            return arguments.value(field, [text] if text else [])
        except ValueError:
            output.warn(t("answer_again", type=field.label()))
