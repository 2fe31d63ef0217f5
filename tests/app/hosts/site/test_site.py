"""The static site in a browser, on a host that knows only Moodle's file types."""

import random
import re
import threading
from pathlib import Path

from playwright.sync_api import expect

from tests.app.hosts.site.hosting import Host
from tests.app.sheets import workbook
from tests.browser.activity import boxes
from tests.browser.test_own_data import accept, download, go_to, measurements, shared_link, upload
from tests.browser.visitor import Visitor

INPUTS = Path(__file__).parents[2] / "inputs"
KEPT = "navigator.serviceWorker.controller"


def reads_a_dos_file(student):
    """Only chardet tells that this is not Windows's encoding."""
    upload(student, (INPUTS / "misread" / "excel_msdos.csv").read_bytes())
    expect(student.page.locator("#draft")).to_contain_text("Puntuación", timeout=60_000)


def test_chardet_is_fetched_when_a_file_needs_it(host, device):
    student = Visitor(device(service_workers="block"))
    student.page.goto(host.site)
    student.ready()
    assert not any("late.tar" in path for path, _ in host.sent)
    reads_a_dos_file(student)


def test_it_shows_at_once_and_works_with_own_data(host, device):
    may_arrive = threading.Event()
    host.edit = lambda path, content: content if "app.tar" not in path or may_arrive.wait() else b""
    student = Visitor(page := device())
    page.goto(host.site)
    page.wait_for_function("window.Bokeh?.documents[0]?.is_idle")
    page.wait_for_function("document.querySelector('#loading progress').value > 0.5")
    assert len(student.layers("Scatter")[0]["x"]) == 44
    student.sees("regiones: 1,", "Cargando…")
    student.assert_accessible()
    student.button("Mejor corte").click()  # it waits for its turn
    may_arrive.set()
    student.ready()
    student.sees("regiones: 2, puntos mal clasificados: 13")
    expect(page.locator("#loading")).to_be_hidden()

    go_to(student, "Aula")
    student.sees("«Aula» y «Curso» necesitan el servidor", "corta-el-plano --lan")
    page.go_back()
    student.sees("regiones: 2,")

    rows = [["largo", "ancho", "tipo"], *([n, n % 7, "ab"[n > 20]] for n in range(40))]
    upload(student, workbook(Hoja=rows), "datos.xlsx")
    expect(page.get_by_text("40 filas y 3 columnas")).to_be_visible(timeout=60_000)
    accept(student)
    upload(student, measurements(1200))
    expect(page.get_by_text("1200 filas y 3 columnas")).to_be_visible(timeout=60_000)
    accept(student)
    student.press("Mejor corte", "Compartir")
    assert download(student, "Reglas").decode().count("entonces") == 2
    saved, regions = download(student, "Guardar el trabajo"), boxes(student)
    student.press("Cerrar", "Deshacer")
    with page.expect_event("load"):
        upload(student, saved, label="Abrir un trabajo")
    student.ready()
    expect(page.get_by_text("regiones: 2,").first).to_be_visible(timeout=60_000)
    assert boxes(student) == regions

    # A link holds its data where the host does not see it. It is no longer than the server's.
    draw = random.Random(0).random
    cells = "\n".join(f"{draw():.12f}\t{draw():.12f}\t{'ab'[n % 2]}" for n in range(160))
    student.press("Datos")
    page.get_by_label("O pega celdas").fill(f"alto\tbajo\ttipo\n{cells}")
    student.press("Leer lo pegado")
    student.sees("160 filas")
    accept(student)
    link = shared_link(student)
    assert link.startswith(f"{host.site}#estado=")
    friend = Visitor(device())
    friend.page.goto(link)
    friend.ready()
    friend.sees("120 puntos")


def test_a_visited_site_works_offline_and_a_broken_update_leaves_it_whole(host, device):
    student = Visitor(page := device())
    page.goto(host.site + "index.html?pagina=leccion&forcedownload=0")
    student.ready()
    expect(page).to_have_title(re.compile("Lección"))
    go_to(student, "Plano")
    student.press("Mejor corte")
    page.wait_for_function(KEPT)
    large = [path for path, _ in host.sent if path.endswith(".gz")]
    assert len(large) == len(set(large)) == 6

    def update(outcome, missing="nothing"):
        """The host has a new version, with another style sheet."""

        def edit(path, content):
            if path.endswith(("index.html", "/", "offline.js")):
                content = content.replace(build, b"new").replace(b"/base.css", b"/base.css?new")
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
    assert f"index.html?{build.decode()}" in update("redundant", missing="base.css")
    host.sent.clear()
    kept = update("activated")
    assert [name for name in kept if name.startswith(("index", "base"))] in (
        ["index.html?new", "base.css?new"],
        ["base.css?new", "index.html?new"],
    )
    assert [path for path, _ in host.sent if "runtime" in path] == []

    host.edit = lambda _path, _content: None
    student.reload()
    student.sees("regiones: 2,")
    reads_a_dos_file(student)


def test_it_explains_why_it_cannot_start(host, device, site_folder):
    visitor = Visitor(device())
    visitor.page.goto((site_folder / "index.html").as_uri())
    visitor.sees("tiene que estar en un sitio web")
    expect(visitor.page.locator("#page, #old-browser").filter(visible=True)).to_have_count(0)

    host.edit = lambda path, content: content[:1000] if path.endswith(".gz") else content
    visitor.page.goto(host.site)
    visitor.sees("No se pudo cargar", "Volver a cargar")

    # Another host, since the last visit's downloads may still be arriving at the first.
    with Host(site_folder) as another:
        visitor.page.add_init_script("delete window.DecompressionStream")
        visitor.page.goto(another.url)
        visitor.sees("demasiado antiguo", "iOS 16.4")
    assert [path for path, _ in another.sent if path.endswith(".gz")] == []
