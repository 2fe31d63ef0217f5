import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import LAPTOP, PHONE, Visitor

# Only a failing check waits this long, so it can be generous to a busy machine.
expect.set_options(timeout=20_000)


@pytest.fixture
def visit(browser, request):
    """Opens the app as a new visitor: `visit()`, `visit("?pagina=…", phone=True)`.

    `url` replaces the shared server's. The test fails on any page error, any request to another
    host, and any console error but those that match the pattern `tolerate`. Animations are off
    without `motion`, since a browser with no graphics card spends long on them.
    """
    contexts, problems = [], []

    def open_tab(
        query="", phone=False, size=None, url=None, tolerate=None, motion=False, locale="es-ES"
    ):
        if url and not tolerate:  # a test's own server stops before its tabs close
            tolerate = "ERR_CONNECTION_REFUSED"
        url = url or request.getfixturevalue("server").url
        width, height = size or (PHONE if phone else LAPTOP)
        context = browser.new_context(
            locale=locale,
            viewport={"width": width, "height": height},
            has_touch=phone,
            is_mobile=phone,
            reduced_motion="no-preference" if motion else "reduce",
        )
        contexts.append(context)

        def on_console(message):
            if message.type == "error" and not (tolerate and re.search(tolerate, message.text)):
                problems.append(f"console: {message.text} ({message.location['url']})")

        def on_request(asked):
            if urlsplit(asked.url).netloc not in (urlsplit(url).netloc, ""):  # data: has none
                problems.append(f"another host: {asked.url}")

        page = context.new_page()
        page.on("console", on_console)
        page.on("pageerror", lambda error: problems.append(f"page: {error.stack or error}"))
        page.on("request", on_request)
        page.on("websocket", on_request)
        page.goto(url + query)
        visitor = Visitor(page)
        visitor.ready()
        return visitor

    yield open_tab
    for context in contexts:
        context.close()
    assert problems == []
