"""The oldest supported Safari, as far as Chromium can imitate it, and the notice for older ones."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.activity import boxes, shading
from tests.browser.visitor import PHONE, Visitor
from tests.programs import node

WITHOUT = """({globals, members}) => {
    for (const [name, missing] of Object.entries(members)) {
        for (const member of missing) {
            delete window[name]?.prototype?.[member]
            delete window[name]?.[member.replace("_static", "")]
        }
    }
    for (const name of globals) delete window[name]
}"""


@pytest.fixture
def page(browser):
    width, height = PHONE
    size = {"width": width, "height": height}
    with browser.new_page(locale="es-ES", viewport=size, has_touch=True, is_mobile=True) as page:
        yield page


def without_containers(route):
    route.fulfill(
        content_type="text/css", body=route.fetch().text().replace("container", "unknown")
    )


def test_the_main_job_without_all_that_safari_15_4_lacks(page, server):
    errors = []
    page.on("pageerror", errors.append)
    page.add_init_script(f"({WITHOUT})({json.dumps(node('missing.js'))})")
    page.route("**/*.css", without_containers)
    page.goto(server.url)
    assert page.evaluate("[AbortSignal.timeout, window.OffscreenCanvas, [].toSorted]") == [None] * 3
    student = Visitor(page)
    student.ready()
    student.assert_no_sideways_scroll()
    student.tap(3.6, 5)
    student.press("Mejor corte")
    student.reload()
    assert len(boxes(student)) == 3
    student.press("Árbol automático", "Bosque")
    student.slide("Árboles del bosque", 5)
    assert shading(student)
    student.press("Menú")
    page.get_by_role("link", name="Boosting").click()
    student.sees("Pon tú un tocón")
    student.ready()
    assert errors == []


@pytest.mark.parametrize("missing", ["structuredClone", "HTMLDialogElement"])
def test_an_older_browser_gets_a_notice_and_is_left_in_peace(page, server, missing):
    loads = []
    page.on("load", loads.append)
    page.clock.install()
    page.add_init_script(f"delete window.{missing}")
    page.route("**/*.js*", lambda route: route.abort())  # as if it could not parse them
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text("Este navegador es demasiado antiguo")
    expect(page.get_by_role("button")).to_have_count(0)

    asked = []
    page.on("request", asked.append)
    page.clock.run_for(120_000)
    assert (len(loads), asked) == (1, [])
