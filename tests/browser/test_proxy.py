"""The app behind a real nginx under a path prefix, configured as the manual says."""

import os
import random
import re

import pytest
from playwright.sync_api import expect

from corta_el_plano.live.link.link import LONGEST
from tests.browser.activity import boxes
from tests.proxy import NGINX, nginx
from tests.serving import ROOT, Server

pytestmark = pytest.mark.skipif(NGINX is None or os.name == "nt", reason="needs nginx on POSIX")


@pytest.fixture
def proxied(tmp_path):
    """A server, and its address through the proxy. Nothing is served outside the prefix."""
    manual = (ROOT / "docs" / "deployment.md").read_text(encoding="utf-8")
    [directives] = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
    with (
        Server() as server,
        nginx(directives.replace(":5006", f":{server.port}"), tmp_path) as url,
    ):
        yield server, f"{url}plano/"


def test_the_work_survives_a_reload_every_header_link_and_a_restart(proxied, visit):
    server, url = proxied
    student = visit(url=url.rstrip("/"), tolerate="status of 502")
    page = student.page
    student.click(5, 5)
    student.press("Mejor corte")
    cuts = boxes(student)
    assert len(cuts) == 3
    assert student.address.startswith(f"{url}?estado=")
    student.reload()
    assert boxes(student) == cuts

    for name in (*page.locator("#pages a").all_text_contents(), "Plano"):
        student.go(name)
        student.ready()
        expect(page.locator("#pages [aria-current=page]")).to_have_text(name)
        assert student.address.startswith(url)
    assert boxes(student) == cuts

    server.stop()
    student.sees("Se perdió la conexión")
    server.start()
    student.ready()
    assert boxes(student) == cuts
    student.press("Deshacer")
    assert len(boxes(student)) == 2


def test_a_link_near_the_longest_gets_through(proxied, visit):
    _, url = proxied
    noise = random.Random(0)  # so that neither the link nor the session token can shrink it
    rows = [f"{noise.random():.9f}\t{noise.random():.9f}\t{'ab'[n % 2]}" for n in range(256)]
    teacher = visit(url=url)
    teacher.press("Datos")
    teacher.page.get_by_label("O pega celdas").fill("\n".join(["x\ty\tclase", *rows]))
    teacher.press("Leer lo pegado", "Usar estos datos")
    expect(teacher.page).to_have_url(re.compile("estado="))
    teacher.press("Mejor corte", "Compartir")
    link = teacher.page.get_by_role("textbox", name="Enlace").input_value()
    assert link.startswith(url)
    assert len(link) > 0.9 * LONGEST
    assert boxes(visit(url=link)) == boxes(teacher)
