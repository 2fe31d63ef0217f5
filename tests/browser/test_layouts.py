"""What is in view at once on each screen, and what the «×2» marks leave clear."""

from itertools import combinations

import numpy as np
from playwright.sync_api import expect

from corta_el_plano.plane.datasets import shipped_points
from tests.browser.test_own_data import accept, upload
from tests.browser.visitor import overlap

UPRIGHT, ON_ITS_SIDE = (390, 664), (750, 340)
POINT = shipped_points("lunas").X[0]
FINGER = 43.9  # 44 px, less what rounding takes

# Inside the window, and with nothing else on top of it.
_HIDDEN = """(selectors) => selectors.filter((selector) => {
    const element = document.querySelector(selector)
    const {top, bottom, left, width} = element.getBoundingClientRect()
    const isOnTop = (y) => element.contains(document.elementFromPoint(left + width / 2, y))
    return !(isOnTop(top + 2) && isOnTop(bottom - 2))
})"""

_CAN_ALL_SHOW = f"""(selectors) => Array.from({{length: 200}}).some((_, step) => {{
    scrollTo(0, 10 * step)
    return !({_HIDDEN})(selectors).length
}})"""

# From either end of the page.
_TAKES_FOCUS_IN_SIGHT = f"""(selector) => [0, 9999].every((start) => {{
    const control = document.querySelector(selector)
    control.blur()
    scrollTo(0, start)
    control.focus()
    control.scrollIntoView({{block: "nearest"}})
    return !({_HIDDEN})([selector]).length
}})"""

_SMALL = """(least) => [...document.querySelectorAll("main :is(button, select, summary, input)")]
    .map((control) => control.closest("label") ?? control)
    .filter((it) => it.offsetWidth && Math.min(it.offsetWidth, it.offsetHeight) < least)
    .map((control) => control.outerHTML)"""

# As Bokeh paints them: [left, top, right, bottom].
_MARKS = """() => {
    const drawn = (name) => Bokeh.index.find_one(Bokeh.documents[0].get_model_by_name("plano")
        .renderers.find(({data_source}) => data_source.name === `plano-${name}`)).glyph
    const [labels, dots] = [drawn("labels"), drawn("dots")]
    const around = (x, y, across, down = across) =>
        ({left: x - across, top: y - down, right: x + across, bottom: y + down})
    return [
        labels.labels.flatMap((label, at) => {
            const {width, height} = label.size()
            const x = labels.sx[at] + labels.x_offset.get(at)
            const y = labels.sy[at] + labels.y_offset.get(at)
            // A digit is shorter than its line.
            return labels.text_alpha.get(at) ? [around(x, y, width / 2 - 0.5, height / 3.5)] : []
        }),
        Array.from(dots.sx, (x, at) => around(x, dots.sy[at], dots.size.get(at) / 2)),
    ]
}"""


def crowded_table():
    lines = ["longitud del pico en milímetros,masa corporal al final de la temporada,especie"]
    for row, (x, y) in enumerate(np.random.default_rng(0).integers(1000, 9999, (120, 2))):
        lines.append(f"{x},{y},Pingüino_del_mar_de_Weddell_{row % 6}")
    return "\n".join(lines).encode()


def computed(student):
    expect(student.page.get_by_role("progressbar")).to_have_count(0, timeout=120_000)
    student.settled()


def assert_together(student, *groups):
    """Each group is a control and what it changes. On a phone, either way up, they show at once."""
    page = student.page
    computed(student)
    for size in (ON_ITS_SIDE, UPRIGHT):
        page.set_viewport_size({"width": size[0], "height": size[1]})
        student.settled()
        for group in groups:
            assert page.evaluate(_TAKES_FOCUS_IN_SIGHT, group[0]), (size, group[0])
            assert page.evaluate(_CAN_ALL_SHOW, list(group)), (size, group)
        assert page.evaluate(_SMALL, FINGER) == []
        student.assert_no_sideways_scroll()


def assert_tap_is_answered(student, place, figure, answer):
    for start in (0, 9999):
        student.page.evaluate("(y) => scrollTo(0, y)", start)
        student.tap(*place, figure)
        assert student.page.evaluate(_HIDDEN, [answer, f"#plot-{figure}"]) == []


def test_a_control_and_what_it_changes_are_in_view_at_once(visit):
    student = visit("?pagina=sobreajuste", phone=True, size=UPRIGHT)
    home, plane = student.address.split("?")[0], "#plot-plano"

    def go(page):
        student.page.goto(f"{home}?pagina={page}")
        student.ready()
        computed(student)

    student.press("Menos")
    assert_tap_is_answered(student, POINT, "plano", "#path")
    assert_together(
        student,
        ("#depth", plane, "#figures", "#plot-curvas"),
        ("#resampled", plane),
        ("[aria-label='Punto siguiente']", plane, "#path"),
    )

    go("bosque")
    assert_tap_is_answered(student, POINT, "plano", "#ballot .remark")
    student.page.get_by_text("Más opciones").click()
    controls = ("#trees", "[aria-label='Árbol 8']", "#leaf", "#resample")
    assert_together(
        student, *((each, plane, "#figures") for each in controls), ("#along input", "#plot-curvas")
    )

    go("boosting")
    assert_tap_is_answered(student, (3, 0), "residuos", "#hand")
    wave = ("#plot-onda", "#plot-residuos", "#errors")
    stump = ("#stump", "#plot-residuos", "#notice")
    assert_together(student, stump, ("#rounds", *wave), ("#new_points", *wave))
    student.choose("Clasificación: el plano")
    maps = ("#plot-boosting", "#plot-bosque", "#scores")
    assert_together(student, ("#plane_rounds", *maps), ("#plane_new_points", *maps))

    go("dibujar")
    student.page.get_by_text("Dibujar con el teclado").click()
    assert_together(student, *((each, plane) for each in ("#undo", "#x", "#apply")))

    go("tablas")
    student.press("edad")
    assert_together(student, ("#hand-along", "#hand-readout", "#hand-cut"))


def test_the_marks_of_repeated_points_cover_nothing_at_any_size(visit):
    student = visit("?pagina=bosque")
    student.press("Árbol 2")
    for width, height in ((1366, 768), UPRIGHT, (1920, 1080), ON_ITS_SIDE):
        student.page.set_viewport_size({"width": width, "height": height})
        student.settled()
        student.settled()
        labels, dots = student.page.evaluate(_MARKS)
        assert len(labels) >= (20 if width > 1000 else 5)
        assert not any(overlap(*pair) for pair in combinations(labels, 2))
        assert not any(overlap(label, dot) for label in labels for dot in dots)


def test_six_long_names_and_a_deep_tree_fit_every_screen(visit):
    student = visit("?pagina=sobreajuste", size=UPRIGHT)
    page = student.page
    student.press("Datos", "Leer lo pegado")
    expect(page.locator("#data-problem")).to_be_in_viewport(ratio=1)
    upload(student, crowded_table())
    accept(student)
    student.slide("Profundidad máxima", 6)
    student.press("Punto siguiente")
    assert_together(student, ("#depth", "#plot-plano", "#figures"))

    for width, key in ((1366, "Shift"), (1024, "p")):
        page.set_viewport_size({"width": width, "height": 768})
        student.keys(key)
        student.assert_no_sideways_scroll()
        assert page.evaluate(_CAN_ALL_SHOW, ["#depth", "#plot-plano", "#figures", ".diagram"])
        assert page.evaluate(_TAKES_FOCUS_IN_SIGHT, "#resampled")


def test_a_small_tree_shows_whole_in_its_card(visit):
    student = visit("?pagina=tablas")
    student.press("Siguiente", "murió")
    computed(student)
    assert student.page.locator(".diagram").first.evaluate(
        "(it) => it.scrollWidth <= it.clientWidth && it.scrollHeight <= it.clientHeight"
    )
