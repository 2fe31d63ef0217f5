"""Embeds from the server in a page on another site: their work, their messages, who may frame."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from tests.browser.course import DENY_STORAGE, course_page, embed_in, iframes
from tests.browser.visitor import Visitor
from tests.serving import PANEL_SERVE, Server

BAG = "pagina=leccion&escena=bolsa"
RECORD = "window.heard = []; addEventListener('message', ({data}) => heard.push(data))"
FITS = "Math.abs(document.body.getBoundingClientRect().height - innerHeight) < 1"
STORED = "JSON.stringify([{...localStorage}, document.cookie])"


@pytest.fixture
def page(browser):
    errors = []
    size = {"width": 1000, "height": 900}
    with browser.new_context(locale="es-ES", viewport=size, reduced_motion="reduce") as context:
        context.on("weberror", lambda event: errors.append(event.error))
        yield context.new_page()
    assert errors == []


def regions(embed, count):
    embed.sees(f"regiones: {count},")


def test_the_recipe_works_where_frames_get_no_storage(page, server):
    page.add_init_script(DENY_STORAGE)
    page.add_init_script(RECORD)
    with course_page(server.url) as course:
        page.goto(course.url)
        entries = page.evaluate("history.length")
        by_hand = embed_in(page, 0)
        by_hand.click(5, 5)
        expect(page.locator("#cuts")).to_have_text("1")
        expect(by_hand.button("Mejor corte")).to_have_count(0)
        by_hand.page.wait_for_function(FITS)

        scene = embed_in(page, 1)
        scene.press("Sacar dos")
        scene.sees("Llevas 1 pareja")
        scene.page.wait_for_function(FITS)

        free = embed_in(page, 2)
        free.press("Mejor corte", "Mejor corte")
        regions(free, 3)
        expect(page.locator("#cuts")).to_have_text("1")
        assert (page.url, page.evaluate("history.length")) == (course.url, entries)

        heard = page.evaluate("heard")
        assert {tuple(each) for each in heard} == {
            ("app", "type", "height"),
            ("app", "type", "progress"),
        }
        fields = {field for each in heard for field in each.get("progress", ())}
        plane, scene = {"cuts", "accuracy", "challenges"}, {"scene", "step", "questions", "right"}
        assert fields == {"page", "done"} | plane | scene

        # The script believes no other window, and a frame answers a host that came late.
        page.evaluate("postMessage({app: 'corta-el-plano', type: 'progress', progress: {cuts: 9}})")
        page.wait_for_function("heard.at(-1).progress?.cuts === 9")
        expect(page.locator("#cuts")).to_have_text("1")
        page.evaluate(
            "cuts.value = ''; frames[0].postMessage({app: 'corta-el-plano', type: 'ask'}, '*')"
        )
        expect(page.locator("#cuts")).to_have_text("1")


def test_twins_keep_their_own_work_until_it_is_reset_or_the_snippet_changes(page, server):
    plane = f"{server.url}?insertar=1"
    with course_page(server.url, iframes(plane, plane)) as course:
        page.goto(course.url)
        embed_in(page, 0).press("Mejor corte")
        embed_in(page, 1).press("Mejor corte", "Mejor corte")
        page.reload()
        regions(embed_in(page, 0), 2)
        regions(second := embed_in(page, 1), 3)

        with second.page.expect_navigation():  # as after the server is upgraded
            second.page.evaluate("location.reload()")
        regions(second := embed_in(page, 1), 3)
        second.page.locator("[data-restart]").click()
        regions(second, 1)
        second.settled()

        course.write(iframes(f"{plane}&controles=mano", plane))
        page.reload()
        regions(embed_in(page, 0), 1)
        regions(embed_in(page, 1), 1)


def test_an_embed_leaves_the_visitors_own_lesson_and_language_alone(page, server):
    page.goto(f"{server.url}?{BAG}&lang=es")
    (own := Visitor(page)).ready()
    own.press("Sacar dos", "Sacar dos")
    before = page.evaluate(STORED)
    assert "leccion" in before

    # A host on the same site, since only then do frames share the full app's storage.
    with course_page(server.url, iframes(f"{server.url}?insertar=1&{BAG}&lang=es-MX")) as course:
        tab = page.context.new_page()
        tab.goto(server.url.replace(str(server.port), str(course.server_port)))
        scene = embed_in(tab)
        assert scene.page.evaluate(STORED) == before
        scene.press("Sacar dos")
        scene.sees("Llevas 1 pareja")
    assert page.evaluate(STORED) == before


@pytest.mark.parametrize("panel_serve", [False, True])
def test_another_origin_cannot_frame_a_teachers_page(page, server, panel_serve):
    with ExitStack() as stack:
        url = (stack.enter_context(Server(PANEL_SERVE)) if panel_serve else server).url
        for query in ("pagina=aula", "pagina=docente", "pagina=tarea", "pagina=aula&tarea="):
            policy = page.request.get(f"{url}?{query}").headers["content-security-policy"]
            assert policy == "frame-ancestors 'self'"

        course = stack.enter_context(course_page(url, iframes(url, f"{url}?pagina=aula")))
        page.goto(course.url)
        assert page.frames[2].locator("#main").count() == 0

        framed = embed_in(page)  # the whole app, as teachers framed it before there were embeds
        framed.press("Mejor corte")
        framed.go("Aula")
        framed.sees("no se muestra dentro de otra")
        regions(framed, 2)
        expect(framed.button("Crear aula")).to_have_count(0)
        with page.expect_popup() as opened:
            framed.page.locator("#alert").get_by_role("link", name="Aula").click()
        expect(Visitor(opened.value).button("Crear aula")).to_be_visible()
