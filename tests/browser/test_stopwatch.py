"""The benchmarks' stopwatch ends on the frame that shows the result."""

from tests.benchmarks.stopwatch import cuts
from tests.browser.activity import boxes

PLANE = "Bokeh.index.find_one(Bokeh.documents[0].get_model_by_name('plano'))"
# As on a busy machine: a paint is put off for a frame, and the page is held up for longer.
OVERDUE_PAINT = """async (plot) => {
    const paint = plot.paint
    await new Promise((done) => {
        plot.paint = () => done(paint.call(plot))
        plot.request_paint()
    })
    plot.paint = paint
    plot.request_paint()
    for (const start = performance.now(); performance.now() - start < 25; );
    plot.request_paint()
}"""
# So that a stopwatch which did not wait for Bokeh would stop first.
LATE_PAINTS = """(plot) => {
    const paint = plot.throttled_paint
    plot.throttled_paint = async () => void setTimeout(paint, 500)
}"""


def test_a_cut_is_timed_after_bokeh_has_dropped_an_overdue_paint(visit):
    student = visit()
    student.page.evaluate_handle(PLANE).evaluate(OVERDUE_PAINT)
    assert next(cuts(student)) > 0
    assert len(boxes(student)) == 2


def test_it_waits_for_the_plot_to_be_painted(visit):
    student = visit()
    plot = student.page.evaluate_handle(PLANE)
    plot.evaluate(LATE_PAINTS)
    before = plot.evaluate("(plot) => plot._render_count")
    next(cuts(student))
    assert plot.evaluate("(plot) => plot._render_count") > before
