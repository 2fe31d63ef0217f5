"""The main job in Firefox and in WebKit, which is Safari's engine."""

import random

import pytest

pytest.importorskip("selenium", reason="these browsers are driven on Linux only")

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.benchmarks.browsing import _ON_SCREEN
from tests.browser.engines import firefox, webkit
from tests.browser.visitor import _LAYERS

SETTLED = "return document.documentElement.matches('[data-ready]:not([data-busy])')"
RECORD_ERRORS = """if (window.errors) return
    window.errors = []
    addEventListener("error", (event) => errors.push(event.message))
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)))"""
# The colours on the plane's canvas: a figure can hold its data and still paint nothing.
COLOURS = """const plot = Bokeh.index.find_one(Bokeh.documents[0].get_model_by_name("plano"))
    const {canvas, ctx} = plot.canvas_view.primary
    const {data} = ctx.getImageData(0, 0, canvas.width, canvas.height)
    return new Set(new Uint32Array(data.buffer)).size"""


class Tab:
    def __init__(self, driver):
        self.driver, self.run = driver, driver.execute_script

    def until(self, condition):
        return WebDriverWait(self.driver, 30, poll_frequency=0.1).until(lambda _: condition())

    def settled(self):
        self.until(lambda: self.run(SETTLED))
        self.run(RECORD_ERRORS)

    def sees(self, text):
        self.until(lambda: text in self.run("return document.body.innerText"))
        self.settled()

    def press(self, name):
        named = f"normalize-space(text())='{name}' or @aria-label='{name}'"
        path = f"//*[self::button or self::a][{named}]"
        [control, *_] = self.until(
            lambda: [e for e in self.driver.find_elements("xpath", path) if e.is_displayed()]
        )
        control.click()
        self.settled()

    def click(self, x, y):
        across, down = self.run(f"return ({_ON_SCREEN})(arguments)", "plano", x, y)
        actions = ActionChains(self.driver, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(round(across), round(down)).click()
        actions.perform()

    def layers(self, glyph):
        return self.run(f"return ({_LAYERS})(arguments)", "plano", glyph)

    def reload(self):
        assert self.run("return errors") == []
        self.driver.refresh()
        self.settled()


def cut_and_grow(tab):
    tab.sees("regiones: 1, puntos mal clasificados: 16")
    assert tab.run(COLOURS) > 20
    tab.click(3.6, 5)
    tab.sees("regiones: 2, puntos mal clasificados: 13")
    tab.press("Mejor corte")
    tab.sees("regiones: 3,")
    regions = tab.layers("Quad")[0]
    tab.reload()
    assert tab.layers("Quad")[0] == regions

    tab.press("Árbol automático")
    tab.sees("puntos mal clasificados: 0")
    assert tab.layers("Image")[0]["image"] == []
    tab.driver.find_element("xpath", "//button[normalize-space()='Bosque']").click()
    tab.until(lambda: tab.layers("Image")[0]["image"])
    votes = tab.layers("Image")[0]["image"]
    tab.driver.find_element("id", "trees").send_keys(Keys.ARROW_RIGHT * 3)
    tab.until(lambda: tab.layers("Image")[0]["image"] != votes)


def change_page(tab):
    tab.press("Explorar")
    tab.press("Sobreajuste")
    tab.until(lambda: "Sobreajuste" in tab.driver.title)
    tab.settled()
    tab.driver.back()
    tab.until(lambda: "Sobreajuste" not in tab.driver.title)
    tab.sees("Cortar aquí")


def upload(tab, path):
    noise = random.Random(0)  # too large for a link, so the browser has to keep the file
    places = [(noise.random(), noise.random()) for _ in range(1200)]
    rows = [f"{x:.6f},{y:.6f},{'ab'[x > 0.5]}" for x, y in places]
    path.write_text("\n".join(["año,peso,clase", *rows]), encoding="utf-8")
    tab.press("Datos")
    tab.driver.find_element("id", "table-file").send_keys(str(path))
    tab.press("Usar estos datos")
    tab.sees("regiones: 1,")
    tab.press("Mejor corte")
    tab.sees("¿año ≤")
    tab.reload()
    tab.sees("¿año ≤")


@pytest.mark.parametrize("engine", [firefox, webkit])
def test_the_main_job_with_a_reload_an_upload_and_a_download(engine, server, tmp_path):
    downloads = tmp_path / "downloads"
    downloads.mkdir()
    with engine(downloads) as driver:
        tab = Tab(driver)
        driver.get(server.url)
        cut_and_grow(tab)
        change_page(tab)
        upload(tab, tmp_path / "datos.csv")

        tab.press("Compartir")
        tab.press("Reglas")
        rules = tab.until(lambda: b"".join(f.read_bytes() for f in downloads.glob("*.txt")))
        assert rules.decode().count("entonces") == 2
        assert "si año es menor o igual que" in rules.decode()
        assert tab.run("return errors") == []
