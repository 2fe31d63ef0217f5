"""Seats a class that has already done everything, without playing each student's moves."""

from functools import cache

import msgspec
import numpy as np
from msgspec.structs import replace

from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun, ballot
from corta_el_plano.lesson.engine.scoring import score
from corta_el_plano.lesson.engine.steps import Check, Guess, Number
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.moves import Cut, Grow
from corta_el_plano.teaching.classroom.aliases.names import ALIASES, alias
from corta_el_plano.teaching.classroom.model import keys
from corta_el_plano.teaching.classroom.model.plan import STOPS
from corta_el_plano.teaching.classroom.model.seat import Mark, Notebook, Seat, SeatRecord

SEED = 7
KINDS = 6  # of student: enough for every known mistake of a question to get votes


def seat_class(school, size):
    """The board of a room with every stop. Student number n's ticket is `ticket-n`."""
    board = school.teacher(list(STOPS))
    room, random = board.room, np.random.RandomState(size)
    room.change(seed=SEED)
    # Some have the longest aliases that there are.
    by_length = sorted(range(ALIASES), key=lambda number: -len(alias(number)))
    numbers = [*by_length[:2], *random.permutation(by_length[2:]).tolist()]
    for place, number in enumerate(numbers[:size]):
        cut = Cut(0, random.randint(2), random.randint(15, 36) / 5)
        trees = (Activity((cut, Grow("gini", random.randint(1, 11)))) for _ in range(2))
        done = {name: _scene_done(name, place % KINDS) for name in SCENES}
        record = SeatRecord(
            keys.hashed(f"ticket-{place}"),
            seed=place,
            notebook=Notebook(cut, *trees),
            answers={name: answer for name, (answer, _) in done.items()},
            marks={name: mark for name, (_, mark) in done.items()},
            stumps={0: random.randint(25, 55)},
        )
        room.seats[record.ticket] = seat = Seat(number, record, room.points)
        room.write(seat)
    return board.wait()


@cache
def _scene_done(name, kind):
    """Each check has two votes, most of them wrong, and then its right answer."""
    answer = Answer(seeds=(SEED, kind))
    moves = msgspec.json.encode(SceneRun(SCENES[name], answer, None).scene.example())
    answer = replace(answer, moves=msgspec.Raw(moves))
    while not (play := SceneRun(SCENES[name], answer, None)).finished:
        step = play.reached[-1].step
        assert step.key not in answer.tries
        tries = {step.key: (step.accepted,)}
        if isinstance(step, Guess):
            tries[step.key] = (list(step.options)[kind % len(step.options)],)
        elif isinstance(step, Check):
            given = [step.accepted, *step.wrong_answers.values()]
            given += ["999"] * isinstance(step, Number)
            first, second = given[kind % len(given)], given[kind // 2 % len(given)]
            tries = {ballot(step.key, 1): (first,), ballot(step.key, 2): (second,)}
            tries[step.key] = (step.accepted,) if kind == 0 else (first, step.accepted)
        answer = replace(answer, tries=answer.tries | tries)
    result = score(play)
    at_surprise = any(each.step.is_surprise for each in play.reached)
    return answer, Mark(result.status, result.checks, result.right_at_first, at_surprise)
