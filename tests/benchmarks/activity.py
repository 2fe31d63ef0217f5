"""The activity beside a bare Panel page: `python -m tests.benchmarks.activity`."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from statistics import median
from time import perf_counter

from tests.benchmarks import bare
from tests.benchmarks.browsing import (
    DRAWN,
    SETTLE_MS,
    VIEWPORT,
    click_to_screen_ms,
    on_screen,
    record_traffic,
    visit,
)
from tests.benchmarks.clients import Client
from tests.benchmarks.report import Figure, report
from tests.benchmarks.usage import usage
from tests.serving import Server, chromium

CONNECTED = f"{DRAWN} && document.documentElement.hasAttribute('data-ready')"
TABS = 20
COLD_JOINS = 5
LIGHT_CLIENTS = 100
HOVER_MOVES = 200
CLICK_ROUNDS = 3
ROUND_TRIPS = 50
# Each vertical cut leaves training points on both sides.
CUTS_AT = (2, 3, 4, 5, 6, 7, 8)


@contextmanager
def both_servers():
    """Fresh processes, so that memory freed by earlier visitors hides no growth."""
    with Server() as app, Server(bare.COMMAND) as yardstick:
        yield [(app, CONNECTED), (yardstick, DRAWN)]


def traffic(browser, sites):
    def cold_load(server, ready):
        page = browser.new_page(viewport=VIEWPORT)
        seen = record_traffic(page)
        visit(page, server.url, ready)
        return page, seen, (seen.http_bytes + seen.websocket_bytes) / 1e6

    bare_page, _, bare_mb = cold_load(*sites[1])
    bare_page.close()
    page, seen, megabytes = cold_load(*sites[0])

    frames, text = seen.websocket_frames, page.inner_text("body")
    page.mouse.move(*on_screen(page, 1, 2))
    page.mouse.move(*on_screen(page, 9, 8), steps=HOVER_MOVES)
    page.wait_for_timeout(SETTLE_MS)
    hovering = seen.websocket_frames - frames
    if page.inner_text("body") == text:
        raise RuntimeError("Hovering previewed nothing, so its silence proves nothing.")

    click_to_screen_ms(page, on_screen(page, 5, 5), "regiones: 1,", "regiones: 2,")
    page.close()
    return [
        Figure("Requests to another host", len(seen.outside(sites[0][0].url)), at_most=0),
        Figure("Cold load, MB", megabytes, bare_mb, at_most=1, decimals=3),
        Figure("Websocket frames while hovering", hovering, at_most=0),
    ]


def clicks(browser, sites):
    times = [[], []]
    for _ in range(CLICK_ROUNDS):
        for (server, ready), found in zip(sites, times, strict=True):
            with browser.new_page(viewport=VIEWPORT) as page:
                visit(page, server.url, ready)
                for regions, x in enumerate(CUTS_AT, start=1):
                    texts = f"regiones: {regions},", f"regiones: {regions + 1},"
                    found.append(click_to_screen_ms(page, on_screen(page, x, 5), *texts))
    return [Figure("Click to screen, median ms", *map(median, times), times_bare=4)]


def joins(browser, sites, name, count, cached):
    """The servers take their visitors in turns, so that a busy spell falls on both alike."""
    with browser.new_context(viewport=VIEWPORT) as shared:
        for server, ready in sites:  # The first visit fills the caches, and is not counted.
            visit(shared.new_page(), server.url, ready)
        with usage(sites[0][0], per=count) as app, usage(sites[1][0], per=count) as yardstick:
            for _ in range(count):
                for server, ready in sites:
                    if cached:
                        visit(shared.new_page(), server.url, ready)
                    else:
                        with browser.new_page(viewport=VIEWPORT) as page:
                            visit(page, server.url, ready)
    cpu, memory = join_figures(name, app, yardstick)
    return [cpu, memory] if cached else [cpu]


async def light_joins(sites):
    servers = [server for server, _ in sites]
    clients = [await Client.join(server.url) for server in servers]
    with usage(servers[0], LIGHT_CLIENTS) as app, usage(servers[1], LIGHT_CLIENTS) as yardstick:
        clients += [await Client.join(server.url) for server in servers * LIGHT_CLIENTS]
    reply_ms = median([await round_trip_ms(clients[0]) for _ in range(ROUND_TRIPS)])
    for client in clients:
        client.leave()
    return [
        *join_figures(f"{LIGHT_CLIENTS} light clients", app, yardstick),
        Figure("Reply to back-to-back requests, median ms", reply_ms, decimals=1),
    ]


async def round_trip_ms(client):
    start = perf_counter()
    await client.ask("hello")
    return (perf_counter() - start) * 1000


def join_figures(name, app, yardstick):
    memory = app.memory_mb, yardstick.memory_mb
    return [
        Figure(f"CPU per join, {name}, ms", app.cpu_ms, yardstick.cpu_ms, times_bare=1.5),
        Figure(f"Memory per visitor, {name}, MB", *memory, at_most=3, decimals=2),
    ]


def main():
    with chromium() as browser:
        with both_servers() as sites:
            figures = traffic(browser, sites) + clicks(browser, sites)
            figures += joins(browser, sites, "empty cache", COLD_JOINS, cached=False)
        with both_servers() as sites:
            figures += joins(browser, sites, f"{TABS} tabs", TABS, cached=True)
        # Playwright holds this thread's event loop.
        with both_servers() as sites, ThreadPoolExecutor() as thread:
            figures += thread.submit(asyncio.run, light_joins(sites)).result()
        return report(figures, browser)


if __name__ == "__main__":
    sys.exit(main())
