"""Run Copier on a folder of plain template files."""

import re
import shutil
import tempfile
import warnings
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import copier
import jinja2
from copier.errors import CopierAnswersInterrupt, CopierError, UnsafeTemplateError

from ..errors import Failure, UsageError
from ..project import ANSWERS_FILE, Project
from .speedups import fast_copier


def render(
    template: Path, destination: Path, data: Mapping[str, Any], *, interactive: bool = False
) -> None:
    """Render into `destination`. An answers file there supplies what `data` leaves out."""
    try:
        with fast_copier(), warnings.catch_warnings(action="ignore"):
            copier.run_copy(
                str(template),
                destination,
                dict(data),
                defaults=not interactive,
                overwrite=True,
                quiet=True,
                settings=copier.Settings(),  # Defaults saved for other templates do not apply.
            )
    except CopierAnswersInterrupt:
        raise KeyboardInterrupt from None
    except UnsafeTemplateError:
        raise Failure(
            "This template runs code of its own (tasks or extensions), which mcp-new never allows.",
            "Remove them from its copier.yml.",
        ) from None
    except ValueError as error:
        raise UsageError(
            re.sub(r"^Validation error for question '\w+': ", "", str(error))
        ) from None
    except (CopierError, jinja2.TemplateError) as error:
        raise Failure(f"The template is broken: {error}", "Tell whoever maintains it.") from None


def render_for(project: Project, template: Path, data: Mapping[str, Any]) -> dict[str, bytes]:
    """What the template gives for a project's saved answers and `data`, by relative path."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        shutil.copyfile(project.root / ANSWERS_FILE, root / ANSWERS_FILE)
        render(template, root, data)
        files = (path for path in root.rglob("*") if path.is_file())
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}
