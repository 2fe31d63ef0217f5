"""A whole class in one room, through a plan: a double vote, the class forest and the chain."""

import argparse
import asyncio
import gc
import re
import signal
import sys
from random import Random
from time import perf_counter

import msgspec

from corta_el_plano.hosts.server.limits import raise_file_limit
from corta_el_plano.lesson.engine.run import ballot
from corta_el_plano.lesson.scenes.bagging.scene import Voters
from corta_el_plano.lesson.scenes.boosting.scene import Stumps
from corta_el_plano.teaching.classroom.model.room import MOST_STUDENTS
from tests.benchmarks import bare
from tests.benchmarks.audit import stored_room
from tests.benchmarks.browsers import Browser
from tests.benchmarks.classroom import processes
from tests.benchmarks.clients import BareClient
from tests.benchmarks.pupils import Student, Teacher
from tests.benchmarks.report import Figure, report
from tests.benchmarks.usage import peak_mb
from tests.serving import Server

PLAN = ("bolsa", "bagging", "cadena")
THINKING_SECONDS = (2, 10)  # before each move
YARDSTICK_JOINS = 20
LONGEST_RUN_SECONDS = 600
UP_TO_THE_QUESTION = [
    ("draw", {}),
    ("next", {}),
    ("respond", {"value": "40"}),
    ("next", {}),
    ("draw_many", {}),
    ("next", {}),
    ("fill", {"value": 0}),
    ("fill", {"value": 2}),
    ("next", {}),
]


async def bare_joins(url):
    """The seconds that they take, one after another, with a full cache."""
    browser = Browser()
    tabs = [await browser.open(url, BareClient)]
    start = perf_counter()
    tabs += [await browser.open(url, BareClient) for _ in range(YARDSTICK_JOINS)]
    seconds = perf_counter() - start
    for tab in tabs:
        tab.leave()
    return seconds


class Class:
    def __init__(self, teacher, students):
        self.teacher, self.students = teacher, students
        self.advances, self.lags, self.waits = [], [], []
        self.random = Random(0)

    async def advance(self, until, action, **args):
        """Until every phone shows this text."""

        async def arrival(student):
            while until not in student.html:
                await student.next_reply()
            return student.rendered_at

        start = perf_counter()
        await self.teacher.ask(action, **args)
        self.advances.append(max(await asyncio.gather(*map(arrival, self.students))) - start)

    async def work(self, moves_of):
        """Each student's first move adds one to the board's count."""
        began, first_sent = perf_counter(), []

        async def take(student):
            for number, (action, args) in enumerate(moves_of(student)):
                await asyncio.sleep(self.random.uniform(*THINKING_SECONDS))
                start = perf_counter()
                first_sent.extend([start] * (number == 0))
                await student.ask(action, **args)
                self.waits.append(perf_counter() - start)

        await asyncio.gather(*map(take, self.students))
        await asyncio.sleep(1.5)
        screens = [(at, _count(html)) for at, html in self.teacher.screens if at > began]
        for count, sent in enumerate(first_sent, 1):
            shown = (at for at, on_board in screens if on_board >= count and at > sent)
            self.lags.append(next(shown, float("inf")) - sent)
        self.teacher.screens.clear()


def _count(html):
    found = re.search(r'id="attendance"[^>]*>\s*<strong>(\d+) de', html)
    return int(found[1]) if found else 0


def lost_answers(room, students):
    """Of those that the server acknowledged, against what its file holds after `kill -9`."""
    lost = 0
    for student in students:
        record = room.admit(student.ticket, None)[1].record
        tries = record.answers["bolsa"].tries
        cuts = msgspec.json.decode(record.answers["bagging"].moves, type=Voters).cuts
        found = [*(tries[ballot("calcula", n)][0] for n in (1, 2)), len(cuts), record.stumps[0]]
        sent = [*student.votes, student.cuts, Stumps(cut=student.stump).gap]
        lost += sum(one != other for one, other in zip(found, sent, strict=True))
    return lost


async def measure(size):
    raise_file_limit()  # for the phones' ends
    gc.freeze()  # or this process's own collections would count as the server's delays
    with Server(bare.COMMAND) as yardstick:
        allowed = await bare_joins(yardstick.url)
    with Server() as server:
        teacher = await Teacher.open_room(server.url, PLAN)
        private = await teacher.open_private_view(server.url)
        url = f"{server.url}?aula={teacher.code}"
        students = await asyncio.gather(*(Student.enter(url, Random(n)) for n in range(size)))
        gc.freeze()
        for number, student in enumerate(students):
            student.votes = [f"{number % 7}/25", f"{number % 11}/25"]
            student.cuts, student.stump = 2, number % 121
        lesson = Class(teacher, students)

        await lesson.advance("Sacar dos", "show", stop="bolsa")
        await lesson.work(lambda _: UP_TO_THE_QUESTION)
        await teacher.ask("show", stop="bolsa", slide="calcula")
        await lesson.work(lambda student: [("respond", {"value": student.votes[0]})])
        await lesson.advance("Segundo voto", "vote_again")
        await lesson.work(lambda student: [("respond", {"value": student.votes[1]})])
        await lesson.advance("Comprobar", "reveal", value=True)
        await lesson.advance("Mejor corte", "show", stop="bagging")
        await lesson.work(lambda student: [("cut_best", {})] * student.cuts)
        await lesson.advance("Tocón 1", "show", stop="cadena")
        await lesson.work(lambda student: [("propose", {"cut": student.stump})])
        await lesson.advance("Tocón 2", "add_stump", gap=40, after=0)

        memory = sum(map(peak_mb, processes(server)))
        server.stop(signal.SIGKILL)
        lost = lost_answers(stored_room(server, teacher.code), students)
        for tab in (teacher, private, *students):
            tab.leave()
    print("Advances, s:", *(f"{each:.2f}" for each in lesson.advances))
    waits = sorted(lesson.waits)
    rows = [
        Figure("moves made", len(waits)),
        Figure("answers lost", lost, at_most=0),
        Figure("peak memory, MB", memory, at_most=600),
        Figure("move to board, worst, ms", 1000 * max(lesson.lags), at_most=1000),
        Figure("a move, median, ms", 1000 * waits[len(waits) // 2]),
        Figure("a move, worst, ms", 1000 * waits[-1]),
        Figure("last phone, worst, s", max(lesson.advances), allowed, times_bare=1, decimals=2),
    ]
    return rows


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    sizes = range(1, MOST_STUDENTS + 1)
    parser.add_argument("--students", type=int, default=300, choices=sizes, metavar="N")
    run = measure(parser.parse_args().students)
    figures = asyncio.run(asyncio.wait_for(run, LONGEST_RUN_SECONDS))
    return report(figures, yardstick=f"{YARDSTICK_JOINS} bare joins")


if __name__ == "__main__":
    sys.exit(main())
