"""What travels between Chromium and the server: `python -m tests.benchmarks.traffic`."""

import sys

from tests.benchmarks.browsing import SETTLE_MS, VIEWPORT, on_screen, record_traffic
from tests.benchmarks.report import Figure, report
from tests.benchmarks.stopwatch import slider_step
from tests.benchmarks.wire import Wire
from tests.browser.visitor import Visitor
from tests.serving import Server, chromium

HOVER_MOVES = 200
STEPS = 8
PAGES = ("Sobreajuste", "Bosque", "Boosting", "Tablas", "Plano")


def at_rest(student):
    student.settled()
    student.page.wait_for_selector("#progress", state="detached")
    student.page.wait_for_timeout(SETTLE_MS)


def load(context, wire, query=""):
    student = Visitor(context.new_page())
    student.traffic = record_traffic(student.page)
    with wire.counting() as count:
        student.page.goto(wire.url + query)
        student.ready()
        at_rest(student)
    return student, count


def frames_while_hovering(page, traffic, start, end):
    frames, text = traffic.websocket_frames, page.inner_text("body")
    page.mouse.move(*start)
    page.mouse.move(*end, steps=HOVER_MOVES)
    page.wait_for_timeout(SETTLE_MS)
    if page.inner_text("body") == text:
        raise RuntimeError("Hovering previewed nothing, so its silence proves nothing.")
    return traffic.websocket_frames - frames


def first_visit(context, wire):
    student, cold = load(context, wire)
    page, changes = student.page, []
    path = on_screen(page, 1, 2), on_screen(page, 9, 8)
    hovering = frames_while_hovering(page, student.traffic, *path)
    for title in PAGES:
        with wire.counting() as count:
            page.locator("#pages a").get_by_text(title).dispatch_event("click")
            at_rest(student)
        changes.append(count)
    page.close()
    return [
        Figure("Cold load, MB", cold.bytes / 1e6, at_most=1, decimals=3),
        Figure("Cold load, requests", cold.requests),
        Figure("Requests to another host", len(student.traffic.outside(wire.url)), at_most=0),
        Figure("Websocket frames while hovering", hovering, at_most=0),
        Figure("A page change, largest, kB", max(c.bytes for c in changes) / 1e3, decimals=1),
        Figure("Page changes, requests", sum(count.requests for count in changes), at_most=0),
    ]


def second_visit(context, wire):
    student, warm = load(context, wire)
    student.page.close()
    return [
        Figure("Warm load, requests", warm.requests, at_most=5),
        Figure("Warm load, kB", warm.bytes / 1e3, decimals=1),
    ]


def slider(context, wire, name, query, press):
    """The largest of some steps at each end of its range."""
    student, _ = load(context, wire, query)
    main = student.page.get_by_role("main")
    main.get_by_text(press, exact=True).first.click(force=True)  # a radio may cover it
    at_rest(student)
    control = student.page.get_by_role("slider", name="Árboles del bosque")
    sizes = []
    for end, key in (("End", "ArrowLeft"), ("Home", "ArrowRight")):
        control.press(end)
        at_rest(student)
        for _ in range(STEPS):
            with wire.counting() as count:
                slider_step(student.page, control.get_attribute("id"), key)
            sizes.append(count.bytes / 1e3)
    student.page.close()
    return Figure(f"A step of the forest slider, {name}, kB", max(sizes), at_most=15, decimals=1)


def main():
    with (
        chromium() as browser,
        Server() as server,
        Wire(server) as wire,
        browser.new_context(locale="es-ES", viewport=VIEWPORT) as context,
    ):
        figures = [
            *first_visit(context, wire),
            *second_visit(context, wire),
            slider(context, wire, "«Plano»", "", "Bosque"),
            slider(context, wire, "«Bosque»", "?pagina=bosque", "Más"),
        ]
        return report(figures, browser, yardstick="")


if __name__ == "__main__":
    sys.exit(main())
