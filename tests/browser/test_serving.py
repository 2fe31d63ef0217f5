"""The page connects however the server is reached."""

import base64
import random

from playwright.sync_api import expect

from corta_el_plano.live.link.link import say
from tests.benchmarks.browsing import on_screen, record_traffic
from tests.serving import PANEL_SERVE, Server, launch

LONGEST_URL = 2 * 2**20  # Chromium's limit


def open_and_cut(page, url):
    """A cut is Python's answer, so it shows that the websocket works both ways."""
    page.goto(url)
    page.wait_for_selector("html[data-ready]", state="attached")
    page.mouse.click(*on_screen(page, 5, 5))
    expect(page.get_by_text("regiones: 2,").first).to_be_visible()


def test_nothing_is_asked_of_another_host_and_nothing_fails(browser, server):
    with browser.new_page(locale="es-ES") as page:
        failures = []
        page.on("response", lambda reply: reply.status >= 400 and failures.append(reply.url))
        page.on("pageerror", lambda error: failures.append(error))
        traffic = record_traffic(page)
        open_and_cut(page, server.url)
    assert traffic.outside(server.url) == []
    assert failures == []


def test_the_page_connects_by_another_name_and_port(browser, server):
    # As behind `docker run -p 8080:5006` on a LAN; and the page is no secure context there.
    rule = f"--host-resolver-rules=MAP aula.test:8080 127.0.0.1:{server.port}"
    with launch(browser.browser_type, rule, "--no-proxy-server") as mapped:
        page = mapped.new_page(locale="es-ES")
        open_and_cut(page, "http://aula.test:8080/")
        assert page.evaluate("isSecureContext") is False


def test_the_longest_link_gets_the_notice_and_a_working_page(browser, server):
    # Random, because the session token compresses the query.
    noise = base64.urlsafe_b64encode(random.Random(0).randbytes(LONGEST_URL)).decode()
    with browser.new_page(locale="es-ES") as page:
        page.goto(f"{server.url}?estado=1.{noise}"[: LONGEST_URL - 100])
        page.wait_for_selector("html[data-ready]", state="attached")
        expect(page.get_by_text(str(say("oversized"))).first).to_be_visible()
        page.mouse.click(*on_screen(page, 5, 5))
        expect(page.get_by_text("regiones: 2,").first).to_be_visible()


def test_panel_serve_gives_the_same_app_and_its_links_work(browser):
    with Server(PANEL_SERVE) as server, browser.new_page(locale="es-ES") as page:
        assert server.url.endswith("/app")
        open_and_cut(page, server.url)
        page.wait_for_url("**/app?*estado=*")
        page.reload()
        expect(page.get_by_text("regiones: 2,").first).to_be_visible()
