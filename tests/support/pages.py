"""Follow a page of the docs word for word."""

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
