"""What joining and changing page cost the server: `python -m tests.benchmarks.visits [PART...]`."""

import asyncio
import gc
import sys
from itertools import cycle, islice
from random import Random
from statistics import fmean
from time import perf_counter

from corta_el_plano.hosts.server.limits import raise_file_limit
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import DRAWN, GRID, Drawing, SavedWork
from corta_el_plano.pages.boosting.model import Boosting
from corta_el_plano.pages.forest.model import ForestState
from corta_el_plano.pages.overfitting.model import DEEPEST, Overfitting
from corta_el_plano.pages.tables.model.state import TablesState
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.moves import Cut
from tests.benchmarks import bare
from tests.benchmarks.browsers import Browser
from tests.benchmarks.clients import BareClient, Client
from tests.benchmarks.released import COMMIT, ReleasedClient, released_server
from tests.benchmarks.report import Figure, report
from tests.benchmarks.usage import usage
from tests.serving import Server

OTHER_PAGES = ("sobreajuste", "bosque", "boosting", "tablas")
TOUR = (*OTHER_PAGES, "plano")
STUDENTS = 100
VISITORS = 30
CHANGES = 100
DRAWN_POINTS = 60
LONGEST_RUN_SECONDS = 900


def no_work(_number):
    return SavedWork()


def own_work(number):
    """On the pages' examples, in a state that differs on every page from any other number's."""
    sections = {
        "plano/plano": Activity(moves=(Cut(0, 0, 3 + number / 100),)),
        "sobreajuste/lunas": Overfitting(depth=1 + number % DEEPEST, leaf=2 + number // DEEPEST),
        "bosque/lunas": ForestState(trees=199 - number),
        "boosting": Boosting(rounds=2 + number),
        "tablas/titanic": TablesState(sheet=number),
    }
    link = SavedWork()
    for section, state in sections.items():
        link = link.holding(section, state)
    return link


def own_points(number):
    random = Random(number)
    places = [(random.randrange(GRID), random.randrange(GRID)) for _ in range(DRAWN_POINTS)]
    dots = tuple((x, y, int(x + y + random.gauss(0, 15) > GRID)) for x, y in places)
    return SavedWork(data=DRAWN, drawing=Drawing(dots))


CLASSES = {"same state": no_work, "own state": own_work, "own points": own_points}


async def arrive(server, link, browser=None):
    tab = await (browser or Browser()).open(server.url + links.address("plano", links.encode(link)))
    return await tab.computed()


async def tour(tabs, pages):
    for page in pages:
        for tab in tabs:
            await (await tab.go(page)).computed()
            if f'id="main" class="{page}"' not in tab.html or 'id="alert"' in tab.html:
                raise RuntimeError(f"{page} did not open as asked.")


async def warm_up(server):
    """Templates are compiled, examples fitted and workers started once for all visitors."""
    tabs = [await arrive(server, work(STUDENTS)) for work in CLASSES.values()]
    await tour(tabs, TOUR)
    with usage(server) as spent:
        await asyncio.sleep(1)
    while spent.cpu_ms > 30:  # the workers fit ahead
        with usage(server) as spent:
            await asyncio.sleep(1)
    return tabs


def leave(tabs):
    for tab in tabs:
        tab.leave()


async def joins():
    """The two servers take their visitors in turns, so that a busy spell falls on both alike."""
    figures = []
    with Server() as app, Server(bare.COMMAND) as yardstick:
        sites = [(app, Client), (yardstick, BareClient)]
        tabs = [await Browser().open(server.url, kind) for server, kind in sites]
        browsers = [(Browser(), *site) for site in sites * VISITORS]
        for cache in ("empty", "full"):
            with usage(app, VISITORS) as ours, usage(yardstick, VISITORS) as theirs:
                tabs += [await each.open(server.url, kind) for each, server, kind in browsers]
            cpu, memory = (ours.cpu_ms, theirs.cpu_ms), (ours.memory_mb, theirs.memory_mb)
            figures += [
                Figure(f"CPU of a join, {cache} cache, ms", *cpu, times_bare=1, decimals=1),
                Figure(f"Memory of a join, {cache} cache, MB", *memory, at_most=3, decimals=2),
            ]
        leave(tabs)
    return report(figures)


async def changes():
    figures = []
    with Server() as server:
        present = await warm_up(server)
        for name, work in CLASSES.items():
            with usage(server, VISITORS) as join:
                tabs = [await arrive(server, work(number)) for number in range(VISITORS)]
            for kind, pages, share in (
                ("new", OTHER_PAGES, 0.4),
                ("seen", ("plano", *OTHER_PAGES), 0.2),
            ):
                with usage(server, VISITORS * len(pages)) as change:
                    await tour(tabs, pages)
                cpu = change.cpu_ms, join.cpu_ms
                row = f"CPU of a change to a {kind} page, {name}, ms"
                figures.append(Figure(row, *cpu, times_bare=share, decimals=1))
            with usage(server, VISITORS) as rejoin:
                present += [await arrive(server, work(n), t.browser) for n, t in enumerate(tabs)]
            figures.append(Figure(f"CPU of a reload, {name}, ms", rejoin.cpu_ms, decimals=1))
            present += tabs
        leave(present)
    return report(figures, yardstick="Their join")


async def scenes():
    """Each visitor has a seed of their own. The first class finds nothing computed."""

    async def skip(tab):
        await tab.ask("skip")
        answered = perf_counter()
        await tab.computed()
        return answered

    with Server() as server:
        present, waits, cpu = await warm_up(server), [], []
        for _class in range(2):
            with usage(server, VISITORS) as join:
                tabs = [await arrive(server, SavedWork()) for _ in range(VISITORS)]
            present += [await tab.go("leccion") for tab in tabs]
            cpu.clear()
            for _scene in range(len(SCENES) - 1):
                with usage(server, VISITORS) as change:
                    start = perf_counter()
                    waits.append(max(await asyncio.gather(*map(skip, tabs))) - start)
                cpu.append(change.cpu_ms)
        leave(present)
    print(*(f"{name} {ms:.0f}" for name, ms in zip(list(SCENES)[1:], cpu, strict=True)), sep=", ")
    figures = [
        Figure("CPU of the next scene, mean, ms", fmean(cpu), join.cpu_ms, None, 0.4, decimals=1),
        Figure("CPU of the next scene, dearest, ms", max(cpu), join.cpu_ms, None, 0.4, decimals=1),
        Figure(f"The last of {VISITORS} sees it or progress, ms", 1000 * max(waits), None, 1000),
    ]
    return report(figures, yardstick="Their join")


async def last_wait(server, kind):
    """Seconds until the last student has «Bosque», which the teacher has shown before."""
    teacher = await (await Browser().open(f"{server.url}?pagina=bosque", kind)).computed()
    tabs = [await Browser().open(server.url, kind) for _ in range(STUDENTS)]

    async def change(tab):
        return await (await tab.go("bosque")).computed()

    start = perf_counter()
    tabs = await asyncio.gather(*map(change, tabs))
    seconds = perf_counter() - start
    if not all("Galería de árboles" in tab.html for tab in tabs):
        raise RuntimeError("Some student did not get the forest.")
    leave([teacher, *tabs])
    return seconds


async def together():
    with released_server() as server:
        before = await last_wait(server, ReleasedClient)
    with Server() as server:
        same = await last_wait(server, Client)
        tabs = [await arrive(server, own_work(number)) for number in range(STUDENTS)]
        start = perf_counter()
        await asyncio.gather(*(tour([tab], ["bosque"]) for tab in tabs))
        own = perf_counter() - start
        leave(tabs)
    figures = [
        Figure(f"The last of {STUDENTS} waits, {name}, s", wait, before, None, 1 / 8, decimals=2)
        for name, wait in {"same state": same, "own state": own}.items()
    ]
    return report(figures, yardstick=COMMIT)


async def memory():
    """Seven tours come first: until then the server itself grows, once, by a few megabytes."""
    with Server() as server:
        present = await warm_up(server)
        works = islice(cycle(CLASSES.values()), VISITORS)
        tabs = [await arrive(server, work(number)) for number, work in enumerate(works)]
        await tour(tabs, 7 * TOUR)
        with usage(server, VISITORS) as spent:
            await tour(tabs, islice(cycle(TOUR), CHANGES))
        leave(present + tabs)
    name = f"Memory that a visitor adds in {CHANGES} page changes, MB"
    return report([Figure(name, spent.memory_mb, at_most=0.1, decimals=3)], yardstick="")


def main(names):
    raise_file_limit()  # for the browsers' ends
    gc.freeze()  # or this process's own collections would count as the server's delays
    parts = {part.__name__: part for part in (joins, changes, scenes, together, memory)}
    runs = (asyncio.wait_for(parts[name](), LONGEST_RUN_SECONDS) for name in names or parts)
    return max(map(asyncio.run, runs))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
