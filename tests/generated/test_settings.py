"""Settings are found from any folder, in .env files as people save them."""

import pytest

from mcp_new import toolchains
from support import connect, install, render, run


@pytest.fixture(scope="module", params=["python", "typescript"])
def project(request, tmp_path_factory):
    project = render(tmp_path_factory.mktemp("settings") / "notes", language=request.param)
    (project.root / "mis notas $ñ").mkdir()
    (project.root / "mis notas $ñ/mine.md").write_text("needle")
    return install(project)


async def found(project, env=None):
    async with connect(project, env=env) as client:
        result = await client.call_tool("search_notes", {"query": "needle"})
    return result.content[0].text


@pytest.mark.parametrize(
    "content",
    [
        "\ufeffNOTES_DIR=mis notas $ñ\r\nLOG_LEVEL=DEBUG\r\n",
        "# Mine\n\n  export NOTES_DIR = './mis notas $ñ/'  # here\nLOG_LEVEL=\n",
        'LOG_LEVEL=\nNOTES_DIR=other\nNOTES_DIR="mis notas $ñ"',
        "LOG_LEVEL= \n  \nNOTES_DIR=mis notas $ñ\n",
        "LOG_LEVEL=info\rmy notes\rexport NOTES_DIR=mis notas $ñ\r",
        "my notes are here\n   \n  # x = y\nNOTES_DIR=mis notas $ñ  \n",
    ],
)
async def test_env_files(project, content):
    (project.root / ".env").write_bytes(content.encode())
    assert "mine.md" in await found(project)


async def test_the_environment_wins_and_a_tilde_is_home(project):
    (project.root / ".env").write_text("NOTES_DIR=missing\n")
    home = {"HOME": project.root, "USERPROFILE": project.root}
    assert "mine.md" in await found(project, home | {"NOTES_DIR": "~/mis notas $ñ"})


async def test_a_windows_path_in_double_quotes_is_explained(project):
    (project.root / ".env").write_text('NOTES_DIR="C:\\notes"\n')
    assert "single quotes" in await found(project)


@pytest.mark.parametrize(
    ("content", "expected"),
    [("LOG_LEVEL=loud".encode("utf-16"), "UTF-8"), (b"LOG_LEVEL=loud", "debug, info")],
)
def test_a_bad_setting_stops_the_server_with_one_line(project, content, expected):
    (project.root / ".env").write_bytes(content)
    done = run(*toolchains.of(project).server_argv(), status=1)
    assert expected in done.stderr and len(done.stderr.splitlines()) == 1 and not done.stdout
