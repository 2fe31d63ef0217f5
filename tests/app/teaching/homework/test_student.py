import json
from itertools import permutations
from pathlib import Path

import pytest
from msgspec.structs import replace

from corta_el_plano.language import Text
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.steps import Check
from corta_el_plano.lesson.scene_controls import conflict
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link import link as links
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.moves import Cut, Grow
from corta_el_plano.teaching.homework import handin, marks
from corta_el_plano.teaching.homework.assignment import Assignment, packing
from corta_el_plano.teaching.homework.proofs import Proof
from corta_el_plano.teaching.homework.work import Homework, name_key
from tests.app.lesson.playing import compute, finished
from tests.app.tabs import Tab
from tests.app.teaching.homework.doing import (
    SMALL,
    WHOLE,
    as_sent,
    file_of,
    grade,
    mark,
    meet_challenges,
    student,
    work_of,
)
from tests.app.teaching.words import message, said, written

MET = str(Text("pages/activity", "met", {}))


def marks_of(work, assignment=WHOLE):
    return {part: marks.mark(assignment, part, work, compute) for part in assignment.parts}


@pytest.fixture(scope="module")
def whole():
    return meet_challenges(work_of("Ana García", WHOLE, wrong_in=SCENES))


def test_case_accents_and_spacing_do_not_change_the_exercises():
    same = [
        "María José Núñez",
        " MARIA  JOSE\u00a0NUNEZ",
        "Mari\u0301a-José Núñez",
        "mariajosenunez",
    ]
    assert {name_key(name) for name in same} == {"mariajosenunez"}
    assert name_key("李 明") == "李明"

    def exercise(name, assignment=SMALL):
        play = SceneRun(SCENES["bolsa"], Answer(), Homework(assignment.id, name).seed)
        return play.scene.random("any").randint(10**9)

    assert exercise("Ana") == exercise("ANA") != exercise("Luis")
    assert exercise("Ana") != exercise("Ana", replace(SMALL, title="Otra"))


def test_a_task_leaves_the_address_and_the_students_own_work_alone():
    own = Tab().do("cut", node=0, axis=1, position=5).go("leccion").do("skip").link
    more = f"&estado={links.encode(own)}"
    tab = student(more=more).do("begin", name="  ?! ")
    assert said("homework/student/write-your-name") in tab.html
    tab.do("begin", name="<i>Ana</i>").do("show", scene="bolsa").do("skip").do("skip")
    assert "&lt;i&gt;Ana" in tab.html
    assert tab.address == SMALL.address + more

    plane = student(more="&reto=1" + more, work=tab.state).do("cut", node=0, axis=0, position=3.6)
    assert MET in plane.html
    assert plane.address == f"{SMALL.address}&reto=1{more}"
    assert plane.set(challenge=4).address == f"{SMALL.address}&reto=2{more}"
    assert plane.state.answers == tab.state.answers


def test_the_latest_copy_of_each_students_work_is_the_one_taken_up():
    ana = work_of("Ana")
    tab = student(work=ana).do("leave").do("begin", name="Luis")
    assert tab.state.answers == {}
    assert tab.do("leave").do("begin", name="aná").state == ana

    earlier = replace(ana, revision=0, answers={"bolsa": ana.answers["bolsa"]})
    assert student(work=earlier, memo=packing.pack(ana)).state == ana
    assert student(work=ana, memo=packing.pack(earlier)).state == ana
    assert student().do("resume", name="a.txt", content=as_sent(file_of(ana))).state == ana
    foreign = as_sent(file_of(ana))
    assert (
        said("homework/other-task", file="a.txt", title="Mezcla")
        in student(WHOLE).do("resume", name="a.txt", content=foreign).html
    )


def test_work_done_on_two_devices_is_joined_and_a_file_costs_nobody_theirs():
    whole = meet_challenges(work_of("Ana"))
    here = replace(whole, revision=3, answers={"bolsa": whole.answers["bolsa"]})
    skipped = {"bolsa": Answer(skipped=True), "arbol": whole.answers["arbol"]}
    there = Homework(SMALL.id, "ANA", 8, skipped)
    tab = student(work=here)
    assert said("homework/student/resume") in tab.html
    tab.do("resume", name="a.txt", content=as_sent(file_of(there)))
    assert (grade(marks_of(tab.state, SMALL)), tab.state.revision) == (1, 9)
    assert said("homework/student/joined") in tab.html

    ana = tab.state
    tab.do("resume", name="b.txt", content=as_sent(file_of(work_of("Luis"))))
    assert tab.state.name == "Luis"
    assert tab.do("leave").do("begin", name="Ana").state == ana


def resumed(here, there, task=SMALL):
    content = as_sent(file_of(there, task))
    return student(task, work=here).do("resume", name="a.txt", content=content)


def test_a_hand_in_brings_its_rewritten_answer_to_a_device_that_did_more():
    task = replace(SMALL, scenes=("bolsa", "resumen"))
    start = work_of("Ana", task)
    there = student(task, "&escena=resumen", start).do("next").do("respond", value="Mejor").state
    for pair in permutations([replace(start, revision=99), there]):
        tab = resumed(*pair, task)
        assert marks_of(tab.state, task)["resumen"].written[0][1] == "Mejor"
        assert tab.page.notice in ("", message("homework/student/joined"))


def test_a_hand_in_costs_no_finished_scene_and_no_right_first_try():
    right, wrong = work_of("Ana"), work_of("Ana", wrong_in=["bolsa"])
    tries = wrong.answers["bolsa"].tries
    stuck = replace(wrong.answers["bolsa"], tries=tries | {"calcula": tries["calcula"][:1]})
    stuck = replace(wrong, revision=99, answers={"bolsa": stuck})
    for here, there in permutations([wrong, stuck]):
        tab = resumed(here, there)
        assert marks_of(tab.state, SMALL) == marks_of(wrong, SMALL)
        assert tab.page.notice in ("", message("homework/student/joined"))
    for here, there in permutations([right, replace(wrong, revision=99)]):
        tab = resumed(here, there)
        assert marks_of(tab.state, SMALL) == marks_of(right, SMALL)
        assert str(conflict(["bolsa"])) in tab.html


def test_every_part_names_its_student_and_a_scenes_address_asks_if_it_is_them():
    ana = work_of("Ana García")
    assert 'id="student">Ana García' in student(more="&reto=1", work=ana).html
    tab = student(more="&escena=bolsa", work=ana)
    assert said("homework/student/answering-as", student="Ana García") in tab.html
    anas = tab.replies[-1]["screen"]
    tab.do("leave").do("begin", name="Luis").do("draw", screen=anas)
    assert 'id="student">Luis' in tab.html
    assert 'id="assumed"' not in tab.html
    assert (tab.page.at, tab.state.answers) == ("bolsa", {})


def test_a_hand_in_made_by_7fa2244_is_taken_up_with_its_marks():
    samples = Path(__file__).parent / "formats"
    sample = json.loads((samples / "7fa2244.json").read_text(encoding="utf-8"))
    content = as_sent((samples / "entrega-7fa2244.txt").read_bytes())
    tab = Tab(address=sample["address"]).do("arrive", kept=[], last="")
    found = marks_of(tab.do("resume", name="a.txt", content=content).state, tab.page.assignment)
    assert {part: str(each.words) for part, each in found.items()} == sample["marks"]
    assert marks.grade(tab.page.assignment, found) == pytest.approx(sample["grade"])
    assert found["resumen"].written[0][1] == "Uno vota; el otro corrige."


def test_a_tab_left_asking_for_a_name_learns_of_work_done_in_another():
    ana = work_of("Ana")
    tab = student().do("arrive", kept=[packing.pack(ana)], last=ana.student)
    assert 'id="naming"' in tab.html
    assert tab.do("begin", name="ana").state == ana


def test_a_challenge_keeps_its_number_and_is_shown_as_met_only_with_its_proof():
    claimed = Homework(SMALL.id, "Ana", plane=Activity(met=frozenset(range(5))))
    tab = student(more="&reto=1", work=claimed)
    assert f"<strong>{Text('pages/activity', 'challenge', {'number': 1})}</strong>" in tab.html
    assert MET not in tab.html
    assert MET in tab.do("cut", node=0, axis=0, position=3.6).html
    assert str(tab.page.view().context["challenge_task"]) in tab.html


@pytest.mark.parametrize(
    ("address", "id"),
    [
        (SMALL.address[:-5], "link-damaged"),
        ("?reto=1", "link-damaged"),
        (Assignment().address, "link-damaged"),
        (SMALL.address.replace("=2.", "=3."), "link-newer"),
        (Assignment(scenes=("del-futuro",)).address, "link-newer"),
    ],
)
def test_a_bad_link_says_so(address, id):
    assert said(f"homework/student/{id}") in Tab(address=address).html


def test_the_hand_in_has_a_receipt_and_all_the_work():
    work = work_of("Ana García", wrong_in=["bolsa"])
    file = student(work=work).do("hand_in").data["file"]
    assert file["name"] == "entrega-ana-garcia-mezcla.txt"
    assert written("homework/receipt-head", title="Mezcla", student="Ana García") in file[
        "text"
    ].replace("\r", "")
    earned = marks_of(work, SMALL)["arbol"].words
    assert written("homework/receipt-part", part=SCENES["arbol"].title, mark=earned) in file["text"]
    assert handin.read(file["text"].encode()) == handin.HandIn(SMALL, work)


def test_challenges_are_marked_from_their_moves_alone(whole):
    parts = WHOLE.parts[-5:]
    assert [marks_of(whole)[part].status for part in parts] == ["met"] * 5
    assert marks_of(whole)["reto-2"].remark == message("homework/cuts-with-help", count=8)

    claimed = Homework(plane=Activity(met=frozenset(range(5))))
    assert [mark(part, claimed, compute).share for part in parts] == [0] * 5
    false = (
        Proof(0, (Cut(0, 0, 5.0),)),
        Proof(1, (Grow("gini"),)),
        Proof(2, (Cut(0, 0, 3.6, True),)),
        Proof(3, (Cut(9, 0, 5.0), Grow("gini")), new_points=True),
        Proof(4, forests=(25,)),
    )
    assert {mark(part, Homework(proofs=false), compute).status for part in parts} == {"impossible"}


def test_a_file_cannot_choose_its_exercises_or_its_attempt():
    work = work_of("Ana", wrong_in=["bolsa"])
    edited = replace(work.answers["bolsa"], seeds=(1, 1), attempt=3, finished=False)
    assert marks_of(replace(work, answers=work.answers | {"bolsa": edited})) == marks_of(work)


def test_questions_never_reached_count_and_only_scenes_without_any_go_unmarked():
    asking = {n for n in SCENES if any(isinstance(p.step, Check) for p in finished(n).reached)}
    assert SCENES.keys() - asking == set(WHOLE.written)
    work = work_of("Ana", WHOLE)
    answer = work.answers["ganancia"]
    tries = {key: given for key, given in answer.tries.items() if key != "porque"}
    half = mark(
        "ganancia", replace(work, answers={"ganancia": replace(answer, tries=tries)}), compute
    )
    assert (half.status, half.right, half.questions) == ("working", 1, 2)
    assert [each.values for each in half.words.items[1:]] == [
        {"right": 1, "tried": 1, "mastery": False},
        {"count": 1},
    ]
    assert grade({"ganancia": half, "resumen": mark("resumen", work, compute)}) == 0.5


def test_a_question_not_reached_is_no_miss_and_an_answer_seen_is_no_hit():
    work = work_of("Ana", WHOLE)
    answer, check = work.answers["bolsa"], finished("bolsa").reached[-1].step.key
    guessed = {key: given for key, given in answer.tries.items() if key != check}

    def words(tries):
        answers = {"bolsa": replace(answer, tries=tries)}
        return mark("bolsa", replace(work, answers=answers), compute).words.items

    assert words(guessed) == (
        message("homework/status", status="working"),
        message("homework/unanswered", count=1),
    )
    assert words(guessed | {check: ("0,99", "?", "?")})[0].values == {"status": "shown"}


def test_a_cut_in_one_challenge_says_nothing_of_the_others():
    work = student(more="&reto=1", work=work_of("Ana")).do("cut", node=0, axis=0, position=8).state
    assert marks_of(work, SMALL)["reto-2"] == marks_of(work_of("Ana"), SMALL)["reto-2"]
