"""How to install, build and run a project, in each language."""

from ..project import Project
from . import shell
from .base import Toolchain
from .programs import node_program, npx, run, uv
from .python import Python
from .typescript import TypeScript

__all__ = ["Python", "Toolchain", "TypeScript", "node_program", "npx", "of", "run", "shell", "uv"]


def of(project: Project) -> Toolchain:
    return Python(project) if project.language == "python" else TypeScript(project)
