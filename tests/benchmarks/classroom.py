"""A whole class on loopback, five times in a row."""

import argparse
import asyncio
import gc
import sys
from dataclasses import dataclass
from random import Random
from time import perf_counter

import numpy as np
import psutil

from corta_el_plano.hosts.server.limits import raise_file_limit
from corta_el_plano.teaching.classroom.model.room import MOST_STUDENTS
from tests.benchmarks.audit import audit, stored_room
from tests.benchmarks.pupils import Student, Teacher, thousand_points
from tests.benchmarks.report import Figure, report
from tests.benchmarks.usage import peak_mb, usage
from tests.serving import Server

STUDENTS = 100
CLASSES = 5
ROUND_SECONDS = 12
# The server looks for closed tabs every 2 s, and collects 5 s after the last.
RELEASE_SECONDS = 15
# Longer than the board may take, so that a cut which it has not shown by then is lost.
CATCH_UP_SECONDS = 1.5
LONGEST_RUN_SECONDS = 720


@dataclass
class Lesson:
    """Times are in milliseconds."""

    lost: int
    waits: list[float]
    lags: list[float]
    waits_during_joins: list[float]
    lags_during_joins: list[float]
    joining_seconds: float
    busy: float  # the share of a core that the server used in round 3


async def lesson(server, size, seed, file=None):
    """Half the class starts round 2, the rest arrive all at once, and everyone goes on to 3."""
    teacher = await Teacher.open_room(server.url, file=file)
    private = await teacher.open_private_view(server.url)
    url = f"{server.url}?aula={teacher.code}"
    students = []

    async def arrive(number):
        students.append(student := await Student.enter(url, Random(f"{seed} {number}")))
        return student

    async def finish(over):
        await asyncio.sleep(ROUND_SECONDS)
        over.set()

    early = (size + 1) // 2
    await asyncio.gather(*map(arrive, range(early)))
    await teacher.ask("show", stop="ronda-2")
    async with asyncio.TaskGroup() as class_:
        over = asyncio.Event()
        for student in students:
            class_.create_task(student.work(2, over))
        await asyncio.sleep(1)
        joins_began = perf_counter()
        for latecomer in asyncio.as_completed(map(arrive, range(early, size))):
            class_.create_task((await latecomer).work(2, over))
        joins_ended = perf_counter()
        await finish(over)
    await asyncio.sleep(CATCH_UP_SECONDS)

    await teacher.ask("show", stop="ronda-3")
    with usage(server, per=ROUND_SECONDS * 1000) as spent:
        over = asyncio.Event()
        await asyncio.gather(finish(over), *(student.work(3, over) for student in students))
    await asyncio.sleep(CATCH_UP_SECONDS)

    lost, lags = audit(stored_room(server, teacher.code), teacher, students)
    await teacher.ask("end")
    for tab in (teacher, private, *students):
        tab.leave()

    def during_joins(sent):
        return size > 1 and joins_began < sent.at + sent.wait and sent.at < joins_ended

    cuts = [sent for student in students for round in student.sent.values() for sent in round]
    return Lesson(
        lost,
        waits=[1000 * sent.wait for sent in cuts if not during_joins(sent)],
        lags=[1000 * lag for sent, lag in lags if not during_joins(sent)],
        waits_during_joins=[1000 * sent.wait for sent in cuts if during_joins(sent)],
        lags_during_joins=[1000 * lag for sent, lag in lags if during_joins(sent)],
        joining_seconds=joins_ended - joins_began,
        busy=spent.cpu_ms,
    )


def processes(server):
    launched = psutil.Process(server.process.pid)
    return [launched, *launched.children(recursive=True)]


def pooled(lessons, field):
    return [value for each in lessons for value in getattr(each, field)]


def figures_of(server, lessons, size, alone, file):
    waits = pooled(lessons, "waits")
    rows = {
        "cuts made": {"value": len(waits) + len(pooled(lessons, "waits_during_joins"))},
        "updates lost": {"value": sum(each.lost for each in lessons), "at_most": 0},
        "peak memory, MB": {"value": sum(map(peak_mb, processes(server))), "at_most": 500},
        "cut to board, worst, ms": {"value": max(pooled(lessons, "lags")), "at_most": 1000},
        "a cut, median, ms": {"value": np.median(waits), "bare": np.median(alone), "decimals": 1},
        "a cut, p95, ms": {
            "value": np.percentile(waits, 95),
            "bare": np.percentile(alone, 95),
            "times_bare": 2 if size <= STUDENTS and not file else 4,
            "decimals": 1,
        },
        "a cut, worst, ms": {"value": max(waits), "bare": max(alone)},
        "a cut while half join, worst, ms": {
            "value": max(pooled(lessons, "waits_during_joins"), default=0)
        },
        "cut to board while half join, worst, ms": {
            "value": max(pooled(lessons, "lags_during_joins"), default=0),
            "at_most": 1000,
        },
        "half the class joins, worst, s": {
            "value": max(each.joining_seconds for each in lessons),
            "decimals": 1,
        },
        "share of a core in round 3, %": {"value": 100 * np.mean([each.busy for each in lessons])},
    }
    return [Figure(f"{size} students: {name}", **row) for name, row in rows.items()]


async def measure(size, classes, file):
    """A single class is the short run, which does not wait for memory to be released."""
    raise_file_limit()  # for the phones' ends
    gc.freeze()  # or this process's own collections would count as the server's delays
    lessons, memory = [], []
    with Server() as quiet, Server() as server:
        alone = [await lesson(quiet, 1, "alone", file)]
        for number in range(1, classes + 1):
            lessons.append(await lesson(server, size, number, file))
            if classes > 1 and number in (1, classes):
                rest = asyncio.sleep(RELEASE_SECONDS)
                alone.append((await asyncio.gather(lesson(quiet, 1, -number, file), rest))[0])
                memory.append(sum(each.memory_info().rss for each in processes(server)) / 1e6)
        alone = pooled(alone, "waits")
        figures = figures_of(server, lessons, size, alone, file)
    if classes > 1:
        first, last = memory
        figures += [
            Figure("Memory after the first class, MB", first),
            Figure(f"Memory after {classes} classes, MB", last, at_most=round(1.2 * first, 1)),
        ]
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    sizes = range(2, MOST_STUDENTS + 1)
    parser.add_argument("--students", type=int, default=STUDENTS, choices=sizes, metavar="N")
    parser.add_argument("--short", action="store_true", help="only one class")
    parser.add_argument("--upload", action="store_true", help="on 1,000 points of a file")
    options = parser.parse_args()
    run = measure(
        options.students, 1 if options.short else CLASSES, options.upload and thousand_points()
    )
    figures = asyncio.run(asyncio.wait_for(run, LONGEST_RUN_SECONDS))
    return report(figures, yardstick="Lone student")


if __name__ == "__main__":
    sys.exit(main())
