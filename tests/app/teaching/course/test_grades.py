"""The gradebook, and the tasks that fill it."""

from datetime import UTC, datetime

import pytest

from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.scenes.summary.scene import WRITING
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.teaching.course.model import grades
from corta_el_plano.teaching.exercises.short_test.scene import AFTER, RIGHT
from corta_el_plano.teaching.homework.assignment import Assignment
from tests.app.teaching.classroom.school import BASE, seat_of, table
from tests.app.teaching.course.term import ANA, LUZ, RAUL, answer, drop, gradebook, on
from tests.app.teaching.homework.doing import SMALL, as_sent, file_of, work_of
from tests.app.teaching.words import said

TO_READ = said("course/teacher/grades/to-read")
BAG = Assignment("Bolsa", scenes=("bolsa",))


@pytest.fixture
def teacher(term):
    return term.course()


def column(teacher, at=0):
    return [row[2 + at] for row in gradebook(teacher)[1:]]


def with_task(term, teacher, assignment=BAG, days=None):
    teacher.do("arrive", base=BASE, secrets=[teacher.secret], drafted=assignment.packed)
    due = days and datetime.fromtimestamp(term.now + days * 86400, UTC).isoformat()
    on(teacher, "tareas").do("add_task", due=due).do("add_task", due=due)
    return f"&deber={teacher.course.task_of(assignment)}"


def do_the_bag(phone, right=True):
    phone.do("show", scene="bolsa").do("draw").do("next").do("respond", value="40").do("next")
    phone.do("draw_many").do("next").do("fill", value=0).do("fill", value=2).do("next")
    step = phone.page._player.play().current.step
    return phone.do("respond", value=step.accepted if right else "0,999")


def test_a_class_counts_what_half_of_it_answered_and_an_absence_as_zero(term, teacher):
    teacher.course.add_task(BAG)
    on(teacher, "lista").do("add", name="Vera Paz").do("add", name="=1+1 Zoe", id="-5")
    term.now += 60
    board = term.new_class(teacher, name="Lunes")
    seats = [seat_of(term.phone(board, id)) for id in ("731", "732", "733")]
    for seat, right in zip(seats, (True, False), strict=False):
        answer(board.room, seat, "bolsa", right)
        answer(board.room, seat, "ganancia")
    answer(board.room, seats[0], "arbol")
    on(teacher, "notas").do("set_scale", value="20")
    header, *rows = gradebook(teacher)
    assert header[2:5] == ["Bolsa", "Lunes", "Total sobre 20"]
    assert rows == [
        ["00731", "Quispe Mamani, Ana", None, 20, 20, 1, 1],
        ["00732", "Núñez Ibáñez, Raúl", None, 10, 10, 1, 1],
        ["00733", "Sosa, Luz", None, 0, 0, 1, 1],
        [None, "Vera Paz", None, 0, 0, 0, 0],
        ["-5", "=1+1 Zoe", None, 0, 0, 0, 0],
    ]
    struggles = [
        row.struggles
        for row in grades.rows(teacher.course.students, [grades.class_column(board.room)])
    ]
    assert struggles == [[], [SCENES["bolsa"].topic], [], [], []]

    # Moodle gives a row with no id to the student above it.
    assert [row[:2] + row[3:4] for row in gradebook(teacher, "csv")[2:]] == [
        ["00732", "Núñez Ibáñez, Raúl", "10.0"],
        ["00733", "Sosa, Luz", "0.0"],
        ["'-5", "'=1+1 Zoe", "0.0"],
    ]
    assert teacher.page.notice.values == {"names": ["Vera Paz"]}


def test_any_mark_can_be_overruled_excused_and_taken_back(term, teacher):
    boards = [term.new_class(teacher), term.new_class(teacher)]
    for board in boards:
        answer(board.room, seat_of(term.phone(board, teacher.course.students[ANA].slip)), "bolsa")
    first, second = (board.room.code for board in boards)
    on(teacher, "notas").do("give", student=ANA, key=first, grade="7,25")
    teacher.do("give", student=RAUL, key=first, grade="8").do("excuse", student=RAUL, key=second)
    for bad in ("11", "-1", "mucho", "7/10"):
        assert teacher.do("give", student=LUZ, key=first, grade=bad).page.notice.id == "bad-grade"
    assert teacher.do("pick", student=ANA, column=first).page.notice.id == "bad-grade"
    assert not teacher.do("pick", student=ANA, column=first).page.notice
    assert [row[2:5] for row in gradebook(teacher)[1:]] == [[7.3, 10, 8.6], [8, None, 8], [0, 0, 0]]
    teacher.do("give", student=ANA, key=first, grade="").do("set_scale", value="100")
    assert column(teacher) == [100, 80, 0]
    assert len(set(gradebook(teacher)[0])) == len(gradebook(teacher)[0])


def test_a_written_answer_is_read_and_marked_in_its_cell(term, teacher):
    board = term.new_class(teacher, "90")
    for id, text in (("731", "<b>Votan</b>"), ("732", "Suman"), ("733", "")):
        answer(board.room, seat := seat_of(term.phone(board, id)), "bolsa")
        if text:
            answer(board.room, seat, "resumen", **{WRITING: (text,)})
    assert column(teacher) == [10, 10, 10]
    assert "&lt;b&gt;Votan" in teacher.do("pick", student=ANA, column=board.room.code).html
    teacher.do("give", student=ANA, key=f"{board.room.code}/resumen", grade="6")
    assert column(teacher) == [8, 10, 5]  # the second is still to be read
    assert teacher.html.count(TO_READ) == 1
    answer(board.room, board.room.students[0], "resumen", **{WRITING: ("Otra cosa",)})
    assert term.reopened(teacher).html.count(TO_READ) == 2


def test_a_task_is_saved_as_it_is_done_and_closes_when_due(term, teacher):
    task = with_task(term, teacher, days=2)
    ana = do_the_bag(term.at_home(teacher, task).says("731"))
    raul = term.at_home(teacher, task).says("732").do("show", scene="bolsa")
    raul.do("draw", move="once").do("draw", move="once")
    assert raul.page._player.play().scene.state.drawn == 1
    assert [row[2:4] for row in gradebook(teacher)[1:]] == [[10, None], [0, None], [None, None]]

    term.now += 3 * 86400
    term.restart()
    late = term.at_home(teacher, task, device=raul.device).do("show", scene="bolsa").do("draw")
    assert (late.page.notice.id, late.page._player.play().scene.state.drawn) == ("closed", 1)
    assert term.at_home(teacher, task, device=ana.device).state == ana.state
    teacher = term.reopened(teacher)
    assert [row[2:4] for row in gradebook(teacher)[1:]] == [[10, 10], [0, 0], [0, 0]]

    on(teacher, "tareas").do("set_due", task=teacher.course.task_of(BAG), due=None)
    do_the_bag(late.wait())
    assert column(teacher) == [10, 10, 0]


def test_a_challenge_counts_and_a_shared_phone_keeps_two_works_apart(term, teacher):
    task = with_task(term, teacher, Assignment("Reto", challenges=(0,)))
    phone = term.at_home(teacher, task + "&desafio=1", slip=teacher.course.students[ANA].slip)
    assert phone.do("cut", node=0, axis=0, position=3.6).state.proofs
    assert not phone.do("not_me").says("732").state.proofs
    assert column(teacher) == [10, 0, 0]


def test_dropped_files_find_their_students_and_the_doubtful_are_asked_about(term, teacher):
    with_task(term, teacher, SMALL)
    works = [work_of("ana QUISPE"), work_of("Raul", wrong_in=["bolsa"]), work_of("Lus Soza")]
    files = [(f"{at}.txt", file_of(work)) for at, work in enumerate(works)]
    drop(
        teacher,
        [*files, files[0], ("foto.txt", b"foto"), ("x.txt", file_of(work_of("Ana", BAG), BAG))],
    )
    doubts = teacher.page.tab._doubts()
    assert [(each.handin.work.name, each.likeliest) for each in doubts] == [
        ("Raul", [RAUL]),
        ("Lus Soza", [LUZ]),
    ]
    assert "foto.txt" in teacher.html
    teacher.do("assign", at=doubts[0].at, student=RAUL).do("assign", at=doubts[0].at, student=LUZ)
    assert (column(teacher), len(gradebook(teacher)[0])) == ([5, 2.5, 0], 5)

    later = file_of(work_of("Raul", wrong_in=["bolsa"]).changed())
    assert drop(teacher, [("otra.txt", later)]).page.tab._doubts() == []
    assert "otra.txt" in on(teacher, "notas").do("pick", student=RAUL, column="4").html


def test_a_student_hands_in_from_their_phone(term, teacher):
    with_task(term, teacher, days=1)
    luz, content = term.at_home(teacher), as_sent(file_of(work_of("Lucecita", BAG), BAG))
    assert luz.do("hand_in", name="a.txt", content=content).page.notice.id == "bad-request"
    other = as_sent(file_of(work_of("Luz")))
    assert (
        luz.says("733").do("hand_in", name="b.txt", content=other).page.notice.id
        == "not-of-this-course"
    )
    assert luz.do("hand_in", name="a.txt", content=content).page.notice.id == "handed-in"
    assert column(teacher) == [None, None, 10]
    term.now += 2 * 86400
    assert luz.do("hand_in", name="a.txt", content=content).page.notice.id == "too-late"


def test_a_classmates_file_asks_for_a_review(term, teacher):
    with_task(term, teacher)
    for id in ("731", "733"):
        content = as_sent(file_of(work_of("Luz Sosa", BAG), BAG))
        term.at_home(teacher).says(id).do("hand_in", name="a.txt", content=content)
    course, task = teacher.course, teacher.course.task_of(BAG)
    rows = grades.rows(course.students, [grades.task_column(course, task, course.all_works(task))])
    assert [row.cells[0].is_to_read for row in rows] == [True, False, False]


def test_a_class_that_has_not_begun_makes_nobody_absent(term, teacher):
    term.phone(term.new_class(teacher), "731")
    assert [row[2:] for row in gradebook(teacher)[1:]] == [[None, None, 0]] * 3


def test_an_open_gradebook_follows_a_live_class(term, teacher):
    board = term.new_class(teacher)
    before = on(teacher, "notas").html
    answer(board.room, seat_of(term.phone(board, "731")), "bolsa")
    assert ("10,0" in before, "10,0" in teacher.wait().html) == (False, True)


def test_a_rooms_own_table_ends_with_the_same_grade(term, teacher):
    board = term.new_class(teacher)
    for id, right in (("731", True), ("732", False)):
        answer(board.room, seat_of(phone := term.phone(board, id)), "bolsa", right)
        answer(board.room, seat_of(phone), "ganancia")
    assert [row["nota sobre 10"] for row in table(board)] == ["10,0", "5,0"]
    assert column(teacher) == [10, 5, 0]


def test_a_shelved_class_gives_the_same_column_without_being_loaded(term, teacher):
    room = (board := term.new_class(teacher, "dia-3")).room
    ana, raul = (seat_of(term.phone(board, id)) for id in ("731", "732"))
    answer(room, ana, "pasajero")
    answer(room, raul, "pasajero", right=False)
    answer(room, ana, "resumen", **{WRITING: ("Uno vota",)})
    test = Answer(tries={key: (right,) for key, right in RIGHT.items()})
    room.write(raul, answers=raul.record.answers | {AFTER: test})
    live = grades.class_column(room)
    assert live.results[1].written
    assert live.results[2].tests
    term.rooms.loop.drain()
    term.restart()
    shelved = term.rooms.for_grades(room.code)
    assert grades.class_column(shelved) == live
    assert shelved is not term.rooms.find(room.code)
