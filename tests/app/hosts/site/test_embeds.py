"""Embeds from the static site, in a page on another site. The host lets nothing be cached."""

import gzip
import json
import re
import threading
from collections import Counter

from playwright.sync_api import expect

from corta_el_plano.lesson.script import SCENES
from corta_el_plano.pages.catalog import PAGES
from tests.app.tabs import Tab
from tests.browser.course import DENY_STORAGE, Embedded, course_page, iframes, recipe

PYTHON = re.compile(r"-(pyodide\.|stdlib|libraries|app\.tar|\w+\.json\.gz)")


def python_files(host):
    return Counter(path for path, _ in host.sent if PYTHON.search(path))


def shown(page, index):
    embed = Embedded(page.locator("iframe").nth(index))
    embed.page.wait_for_selector("html[data-shown]", state="attached")
    return embed


def tap(embed, name):
    """Without waiting for the reply."""
    embed.element.scroll_into_view_if_needed()
    embed.button(name).click()


def test_five_embeds_show_with_no_python_and_then_share_one(host, device):
    may_arrive = threading.Event()
    host.edit = lambda path, content: content if "app.tar" not in path or may_arrive.wait() else b""
    work = Tab().do("cut_best").do("cut_best").address.removeprefix("?")
    two_more = iframes(f"{host.site}?insertar=1#{work}", f"{host.site}?lang=en&insertar=1")
    page = device(viewport={"width": 1000, "height": 900})
    page.add_init_script(DENY_STORAGE)
    with course_page(host.site, recipe(host.site) + two_more) as course:
        page.goto(course.url)
        by_hand, scene, free, teachers, english = (shown(page, index) for index in range(5))
        assert len(by_hand.layers("Scatter")[0]["x"]) == 44
        expect(by_hand.button("Mejor corte")).to_have_count(0)
        teachers.sees("solo una muestra")
        english.sees("Best cut")
        assert page.evaluate("document.activeElement === document.body")
        assert not python_files(host)

        # Each first tap waits for Python, which is held back until all have been made.
        by_hand.element.scroll_into_view_if_needed()
        by_hand.element.click(position=dict(zip("xy", by_hand.pixel(5, 5), strict=True)))
        tap(scene, "Sacar dos")
        tap(free, "Mejor corte")
        tap(teachers, "Abrir la actividad")
        tap(english, "Best cut")
        english.sees("Loading…")
        english.page.wait_for_function("document.querySelector('#loading progress').value > 0.5")
        may_arrive.set()
        expect(page.locator("#cuts")).to_have_text("1", timeout=120_000)
        for embed, text in [
            (scene, "Llevas 1 pareja"),
            (free, "regiones: 2,"),
            (teachers, "regiones: 3,"),
            (english, "regions: 2,"),
        ]:
            embed.element.scroll_into_view_if_needed()
            embed.sees(text)
            expect(embed.page.locator("#loading, #cover").filter(visible=True)).to_have_count(0)
        assert list(python_files(host).values()) == [1] * 8  # six of Python, and two languages
        assert len(page.workers) == 1

        # Python ends with the frame that started it. The next move starts it again.
        by_hand.element.evaluate("(frame) => frame.remove()")
        tap(teachers, "Mejor corte")
        expect(teachers.page.get_by_text("regiones: 4,").first).to_be_visible(timeout=120_000)


def test_a_failed_start_keeps_the_tap_and_a_reload_keeps_the_work(host, device):
    host.edit = lambda path, content: None if PYTHON.search(path) else content
    page = device()
    with course_page(host.site, iframes(f"{host.site}?insertar=1")) as course:
        page.goto(course.url)
        embed = shown(page, 0)
        embed.button("Mejor corte").click()
        embed.sees("No se pudo cargar")
        host.edit = lambda _path, content: content
        embed.button("Volver a cargar").click()
        embed.ready()
        embed.sees("regiones: 2,")

        host.sent.clear()
        page.reload()
        embed = shown(page, 0)
        embed.sees("Tu trabajo sigue guardado")
        embed.assert_accessible()
        assert not python_files(host)
        embed.button("Continuar").click()
        embed.ready()
        embed.sees("regiones: 2,")


def test_every_page_and_scene_has_a_first_screen_that_holds_no_work(site_folder):
    index = (site_folder / "index.html").read_text(encoding="utf-8")
    screens = json.loads(re.search(r'id="site-json">(.*?)</script>', index)[1])["screens"]
    names = {page.slug for page in PAGES} | {f"leccion/{scene}" for scene in SCENES}
    for language in ("es", "en"):
        made = {
            name: json.loads(gzip.decompress((site_folder / screens[language][name]).read_bytes()))
            for name in names
        }
        assert {each["reply"]["data"]["locale"] for each in made.values()} == {language}
        assert [name for name in names if "estado=" in made[name]["reply"]["data"]["html"]] == []
        # These draw each student's own sample before the first move.
        varying = {name for name in names if made[name]["varies"]}
        assert varying == {"leccion/bagging", "leccion/fuera-de-bolsa"}
    assert "embeds/" not in (site_folder / "offline.js").read_text(encoding="utf-8")
