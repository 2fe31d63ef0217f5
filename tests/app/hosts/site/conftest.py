import os
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.app.hosts.site import hosting
from tests.programs import program

# A start of Python takes a few seconds on a quiet machine, and many on a busy one.
PATIENCE_SECONDS = 300
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Built once, even for several workers: the first builds it, and the others wait."""
    program("node")
    base = tmp_path_factory.getbasetemp()
    shared = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "built"
    try:
        shared.mkdir()
    except FileExistsError:
        deadline = time.monotonic() + 2 * PATIENCE_SECONDS
        while not (shared / "ended").exists() and time.monotonic() < deadline:
            time.sleep(0.2)
    else:
        try:
            hosting.build(shared / "mi sitio")
        finally:
            (shared / "ended").touch()
    assert (shared / "mi sitio" / "offline.js").exists()
    return shared / "mi sitio"


@pytest.fixture
def host(site_folder):
    """It serves the site from a subfolder with a space in its name, at `host.site`."""
    with hosting.Host(site_folder.parent) as running:
        running.site = f"{running.url}mi%20sitio/"
        yield running


@pytest.fixture
def device(browser):
    """`device()` is a tab in a browser of its own. The test fails on a page's error, on Python's
    traceback, on a socket, and on a request that leaves this computer."""
    contexts, problems = [], []

    def on_request(asked):
        if urlsplit(asked.url).hostname not in ("127.0.0.1", "localhost", None):
            problems.append(f"another host: {asked.url}")

    def new_tab(sockets=False, locale="es-ES", **options):
        contexts.append(
            context := browser.new_context(locale=locale, reduced_motion="reduce", **options)
        )
        context.set_default_timeout(60_000)
        context.on("request", on_request)
        page = context.new_page()
        page.on("pageerror", lambda error: problems.append(error.stack or str(error)))
        page.on("console", lambda said: "Traceback" in said.text and problems.append(said.text))
        page.on("websocket", lambda socket: sockets or problems.append(f"socket: {socket.url}"))
        return page

    yield new_tab
    for context in contexts:
        context.close()
    assert problems == []
