"""From an installed wheel to a finished course, with empty caches and no network."""

import os
import shutil
import sys
from pathlib import Path

from mcp_new import toolchains
from support import REPOSITORY, need, run

# The learner's side. It runs in a network namespace of its own, which has only loopback.
ROOM = """
set -eux
ip link set lo up
test "$(ip -o link | wc -l)" = 1
"$PYTHON" mcp-new-kit/install.py
. mcp-new-kit/activate.sh

mcp-new workshop start notas --language python
cd notas
mcp-new inspect --cli | grep listar_notas
mcp-new workshop goto 11
mcp-new workshop solution --apply
mcp-new workshop check
uv run pytest -q
uv run ruff check
uv run ruff format --check

cd ..
mcp-new workshop start notes --language typescript
cd notes
mcp-new workshop goto 11
mcp-new workshop solution --apply
mcp-new workshop check
npm test
npm run check
"""


def test_a_kit_runs_the_course_with_no_network(tmp_path, request):
    unshare, ip, uv = need("unshare"), need("ip"), toolchains.uv()
    instructor, room = tmp_path / "instructor", tmp_path / "room"
    run(uv, "build", "--wheel", "--out-dir", tmp_path / "dist", REPOSITORY)
    [wheel] = (tmp_path / "dist").glob("*.whl")
    run(uv, "venv", "--python", sys.executable, instructor)
    run(uv, "pip", "install", "--python", instructor, wheel)
    wheel.unlink()
    packed = run(instructor / "bin/mcp-new", "workshop", "pack", cwd=tmp_path, timeout=900)
    shutil.rmtree(instructor)

    request.getfixturevalue("node24")  # Not the instructor's Node, if that is older.
    (room / "home").mkdir(parents=True)
    run("tar", "-xf", tmp_path / packed.stdout.strip(), cwd=room)
    (tmp_path / packed.stdout.strip()).unlink()
    assert len(list(room.glob("mcp-new-kit/handout-*.html"))) == 4
    folders = [Path(shutil.which("node")).parent, Path(ip).parent, "/usr/bin", "/bin"]
    bare = [
        f"HOME={room / 'home'}",
        f"PATH={os.pathsep.join(map(str, folders))}",
        f"PYTHON={os.path.realpath(sys.executable)}",
        "LANG=C.UTF-8",
    ]
    namespace = [unshare, "--net", "--map-root-user"]
    done = run(*namespace, "env", "-i", *bare, "bash", "-c", ROOM, cwd=room, timeout=900)
    assert "Terminaste el curso" in done.stdout
    assert "That is the whole course" in done.stdout
    assert "mcp-new-kit" not in (room / "notas/uv.lock").read_text("utf-8")
