"""A teacher marks 200 hand-ins, on the server and on the site."""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from corta_el_plano.lesson.script import CHAPTERS, SCENES
from corta_el_plano.teaching.homework.assignment import Assignment
from tests.app.hosts.site import hosting
from tests.app.teaching.homework.doing import WHOLE, file_of, meet_challenges, work_of
from tests.benchmarks.report import Figure, report
from tests.browser.visitor import Visitor
from tests.serving import Server, chromium

STUDENTS = 200
CHAPTER = Assignment("Uno", "", tuple(scene.name for scene in CHAPTERS[0].scenes), (0, 1))
TASKS = {"The first chapter and 2 challenges": CHAPTER, "The whole lesson and 5": WHOLE}
# The longest that the page itself goes without a turn, in seconds.
_WATCH = """() => {
    let last = performance.now()
    window.stall = 0
    setInterval(() => {
        stall = Math.max(stall, (performance.now() - last) / 1000)
        last = performance.now()
    }, 20)
}"""


def handins(task):
    for number in range(STUDENTS):
        work = work_of(f"Estudiante {number}", task, wrong_in=list(SCENES)[number % 3 :: 3])
        content = file_of(meet_challenges(work), task)
        yield {"name": f"{number}.txt", "mimeType": "text/plain", "buffer": content}


def marked(browser, url, files):
    """Seconds from choosing the files to the whole table, and the page's longest stall."""
    with browser.new_context(locale="es-ES") as context:
        context.set_default_timeout(300_000)
        teacher = Visitor(page := context.new_page())
        page.goto(f"{url}?pagina=tarea")
        teacher.ready()
        teacher.choose("Corregir entregas")
        page.evaluate(_WATCH)
        start = time.perf_counter()
        page.locator("#handins").set_input_files(files)
        page.wait_for_selector(f"#row-{len(files) - 1}", state="attached")
        return time.perf_counter() - start, page.evaluate("stall")


def measure(browser, site):
    for title, task in TASKS.items():
        files = list(handins(task))
        with Server() as first, Server() as second:
            places = {"server": (first.url, second.url), "site": (site, site)}
            for place, (url, other) in places.items():
                alone, _ = marked(browser, url, files[:1])
                seconds, stall = marked(browser, other, files)
                yield Figure(f"{title}, {place} (s)", seconds, alone, times_bare=10, decimals=1)
                yield Figure("Its page's longest stall (s)", stall, decimals=2)


def main():
    with TemporaryDirectory() as scratch:
        hosting.build(Path(scratch, "site"))
        with hosting.Host(scratch) as host, chromium() as browser:
            return report(list(measure(browser, f"{host.url}site/")), browser, "One file")


if __name__ == "__main__":
    sys.exit(main())
