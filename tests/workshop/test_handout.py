import re

from playwright.sync_api import expect, sync_playwright

from mcp_new.workshop.handout import usual_course
from support import cli, need, render


def test_the_handout_needs_nothing_else_and_fits_screens_and_paper(tmp_path):
    done = cli("workshop", "handout", "--language", "typescript", "--locale", "es", cwd=tmp_path)
    file = tmp_path / done.stdout.strip()
    course = usual_course("typescript", "es")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=need("chromium"))
        page, requests = browser.new_page(offline=True), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())
        assert requests == [file.as_uri()]
        titles = [f"{lesson.number} {lesson.title}" for lesson in course.lessons]
        assert page.locator("h2").all_inner_texts() == titles
        assert "Cliente" in page.locator("svg").text_content()

        opening = page.locator("header").inner_text()
        assert all(word in opening for word in ("Linux", "macOS", "Windows", "modelo de IA"))
        assert page.locator(".question:not([open])").count() == 2 * len(titles)

        shown = page.locator("pre").all_text_contents()
        [code] = course.files(course.lessons[2], "start").values()
        assert code in shown  # With its <angle brackets> intact.
        colours = "spans => new Set(spans.map(span => getComputedStyle(span).color)).size"
        assert page.locator("pre span").evaluate_all(colours) > 3

        for width in (375, 1024, 1920):
            page.set_viewport_size({"width": width, "height": 768})
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            page.locator("nav a").nth(8).click()
            expect(page.locator("#safety h2")).to_be_in_viewport(ratio=1)
            expect(page.locator("nav a").last).to_be_in_viewport()
        assert page.evaluate("parseFloat(getComputedStyle(document.body).fontSize)") >= 24
        pages = len(re.findall(rb"/Type /Page\b", page.pdf()))
        assert len(titles) < pages <= 2 * len(titles) + 3
        browser.close()


def test_a_forks_own_locale_gets_the_workshop_in_english(tmp_path):
    root = render(tmp_path / "demo").root
    answers = root / ".copier-answers.yml"
    answers.write_text(answers.read_text("utf-8").replace("locale: en", "locale: fr"), "utf-8")
    assert "locale: fr" in answers.read_text("utf-8")
    assert cli("workshop", "handout", cwd=root).stdout.strip() == "handout-python-en.html"
    assert "no workshop in progress" in cli("workshop", "status", cwd=root, status=1).stderr
