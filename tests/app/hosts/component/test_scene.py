"""`Scene`, watched and set from Python."""

import pytest

from corta_el_plano import Scene
from corta_el_plano.lesson.engine.answers import Lesson
from corta_el_plano.lesson.engine.run import solved
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link import link as links
from tests.app.hosts.component.students import Student, heard

EVERY = ("step", "answers", "work", "questions", "right", "done")


def at_the_bet():
    scene = Scene("bootstrap", language="en")
    student = Student(scene)
    for _ in range(10):
        student.do("draw")
    return scene, student.do("next")


def test_an_unknown_name_lists_the_scenes():
    with pytest.raises(ValueError, match=r"cannot be 'boot'.*'adivina'.*'bootstrap'"):
        Scene("boot", language="en")


def test_python_hears_the_students_progress_once():
    scene, student = at_the_bet()
    events, other = heard(scene, *EVERY), Scene("bootstrap")
    assert (scene.step, scene.answers, scene.done) == (2, {}, False)
    student.do("respond", value="0")
    assert (sorted(events), scene.answers) == (["answers", "work"], {"apuesta": ("0",)})
    student.do("next").do("fill").do("next").do("respond", value="iguales")
    assert (scene.step, scene.questions, scene.right) == (4, 1, 1)
    assert (other.step, other.answers) == (1, {})


def test_python_sets_the_answers_and_the_step():
    scene, student = at_the_bet()
    events = heard(scene, *EVERY)
    scene.answers = {"apuesta": 0}
    assert (sorted(events), scene.answers) == (["answers", "work"], {"apuesta": ("0",)})
    scene.step = 3
    assert (student.data["embed"]["step"], events.count("step")) == (3, 1)
    student.do("fill")
    scene.answers |= {"repetidos": ["orden", "?", "iguales"]}
    assert (scene.questions, scene.right, student.data["embed"]["questions"]) == (1, 0, 1)
    scene.answers = {}
    assert (scene.step, scene.questions) == (2, 0)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"step": 3}, "only reached step 2"),
        ({"answers": {"repetidos": "orden"}}, "called 'repetidos'.*'apuesta'"),
        ({"answers": {"apuesta": "many"}}, "cannot be 'many'.*'0'"),
        ({"work": "2.nonsense"}, "damaged"),
    ],
)
def test_a_refused_value_changes_nothing(change, message):
    scene, _ = at_the_bet()
    events, before = heard(scene, *EVERY), scene.param.values()
    with pytest.raises(ValueError, match=message):
        scene.param.update(change)
    assert (scene.param.values(), events) == (before, [])


@pytest.mark.parametrize("name", ["bootstrap", "bolsa", "profundidad", "resumen"])
def test_stored_work_opens_in_another_component(name):
    answer = solved(SCENES[name], 7).answer
    lesson = Lesson(seed=7, answers={name: answer})
    scene = Scene(name, work=links.encode(links.SavedWork().holding("leccion", lesson)))
    Student(scene)
    assert (scene.done, scene.right, scene.answers) == (True, SCENES[name].questions, answer.tries)
    scene.answers = {}
    assert not scene.done
    scene.answers = answer.tries
    copy = Scene(name, work=scene.work)
    assert (copy.done, copy.step, copy.answers) == (True, scene.step, answer.tries)
    scene.work = ""
    assert (scene.done, scene.step, scene.answers) == (False, 1, {})
