"""Run Copier on a folder of plain template files."""

import re
import shutil
import tempfile
import warnings
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import copier
import jinja2
from copier.errors import CopierAnswersInterrupt, CopierError, UnsafeTemplateError
from plumbum import local

from ..errors import UsageError
from ..i18n import Messages, user_locale
from ..project import ANSWERS_FILE, Project
from ..source import catalog


def render(
    template: Path,
    destination: Path,
    data: Mapping[str, Any],
    *,
    interactive: bool = False,
    ask: Sequence[str] = (),
) -> None:
    """Render into `destination`. An answers file there supplies what `data` leaves out.

    `interactive` asks every open question, and `ask` only those that it names.
    """
    t = Messages("create", data.get("locale") or user_locale())
    try:
        # With git hidden, Copier reads the folder as it is, and does not run git for each file.
        with local.env(PATH=""), warnings.catch_warnings(action="ignore"):
            copier.run_copy(
                str(template),
                destination,
                dict(data),
                defaults=not interactive,
                ask=ask,
                overwrite=True,
                quiet=True,
                settings=copier.Settings(),  # Defaults saved for other templates do not apply.
            )
    except CopierAnswersInterrupt:
        raise KeyboardInterrupt from None
    except UnsafeTemplateError:
        raise t.failure("unsafe_template") from None
    except ValueError as error:
        raise UsageError(
            re.sub(r"^Validation error for question '\w+': ", "", str(error))
        ) from None
    except (CopierError, jinja2.TemplateError) as error:
        raise t.failure("broken_template", error=error) from None


def render_for(project: Project, template: Path, data: Mapping[str, Any]) -> dict[str, bytes]:
    """What the template gives for a project's saved answers and `data`, by relative path."""
    answers = {"starter": project.starter, "locale": project.locale, **data}
    for key, offered in (("starter", catalog.starters), ("locale", catalog.locales)):
        # Copier would put the default in place of a saved answer that it no longer offers.
        if answers[key] not in offered(template):
            known = ", ".join(offered(template))
            t = project.messages("create")
            raise t.failure("not_offered", UsageError, key=key, value=answers[key], known=known)
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        shutil.copyfile(project.root / ANSWERS_FILE, root / ANSWERS_FILE)
        render(template, root, answers)
        files = (path for path in root.rglob("*") if path.is_file())
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in files}
