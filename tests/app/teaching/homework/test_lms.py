"""What Python tells an LMS. tests/browser/test_moodle.py has how it gets there."""

import json
import random
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace

from corta_el_plano.lesson.engine.answers import LONGEST_WRITING
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.engine.steps import Check, Number
from corta_el_plano.lesson.scenes.summary.scene import WRITING
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.plane.moves import Cut, Restart
from corta_el_plano.teaching.homework import lms
from corta_el_plano.teaching.homework.assignment import Assignment, from_token, packing
from corta_el_plano.teaching.homework.marks import mark_so_far
from corta_el_plano.teaching.homework.work import Homework
from tests.app.lesson.playing import compute, finished
from tests.app.tabs import Tab
from tests.app.teaching.homework.doing import SMALL, WHOLE, grade, mark, meet_challenges, work_of
from tests.app.teaching.words import said

STATE, PLACE = "cmi.suspend_data", "cmi.core.lesson_location"
STATUS, SCORE = "cmi.core.lesson_status", "cmi.core.score.raw"


def launched(task=SMALL, cmi=None, copy=None, counts=True, **options):
    """With what the LMS holds, and this browser's copy of the attempt, as lms.js presents them."""
    cmi = cmi or {}
    learner = {
        "name": "García, Ana",
        "counts": counts,
        "attempt": "a1",
        "copies": [packing.pack(copy)] if copy else [],
        "state": cmi.get(STATE, ""),
        "marks": cmi.get(PLACE, "").partition(" ")[2],
        "status": cmi.get(STATUS, ""),
        "score": float(cmi[SCORE]) if SCORE in cmi else None,
    }
    return Tab(address=task.address, **options).do("enter_lms", learner=learner)


def told(tab):
    return tab.data["lms"]["values"]


def marks_of(work):
    return {part: mark(part, work, compute) for part in WHOLE.parts}


@pytest.fixture(scope="module")
def whole():
    return meet_challenges(work_of("Ana García", WHOLE, wrong_in=SCENES))


def test_the_first_stored_state_opens_whole():
    """7fa2244 made the sample. Never write it again: add others beside it."""
    sample = json.loads((Path(__file__).parent / "formats/lms-v1.json").read_text())
    task, cmi = from_token(sample["address"].partition("=")[2]), sample["cmi"]
    tab = launched(task, {STATE: cmi[STATE]})
    assert (told(tab)[STATUS], told(tab)[SCORE]) == (cmi[STATUS], cmi[SCORE]) == ("completed", "80")
    assert "muchos, votando, aciertan más" in tab.do("hand_in").data["file"]["text"]
    # It notes no marks, so its score stands until every part has been replayed.
    assert told(launched(task, cmi, patient=False))[SCORE] == "80"


def test_an_lms_gives_the_name_and_gets_status_score_and_state():
    work = meet_challenges(work_of("Ana García", wrong_in=["bolsa"]))
    cmi = told(launched(copy=work))
    assert (cmi[STATUS], cmi[SCORE], cmi[PLACE]) == ("completed", "75", "a1 0/1+,1/1+,+,+")
    assert launched(cmi=cmi).state == work


def test_opening_gives_no_score_and_takes_up_no_namesakes_work():
    namesake = packing.pack(meet_challenges(work_of("Ana García")))
    tab = launched(memo=namesake).do("arrive", kept=[namesake], last="anagarcia")
    assert (tab.state.name, tab.state.answers) == ("Ana García", {})
    assert told(tab)[STATUS] == "incomplete"
    assert SCORE not in told(tab.do("show", scene="bolsa").do("skip"))
    assert told(launched(copy=work_of("Ana García", wrong_in=SCENES)))[SCORE] == "0"


def test_an_lms_that_gives_no_name_has_the_student_asked_for_it():
    tab = Tab(address=SMALL.address).do("enter_lms", learner={"name": ", "})
    assert 'id="naming"' in tab.html
    assert packing.unpack(told(tab.do("begin", name="Eva"))[STATE], Homework).name == "Eva"


def test_a_review_shows_the_work_and_tells_the_lms_nothing():
    cmi = told(launched(copy=work_of("Ana García")))
    tab = launched(cmi=cmi, counts=False)
    assert tab.state.answers.keys() == {"bolsa", "arbol"}
    assert said("homework/does-not-count") in tab.html
    assert told(tab) == {}


@pytest.mark.parametrize(
    "state", ["1.cut short", "99.from-a-later-release", packing.pack(Homework("other", "Ana"))]
)
def test_what_an_lms_holds_is_not_written_over_by_a_look_nor_is_its_score_inherited(state):
    tab = launched(cmi={STATE: state, SCORE: "100", STATUS: "completed", PLACE: "a1 1/1+,1/1+,+,+"})
    assert told(tab.do("show", scene="bolsa")) == {}
    cmi = told(tab.do("skip"))
    assert (cmi[STATE], cmi[SCORE], cmi[STATUS]) == (packing.pack(tab.state), "0", "incomplete")


def test_the_score_is_up_to_date_while_another_part_is_being_computed():
    task = Assignment("Honda", "", ("bolsa", "profundidad"))
    work = work_of("Ana García", task)
    cmi = told(
        launched(task, copy=replace(work, answers={"profundidad": work.answers["profundidad"]}))
    )
    assert cmi[SCORE] == "50"
    tab = launched(task, cmi, replace(work, revision=5), patient=False)
    assert "profundidad" not in tab.page.marks()
    assert (told(tab)[STATUS], told(tab)[SCORE]) == ("completed", "100")


@pytest.mark.parametrize("name", SCENES)
def test_an_answer_counts_before_the_next_steps_long_work_is_done(name):
    play, tries, results = finished(name, seed := Homework().seed), {}, {}
    assert sum(isinstance(each.step, Check) for each in play.reached) == SCENES[name].questions
    for each in play.reached:
        # All that the student can have seen before answering, and nothing else.
        before = SceneRun(
            SCENES[name], replace(play.answer, tries=tries), seed, partial(_noted, results)
        )
        assert before.reached
        tries = tries | {each.step.key: each.tries} if each.tries else tries
        work = Homework(answers={name: replace(play.answer, tries=tries)})
        try:
            found = mark(name, work, lambda task: results.get(task.key))
        except NotReadyError:
            found = mark_so_far(SCENES[name], work, lambda task: results.get(task.key))
        final = mark(name, work, compute)
        assert (found.share, found.is_finished) == (final.share, final.is_finished)


def _noted(results, task):
    return results.setdefault(task.key, compute(task))


def test_parts_that_do_not_fit_keep_their_marks_on_another_device(monkeypatch):
    whole = meet_challenges(work_of("Ana García"))
    monkeypatch.setattr(lms, "fitted", partial(lms.fitted, room=200))
    cmi = told(launched(copy=replace(whole, answers={"arbol": whole.answers["arbol"]})))
    elsewhere = launched(cmi=cmi)
    assert elsewhere.state.proofs == ()
    assert cmi[SCORE] == told(elsewhere)[SCORE] == "75"
    elsewhere.page.write(answers=elsewhere.state.answers | {"bolsa": whole.answers["bolsa"]})
    assert (told(elsewhere.wait())[STATUS], told(elsewhere)[SCORE]) == ("completed", "100")


def test_the_whole_lesson_fits_in_an_lms_with_nothing_left_out(whole):
    written = " ".join(str(scene.idea) for scene in SCENES.values())[:LONGEST_WRITING]
    summary = replace(whole.answers["resumen"], tries={WRITING: (written,)})
    work = replace(whole, answers=whole.answers | {"resumen": summary})
    packed, left_out = lms.fitted(work)
    assert len(packed) <= 4096
    assert (packing.unpack(packed, Homework), left_out) == (work, [])
    view = lms.Attempt(lms.Learner("", attempt="12345678"), WHOLE, False).view
    cmi = view(work, marks := marks_of(work), compute).data["lms"]["values"]
    assert len(cmi[PLACE]) < 255
    assert float(cmi[SCORE]) == round(100 * grade(marks), 1)


def test_the_bulkiest_work_keeps_its_marks_and_the_student_is_told_what_is_lost(whole):
    draw, answers = random.Random(0), {}
    for name, answer in whole.answers.items():
        steps = [each.step for each in SceneRun(SCENES[name], answer, whole.seed, compute).reached]
        typed = {
            step.key: tuple(str(draw.randrange(10**19, 10**20)) for _ in range(3))
            for step in steps
            if isinstance(step, Number)
        }
        answers[name] = replace(answer, tries=answer.tries | typed)
    noise = "".join(chr(draw.randrange(0x20000, 0x2A000)) for _ in range(LONGEST_WRITING))
    answers["resumen"] = replace(answers["resumen"], tries={WRITING: (noise,)})
    rival = replace(answers["resumen"], tries={WRITING: (noise[::-1],)})
    answers["resumen"] = replace(answers["resumen"], others=(rival,))
    cuts = [(Cut(0, 0, draw.uniform(2, 8)), Restart()) for _ in range(99)]
    plane = replace(whole.plane, moves=sum(cuts, ()))
    work = replace(whole, answers=answers, plane=plane)

    packed, left_out = lms.fitted(work)
    assert len(packed) <= 4096
    assert [each.id for each in left_out] == [
        "lost-plane",
        "lost-tries",
        "lost-rivals",
        "lost-writing",
    ]
    before, after = marks_of(work), marks_of(packing.unpack(packed, Homework))
    assert noise.startswith(after.pop("resumen").written[0][1].removesuffix("…"))
    assert after == {part: each for part, each in before.items() if part != "resumen"}
    assert len(lms.fitted(work, room=600)[0]) <= 600

    tab = launched(Assignment("Todo", "", ("resumen",)))
    tab.page.write(answers=answers)
    assert said("homework/lost-writing") in tab.wait().html
