"""The activity beside a bare Panel page: `python -m tests.benchmarks.activity`."""

import sys
from statistics import median

from tests.benchmarks import bare
from tests.benchmarks.browsing import DRAWN, VIEWPORT, click_to_screen_ms, on_screen, visit
from tests.benchmarks.report import Figure, report
from tests.benchmarks.usage import usage
from tests.serving import Server, chromium

CONNECTED = f"{DRAWN} && document.documentElement.hasAttribute('data-ready')"
TABS = 10
COLD_JOINS = 5
CLICK_ROUNDS = 3
# Each vertical cut leaves training points on both sides.
CUTS_AT = (2, 3, 4, 5, 6, 7, 8)


def clicks(browser, sites):
    times = [[], []]
    for _ in range(CLICK_ROUNDS):
        for (server, ready), found in zip(sites, times, strict=True):
            with browser.new_page(locale="es-ES", viewport=VIEWPORT) as page:
                visit(page, server.url, ready)
                for regions, x in enumerate(CUTS_AT, start=1):
                    texts = f"regiones: {regions},", f"regiones: {regions + 1},"
                    found.append(click_to_screen_ms(page, on_screen(page, x, 5), *texts))
    return [Figure("Click to screen, median ms", *map(median, times), times_bare=2.5)]


def joins(browser, sites, name, count, cached):
    """The servers take their visitors in turns, so that a busy spell falls on both alike."""
    with browser.new_context(locale="es-ES", viewport=VIEWPORT) as shared:
        for server, ready in sites:  # The first visit fills the caches, and is not counted.
            visit(shared.new_page(), server.url, ready)
        with usage(sites[0][0], per=count) as app, usage(sites[1][0], per=count) as yardstick:
            for _ in range(count):
                for server, ready in sites:
                    if cached:
                        visit(shared.new_page(), server.url, ready)
                    else:
                        with browser.new_page(locale="es-ES", viewport=VIEWPORT) as page:
                            visit(page, server.url, ready)
    return [Figure(f"CPU per join, {name}, ms", app.cpu_ms, yardstick.cpu_ms, times_bare=1)]


def main():
    with chromium() as browser, Server() as app, Server(bare.COMMAND) as yardstick:
        sites = [(app, CONNECTED), (yardstick, DRAWN)]
        figures = clicks(browser, sites)
        figures += joins(browser, sites, "empty cache", COLD_JOINS, cached=False)
        figures += joins(browser, sites, "full cache", TABS, cached=True)
        return report(figures, browser)


if __name__ == "__main__":
    sys.exit(main())
