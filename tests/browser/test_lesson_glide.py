"""A chart's marks glide to their new heights, and end where Python put them."""

import pytest

from corta_el_plano.lesson.shared import chain as chains
from corta_el_plano.pages.boosting.wave import wave

_RECORD = """() => {
    const source = Bokeh.documents[0].get_model_by_name("residuos-dots")
    window.heights = []
    source.properties.data.change.connect(() => heights.push(source.data.y[20]))
}"""
_ARRIVED = "(goal) => Math.abs(heights.at(-1) - goal) < 1e-6"


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_residuals_shrink_unless_motion_is_unwanted_and_a_reply_on_the_way_does_no_harm(
    visit, motion
):
    student = visit("?pagina=leccion&escena=boosting")
    student.page.emulate_media(reduced_motion=motion)
    student.slide("Corte", 67)
    student.page.evaluate(_RECORD)
    student.press("Sumar")
    student.slide("Corte", 20)  # its reply leaves the residuals as they are
    left = chains.residuals((wave().gap_near(3.35),))
    student.page.wait_for_function(_ARRIVED, arg=float(left[20]))
    assert student.layers("Scatter", "residuos")[0]["y"] == pytest.approx(left)
    seen = {round(height, 5) for height in student.page.evaluate("heights")}
    assert (len(seen) == 1) == (motion == "reduce")
