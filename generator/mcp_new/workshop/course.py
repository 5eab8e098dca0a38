"""The lessons, as one learner sees them: in their language and locale, with their names."""

import pkgutil
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any, Literal

import jinja2
import yaml

from ..errors import UsageError
from ..i18n import YAML_LOADER, Messages
from ..source.catalog import installed_root
from ..toolchains import shell

STARTER = "notes"
Part = Literal["start", "solution", "hollow"]


@dataclass(frozen=True)
class Lesson:
    number: int
    folder: Path
    strings: Mapping[str, Any]  # Its <locale>.yml.

    @property
    def id(self) -> str:
        """What progress records. It has no number, so a lesson may be put in before this one."""
        return self.folder.name.partition("-")[2]

    @property
    def title(self) -> str:
        return str(self.strings["title"])

    @property
    def minutes(self) -> int:
        return int(self.strings["minutes"])


class Course:
    def __init__(self, language: str, locale: str, slug: str, package: str, uv: str = "uv") -> None:
        """`uv` is what the learner types to run it."""
        self._uv = uv
        self.language = language
        self.locale = locale
        self.t = Messages("workshop", locale)
        self._root = installed_root()
        folders = sorted((self._root / "template/workshop").glob("[0-9]*"))
        self.lessons = [
            Lesson(number, folder, _load((folder / f"{locale}.yml").read_text("utf-8")))
            for number, folder in enumerate(folders, 1)
        ]
        self.slug = slug
        self._package = package
        self._files: dict[Path, dict[str, str]] = {}

    def numbered(self, number: int) -> Lesson:
        if not 1 <= number <= len(self.lessons):
            raise self.t.failure("no_lesson", UsageError, number=number, last=len(self.lessons))
        return self.lessons[number - 1]

    def text(self, lesson: Lesson) -> str:
        """The lesson, in Markdown."""
        return self._prose(lesson, (lesson.folder / f"{self.locale}.md").read_text("utf-8"))

    def hints(self, lesson: Lesson) -> list[str]:
        return [self._prose(lesson, hint) for hint in lesson.strings["hints"]]

    def advice(self, lesson: Lesson, check: str) -> str:
        """The hint for one check."""
        return self._prose(lesson, lesson.strings["advice"][check])

    def questions(self, lesson: Lesson) -> list[tuple[str, str]]:
        """Each with its answer."""
        pairs = lesson.strings["questions"]
        return [(self._render(each["ask"]), self._render(each["answer"])) for each in pairs]

    def goal(self, lesson: Lesson, check: str) -> str:
        """What one check asks for, in words."""
        return self._render(lesson.strings["checks"][check])

    def plan(self, lesson: Lesson, **values: object) -> dict[str, Any]:
        """Its lesson.yml: the checks, what they run on, and what solves it besides files."""
        unseen = dict.fromkeys("abcxyz", "word")
        values = {"unseen": unseen, "scratch": "", "read": lambda name: "", **values}
        return dict(
            _load(self._render((lesson.folder / "lesson.yml").read_text("utf-8"), **values))
        )

    def files(self, lesson: Lesson, part: Part) -> dict[str, str]:
        """The text of each file that a lesson starts or ends with, by its path in the project."""
        top = self._root / "template" / self.language / "lessons" / lesson.folder.name / part
        if top not in self._files:
            names = {path: path.relative_to(top).with_suffix("") for path in top.rglob("*.jinja")}
            self._files[top] = {
                self._render(names[path].as_posix()): self._render_file(path)
                for path in sorted(names)
            }
        return self._files[top]

    def starter(self, name: str) -> dict[str, Any]:
        """A starter's declaration and strings, which its files know as `s`."""
        parts = ("defaults.yml", f"{name}/feature.yml", f"{name}/{self.locale}.yml")
        starters = self._root / "template/starters"
        text = "\n".join((starters / part).read_text("utf-8") for part in parts)
        return dict(_load(self._jinja.from_string(text).render() if "{%" in text else text))

    def _prose(self, lesson: Lesson, source: str) -> str:
        """Markdown whose code is cut from the files that learners get and that the tests run."""

        def start(name: str) -> str:
            return self._fence(self.files(lesson, "start")[name])

        def solution(name: str) -> str:
            """The whole definitions that the solution adds or changes, so that they paste well."""
            before = self.files(lesson, "start").get(name, "")
            for earlier in reversed(self.lessons[: lesson.number - 1]):
                before = before or self.files(earlier, "solution").get(name, "")
            old = [block.strip() for block in _blocks(before)]
            new = _blocks(self.files(lesson, "solution")[name])
            return self._fence("".join(block for block in new if block.strip() not in old))

        return self._render(source, start=start, solution=solution).strip()

    def _fence(self, code: str) -> str:
        return f"````{self.language}\n{code.rstrip()}\n````"

    def _render(self, source: str, **values: object) -> str:
        if "{" not in source:
            return source
        return self._jinja.from_string(source).render(self._names | values)

    def _render_file(self, path: Path) -> str:
        template = self._jinja.get_template(path.relative_to(self._root).as_posix())
        return template.render(self._names)

    @cached_property
    def _jinja(self) -> jinja2.Environment:
        """Copier's settings and filters. Importing Copier would take a third of a check's time."""
        options = _load((self._root / "copier.yml").read_text("utf-8"))["_envops"]
        return jinja2.Environment(
            loader=jinja2.FileSystemLoader(self._root),
            extensions=["jinja2_ansible_filters.AnsibleCoreFiltersExtension"],
            **options | {"undefined": pkgutil.resolve_name(options["undefined"])},
        )

    @cached_property
    def _names(self) -> dict[str, Any]:
        """All that a lesson's templates may use."""
        python = self.language == "python"
        source, ext = (f"src/{self._package}", "py") if python else ("src", "ts")
        shared = self._root / "template/locales" / f"{self.locale}.yml"
        quote = self._jinja.get_template("template/shared/quote.jinja").module
        return {
            **{macro: getattr(quote, macro) for macro in ("literal", "py", "ts", "docstring")},
            "language": self.language,
            "locale": self.locale,
            "slug": self.slug,
            "package": self._package,
            "python": python,
            "source": source,
            "ext": ext,
            "t": _load(shared.read_text("utf-8")),
            "s": self.starter(STARTER),
            "w": {k: v for lesson in self.lessons for k, v in lesson.strings["words"].items()},
            "starter": self.starter,
            "verbatim": lambda name: (self._root / name).read_text("utf-8"),
            "uv": self._uv,
            **{program: shell.line([program]) for program in ("npm", "curl")},
            "pick": lambda py, ts: py if python else ts,
            "helper": lambda name: f"{source}/{name}.{ext}",
            "tool": lambda name: f"{source}/tools/{name}.{ext}",
            "resource": lambda name: f"{source}/resources/{name}.{ext}",
            "prompt": lambda name: f"{source}/prompts/{name}.{ext}",
            "test": lambda name: (
                "tests/tools/" + (f"test_{name}.py" if python else f"{name}.test.ts")
            ),
        }


@cache
def _load(text: str) -> Any:
    return yaml.load(text, YAML_LOADER)


def _blocks(code: str) -> list[str]:
    """A file's top-level parts: each begins after a blank line, with no indentation."""
    return re.split(r"(?<=\n\n)(?=\S)", code)
