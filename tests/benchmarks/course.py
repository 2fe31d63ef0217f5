"""A gradebook of 400 students and 30 activities beside a live room, and closed courses' memory."""

import asyncio
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

import psutil

from corta_el_plano.teaching.classroom.model.plan import TERM
from corta_el_plano.teaching.classroom.model.seat import SeatRecord
from corta_el_plano.teaching.course.model import backup
from corta_el_plano.teaching.course.model.handins import shares_of
from corta_el_plano.teaching.course.model.records import Work
from corta_el_plano.teaching.homework.assignment import Assignment
from corta_el_plano.teaching.homework.marks import mark
from tests.app.lesson.playing import compute
from tests.app.teaching.course.term import Term, answer
from tests.app.teaching.homework.doing import work_of
from tests.benchmarks.clients import Client
from tests.benchmarks.report import Figure, report
from tests.browser.visitor import Visitor
from tests.serving import Server, chromium

STUDENTS, CLASSES, TASKS = 400, 20, 10
CLOSED_COURSES = 8
SCENES = TERM["dia-1"].stops[1:]  # without the short test


def full_course(term):
    """Everyone has done seven scenes in each activity. Returns its teacher's tab."""
    teacher = term.course([(f"Apellido Largo {n}, Nombre", f"{n:05}") for n in range(STUDENTS)])
    course, examples = teacher.course, []
    for _ in range(CLASSES):
        room = term.new_class(teacher).room
        for number, student in course.students.items():
            seat = room.add_seat(student.alias, SeatRecord(f"{number}/0", 0, student=number))
            if len(examples) < 3:
                for at, scene in enumerate(SCENES):
                    answer(room, seat, scene, right=at % 3 != len(examples))
                examples.append(seat.record)
            example = examples[(number - 1) % 3]
            room.write(seat, answers=example.answers, marks=example.marks)
    for title in range(TASKS):
        course.add_task(task := Assignment(f"Tarea {title}", scenes=tuple(SCENES)))
        done = work_of("Alguien", task, SCENES[::3])
        work = Work(
            done, shares=shares_of({part: mark(task, part, done, compute) for part in SCENES})
        )
        for number in course.students:
            course.put_works(course.task_of(task), number, [work])
    return teacher.wait()


async def gradebook(url, code, secret):
    teacher = await Client.join(f"{url}?pagina=curso&codigo={code}")
    await teacher.ask("arrive", base=url, secrets=[secret])
    start = perf_counter()
    await teacher.ask("look_at", code=code, tab="notas")
    while 'id="gradebook"' not in teacher.html:
        await teacher.next_reply()
    seconds = perf_counter() - start
    await teacher.ask("look_at", code="")
    teacher.leave()
    return seconds


async def beside_a_room(url, code, secret, room):
    """The gradebook's seconds, and a student's waits for their cuts: alone, and meanwhile."""
    student = await Client.join(f"{url}?aula={room}")
    await student.ask("enter", code=room)

    async def cut(number):
        await asyncio.sleep(0.05)
        start = perf_counter()
        await student.ask("aim", axis=0, position=1 + number % 8)
        return perf_counter() - start

    alone, meanwhile, opened = [await cut(number) for number in range(20)], [], []
    for _ in range(5):
        opening = asyncio.create_task(gradebook(url, code, secret))
        while not opening.done():
            meanwhile.append(await cut(len(meanwhile)))
        opened.append(opening.result())
    return median(opened), alone, meanwhile


def on_screen(server, code):
    with chromium() as browser:
        teacher = Visitor(page := browser.new_page(locale="es-ES"))
        page.goto(f"{server.url}?pagina=curso&codigo={code}{server.key}")
        teacher.ready()
        seconds = []
        for _ in range(5):
            teacher.press("Clases")
            start = perf_counter()
            page.evaluate("document.getElementById('tab-notas').click()")
            page.wait_for_function("!!document.getElementById('gradebook')")
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            seconds.append(perf_counter() - start)
        return median(seconds)


def main():
    server = Server()
    term = Term(Path(server.rooms.name))
    teacher, board = full_course(term), term.teacher(at="ronda-2")
    code, content = teacher.course.code, backup.write(teacher.course)
    term.rooms.store.close()
    with server:
        opened, alone, meanwhile = asyncio.run(
            beside_a_room(server.url, code, teacher.secret, board.room.code)
        )
        shown = on_screen(server, code)
        server.stop()
        one = psutil.Process(server.start().process.pid).memory_info().rss
        server.stop()
        term.restart()
        copies = [backup.restore(term.site.courses, content, "") for _ in range(CLOSED_COURSES)]
        term.rooms.store.close()
        process = psutil.Process(server.start().process.pid)
        many, after = process.memory_info().rss, []
        for secret, copy in copies:
            asyncio.run(gradebook(server.url, copy.code, secret))
            after.append(process.memory_info().rss)
    return report(
        [
            Figure("The gradebook's reply (s)", opened, at_most=1, decimals=2),
            Figure("The gradebook on screen (s)", shown, at_most=1, decimals=2),
            Figure(
                "A student's median wait meanwhile (ms)",
                1000 * median(meanwhile),
                1000 * median(alone),
            ),
            Figure(
                "Their longest wait (ms)", 1000 * max(meanwhile), 1000 * max(alone), at_most=250
            ),
            Figure(
                "Memory that 8 more courses add at the start (MB)",
                (many - one) / 1e6,
                at_most=5,
                decimals=1,
            ),
            Figure(
                "Memory that opening and closing the last 6 adds (MB)",
                (after[-1] - after[1]) / 1e6,
                decimals=1,
            ),
            Figure("A backup (MB)", len(content) / 1e6, decimals=1),
        ],
        yardstick="Alone",
    )


if __name__ == "__main__":
    sys.exit(main())
