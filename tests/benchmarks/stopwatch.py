"""Times any input on the app's pages, in the browser, so that a slider and a cut compare."""

from itertools import cycle

from tests.benchmarks.browsing import VIEWPORT, on_screen
from tests.browser.visitor import Visitor

# Long enough for the pointer's preview to be painted before the click.
REST_MS = 60
# Each vertical cut leaves training points on both sides.
CUTS_AT = (2, 3, 4, 5, 6, 7, 8)

_START = """(input) => {
    const root = document.documentElement
    const plots = [...Bokeh.index.all_views()].filter((view) => view.frame)
    // Not `plot.ready`: when a paint is overdue and another is asked for, Bokeh paints once and
    // drops the first one's promise, so that `ready` never settles again.
    const stale = (plot) =>
        plot.is_displayed && (plot._invalidate_all || plot._invalidated_painters.size > 0)
    // A task queued from an animation frame runs once that frame is painted.
    const painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))
    window.stopwatch = new Promise((resolve, reject) => {
        let start
        let stage = "was never seen"
        const observer = new MutationObserver(async () => {
            if (root.hasAttribute("data-busy") || document.getElementById("progress")) return
            observer.disconnect()
            stage = "was answered, but never painted"
            do await painted()
            while (plots.some(stale))
            resolve(performance.now() - start)
        })
        addEventListener(input, (event) => {
            start = event.timeStamp
            stage = "was never answered"
            observer.observe(root, {subtree: true, childList: true, attributeFilter: ["data-busy"]})
        }, {capture: true, once: true})
        setTimeout(() => reject(new Error(`${input} ${stage}`)), 25000)
    })
}"""


def open_tab(browser, url):
    visitor = Visitor(browser.new_page(locale="es-ES", viewport=VIEWPORT))
    visitor.page.goto(url)
    visitor.ready()
    return visitor


def timed(page, event, cause):
    """Milliseconds from `cause`'s `event` to the painted result. Fails if the state stays put."""
    page.wait_for_timeout(REST_MS)
    before = page.evaluate("location.href")
    page.evaluate(_START, event)
    cause()
    elapsed = page.evaluate("window.stopwatch")
    page.wait_for_function("(before) => location.href !== before", arg=before)
    return elapsed


def slider_step(page, slider, key):
    page.focus(f"#{slider}")
    return timed(page, "keydown", lambda: page.keyboard.press(key))


def cuts(visitor):
    """The milliseconds of one cut after another on the main page, on trees of 2 to 8 regions."""
    page = visitor.page
    for x in cycle(CUTS_AT):
        page.mouse.move(*on_screen(page, x, 5))
        page.mouse.down()
        yield timed(page, "pointerup", page.mouse.up)
        if x == CUTS_AT[-1]:
            visitor.press("Empezar de nuevo")
