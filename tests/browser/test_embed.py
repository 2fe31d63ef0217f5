"""An embed's layout, its manners in a host page, and the dialog that offers it."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import faults

HEIGHT = "document.body.offsetHeight"


def test_the_plane_keeps_its_shape_and_the_tree_is_in_sight(visit):
    student = visit("?insertar=1", size=(720, 620))
    student.press("Mejor corte", "Mejor corte")
    assert student.page.evaluate(HEIGHT) <= 620
    for width, height in ((320, 720), (720, 620), (1400, 720)):
        student.resize((width, height))
        plane = student.page.locator("#plot-plano").bounding_box()
        tree = student.page.locator("#tree .diagram").bounding_box()
        assert 0.75 < plane["width"] / plane["height"] < 1.34
        assert tree["y"] + tree["height"] <= height
        assert faults(student.page) == []
    student.assert_accessible()


@pytest.mark.parametrize("query", ["&pagina=boosting", "&pagina=leccion"])
def test_its_height_does_not_follow_the_frames(visit, query):
    student = visit(f"?insertar=1{query}", size=(720, 620))
    expect(student.page.locator("#progress")).to_have_count(0)
    for width in (320, 720):
        heights = set()
        for height in (300, 1400):
            student.resize((width, height))
            heights.add(student.page.evaluate(HEIGHT))
        assert len(heights) == 1


def test_a_swipe_over_the_plane_scrolls_even_while_the_cut_is_level(visit):
    student = visit("?insertar=1", phone=True, size=(320, 500))
    student.choose("Horizontal")
    before = student.page.evaluate("scrollY")
    student.swipe((5, 2), (5, 8))
    assert student.page.evaluate("scrollY") > before
    student.sees("regiones: 1")


def test_a_teacher_copies_a_snippet_that_leaves_their_page_alone(visit):
    teacher = visit()
    page = teacher.page
    teacher.press("Mejor corte", "Compartir", "Insertar")
    teacher.sees("solo funciona en tu equipo")
    page.get_by_role("checkbox", name="Árbol automático").uncheck()
    expect(page.locator("#embed-preview iframe[src*=controles]")).to_be_visible()
    preview = page.frame_locator("#embed-preview iframe")
    expect(preview.locator("html[data-ready]")).to_contain_text("regiones: 2")
    expect(preview.locator("#grow")).to_have_count(0)
    expect(page.get_by_role("checkbox", name="Árbol automático")).to_be_focused()
    teacher.press("Copiar el código")
    teacher.sees("Código copiado.")
    snippet = page.locator("#snippet").input_value()
    teacher.keys("Escape")
    expect(page.locator("iframe")).to_have_count(0)

    text = '<p style="height: 1000px">Text</p>'
    host = f"<input autofocus>{text}{snippet}{text}"
    page.route("**/course", lambda route: route.fulfill(body=host, content_type="text/html"))
    page.goto(page.evaluate("location.origin") + "/course")
    embed = page.frame_locator("iframe")
    expect(embed.locator("html[data-ready]")).to_contain_text("regiones: 2")
    expect(page.locator("body > input")).to_be_focused()
    assert page.evaluate("scrollY") == 0
    embed.locator("#plot-plano").click(position={"x": 400, "y": 200})
    expect(embed.locator("#tree")).to_contain_text("regiones: 3")
    for scroll in (lambda: page.mouse.wheel(0, 100), lambda: page.keyboard.press("ArrowDown")):
        before = page.evaluate("scrollY")
        scroll()
        page.wait_for_function("(before) => scrollY > before", arg=before)
