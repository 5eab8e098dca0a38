"""The proxy is the one process that outlasts a save, and it does not grow."""

import json
import re
import shutil
import time

import psutil

from mcp_new import toolchains
from support import REPOSITORY, install, render
from support.dev import Trial, said


async def test_two_hundred_saves_leave_nothing_behind(tmp_path):
    # With no SDK to import, a server starts in a few milliseconds.
    project = render(tmp_path / "demo", language="python", starter="blank")
    manifest = toolchains.of(project).manifest
    manifest.write_text(
        re.sub(r"(?ms)^dependencies = .*?^]", "dependencies = []", manifest.read_text())
    )
    trial = Trial(install(project))
    shutil.copy(REPOSITORY / "tests/support/fake_server.py", project.source_dir / "fake.py")

    def save(text):
        spec = json.dumps(
            {"results": {"tools/call": {"content": [{"type": "text", "text": text}]}}}
        )
        main = f"import sys\nsys.argv.append({spec!r})\nfrom . import fake\n"
        (project.source_dir / "__main__.py").write_text(main)

    save("first")
    used = []
    async with trial.connect() as client:
        [proxy] = [each for each in trial.processes() if each.ppid() == psutil.Process().pid]
        for saves in (20, 200):
            for number in map(str, range(saves)):
                save(number)
                assert await said(client, "echo") == number
            time.sleep(1)
            handles = proxy.num_fds() if psutil.POSIX else proxy.num_handles()
            used.append((proxy.memory_info().rss / 2**20, handles, len(proxy.children())))
    (megabytes, handles, children), after = used
    assert after[0] < megabytes + 3
    assert after[1] <= handles + 3 and after[2] == children == 2
