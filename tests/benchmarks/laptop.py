"""A class on a teacher's laptop: phones come in under its limits while a real browser works.

`python -m tests.benchmarks.laptop [--phones 300]`. Linux only: the limits are emulated there.
"""

import argparse
import asyncio
import statistics
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random
from threading import Event

from playwright.sync_api import expect

from corta_el_plano.hosts.server.limits import raise_file_limit
from tests.benchmarks.browsing import VIEWPORT
from tests.benchmarks.clients import Client
from tests.benchmarks.phones import arrive, cut
from tests.benchmarks.report import Figure, report
from tests.browser.activity import FOREST, START
from tests.browser.visitor import Visitor
from tests.serving import PATIENCE_SECONDS, Server, chromium
from tests.systems import emulating

# The system's limit, and the seconds between two phones.
SCENES = {
    "Soft 256, at once": ("soft=256", 0),
    "Hard 512, one every 0.2 s": ("hard=512", 0.2),
    "Hard 512, at once": ("hard=512", 0),
    "Windows, at once": ("windows", 0),
}
GREETING_LINES = 3


def play(student):
    student.sees(START)
    student.click(3.62, 5)
    student.sees("regiones: 2,")
    student.press("Mejor corte")
    student.sees("regiones: 3,")
    student.press("Árbol automático")
    student.sees("puntos mal clasificados: 0")
    student.press("Bosque")
    student.slide(FOREST, 40)
    student.sees("Bosque de 40 árboles")


async def keep_cutting(client, waits):
    """Someone who was in before the rest."""
    random = Random(0)
    while True:
        waits.append(await cut(client))
        await client.ask("undo")
        await asyncio.sleep(random.uniform(0.05, 0.15))


async def attend(url, count, seconds_apart, all_in, browser_done):
    early, waits = await Client.join(url), []
    cutting = asyncio.create_task(keep_cutting(early, waits))
    try:
        phones = await arrive(url, count, seconds_apart)
    finally:
        all_in.set()
    if not cutting.cancel():
        cutting.result()
    await asyncio.to_thread(browser_done.wait, 2 * PATIENCE_SECONDS)
    answered = await asyncio.gather(*(cut(each.client) for each in phones), return_exceptions=True)
    for phone in phones:
        phone.leave()
    early.leave()
    lost = sum(isinstance(answer, BaseException) for answer in answered)
    return lost, max(phone.seconds_to_join for phone in phones), waits


def scene(browser, name, count):
    system, seconds_apart = SCENES[name]
    all_in, browser_done = Event(), Event()
    with Server(emulating(system)) as server, ThreadPoolExecutor(1) as beside:
        phones = beside.submit(
            asyncio.run, attend(server.url, count, seconds_apart, all_in, browser_done)
        )
        visits, last = [], False
        try:
            while not last:  # again and again while they arrive, and once more with all in
                last, started = all_in.is_set(), time.perf_counter()
                with browser.new_context(locale="es-ES", viewport=VIEWPORT) as context:
                    student = Visitor(context.new_page())
                    student.page.goto(server.url)
                    student.ready()
                    play(student)
                visits.append(time.perf_counter() - started)
        finally:
            browser_done.set()
        lost, slowest_join, waits = phones.result()
    complaints = server.output.splitlines()[GREETING_LINES:]
    print(*complaints, sep="\n", end="", file=sys.stderr)
    return [
        Figure(f"{name}: phones that could not cut", lost, at_most=0),
        Figure(f"{name}: lines of errors", len(complaints), at_most=0),
        Figure(f"{name}: longest wait to come in, s", slowest_join, decimals=1),
        Figure(f"{name}: a cut meanwhile, median ms", statistics.median(waits) * 1000),
        Figure(f"{name}: a cut meanwhile, worst ms", max(waits) * 1000),
        Figure(f"{name}: the browser's slowest visit, s", max(visits), decimals=1),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--phones", type=int, default=100)
    count = parser.parse_args().phones
    raise_file_limit()  # for the phones' ends
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    with chromium() as browser:
        figures = [figure for name in SCENES for figure in scene(browser, name, count)]
        return report(figures, browser, yardstick="")


if __name__ == "__main__":
    sys.exit(main())
