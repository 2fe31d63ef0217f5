"""The lobby of «Aula», in a browser that has never seen the server's rooms."""

import signal

import pytest
from playwright.sync_api import expect

from tests.serving import COMMAND, PANEL_SERVE, Server


@pytest.mark.parametrize("command", [COMMAND, PANEL_SERVE], ids=["command", "panel serve"])
def test_the_key_opens_the_rooms_from_another_address_and_leaves_the_address_bar(visit, command):
    with Server(command) as server:
        teacher = visit("?pagina=aula", url=server.url, tolerate="ERR_CONNECTION")
        teacher.press("Crear aula")
        code = teacher.page.inner_text("#code")
        teacher.page.close()
        elsewhere = server.url.replace("127.0.0.1", "localhost")

        owner = visit(server.key, url=elsewhere, tolerate="ERR_CONNECTION")
        assert "clave" not in owner.address
        owner.page.goto(f"{elsewhere}?pagina=aula")
        owner.ready()
        owner.press("Seguir")
        expect(owner.page.locator("#code")).to_have_text(code)

        # Pasted into a page that is already open, the key loads nothing by itself.
        other = visit("?pagina=aula", url=elsewhere, tolerate="ERR_CONNECTION")
        expect(other.page.locator("#past")).to_have_count(0)
        other.page.goto(other.address + server.key)
        other.sees(code)
        assert "clave" not in other.address
        assert server.output.count(server.key[len("#clave=") :]) == 1
        other.page.close()

        first_key = server.key
        server.stop(signal.SIGKILL)
        server.start()
        owner.reload()
        expect(owner.page.locator("#code")).to_have_text(code)
        assert server.key != first_key


def test_a_phone_shows_the_planning_only_to_one_who_asks_for_it(visit):
    phone = visit("?pagina=aula", phone=True)
    expect(phone.button("Crear aula")).to_be_hidden()
    phone.press("Preparar un aula o una tarea")
    expect(phone.button("Crear aula")).to_be_visible()
