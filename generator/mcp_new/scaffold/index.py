"""The `index.ts` that lists a TypeScript project's tools, resources or prompts."""

import re

from ..openapi.text import unique


def listed(text: str, module: str) -> str:
    """The index with a line for `module`, such as "admin/purge". It only ever adds to the end."""
    path = re.escape(f"./{module}.ts")
    if re.search(rf"""^\ufeff?\s*export\b.*["']{path}["']""", text, re.MULTILINE):
        return text
    name = unique(module.replace("/", "_"), re.findall(r"\bas\s+(\w+)", text))
    newline = "\r\n" if "\r\n" in text else "\n"
    start = newline if text[-1:] not in ("", "\n") else ""
    return f'{text}{start}export * as {name} from "./{module}.ts";{newline}'
