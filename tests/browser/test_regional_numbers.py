"""A chart's ticks, which a script writes, have the marks that Python writes."""

import pytest

_TICKS = """() => [...Bokeh.documents[0].all_models]
    .find((model) => model.type === "CustomJSTickFormatter")
    .doFormat([-0.25, 5000, 12500], {loc: 0})"""


# In English, a browser in Spain gets en-ES, which it may not know itself.
@pytest.mark.parametrize(
    ("query", "locale", "ticks"),
    [
        ("", "es-MX", ["−0.25", "5000", "12,500"]),
        ("&lang=en", "es-ES", ["−0,25", "5000", "12.500"]),
    ],
)
def test_ticks_follow_the_region(visit, query, locale, ticks):
    assert visit(f"?pagina=plano{query}", locale=locale).page.evaluate(_TICKS) == ticks


def test_ticks_are_painted_again_when_the_marks_change(visit):
    tab = visit("?pagina=bosque", locale="es-BO")
    tab.page.evaluate("""() => {
        const pen = CanvasRenderingContext2D.prototype, fillText = pen.fillText
        window.painted = []
        pen.fillText = function (...args) { painted.push(args[0]); fillText.apply(this, args) }
        document.querySelector('[data-language=en]').click()
    }""")
    tab.page.wait_for_function("painted.includes('0.5')")
