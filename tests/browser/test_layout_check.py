"""The layout check finds each kind of fault, and lets sound layouts pass."""

import pytest

from tests.browser.layout import faults

BAR = "<nav style='position: fixed; inset: auto 0 0; height: 60px; background: #fff'>Barra</nav>"
LOW = "<div style='height: 520px'></div><button>Opción</button>"
NARROW = "width: 30px; white-space: nowrap"
FAULTY = [
    ("sideways scroll", "<p style='width: 500px'>Ancho</p>"),
    ("clipped text", f"<p style='{NARROW}; overflow: hidden'><b>0,108 de error</b></p>"),
    ("clipped text", "<p style='height: 20px; overflow: hidden'>Una<br>Dos</p>"),
    ("text out of its box", f"<p style='{NARROW}; border: 1px solid'>0,108 de error</p>"),
    ("text over text", "<div style='height: 0'>Una</div><div>Dos</div>"),
    ("covered control", LOW + BAR),
    ("unreachable control", "<input style='position: fixed; top: 600px'>"),
    ("collapsed plot", "<div data-plot style='height: 190px'></div>"),
    ("collapsed plot", "<div data-plot style='height: 300px; width: 100px'></div>"),
    ("collapsed sketch", "<svg class='sketch'><rect class='ground' width='99' height='99'/></svg>"),
]


@pytest.fixture
def page(browser):
    with browser.new_context(locale="es-ES", viewport={"width": 375, "height": 553}) as context:
        yield context.new_page()


def test_each_kind_of_fault_is_found(page):
    for kind, html in FAULTY:
        page.set_content(f"<!doctype html>{html}")
        assert [fault.split(":")[0] for fault in faults(page)] == [kind], html


def test_what_scrolling_shows_is_sound_and_the_page_is_left_in_place(page):
    page.set_content(
        f"""<!doctype html>{LOW}{BAR}<div data-plot style="height: 200px"></div>
        <div data-plot id="small" style="height: 100px"></div>
        <p style="{NARROW}; overflow: auto">Una tabla ancha <button>Al final</button></p>
        <p style="{NARROW}; overflow: hidden; clip-path: inset(50%)">Para lectores de pantalla</p>
        <div style="height: 60px"></div>"""
    )
    assert faults(page, glanced="#small") == []
    assert page.evaluate("scrollY") == 0
