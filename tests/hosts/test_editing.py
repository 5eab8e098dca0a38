"""One entry changes, and the rest of the file keeps its text."""

import json
import os
import stat
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from mcp_new import hosts
from mcp_new.errors import Failure
from mcp_new.hosts import config, storage
from mcp_new.hosts.formats import jsonc
from support.edits import write
from support.hosts import ARGS, entries, plan, register, unregister, user_file, write_entries

JSONC = """\
// My settings, "quoted" and with a brace }
{
\t"theme": "día",  /* kept, as is */
\t"ratio": 1.50,
\t"context_servers": {
\t\t// The first.
\t\t"other": {"url": "https://example.com//x", "headers": {"A": "${TOKEN}"},}, // why
\t},
}
"""
TOML = """\
# My settings
model   = 'día'

[mcp_servers.other]   # why
command = "x"
env = { TOKEN = "${TOKEN}" }

# About the profile.
[profiles.fast]
effort = 1_000
"""
YAML = """\
# My settings
GOOSE_MODEL:   'día'
extensions:
    # The first.
    other:
        cmd: x   # why
        envs: &shared {TOKEN: "${TOKEN}"}
        description: |
          Two
          lines
        args:
        - a
        more: *shared

# About the mode.
GOOSE_MODE: auto
"""
TEXTS = [
    ("zed", JSONC),
    ("zed", '{\n  "context_servers": {\n    "other": {} // no comma\n  }\n}'),
    ("zed", '{"a":1,"context_servers":{"other":{"command":"x"}}}'),
    ("zed", '{\n  "context_servers": {\n    // Nothing yet.\n  }\n}\n'),
    ("zed", '{\n  "context_servers": {}\n}\n'),
    ("zed", '{"theme": 1}'),
    ("zed", "{ }\n"),
    ("zed", "// Only a comment"),
    ("goose", "GOOSE_MODE: auto"),
    ("codex", TOML),
    ("codex", 'mcp_servers = { other = { command = "x" } }\n'),
    ("codex", 'model = "x"\n'),
    ("goose", YAML),
    ("goose", "extensions: {other: {cmd: x}}  # why\n"),
    ("goose", "extensions: {}  # why\nGOOSE_MODE: auto"),
]


def is_kept_in(before, after):
    """Whether `after` is `before` with text added."""
    rest = iter(after)
    return all(byte in rest for byte in before)


@pytest.mark.parametrize(("host_id", "text"), TEXTS)
@pytest.mark.parametrize(("bom", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_install_only_adds_and_uninstall_undoes_it(host_id, text, bom, newline, project):
    original = (bom + text.replace("\n", newline)).encode()
    file = write(user_file(host_id), original)
    others = entries(host_id)
    register(host_id, project, "A=1")
    after = file.read_bytes()
    assert entries(host_id).keys() == {*others, "demo"}
    assert is_kept_in(original.replace(b" {}", b"", 1), after)
    assert "\n" not in text or after.count(b"\n") == after.count(newline.encode())
    assert not plan(host_id, project, "A=1").is_needed
    register(host_id, project, "A=2", "B=3")
    unregister(host_id, project)
    if text.startswith("mcp_servers ="):  # TOML Kit spaces an inline table in its own way.
        assert file.read_bytes().replace(b" ", b"") == original.replace(b" ", b"")
    else:
        assert file.read_bytes() == original


@pytest.mark.parametrize(
    ("host_id", "text"),
    [
        *[(host_id, text) for host_id in ("zed", "codex", "goose") for text in ("", " \n")],
        ("zed", "// Only a comment"),
        ("zed", '{"context_servers": null}'),
        ("zed", '{"context_servers": {"a": 1}, "context_servers": {}}'),
        ("codex", "# Only a comment"),
        ("codex", 'mcp_servers.other.command = "x"\n[tui]\n'),
        ("codex", '[mcp_servers]\nother = { command = "x" }\n'),
        ("codex", '[mcp_servers.a]\ncommand = "x"\n[tui]\n[mcp_servers.b]\ncommand = "x"\n'),
        ("goose", "# Only a comment"),
        ("goose", "---\n"),
        ("goose", "extensions:\nGOOSE_MODE: auto\n"),
        ("goose", "GOOSE_MODE: auto\n...\n"),
    ],
)
def test_sparse_and_unusual_files(host_id, text, project):
    write(user_file(host_id), text)
    others = entries(host_id)
    register(host_id, project)
    register(host_id, project, "A=1")
    assert entries(host_id).keys() == {*others, "demo"}
    unregister(host_id, project)
    assert entries(host_id) == others


def test_comments_inside_and_after_the_entry_survive(project):
    program = json.dumps(str(project.root / ".venv/bin/python"))
    entry = f"[mcp_servers.demo]\ncommand = {program} # mine\nargs = {json.dumps(ARGS)}\n"
    entry += '[mcp_servers.demo.env]\nA = "1"\n'
    file = write(user_file("codex"), entry + "\n# About the TUI.\n[tui]\n")
    register("codex", project, "A=2")
    assert file.read_text() == entry.replace('"1"', '"2"') + "\n# About the TUI.\n[tui]\n"
    unregister("codex", project)
    assert file.read_text() == "\n# About the TUI.\n[tui]\n"


@pytest.mark.parametrize(
    ("host_id", "content", "message"),
    [
        ("cursor", '{\n  // x\n  "a": "hunter2"\n  "b": 2\n}', "line 4, column 3"),
        ("cursor", '{"a": [,]}', "line 1, column 8"),
        ("cursor", '{"a": 1} /* open', "line 1, column 10"),
        ("codex", 'a = 1\nb = "hunter2" c\n', "line 2, column 15"),
        ("goose", "a: 1\nb: hunter2: c\n", "line 2, column 11"),
        ("goose", "a: 1\nb: \x00\n", "line 2, column 4"),
        ("cursor", "[]", "keys and values"),
        ("cursor", "[" * 100_000, "keys and values"),
        ("cursor", '{"mcpServers": []}', "`mcpServers` does not hold"),
        ("cursor", "{}".encode("utf-16"), "not UTF-8"),
        ("goose", "a: &a {x: {}}\nextensions: *a\n", "cannot be edited safely"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_broken_file_is_left_alone(host_id, content, message, project):
    file = write(user_file(host_id), content)
    before = file.read_bytes()
    with pytest.raises(Failure, match=message) as error:
        register(host_id, project)
    assert "hunter2" not in error.value.cause
    assert file.read_bytes() == before
    assert os.listdir(file.parent) == [file.name]


def test_a_pipe_or_a_huge_file_is_refused_unread(project):
    file = write(user_file("cursor"), "")
    os.truncate(file, (config.LIMIT_MB << 20) + 1)
    with pytest.raises(Failure, match="is over"):
        plan("cursor", project)
    file.unlink()
    os.mkfifo(file)
    with pytest.raises(Failure, match="not a regular file"):
        plan("cursor", project)


def test_links_modes_and_backups(project, tmp_path):
    real = write(tmp_path / "dotfiles/mcp.json", '{"a": 1}')
    real.chmod(0o640)
    link = user_file("cursor")
    link.parent.mkdir()
    link.symlink_to(real)
    backup = plan("cursor", project).apply()
    assert link.is_symlink()
    assert "demo" in json.loads(real.read_text())["mcpServers"]
    assert os.listdir(real.parent) == ["mcp.json"]
    assert backup.read_text() == '{"a": 1}'
    new = register("codex", project)
    assert [stat.S_IMODE(p.stat().st_mode) for p in (real, backup, new)] == [0o640, 0o600, 0o600]


def test_old_backups_make_way(project, monkeypatch):
    monkeypatch.setattr(storage, "KEPT_BACKUPS", 3)
    backups = [plan("cursor", project, f"A={n}").apply() for n in range(6)]
    assert sorted(backups[-1].parent.iterdir()) == backups[-3:]


def test_a_failed_write_leaves_the_file_whole(project, monkeypatch):
    file = write(user_file("cursor"), "{}")
    replace = os.replace

    def full_disk(source, destination):
        if destination == file:
            raise OSError("No space left on device")
        replace(source, destination)

    monkeypatch.setattr(os, "replace", full_disk)
    with pytest.raises(OSError, match="No space"):
        register("cursor", project)
    assert (file.read_text(), os.listdir(file.parent)) == ("{}", [file.name])


def test_what_others_save_meanwhile_is_kept(project):
    planned = [plan("cursor", project, name=f"n{n}") for n in range(6)]
    write_entries("cursor", n0={"command": "theirs"})
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda change: change.apply(), planned[1:]))
    with pytest.raises(Failure, match="has just changed"):
        planned[0].apply()
    assert len(entries("cursor")) == 6


def test_uninstall_spares_a_namesake(sketch):
    register("cursor", sketch("a/demo"))
    with pytest.raises(Failure, match="not for this project"):
        unregister("cursor", sketch("b/demo"))
    unregister("cursor", sketch("b/demo"), force=True)
    assert entries("cursor") == {}


texts = st.text(
    st.sampled_from("ab /*,:#{}[]\"'\\\n\té$-") | st.characters(codec="utf-8"), max_size=8
)
values = st.recursive(
    texts | st.booleans() | st.integers(0, 9),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(texts, inner, max_size=3),
    max_leaves=6,
)
tables = st.dictionaries(texts, values, max_size=3)
gaps = st.sampled_from(["", " ", "\n", "\n  ", "\r\n", " /* a, }\n */ ", ' // "b", ]\n'])
with_fixtures = settings(max_examples=80, suppress_health_check=list(HealthCheck))


def commented(value, draw):
    """JSON with any whitespace, comments and trailing commas."""
    if isinstance(value, dict):
        items = [f"{commented(k, draw)}:{commented(v, draw)}" for k, v in value.items()]
    elif isinstance(value, list):
        items = [commented(item, draw) for item in value]
    else:
        return draw(gaps) + json.dumps(value) + draw(gaps)
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    comma = "," if items and draw(st.booleans()) else ""
    return f"{draw(gaps)}{opening}{','.join(items)}{comma}{draw(gaps)}{closing}{draw(gaps)}"


@with_fixtures
@given(tables, texts, values, st.data())
def test_any_jsonc_can_be_edited(others, name, value, data):
    text = commented({"s": others}, data.draw)
    added = jsonc.put(text, ["s", name], value)
    assert jsonc.loads(added) == {"s": others | {name: value}}
    assert name in others or is_kept_in(text, added)
    for key in [name, *others]:
        rest = {k: v for k, v in (others | {name: value}).items() if k != key}
        assert jsonc.loads(jsonc.drop(added, ["s", key])) == {"s": rest}


@with_fixtures
@given(st.sampled_from(["codex", "goose", "cursor"]), texts, texts, st.booleans())
def test_any_setting_stays_text(host_id, first, second, flow):
    host = hosts.get(host_id)
    data = {host.key: {"other": {"command": second}}}
    text = (
        yaml.dump(data, default_flow_style=flow) if host_id == "goose" else host.format.dumps(data)
    )
    file = write(user_file(host_id), text)
    for value in (first, second):
        entry = {"args": [value], "env": {"A": value}}
        write(file, config.read(host, file).with_entry("demo", entry))
        assert entries(host_id) == data[host.key] | {"demo": entry}
