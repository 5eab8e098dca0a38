"""The lessons as data."""

import re

import pytest
import yaml

from mcp_new.cli import markdown
from mcp_new.workshop.handout import usual_course
from support import REPOSITORY

TEMPLATE = REPOSITORY / "template"
FOLDERS = sorted((TEMPLATE / "workshop").glob("[0-9]*"))
MESSAGES = REPOSITORY / "generator/mcp_new/locales/workshop.yml"
CODE = re.compile(r"(?ms)^````\w+\n(.*?)^````")


def shape(value):
    if isinstance(value, dict):
        return {key: shape(inner) for key, inner in value.items()}
    return [shape(inner) for inner in value] if isinstance(value, list) else type(value)


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_both_locales_have_the_same_keys_and_outline(folder):
    en, es = (yaml.safe_load((folder / f"{name}.yml").read_bytes()) for name in ("en", "es"))
    assert shape(en) == shape(es)
    assert 10 <= en["minutes"] == es["minutes"] <= 30
    assert len(en["questions"]) == 2
    assert en["advice"].keys() == en["checks"].keys()
    en, es = ((folder / f"{name}.md").read_text("utf-8") for name in ("en", "es"))
    outline = re.compile(r"^(?:## |\d\. |- | *```\w*|\{% .*)|\{\{ (?:start|solution)", re.M)
    assert outline.findall(en) == outline.findall(es)
    # Code comes from the lesson's files, through start() or solution().
    assert set(re.findall(r"```(\w+)", en)) <= {"sh", "diagram"}


def test_both_languages_have_the_same_lessons():
    python, typescript = (
        {path.relative_to(top).as_posix() for path in top.glob("*/*")}
        for top in (TEMPLATE / "python/lessons", TEMPLATE / "typescript/lessons")
    )
    assert python == typescript
    assert {name.partition("/")[0] for name in python} <= {folder.name for folder in FOLDERS}
    assert [int(folder.name[:2]) for folder in FOLDERS] == list(range(1, len(FOLDERS) + 1))


@pytest.mark.parametrize("locale", ["en", "es"])
def test_each_lesson_renders_and_fits_a_terminal(language, locale, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("NO_COLOR", "1")
    course = usual_course(language, locale)
    for lesson in course.lessons:
        assert all(course.goal(lesson, name) for name in course.plan(lesson)["checks"])
        advice = [course.advice(lesson, name) for name in lesson.strings["advice"]]
        questions = map(" ".join, course.questions(lesson))
        for source in [course.text(lesson), *course.hints(lesson), *advice, *questions]:
            shown = markdown.render(source)
            assert not re.search(r"\{\{|\{%|\*\*|````", shown)
            prose = markdown.render(CODE.sub("", source)).splitlines()
            assert all(len(line) <= 80 for line in prose if not line.startswith("    "))


def definitions(code):
    return set(re.split(r"\n\n+(?=\S)", code.strip()))


def test_pasting_the_code_of_a_lesson_gives_its_solution(language):
    course, files = usual_course(language, "en"), {}
    for lesson in course.lessons:
        files |= course.files(lesson, "start")
        shown = CODE.findall("\n".join([course.text(lesson), *course.hints(lesson)]))
        pasted = {part for code in shown for part in definitions(code)}
        for name, solved in course.files(lesson, "solution").items():
            before = definitions(files.get(name, ""))
            assert definitions(solved) <= before | pasted, name
            files[name] = solved


def test_the_spanish_is_neutral_and_its_code_has_no_english_prose(language):
    shown = {}
    for locale in ("en", "es"):
        course = usual_course(language, locale)
        texts = [
            text for each in course.lessons for text in (course.text(each), *course.hints(each))
        ]
        code = "\n".join(CODE.findall("\n".join(texts)))
        shown[locale] = set(re.findall(r'(?:"""|# |// |/\*\* )(?!TODO)\w.*', code))
    assert shown["es"] and not shown["es"] & shown["en"]
    sources = [*(TEMPLATE / "workshop").glob("*/es.*"), MESSAGES]
    regional = r"despistad|peques|check limpio|\bcaza|\bcola[dr]|cuel[ae]|ordenador|fichero|\bcoge"
    assert not [file for file in sources if re.search(regional, file.read_text("utf-8"))]


def test_a_remedy_for_linux_has_one_for_each_other_system():
    messages = yaml.safe_load(MESSAGES.read_bytes())
    for key in [key for key in messages if key.endswith("_linux")]:
        assert {key.replace("linux", name) for name in ("macos", "windows")} <= set(messages)
