"""The page outlives its server."""

import pytest
from playwright.sync_api import expect

from tests.browser.activity import boxes
from tests.serving import COMMAND, PANEL_SERVE, Server

# Chromium itself logs each poll that finds no server; no script can silence that.
REFUSED = r"^Failed to load resource: net::ERR_CONNECTION_REFUSED$"


@pytest.mark.parametrize("command", [COMMAND, PANEL_SERVE], ids=["command", "panel serve"])
def test_after_a_restart_the_page_comes_back_by_itself_with_the_cuts(visit, command):
    with Server(command) as server:
        student = visit(url=server.url, tolerate=REFUSED)
        notice = student.page.get_by_role("alert")
        student.press("Cortar aquí", "Mejor corte")
        cuts = boxes(student)
        assert len(cuts) == 3

        server.stop()
        expect(notice).to_contain_text("Se perdió la conexión")
        server.start()
        student.ready()
        expect(notice).to_have_count(0)
        assert boxes(student) == cuts

        student.press("Deshacer")
        assert boxes(student) == [(0, 5, 0, 10), (5, 10, 0, 10)]
        student.page.close()  # or it would see the server stop once more
