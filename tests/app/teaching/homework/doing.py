"""Does tasks with no browser."""

import base64
from functools import cache, partial

from msgspec.structs import replace

from corta_el_plano.lesson.engine.run import solved
from corta_el_plano.lesson.engine.steps import Check
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.teaching.homework import handin, marks
from corta_el_plano.teaching.homework.assignment import Assignment, packing
from corta_el_plano.teaching.homework.work import Homework
from tests.app.lesson.playing import compute
from tests.app.tabs import Tab

SMALL = Assignment("Mezcla", "Para el lunes", ("bolsa", "arbol"), (0, 1))
WHOLE = Assignment("Todo", "", tuple(SCENES), (0, 1, 2, 3, 4))
# Of a part, or of some parts, of the lesson as it comes.
mark, grade = partial(marks.mark, WHOLE), partial(marks.grade, WHOLE)


def work_of(name, assignment=SMALL, wrong_in=(), **fields):
    """Every scene finished. In those of `wrong_in`, each question takes two tries."""
    work, answers = Homework(assignment.id, name, 1, **fields), {}
    for scene in assignment.scenes:
        play = solved(SCENES[scene], work.seed, compute)
        tries = dict(play.answer.tries)
        for step in (each.step for each in play.reached if isinstance(each.step, Check)):
            if scene in wrong_in:
                tries[step.key] = (next(iter(step.wrong_answers.values())), step.accepted)
        answers[scene] = replace(play.answer, tries=tries)
    return replace(work, answers=answers)


def file_of(work, assignment=SMALL):
    return handin.write(handin.HandIn(assignment, work), {}).encode()


def as_sent(content):
    return base64.b64encode(content).decode()


def student(assignment=SMALL, more="", work=None, lms=None, **options):
    """A tab whose browser keeps `work`, as page.js presents it."""
    tab = Tab(address=assignment.address + more, **options)
    kept, last = ([packing.pack(work)], work.student) if work else ([], "")
    if lms:
        tab.do("enter_lms", learner=lms)
    return tab.do("arrive", kept=kept, last=last)


@cache
def _challenges_met():
    task = replace(WHOLE, scenes=())
    tab = student(task, "&reto=1", Homework(task.id, "Ana")).do("cut", node=0, axis=0, position=3.6)
    tab.set(challenge=2).do("cut", node=2, axis=1, position=7).do("undo").do("cut_best")
    for _ in range(6):
        tab.do("cut_best")
    tab.do("restart").do("grow").set(new_points=True).set(trees=1).set(trees=25)
    return tab.do("restart").state


def meet_challenges(work):
    """All five, with the plane left bare."""
    return replace(work, plane=_challenges_met().plane, proofs=_challenges_met().proofs)
