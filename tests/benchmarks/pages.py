"""The other pages and own data, against a cut: `python -m tests.benchmarks.pages [PART...]`."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import islice
from statistics import median
from time import perf_counter

import numpy as np
import psutil

from tests.benchmarks.browsers import Browser
from tests.benchmarks.browsing import SETTLE_MS, VIEWPORT, record_traffic
from tests.benchmarks.reading import files
from tests.benchmarks.report import Figure, report
from tests.benchmarks.stopwatch import cuts, open_tab, slider_step
from tests.benchmarks.traffic import frames_while_hovering
from tests.benchmarks.usage import peak_mb
from tests.browser.visitor import Visitor
from tests.serving import Server, chromium

VISITORS = 10
LONGEST_LOAD_SECONDS = 60  # workers yield to everything, so a busy machine would never end
UPLOADS = 12
IDLE_CUTS = 21  # before the load, and as many after
STEPS = 5
# By address: the buttons that put everything on show, and each slider's id and first direction.
LEFT, RIGHT = "ArrowLeft", "ArrowRight"
SLIDERS = {
    "Sobreajuste": ("sobreajuste", ["Menos"], {"depth": RIGHT, "leaf": RIGHT}),
    "Bosque": ("bosque", ["Más", "Más opciones"], {"trees": LEFT, "depth": LEFT, "leaf": RIGHT}),
    "Boosting, wave": (
        "boosting",
        ["30 árboles"],
        {"rounds": RIGHT, "rate": RIGHT, "depth": RIGHT},
    ),
    "Boosting, stump": ("boosting", ["Pon tú un tocón"], {"stump": RIGHT}),
    "Boosting, plane": (
        "boosting",
        ["Clasificación: el plano"],
        {"plane_rounds": RIGHT, "plane_rate": RIGHT, "plane_depth": RIGHT},
    ),
}


def beside(browser, server, name, load):
    """One visitor's cuts while the coroutine `load` runs, against those before and after it."""
    student = open_tab(browser, server.url)
    times = cuts(student)
    next(times)
    idle, busy = list(islice(times, IDLE_CUTS)), []
    with ThreadPoolExecutor() as thread:  # Playwright holds this thread's event loop
        running = thread.submit(asyncio.run, load)
        while not running.done():
            busy.append(next(times))
    idle += islice(times, IDLE_CUTS)
    student.page.close()
    p95 = np.percentile(busy, 95), np.percentile(idle, 95)
    return running.result(), [
        Figure(f"{name}: another's cut, p95 of {len(busy)}, ms", *p95, times_bare=3),
        Figure(f"{name}: another's slowest cut, ms", max(busy), max(idle)),
    ]


async def grow_forests(url):
    async def visitor(client, seed):
        await client.ask("set", option="seed", value=seed)
        await client.ask("set", option="step", value=5)
        await client.ask("set", option="guess_decline", value=1)
        if 'id="progress"' not in client.html:
            raise RuntimeError("Nothing was left to compute, so there was no load.")
        await client.computed()

    clients = [await Browser().open(f"{url}?pagina=tablas") for _ in range(VISITORS)]
    start = perf_counter()
    with suppress(TimeoutError):
        async with asyncio.timeout(LONGEST_LOAD_SECONDS):
            await asyncio.gather(*(visitor(client, seed) for seed, client in enumerate(clients)))
    for client in clients:
        client.leave()
    return perf_counter() - start, sum('id="progress"' not in client.html for client in clients)


def tables(browser):
    name = f"{VISITORS} on step 5"
    with Server() as server:
        (seconds, served), figures = beside(browser, server, name, grow_forests(server.url))
    return [*figures, Figure(f"{name}: those with their curves after {seconds:.0f} s", served)]


async def upload_again_and_again(url, content):
    client, seconds = await Browser().open(url), []
    for blank_lines in range(UPLOADS):
        start, file = perf_counter(), content + b"\r\n" * blank_lines  # a new file to the cache
        await client.upload(file)
        if "y 10 columnas" not in client.html:
            raise RuntimeError("The file was not read.")
        seconds.append(perf_counter() - start)
        await client.use_upload()
    client.leave()
    return median(seconds)


def hovering(browser, server, content):
    with browser.new_page(locale="es-ES", viewport=VIEWPORT) as page:
        seen, student = record_traffic(page), Visitor(page)
        page.goto(server.url)
        student.ready()
        student.press("Datos")
        file = {"name": "a.csv", "mimeType": "text/csv", "buffer": content}
        page.get_by_label("Subir un archivo").set_input_files(file)
        student.press("Usar estos datos")
        page.wait_for_function("location.search")
        student.keys("n")  # «Puntos nuevos»
        page.wait_for_selector("#progress", state="detached")  # or its result would be counted
        page.wait_for_timeout(SETTLE_MS)
        points = len(student.layers("Scatter")[0]["x"])

        left, top, width, height = page.locator("#plot-plano").bounding_box().values()
        path = (left + 0.2 * width, top + 0.2 * height), (left + 0.8 * width, top + 0.7 * height)
        frames = frames_while_hovering(page, seen, *path)
        return Figure(f"Websocket frames while hovering over {points:,} points", frames, at_most=0)


def uploads(browser):
    name, content = "Uploading", files()["As Spanish Excel saves it"]
    with Server() as server:
        load = upload_again_and_again(server.url, content)
        seconds, figures = beside(browser, server, name, load)
        workers = psutil.Process(server.process.pid).children(recursive=True)
        return [
            *figures,
            Figure(f"{name}: first piece to preview, median s", seconds, decimals=2),
            Figure(f"{name}: the worker's peak, MB", max(map(peak_mb, workers)), at_most=300),
            hovering(browser, server, content),
        ]


def walk(page, slider, key, cut):
    """Steps to values that are new to the server and back again, with a cut after each."""
    control = page.locator(f"#{slider}")
    end = control.get_attribute("max" if key == RIGHT else "min")
    steps = min(STEPS, abs(int(end) - int(control.input_value())))
    keys = [key] * steps + [LEFT if key == RIGHT else RIGHT] * steps
    laps, cut_ms = zip(
        *((slider_step(page, slider, each), next(cut)) for each in keys), strict=True
    )
    return laps[:steps], laps[steps:], median(cut_ms)


def sliders(browser):
    figures = []
    with Server() as server:
        cut = cuts(open_tab(browser, server.url))
        next(cut)
        for title, (slug, presses, directions) in SLIDERS.items():
            student = open_tab(browser, f"{server.url}?pagina={slug}")
            for text in presses:
                student.page.get_by_text(text, exact=True).click(force=True)  # a radio covers it
                student.settled()
            student.page.wait_for_selector("#progress", state="detached")
            for slider, key in directions.items():
                new, seen, cut_ms = walk(student.page, slider, key, cut)
                for kind, times in {"new": new, "seen": seen}.items():
                    name = f"{title}, {slider}, {kind} value (slowest {max(times):.0f}), ms"
                    figures.append(Figure(name, median(times), cut_ms, times_bare=2))
            student.page.close()
    return figures


def main(names):
    parts = {part.__name__: part for part in (tables, sliders, uploads)}
    with chromium() as browser:
        figures = [figure for name in names or parts for figure in parts[name](browser)]
        return report(figures, browser, yardstick="A plain cut")


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
