"""`mcp-new add app`, and reloading, in the Inspector's page."""

import os
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from support import files, render
from support.inspector import connected_page
from support.probe import mcp_new

SOON = {"timeout": 30_000}


def brightness(view):
    colour = view.locator("body").evaluate("body => getComputedStyle(body).backgroundColor")
    return sum(map(float, re.findall(r"[\d.]+", colour)[:3])) / 3


@pytest.mark.parametrize(
    ("language", "transport", "locale", "button"),
    [("python", "stdio", "en", "Update"), ("typescript", "http", "es", "Actualizar")],
)
def test_an_app_in_the_inspector_while_it_is_edited(
    new_project, inspector, monkeypatch, tmp_path, language, transport, locale, button
):
    project = new_project(language=language, starter="blank", transport=transport, locale=locale)
    monkeypatch.chdir(project.root)
    shots = Path(os.environ.get("MCP_NEW_SCREENSHOTS", tmp_path))
    with connected_page(project) as page:
        page.get_by_text("Tools", exact=True).first.click()
        expect(page.get_by_role("heading", name="Tools (1)")).to_be_visible(**SOON)
        mcp_new("add", "app", "word_chart")
        expect(page.get_by_text("List updated").first).to_be_visible(**SOON)
        page.get_by_role("button", name="Refresh").first.click()

        page.get_by_text("Apps", exact=True).first.click()
        page.get_by_text("Word chart").first.click()
        page.get_by_role("button", name="Open App").click()
        page.wait_for_selector('[data-app-status="ready"]')
        view = page.frame_locator("iframe").frame_locator("iframe")
        labels = view.locator(".label")
        expect(labels).to_have_count(8, **SOON)
        assert brightness(view) > 200
        page.screenshot(path=shots / f"{language}-light.png")
        page.emulate_media(color_scheme="dark")
        expect(view.locator("html")).to_have_css("color-scheme", "dark", **SOON)
        assert brightness(view) < 60
        page.screenshot(path=shots / f"{language}-dark.png")

        view.get_by_role("textbox").fill("<b>x</b> <b>x</b> <img/src=y>")
        view.get_by_role("button", name=button).click()
        expect(labels).to_have_text(["<b>x</b>", "<img/src=y>"], **SOON)
        expect(view.locator("b, img")).to_have_count(0)

        [tool] = project.source_dir.glob("tools/word_chart.[pt][ys]")
        source = tool.read_text("utf-8")
        tool.write_text(f"{source}\n)", "utf-8")
        view.get_by_role("button", name=button).click()
        expect(view.get_by_role("status")).to_contain_text(tool.name, **SOON)
        tool.write_text(source.replace("lower", "upper").replace("Lower", "Upper"), "utf-8")
        view.get_by_role("button", name=button).click()
        expect(labels).to_have_text(["<B>X</B>", "<IMG/SRC=Y>"], **SOON)


@pytest.mark.parametrize(
    ("language", "lacking"), [("python", "src/demo/lifespan.py"), ("typescript", "build.mjs")]
)
def test_a_project_that_could_not_ship_the_view_is_left_alone(
    tmp_path, monkeypatch, language, lacking
):
    project = render(tmp_path / "demo", language=language, starter="blank")
    (project.root / lacking).write_text("")
    before = files(project.root)
    monkeypatch.chdir(project.root)
    assert "mcp-new update" in mcp_new("add", "app", "chart", status=1).stderr
    assert files(project.root) == before
