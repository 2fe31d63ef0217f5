"""The server's CPU for one cut in a room, on 1,000 points and on the 44."""

import asyncio
import sys
from random import Random
from statistics import median

from tests.benchmarks.pupils import Student, Teacher, thousand_points
from tests.benchmarks.report import Figure, report
from tests.benchmarks.usage import usage
from tests.serving import Server

STUDENTS, CUTS, RUNS = 25, 4, 3


async def cpu_of_a_cut(server, file, seed):
    """In rounds 2 and 3, with the board and the private view open."""
    teacher = await Teacher.open_room(server.url, file=file)
    private, url = await teacher.open_private_view(server.url), f"{server.url}?aula={teacher.code}"
    students = [await Student.enter(url, Random(f"{seed} {each}")) for each in range(STUDENTS)]
    total = 0
    for round in (2, 3):
        await teacher.ask("show", stop=f"ronda-{round}")
        for student in students:
            while f"Ronda {round}" not in student.html:
                await student.next_reply()
        with usage(server, per=1) as spent:
            for student in students * CUTS:
                await student.cut(round)
        total += spent.cpu_ms
    for tab in (teacher, private, *students):
        tab.leave()
    return total / sum(len(cuts) for student in students for cuts in student.sent.values())


async def measure():
    with Server() as server:
        runs = [
            [await cpu_of_a_cut(server, file, run) for file in (thousand_points(), None)]
            for run in range(RUNS)
        ]
    return [
        Figure(
            "A cut's CPU on 1,000 points, ms",
            *map(median, zip(*runs, strict=True)),
            times_bare=1.5,
            decimals=1,
        )
    ]


if __name__ == "__main__":
    sys.exit(report(asyncio.run(measure()), yardstick="The 44 points"))
