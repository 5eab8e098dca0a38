"""Real builds of mcp-new, installed outside the checkout."""

import os
import sys
import sysconfig
from dataclasses import dataclass
from pathlib import Path

from . import REPOSITORY, commit_all, run
from .edits import append, edit
from .once import once

RELEASED = "a27c32bbe8fd2cd541233fa8f3bbadf2b978502f"  # 0.1.0
SCRIPTS = "Scripts" if os.name == "nt" else "bin"
PAST = [
    line.split()[0]
    for line in (REPOSITORY / "tests/updates/past-commits.txt").read_text().splitlines()
    if not line.startswith("#")
]


@dataclass
class Tool:
    """An installed mcp-new. Call it with its arguments."""

    program: Path

    def __call__(self, *args, **options):
        return run(self.program, *args, **options)


def copier(*args, **options):
    return run(sys.executable, "-m", "copier", *args, **options)


def clone(destination, commit=None):
    """The repository at a commit or, by default, as it stands, with any changes committed."""
    run("git", "clone", "--quiet", REPOSITORY, destination)
    if commit:
        run("git", "reset", "--quiet", "--hard", commit, cwd=destination)
    elif run("git", "status", "--porcelain", cwd=REPOSITORY).stdout:
        run("git", f"--work-tree={REPOSITORY}", "add", "--all", cwd=destination)
        run("git", "commit", "--quiet", "-m", "Work in progress", cwd=destination)
        run("git", "reset", "--quiet", "--hard", cwd=destination)
        run("git", "clean", "--quiet", "-fd", cwd=destination)
    return destination


def head(repository):
    return run("git", "rev-parse", "HEAD", cwd=repository).stdout.strip()


def build(source, folder, kind="wheel"):
    run("uv", "build", f"--{kind}", "--out-dir", folder, source)
    return next(folder.glob("*.whl" if kind == "wheel" else "*.tar.gz"))


def install_tool(requirement, folder, installer="uv"):
    """Install into a new environment that borrows its dependencies from the tests' own."""
    run("uv", "venv", "--python", sys.executable, *["--seed"] * (installer == "pip"), folder)
    python = folder / SCRIPTS / "python"
    if installer == "pip":
        run(python, "-m", "pip", "install", "--no-deps", requirement)
    else:
        run("uv", "pip", "install", "--python", python, "--no-deps", requirement)
    site = next(folder.rglob("site-packages"))
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    return Tool(folder / SCRIPTS / "mcp-new")


def improve(repository):
    """A next version: fixes, a raised floor, a renamed file, a changed example, a new question."""
    append(repository / "copier.yml", "\nmotto: { type: str, default: Measure twice }\n")
    append(repository / "template/shared/AGENTS.md", "- {{ motto }}.\n")
    for language, suffix, remark in [("python", "py", "#"), ("typescript", "ts", "//")]:
        project = repository / "template" / language / "project"
        for stem in ("notes", "safety", "lifespan", "*s.read.id*"):
            found = project.rglob(f"{stem}.{suffix}*")
            [path] = [p for p in found if "src" in p.relative_to(project).parts]
            path.write_bytes(f"{remark} A fix.\n".encode() + path.read_bytes())
    python, typescript = (repository / f"template/{x}/project" for x in ("python", "typescript"))
    (python / "tests/test_stdio.py.jinja").rename(python / "tests/test_process.py.jinja")
    (typescript / "tests/stdio.test.ts").rename(typescript / "tests/process.test.ts")
    edit(python / "pyproject.toml.jinja", '"python-dotenv>=1.2,', '"python-dotenv>=1.2.1,')
    edit(typescript / "package.json.jinja", 'server": "^2.6.0"', 'server": ">=2.6.0 <3"')
    return commit_all(repository, "Improve the template")


@dataclass
class Release:
    repository: Path
    commit: str
    wheel: Path
    tool: Tool


def release(name):
    """A past commit, or "one": the repository as it stands, or "two": `improve` on top of it."""

    def make(folder):
        repository = folder / "repository"
        if name == "two":
            run("git", "clone", "--quiet", release("one").repository, repository)
            improve(repository)
        else:
            clone(repository, None if name == "one" else name)
        # Built from a copy that is then moved away, so that nothing can lean on the checkout.
        run("git", "clone", "--quiet", repository, folder / "checkout")
        install_tool(build(folder / "checkout", folder / "dist"), folder / "env")
        (folder / "checkout").rename(folder / "moved")

    folder = once(["release", name], make)
    repository = folder / "repository"
    tool = Tool(folder / "env" / SCRIPTS / "mcp-new")
    return Release(repository, head(repository), next(folder.glob("dist/*.whl")), tool)
