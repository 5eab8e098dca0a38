"""A name gives a working project, or is refused with one that does."""

import keyword
import re
import sys
import tempfile
import tomllib
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from mcp_new.errors import UsageError
from support import REPOSITORY, connect, render


@pytest.mark.parametrize(
    ("name", "slug", "package"),
    [
        ("My Notes", "my-notes", "my_notes"),
        ("some-mcp-server", "some-mcp-server", "some_mcp_server"),
        ("Año Fiscal", "ano-fiscal", "ano_fiscal"),
        ("An\u0303o", "ano", "ano"),
        ("class", "class", "class_server"),
        ("bundle", "bundle", "bundle_server"),  # --publish writes a bundle.py.
        ("yes", "yes", "yes"),
    ],
)
def test_derived_names(tmp_path, name, slug, package):
    project = render(tmp_path / name)
    assert (project.answers["name"], project.slug, project.package) == (name, slug, package)


@pytest.mark.parametrize(
    ("name", "language"), [("json", "python"), ("Ana's Año", "python"), ("Ana's Año", "typescript")]
)
async def test_awkward_names_run(new_project, name, language):
    project = new_project(name, language=language)
    async with connect(project, "legacy") as client:
        assert (client.server_info.name, client.server_info.title) == (project.slug, name)


@pytest.mark.parametrize("name", ["mcp", "Pydantic", "zod", "3d", "笔记", "x" * 41, "workspace"])
def test_a_refusal_suggests_a_name_that_works(tmp_path, name):
    with pytest.raises(UsageError) as refusal:
        render(tmp_path / name)
    assert not list(tmp_path.iterdir())
    better = re.search('Try "(.*?)"', refusal.value.cause)[1]
    assert render(tmp_path / better).slug == better


def test_no_dependency_or_its_module_can_be_shadowed(shared_project):
    rules = (REPOSITORY / "template/shared/names.jinja").read_text("utf-8").split()
    root = shared_project(language="python", starter="blank", transport="http").root
    locked = {
        package["name"] for package in tomllib.loads((root / "uv.lock").read_text())["package"]
    }
    site = next((root / ".venv").rglob("site-packages"))
    modules = {path.name for path in site.iterdir() if re.fullmatch("[a-z][a-z_0-9]*", path.name)}
    modules |= {name.lower() for name in sys.stdlib_module_names if name[0] != "_"}
    unknown = {name for name in locked | modules if not {name, name.replace("_", "-")} & set(rules)}
    assert unknown == {"demo"}


def test_the_name_of_a_dependency_that_any_option_brings_is_taken():
    template = REPOSITORY / "template"
    manifests = ["addons.yml", "starters/**/feature.yml", "*/project/p*.jinja"]
    text = "".join(file.read_text("utf-8") for each in manifests for file in template.glob(each))
    needs = set(re.findall(r'[\s"]([a-z][\w-]+)(?:\[\w+\])?"?(?:>=|: "?(?:>=|\^)\d)', text))
    taken = (template / "shared/names.jinja").read_text("utf-8").partition("set taken")[2].split()
    assert {"mcp", "psycopg", "uvicorn", "jose", "zod"} <= needs
    assert {name.replace("_", "-") for name in needs} <= set(taken)


@settings(max_examples=25)
@given(st.text("aZ9 _-.ñ'\"{}%#$\\é🎉", min_size=1, max_size=10), st.text(max_size=30))
def test_any_name_and_description_render_valid_files_or_are_refused(name, description):
    with tempfile.TemporaryDirectory() as scratch:
        try:
            project = render(Path(scratch, f"{name}x"), description=description)
        except UsageError:
            assert not list(Path(scratch).iterdir())
            return
        assert project.package.isidentifier() and not keyword.iskeyword(project.package)
        manifest = tomllib.loads((project.root / "pyproject.toml").read_text("utf-8"))
        assert manifest["project"]["description"] == project.answers["description"] == description
        compile((project.source_dir / "server.py").read_bytes(), "server.py", "exec")
