"""The Panel app of docs/embedding.md, served from the installed wheel."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.benchmarks.browsing import on_screen
from tests.browser.visitor import LAPTOP, Visitor
from tests.serving import ROOT, Server

SERVE = (sys.executable, "-m", "panel", "serve", "app.py", "--address", "127.0.0.1")


def recipe():
    doc = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
    return re.search(r"(?s)## In a Panel app.*?```python\n(.*?)```", doc)[1]


@pytest.fixture
def teachers_app(tmp_path):
    """pip builds the wheel and installs it in a folder that comes before the checkout."""
    packages = tmp_path / "packages"
    offline = ("--no-index", "--no-deps", "--no-build-isolation", "--no-compile")
    pip = (sys.executable, "-m", "pip", "install", "--quiet", *offline)
    subprocess.run([*pip, "--target", packages, ROOT], check=True)
    (tmp_path / "app.py").write_text(recipe(), encoding="utf-8")
    with Server(SERVE, tmp_path, {"PYTHONPATH": str(packages)}) as server:
        code = "import corta_el_plano as a, ensembles as b; print(a.__file__); print(b.__file__)"
        files = server.run_beside(sys.executable, "-c", code).stdout.splitlines()
        assert [Path(each).parents[1] for each in files] == [packages, packages]
        yield server


def opened(page, url):
    page.goto(url)
    frame = page.wait_for_selector("iframe").content_frame()
    Visitor(frame).ready()
    return frame


def test_the_teachers_widget_scores_each_students_own_tree(browser, teachers_app):
    assert len(recipe().splitlines()) < 20
    problems = []
    with browser.new_context(viewport={"width": LAPTOP[0], "height": LAPTOP[1]}) as context:
        context.on("weberror", lambda found: problems.append(found.error))
        page, classmate = context.new_page(), context.new_page()
        opened(classmate, teachers_app.url)
        frame = opened(page, teachers_app.url)
        expect(page.get_by_text("61.0%")).to_be_visible()

        across, down = on_screen(frame, 3.6, 5)
        page.locator("iframe").click(position={"x": across, "y": down})
        expect(page.get_by_text("67.5%")).to_be_visible()
        expect(classmate.get_by_text("61.0%")).to_be_visible()

        page.get_by_role("combobox").select_option("lunas")
        expect(page.get_by_text("43.3%")).to_be_visible()
        expect(frame.locator("#readout")).to_contain_text("150 points")
    assert problems == []
    assert "Traceback" not in teachers_app.output
    assert list(Path(teachers_app.rooms.name).iterdir()) == []
