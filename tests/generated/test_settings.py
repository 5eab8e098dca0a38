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


def test_a_file_that_is_not_utf8_stops_the_server_with_one_line(project):
    (project.root / ".env").write_bytes("LOG_LEVEL=info".encode("utf-16"))
    done = run(*toolchains.of(project).server_argv(), status=1)
    assert "UTF-8" in done.stderr and len(done.stderr.splitlines()) == 1 and not done.stdout


async def test_a_hash_is_part_of_the_value_or_the_line_is_refused(project):
    (project.root / "docs/#work").mkdir(parents=True)
    (project.root / "docs/#work/work.md").write_text("needle")
    (project.root / "docs/private.md").write_text("needle")
    (project.root / ".env").write_text("LOG_LEVEL=info\nNOTES_DIR=docs/#work\n")
    if project.language == "typescript":
        said = run(*toolchains.of(project).server_argv(), status=1).stderr
        assert "line 2" in said and "single quotes" in said and "#work" not in said
        (project.root / ".env").write_text("NOTES_DIR='docs/#work'\n")
    served = await found(project)
    assert "work.md" in served and "private.md" not in served


@pytest.mark.parametrize(
    ("level", "says_ready"), [("warn", False), ("trace", True), ("CRITICAL", False), ("20", True)]
)
def test_another_programs_log_level_does_not_stop_it(project, level, says_ready):
    (project.root / ".env").unlink(missing_ok=True)
    done = run(*toolchains.of(project).server_argv(), env={"LOG_LEVEL": level})
    assert ("Waiting" in done.stderr) == says_ready
