"""Follow a page of the docs word for word, and its links."""

import re

from . import need, run


def blocks(page):
    """Each fenced block's language, file name and text."""
    return re.findall(r"^```(\w+) ?(\S*)\n(.*?)^```", page.read_text("utf-8"), re.M | re.S)


def follow(steps, folder, **env):
    script = "".join(
        f"cat > {file} <<'END'\n{text}END\n" if file else text for _, file, text in steps
    )
    return run(need("bash"), "-euc", script, cwd=folder, env=env, timeout=600).stdout


def anchors(page):
    """Each heading's anchor, as GitHub makes it."""
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.S)
    headings = re.findall(r"^#+ (.+)", prose, re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def broken_links(page, text):
    """The relative links in a text of `page` that lead to no file, or to no heading."""
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", text, flags=re.S)
    links = re.findall(r"\]\((?!https?:)([^)]+)", prose)
    return [link for link in links if not resolves(page, link)]
