"""The longest link that the app opens works behind the manual's nginx, in every header."""

import random
import re
import string

import msgspec
from playwright.sync_api import expect

from corta_el_plano.live.link import link as links
from tests.browser.activity import boxes
from tests.faulty import FaultyLink
from tests.programs import program
from tests.proxy import NGINX, nginx
from tests.serving import ROOT, Server


def longest_state():
    """Noise that nothing can compress, in another page's section, which is left as it is."""
    noise = "".join(random.Random(0).choices(string.ascii_letters, k=2 * links.LONGEST_READ))
    for length in range(len(noise) // 2 + 1000, 0, -10):
        section = msgspec.json.encode({"noise": noise[:length]})
        state = links.encode(links.SavedWork(sections={"bosque/lunas": msgspec.Raw(section)}))
        if len(state) <= links.LONGEST_READ:
            return state


def test_it_loads_reloads_and_reconnects(visit, tmp_path):
    program(NGINX or "nginx")
    state = longest_state()
    assert len(state) > links.LONGEST_READ - 20
    manual = (ROOT / "docs" / "deployment.md").read_text(encoding="utf-8")
    [directives] = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)
    with (
        Server() as server,
        FaultyLink(server.port) as link,
        nginx(directives.replace("http://127.0.0.1:5006/", link.url), tmp_path) as url,
    ):
        # Without the final slash, so that a redirection has to carry it too.
        student = visit(f"?estado={state}", url=f"{url}plano", tolerate="WebSocket")
        student.reload()
        link.silence()
        link.drop()
        expect(student.page.locator("#offline")).to_be_visible()
        link.mend()
        student.ready()
        assert student.address == f"{url}plano/?estado={state}"
        assert len(link.asked_for("/ws$")) == 3  # no attempt was refused
        student.press("Mejor corte")
        assert len(boxes(student)) == 2
        student.page.close()
