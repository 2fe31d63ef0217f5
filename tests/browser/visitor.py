"""One browser tab, driven as a student would. Places are in a figure's own units."""

from functools import cached_property

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.benchmarks.browsing import on_screen
from tests.programs import SCRIPTS

LAPTOP = (1366, 768)
SMALL_LAPTOP = (1280, 720)
PHONE = (390, 844)
DRAG_STEPS = 8
# CI installs it. It has rules that the copy inside the Python package lacks.
_NPM_AXE = SCRIPTS / "node_modules" / "axe-core" / "axe.min.js"
_VIOLATIONS = "axe.run({resultTypes: ['violations']}).then(({violations}) => violations)"

_LAYERS = """([name, glyph]) => Bokeh.documents[0].get_model_by_name(name).renderers
    .filter((renderer) => renderer.glyph.type === glyph)
    .map(({data_source}) => Object.fromEntries(data_source.columns().map((column) => [
        column,
        Array.from(data_source.get(column), (cell) => ArrayBuffer.isView(cell) ? [...cell] : cell),
    ])))"""

_MENU_HIDING = """(name) => {
    const entry = [...document.querySelectorAll("#folded :is(a, button)")]
        .find((each) => (each.getAttribute("aria-label") ?? each.textContent) === name)
    const own = entry?.closest(".menu")?.firstElementChild
    return entry && !entry.offsetWidth && (own?.offsetWidth ? own.id : "menu")
}"""

# Bokeh lays a resized figure out a frame later, and Chromium holds input back until a frame.
# The address changes on a timer that a frame sets.
_TWO_FRAMES = """new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => requestAnimationFrame(done))))"""
# A test can be as quick as a double tap, whose second half a new screen ignores.
_NOT_SHIELDED = "(pixel) => document.elementFromPoint(...pixel)?.id !== 'echo'"


def screen_boxes(shapes):
    return shapes.evaluate_all("(all) => all.map((one) => one.getBoundingClientRect().toJSON())")


def overlap(one, other):
    return all(
        one[start] < other[end] and other[start] < one[end]
        for start, end in (("left", "right"), ("top", "bottom"))
    )


class Visitor:
    """Every action returns once the server has answered it."""

    def __init__(self, page):
        self.page = page

    def ready(self):
        # This looks at every frame. A wait for a selector looks up to half a second late.
        self.page.wait_for_function("!!document.querySelector('html[data-ready]')")
        self.settled()

    def settled(self):
        self.page.wait_for_function("!document.documentElement.hasAttribute('data-busy')")
        self.page.evaluate(_TWO_FRAMES)

    def resize(self, size):
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.evaluate(_TWO_FRAMES)

    def reload(self):
        self.page.reload()
        self.ready()

    @property
    def address(self):
        return self.page.evaluate("location.href")

    # Controls, by their exact accessible names.

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def radio(self, name):
        return self.page.get_by_role("radio", name=name, exact=True)

    def slider(self, name):
        return self.page.get_by_role("slider", name=name, exact=True)

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self._reveal(name)
            self.button(name).click()
            self.settled()

    def go(self, page):
        """By the header."""
        self._reveal(page)
        self.page.get_by_role("banner").get_by_role("link", name=page, exact=True).click()
        self.settled()

    def _reveal(self, name):
        """Opens the header's menu that hides this entry, if one does."""
        if opener := self.page.evaluate(_MENU_HIDING, name):
            self.page.locator(f"#{opener}").click()

    def choose(self, name):
        self.radio(name).click()  # not `check`: on a page that lags, a press waits for its turn
        self.settled()

    def slide(self, name, value):
        self.slider(name).fill(str(value))
        self.settled()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
        self.settled()

    def sees(self, *texts):
        for text in texts:
            expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    # Figures.

    def pixel(self, x, y, figure="plano"):
        return tuple(on_screen(self.page, x, y, figure))

    def _reach(self, x, y, figure):
        """The pixel, after scrolling to it if it is out of sight."""
        across, down = self.pixel(x, y, figure)
        height = self.page.viewport_size["height"]
        if not 0 <= down < height:
            self.page.evaluate("(by) => scrollBy(0, by)", down - height / 2)
            across, down = self.pixel(x, y, figure)
        self.page.wait_for_function(_NOT_SHIELDED, arg=[across, down])
        return across, down

    def hover(self, x, y, figure="plano"):
        self.page.mouse.move(*self._reach(x, y, figure))
        self.settled()

    def click(self, x, y, figure="plano"):
        self.page.mouse.click(*self._reach(x, y, figure))
        self.settled()

    def tap(self, x, y, figure="plano"):
        self.page.touchscreen.tap(*self._reach(x, y, figure))
        self.settled()

    def drag(self, start, end, figure="plano"):
        """With the mouse."""
        self.page.mouse.move(*self._reach(*start, figure))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(*end, figure), steps=DRAG_STEPS)
        self.page.mouse.up()
        self.settled()

    def swipe(self, start, end, figure="plano", lift=True):
        """With a finger: the browser decides whether that drags or scrolls."""
        (x0, y0), (x1, y1) = self._reach(*start, figure), self.pixel(*end, figure)
        self.touch("touchStart", (x0, y0))
        for step in range(1, DRAG_STEPS + 1):
            share = step / DRAG_STEPS
            self.touch("touchMove", (x0 + (x1 - x0) * share, y0 + (y1 - y0) * share))
        if lift:
            # A finger that leaves at speed starts a fling, and the next tap would only stop it.
            self.page.wait_for_timeout(120)
            self.touch("touchEnd")
        self.settled()

    def touch(self, kind, *pixels):
        points = [{"x": x, "y": y} for x, y in pixels]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    def layers(self, glyph, figure="plano"):
        """The columns of each layer drawn with this Bokeh glyph, in the order they were added."""
        return self.page.evaluate(_LAYERS, [figure, glyph])

    # Checks.

    def assert_accessible(self):
        if not self.page.evaluate("'axe' in window"):
            source = _NPM_AXE.read_text(encoding="utf-8") if _NPM_AXE.exists() else Axe().axe_script
            self.page.evaluate(source)
        violations = self.page.evaluate(_VIOLATIONS)
        grave = [
            (violation["id"], node["target"], node["failureSummary"])
            for violation in violations
            if violation["impact"] in ("serious", "critical")
            for node in violation["nodes"]
        ]
        assert not grave, grave

    def assert_no_sideways_scroll(self):
        # Not innerWidth: a phone widens that to fit whatever overflows.
        width = self.page.evaluate("document.documentElement.scrollWidth")
        assert width <= self.page.viewport_size["width"], f"the page is {width} px wide"
