"""Only protocol messages may go to stdout. Hosts hide this fault until it breaks a message."""

from collections.abc import Iterator

from ...probe.text import one_line
from ..finding import Finding, Findings
from ..visit import Visit


def check(visit: Visit, say: Findings) -> Iterator[Finding]:
    # The eras' texts may differ by a time or a process id, so one era's are enough.
    for stray in visit.modern.strays or visit.legacy.strays:
        if stray.glued:
            yield say.error("stdout-glued", text=one_line(stray.text))
        else:
            yield say.error("stdout-text", text=one_line(stray.text))
