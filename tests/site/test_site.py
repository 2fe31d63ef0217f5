"""The static site in a browser, on a host that knows only Moodle's file types."""

import re

from playwright.sync_api import expect

from tests.browser.test_own_data import go_to
from tests.browser.visitor import Visitor

KEPT = "navigator.serviceWorker.controller"


def test_a_visited_site_works_offline_and_a_broken_update_leaves_it_whole(host, device):
    student = Visitor(page := device())
    page.goto(host.site + "index.html?pagina=leccion&forcedownload=0")
    student.ready()
    expect(page).to_have_title(re.compile("Lección"))
    go_to(student, "Plano")
    student.press("Mejor corte")
    page.wait_for_function(KEPT)
    large = [path for path, _ in host.sent if path.endswith(".gz")]
    assert len(large) == len(set(large)) == 4

    def update(outcome, missing="nothing"):
        """The host has a new version, with another icon."""

        def edit(path, content):
            if path.endswith(("index.html", "/", "offline.js")):
                content = content.replace(build, b"new").replace(b"/icon.svg", b"/icon.svg?new")
            return None if missing in path else content

        host.edit = edit
        assert outcome == page.evaluate("""async () => {
            const {installing} = await (await navigator.serviceWorker.ready).update()
            const ends = ["activated", "redundant"]
            while (!ends.includes(installing.state)) await new Promise((go) => setTimeout(go, 20))
            return installing.state
        }""")
        return page.evaluate("""async () => (await (await caches.open((await caches.keys())[0]))
            .keys()).map(({url}) => url.split("/").pop())""")

    build = re.search(rb"<!-- (\w+) -->", (host.folder / "mi sitio/index.html").read_bytes())[1]
    assert f"index.html?{build.decode()}" in update("redundant", missing="icon.svg")
    host.sent.clear()
    kept = update("activated")
    assert [name for name in kept if name.startswith(("index", "icon"))] in (
        ["index.html?new", "icon.svg?new"],
        ["icon.svg?new", "index.html?new"],
    )
    assert [path for path, _ in host.sent if "runtime" in path] == []

    host.edit = lambda _path, _content: None
    student.reload()
    student.sees("regiones: 2,")


def test_it_explains_why_it_cannot_start(host, device, site_folder):
    visitor = Visitor(device())
    visitor.page.goto((site_folder / "index.html").as_uri())
    visitor.sees("tiene que estar en una web")
    expect(visitor.page.locator("#page, #old-browser").filter(visible=True)).to_have_count(0)

    host.edit = lambda path, content: content[:1000] if path.endswith(".gz") else content
    visitor.page.goto(host.site)
    visitor.sees("No se ha podido cargar", "Volver a cargar")

    host.sent.clear()
    visitor.page.add_init_script("delete window.DecompressionStream")
    visitor.page.goto(host.site)
    visitor.sees("demasiado antiguo", "iOS 16.4")
    assert [path for path, _ in host.sent if path.endswith(".gz")] == []
