"""Set text that someone else wrote apart from the instructions around it."""

import re


def fenced(text: str) -> str:
    """Wrap `text` in a Markdown fence longer than any in it, so that it cannot break out."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}\n{text}\n{fence}"
