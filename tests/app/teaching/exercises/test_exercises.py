"""A teacher's own exercises, the five that come ready, and the short test."""

import pickle

import numpy as np
import pytest

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.teaching.exercises import editing
from corta_el_plano.teaching.exercises.exercise import Exercise, unpacked
from corta_el_plano.teaching.exercises.ready import ready_exercises
from corta_el_plano.teaching.homework import handin, marks
from corta_el_plano.teaching.homework.assignment import Assignment, from_token
from corta_el_plano.teaching.homework.work import Homework
from tests.app.lesson.playing import compute
from tests.app.tabs import Tab
from tests.app.teaching.homework.doing import as_sent, student

GOAL = {"kind": "goal", "most_errors": "13", "most_cuts": "1"}


def written(**typed):
    return editing.edited(Exercise(page="plano"), editing.Typed("", "¿Cuánto?", **typed))


def page_of(number):
    return Tab("tablas", unpacked(ready_exercises()[number].work))


def shown(tab):
    return tab.page.view().context


def test_gini_and_entropy_differ_by_less_than_they_vary():
    tab = page_of(0).do("bench_tune", field="criterion", value="entropy").do("bench_run")
    gini, entropy = shown(tab)["strips"].values()
    assert 0 < gini.mean - entropy.mean < min(gini.spread, entropy.spread) / 4
    assert 'criterion="entropy"' in "".join(tab.page.program().cells("sklearn"))


def test_noise_outranks_the_ticket_by_gini_and_only_the_ticket_helps_on_new_rows():
    now = shown(page_of(1).set(guess_column=0, guess_noise=0))
    gini, drop = (
        {str(bar.label): bar.value for bar in now[each]} for each in ("by_gini", "by_drop")
    )
    assert gini["ruido (al azar)"] > gini["clase"]
    assert drop["ruido (al azar)"] <= 0 < drop["clase"]


def test_out_of_bag_and_the_test_rise_and_fall_together():
    tab, scores = page_of(2), []
    for number in (1, 2, 3, 4):
        now = shown(tab.do("bench_open_test", number=number))
        scores.append((now["out_of_bag"], now["exam"].score))
    assert np.sign(np.diff(scores, axis=0)).tolist() == [[1, 1], [1, 1], [-1, -1]]
    assert np.abs(np.diff(scores)).max() < 0.02


def test_two_forests_disagree_on_as_many_rows_as_the_answer_says():
    before = shown(tab := page_of(3))
    assert before["misses"] == before["validated"].confusion[[0, 1], [1, 0]].sum()
    assert np.ptp(list(before["means"].values())) < 0.025
    assert (
        shown(tab.do("bench_set", field="rival", value=2))["misses"] == ready_exercises()[3].answer
    )


def test_the_two_kinds_of_window_are_confused_most():
    now = shown(page_of(4))
    both_ways = np.triu(now["validated"].confusion + now["validated"].confusion.T, 1)
    pair = (now["table"].class_labels[at] for at in np.argwhere(both_ways == both_ways.max()).flat)
    assert " y ".join(map(str, pair)).lower() == ready_exercises()[4].options[0][0].lower()


def test_the_ready_ones_make_a_task_in_every_language(language):
    task = Assignment(exercises=tuple(ready_exercises()))
    assert (from_token(task.packed), task.is_large) == (task, False)
    for copy in (from_token(task.packed), pickle.loads(pickle.dumps(task))):  # as a worker gets it
        assert (copy.id, copy.parts) == (task.id, task.parts)


@pytest.mark.parametrize(
    ("typed", "id"),
    [
        ({"kind": "number", "answer": "mucho"}, "not-a-number"),
        ({"kind": "options", "options": [("a", ""), ("a", "")]}, "needs-options"),
        ({"kind": "options", "options": [("", ""), ("a", ""), ("b", "")]}, "needs-options"),
        (GOAL | {"most_errors": "0"}, "goal-out-of-reach"),
        (GOAL | {"most_cuts": "2,5"}, "bad-goal"),
    ],
)
def test_an_exercise_that_cannot_be_given_says_why(typed, id):
    with pytest.raises(RefusalError) as refusal:
        written(**typed)
    assert refusal.value.words.id == id


@pytest.mark.parametrize(("counts_mastery", "shares"), [(False, [0, 0]), (True, [1, 1])])
def test_a_task_counts_the_first_try_or_mastery(counts_mastery, shares):
    number, goal = written(kind="number", answer="2,5", tolerance="0,1"), written(**GOAL)
    task = Assignment(exercises=(number, goal), counts_mastery=counts_mastery)
    tab = student(task, work=Homework(task.id, "Ana")).do("show", scene=number.name)
    tab.do("respond", value="2,7").do("respond", value="2,4").do("next")
    tab.do("respond", value="").do("cut", node=0, axis=0, position=3.6).do("respond", value="")
    tab.do("show")
    work = handin.read(handin.write(handin.HandIn(task, tab.state), {}).encode()).work
    assert [marks.mark(task, part, work, compute).share for part in task.parts] == shares
    assert 'id="practise"' not in tab.html


def test_a_task_passes_to_a_colleague_in_its_file():
    task = Assignment("Mía", scenes=("bolsa",), exercises=(written(**GOAL), written(kind="text")))
    colleague = Tab("tarea").do("arrive", base="https://example.org/")
    content = as_sent(handin.task_file(task)[1].encode())
    colleague.do("open_task", name="a.txt", content=content)
    assert from_token(colleague.data["drafted"]) == task
    colleague.do("move", name=task.exercises[1].name, to=0)
    assert from_token(colleague.data["drafted"]).exercises == task.exercises[::-1]


def test_an_unticked_exercise_leaves_the_task_and_stays_in_the_browser():
    first, second = both = (written(**GOAL), written(kind="text"))
    base, drafted = "https://example.org/", Assignment(exercises=both).packed
    teacher = Tab("tarea").do("arrive", base=base, drafted=drafted)
    drafted = teacher.do("include", name=first.name, value=False).data["drafted"]
    assert from_token(drafted).exercises == (second,)
    tomorrow = Tab("tarea").do("arrive", base=base, drafted=drafted)
    drafted = tomorrow.do("include", name=first.name, value=True).data["drafted"]
    assert from_token(drafted).exercises == (second, first)
