"""The offer of another language and the control under «Menú», neither of which loses work."""

from playwright.sync_api import expect

from tests.browser.activity import boxes
from tests.browser.test_own_data import accept, measurements, upload
from tests.browser.visitor import overlap, screen_boxes

SMALL_PHONE = (360, 640)


def test_a_language_is_offered_changed_in_place_and_remembered(visit):
    student = visit(phone=True, size=SMALL_PHONE, locale="en-US", tolerate="ERR_|WebSocket")
    page, root = student.page, student.page.locator("html")
    expect(root).to_have_attribute("lang", "es-US")
    plane = screen_boxes(page.locator("[data-plot]"))
    student.press("Keep the current language")
    assert screen_boxes(page.locator("[data-plot]")) == plane
    student.reload()
    expect(page.locator("#offer")).to_be_hidden()

    page.evaluate("localStorage.clear()")
    student.reload()
    for slug in ("Lección", "Plano"):
        student.go(slug)
        controls = screen_boxes(page.locator(".top > button:visible, .trail"))
        assert not any(overlap(each, *screen_boxes(page.locator("#offer"))) for each in controls)
        student.assert_no_sideways_scroll()
    upload(student, measurements(1200))
    accept(student)
    student.press("Mejor corte", "Datos")
    page.locator("#pasted").fill("a medio escribir")
    student.keys("Escape")
    student.press("Glosario", "Cerrar")
    regions = boxes(student)
    page.evaluate("window.isSamePage = true")

    student.press("Read in English")
    expect(root).to_have_attribute("lang", "en-US")
    expect(page).to_have_title("Cut the Plane · Plane")
    assert (boxes(student), page.evaluate("window.isSamePage")) == (regions, True)
    expect(page.locator("#pasted")).to_have_value("a medio escribir")
    expect(page.locator("#menu")).to_have_text("Menu")
    expect(page.locator(".aim legend")).to_contain_text("Direction")
    expect(page.locator("#glossary details")).to_have_count(0)  # the Spanish ones are gone
    student.press("Glossary", "Close")

    # The first paint of the next visit, and a room's link, which names no language.
    assert '<html lang="en' in page.request.get(page.url.split("?")[0] + "?aula=ABCD").text()
    student.reload()
    student.press("Language / Idioma")
    student.assert_accessible()
    student.press("Español")
    expect(page.locator("#menu")).to_have_text("Menú")
    expect(page.locator("#offer")).to_be_hidden()

    page.goto(page.url.split("?")[0] + "?lang=en-GB")
    student.ready()
    student.reload()
    expect(root).to_have_attribute("lang", "en-GB")
    assert "lang=" not in student.address
