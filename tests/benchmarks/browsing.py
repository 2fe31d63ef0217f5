"""Measurements taken in Chromium, on any page with a Bokeh figure."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

VIEWPORT = {"width": 1366, "height": 768}
DRAWN = "window.Bokeh?.documents[0]?.is_idle"
# Long enough for late messages to arrive, and for the next click not to be a double one.
SETTLE_MS = 400

_ON_SCREEN = """([name, x, y]) => {
    const view = Bokeh.index.find_one(Bokeh.documents[0].get_model_by_name(name))
    const {left, top} = view.canvas_view.el.getBoundingClientRect()
    return [left + view.frame.x_scale.compute(x), top + view.frame.y_scale.compute(y)]
}"""

_START_STOPWATCH = """(element, text) => {
    const root = element.getRootNode()
    const scope = root.body ?? root
    window.stopwatch = new Promise((resolve, reject) => {
        let start
        const once = {capture: true, once: true}
        addEventListener("pointerup", (event) => start = event.timeStamp, once)
        const observer = new MutationObserver(() => {
            if (!scope.textContent.includes(text)) return
            observer.disconnect()
            // A task queued from an animation frame runs once that frame is painted.
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)))
        })
        observer.observe(scope, {subtree: true, childList: true, characterData: true})
        setTimeout(() => reject(new Error(`"${text}" never appeared`)), 10000)
    })
}"""


@dataclass
class Traffic:
    urls: list = field(default_factory=list)
    websocket_frames: int = 0

    def outside(self, url):
        """What was asked of any host but this URL's."""
        hosts = (urlsplit(url).netloc, "")  # data: and blob: have none
        return [asked for asked in self.urls if urlsplit(asked).netloc not in hosts]


def record_traffic(page):
    """Counts from now on. For bytes, see `wire.py`."""
    traffic = Traffic()

    def on_frame(_payload):
        traffic.websocket_frames += 1

    def on_websocket(socket):
        traffic.urls.append(socket.url)
        socket.on("framesent", on_frame)
        socket.on("framereceived", on_frame)

    page.on("request", lambda request: traffic.urls.append(request.url))
    page.on("websocket", on_websocket)
    return traffic


def visit(page, url, ready=DRAWN):
    """Load the page and wait until the JavaScript expression `ready` holds."""
    page.goto(url)
    page.wait_for_function(ready)
    page.wait_for_timeout(SETTLE_MS)
    return page


def on_screen(page, x, y, figure="plano"):
    """The viewport's pixel for a point in the figure's own units."""
    return page.evaluate(_ON_SCREEN, [figure, x, y])


def click_to_screen_ms(page, pixel, before, after):
    """From releasing the button to the painted frame where the text `before` reads `after`."""
    page.mouse.move(*pixel)
    page.wait_for_timeout(SETTLE_MS)
    page.get_by_text(before).first.evaluate(_START_STOPWATCH, after)
    page.mouse.click(*pixel)
    return page.evaluate("window.stopwatch")
