"""The shipped lock, and first installs from a mirror that has one small package."""

import base64
import hashlib
import io
import json
import runpy
import tarfile
from functools import partial
from http.server import SimpleHTTPRequestHandler
from pathlib import Path
from types import SimpleNamespace

import pytest

from mcp_new import toolchains
from mcp_new.toolchains import npm_lock, package_manager
from support import render
from support.loopback import http_server

TARBALL = "/npm/@a/b/-/b-{}.tgz"


def publish(folder, url, versions):
    """Serve the package @a/b, and return each version's entry."""
    entries = {}
    for version in versions:
        file = folder / TARBALL.format(version)[1:]
        file.parent.mkdir(parents=True, exist_ok=True)
        about = {"name": "@a/b", "version": version}
        with tarfile.open(file, "w:gz") as archive:
            entry = tarfile.TarInfo("package/package.json")
            entry.size = len(content := json.dumps(about).encode())
            archive.addfile(entry, io.BytesIO(content))
        digest = base64.b64encode(hashlib.sha512(file.read_bytes()).digest()).decode()
        dist = {"tarball": url + TARBALL.format(version), "integrity": f"sha512-{digest}"}
        entries[version] = about | {"dist": dist}
    (folder / "npm/@a/b/index.html").write_text(json.dumps({"name": "@a/b", "versions": entries}))
    return entries


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    """It has 1.0.0, which the lock names, and 1.1.0."""
    asked = []

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            self.path = self.path.replace("%2f", "/") + ("" if ".tgz" in self.path else "/")
            asked.append(self.path)
            super().do_GET()

    with http_server(partial(Handler, directory=tmp_path)) as server:
        url = server.origin
        old = publish(tmp_path, url, ["1.0.0", "1.1.0"])["1.0.0"]
        entry = {"version": "1.0.0", "integrity": old["dist"]["integrity"]}
        packages = {"": {"dependencies": {"@a/b": "^1", "spare": "^1"}}}
        packages |= {"node_modules/@a/b": entry, "node_modules/spare": entry}
        (tmp_path / "lock.json").write_text(
            json.dumps({"lockfileVersion": 3, "packages": packages})
        )
        monkeypatch.setattr(npm_lock, "SHIPPED", tmp_path / "lock.json")
        monkeypatch.setenv("npm_config_registry", f"{url}/npm/")
        monkeypatch.setenv("npm_config_cache", str(tmp_path / "cache"))
        yield SimpleNamespace(url=url, asked=asked)


@pytest.fixture
def install(tmp_path):
    """Install a project that wants these versions of @a/b. Returns the one in its lock."""

    def run(versions):
        project = render(root := tmp_path / "demo", language="typescript")
        (root / "package.json").write_text(json.dumps({"dependencies": {"@a/b": versions}}))
        toolchains.of(project).install()
        packages = json.loads((root / "package-lock.json").read_bytes())["packages"]
        assert list(packages) == ["", "node_modules/@a/b"]
        assert (root / "node_modules/@a/b/package.json").exists()
        return packages["node_modules/@a/b"]["version"]

    return run


def test_a_mirror_is_asked_only_for_the_locked_files(install, mirror):
    assert install("^1") == "1.0.0"
    assert mirror.asked == [TARBALL.format("1.0.0")]


def test_a_scope_has_its_own_registry(install, mirror, monkeypatch):
    monkeypatch.setenv("npm_config_registry", f"{mirror.url}/other/")
    monkeypatch.setenv("npm_config_@a:registry", f"{mirror.url}/npm")
    assert install("^1") == "1.0.0"


def test_a_mirror_that_lacks_a_locked_file_gets_a_plain_install(install, mirror, tmp_path):
    (tmp_path / TARBALL.format("1.0.0")[1:]).unlink()
    assert install("^1") == "1.1.0"


def test_a_manifest_that_the_lock_does_not_fit_wins(install, mirror):
    assert install("^1.1") == "1.1.0"


def test_the_user_can_ask_for_the_newest_versions(install, mirror, monkeypatch):
    monkeypatch.setenv("npm_config_prefer_offline", "false")
    monkeypatch.setenv("npm_config_prefer_online", "true")
    assert install("^1") == "1.1.0"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("demo/package.json", '{"packageManager": "yarn@4.0.0"}'),
        ("demo/package.json", '{"overrides": {"zod": "4.0.0"}}'),
        ("demo/pnpm-lock.yaml", ""),
        ("demo/bun.lock", ""),
        ("demo/package-lock.json", "{}"),
        ("demo/.npmrc", "package-lock=false"),
        ("demo/.npmrc", "offline=true"),
        ("demo/.npmrc", "registry=http://me:hunter2@127.0.0.1/"),
        ("package.json", '{"workspaces": ["demo"]}'),
    ],
)
def test_other_arrangements_are_left_alone(tmp_path, mirror, monkeypatch, name, text):
    if "registry" in text:  # The same mirror, with a password.
        monkeypatch.delenv("npm_config_registry")
        text = text.replace("127.0.0.1", mirror.url.removeprefix("http://"))
    (tmp_path / "demo").mkdir()
    (tmp_path / "demo/package.json").write_text("{}")
    (tmp_path / name).write_text(text)
    before = {path: path.read_bytes() for path in (tmp_path / "demo").iterdir()}
    assert not npm_lock.install(package_manager.of(tmp_path / "demo"), ["npm", "install"])
    assert {path: path.read_bytes() for path in (tmp_path / "demo").iterdir()} == before


def test_the_shipped_lock_is_for_todays_template_and_names_no_registry():
    script = runpy.run_path(str(Path(__file__).parents[2] / "generator/refresh_npm_lock.py"))
    packages = json.loads(npm_lock.SHIPPED.read_bytes())["packages"]
    assert packages.pop("") == script["manifest"](), "Run: python generator/refresh_npm_lock.py"
    assert all("integrity" in each and "resolved" not in each for each in packages.values())
