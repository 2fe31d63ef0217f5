"""Keeping a course: through a crash, in a backup, and until it is erased."""

import base64
import gc
import gzip
import json
import weakref
import zipfile
from pathlib import Path

import pytest

from corta_el_plano.teaching.course.model.records import Work
from tests.app.teaching.classroom.school import seat_of, secret_of
from tests.app.teaching.course.term import (
    ANA,
    LUZ,
    PEOPLE,
    Term,
    answer,
    drop,
    gradebook,
    last_file,
    on,
)
from tests.app.teaching.homework.doing import SMALL, as_sent, file_of, work_of

HERE = Path(__file__).parent


def taught(term):
    """A class that two came to, a task that one handed in, and a mark of the teacher's own."""
    teacher = term.course()
    board = term.new_class(teacher, name="Lunes")
    phones = [term.phone(board, id) for id in ("731", "732")]
    for phone, right in zip(phones, (True, False), strict=True):
        answer(board.room, seat_of(phone), "bolsa", right)
    term.now += 60
    drop(teacher, [("ana.txt", file_of(work_of("Ana Quispe")))]).do("adopt", id=SMALL.id)
    on(teacher, "notas").do("give", student=LUZ, key=board.room.code, grade="6,5")
    return teacher, board, phones


GRADES = [
    ["00731", "Quispe Mamani, Ana", 10, 5, 7.5, 1, 1],
    ["00732", "Núñez Ibáñez, Raúl", 0, 0, 0, 1, 1],
    ["00733", "Sosa, Luz", 6.5, 0, 3.3, 0, 0],
]


def restored(term, content, name="curso.json.gz"):
    tab = term.courses().do("restore", name=name, content=as_sent(content))
    if tab.page.course:
        tab.secret, tab.course = secret_of(tab), tab.page.course
    return tab


def backup_of(teacher):
    return base64.b64decode(last_file(teacher.do("back_up"))["base64"])


def test_a_course_outlives_a_crash(term):
    teacher, board, phones = taught(term)
    term.restart()
    assert gradebook(term.reopened(teacher))[1:] == GRADES
    assert term.phone(board, device=phones[0].device).me.student == ANA


@pytest.mark.parametrize("unpack", [bytes, gzip.decompress])
def test_one_file_takes_it_to_another_laptop(term, tmp_path, unpack):
    teacher, board, _ = taught(term)
    other = Term(tmp_path / "otro")
    copy = restored(other, unpack(backup_of(teacher)))
    other.restart()
    assert gradebook(other.reopened(copy)) == gradebook(teacher)
    assert seat_of(other.phone(board, teacher.course.students[ANA].slip)).record.answers
    assert other.courses([teacher.secret]).page.courses.led_with([teacher.secret]) == []


def test_a_backup_restored_beside_its_course_writes_over_nothing(term):
    teacher, board, _ = taught(term)
    content = backup_of(teacher)
    on(teacher, "lista").do("edit", number=ANA, name="Ana Nueva", id="1")
    copy = restored(term, content)
    assert gradebook(copy)[1:] == GRADES
    assert gradebook(teacher)[1][:3] == ["1", "Ana Nueva", 10]
    assert copy.course.classes[0].code != board.room.code
    assert board.room.record.course == teacher.course.code != copy.course.code


def test_the_first_backup_format_opens(term):
    assert gradebook(restored(term, (HERE / "backup-v1.json.gz").read_bytes()))[1:] == GRADES


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda content: content[:-40], "not-a-backup"),
        (lambda content: b"", "not-a-backup"),
        (lambda content: b"nombre;id", "not-a-backup"),
        (lambda content: gzip.decompress(content).replace(b'"adivina"', b'"x"'), "not-a-backup"),
        (lambda content: json.dumps({"course_backup": 2}).encode(), "backup-newer"),
    ],
)
def test_a_bad_backup_is_refused_whole(term, spoil, why):
    teacher, *_ = taught(term)
    assert restored(term, spoil(backup_of(teacher))).page.notice.id == why
    assert len(term.rooms.summaries()) == len(term.rooms.store.course_codes()) == 1


def test_a_released_room_opens_and_can_join_a_course(tmp_path):
    zipfile.ZipFile(HERE.parent / "classroom" / "folder-v1.zip").extractall(tmp_path)
    term = Term(next(tmp_path.rglob("aulas.sqlite")).parent)
    teacher = term.course()
    old = max(term.rooms.summaries(), key=lambda each: each.students)
    teacher.do("arrive", base="http://localhost/", secrets=[teacher.secret, term.rooms.owner.key])
    on(teacher, "clases").do("attach", code=old.code)
    seat = term.rooms.find(old.code).students[0]
    teacher.do("link", code=old.code, seat=seat.number, value=LUZ)
    term.restart()
    assert [row[-1] for row in gradebook(term.reopened(teacher))[1:]] == [0, 0, 1]
    assert term.rooms.find(old.code).students[0].record.answers == seat.record.answers


def test_whoever_returns_to_an_attached_room_keeps_their_seat(term):
    board, teacher = term.teacher("50"), term.course()
    before = term.student(board.room.code)
    teacher.do("arrive", base="http://localhost/", secrets=[teacher.secret, board.secret])
    on(teacher, "clases").do("attach", code=board.room.code)
    assert seat_of(term.phone(board, "733", kept=before.kept)) is seat_of(before)
    assert seat_of(before).record.student == LUZ


def test_a_closed_course_leaves_memory_even_before_it_is_on_the_disk(term):
    teacher, work = term.course(), Work(work_of("Ana"))
    code, held = teacher.course.code, weakref.ref(teacher.course)
    teacher.course.add_task(SMALL)
    teacher.course.put_works(task := teacher.course.task_of(SMALL), ANA, [work])
    teacher.close()
    del teacher.course
    gc.collect()
    assert held() is None
    assert term.site.courses.find(code).works(task, ANA) == [work]


def test_planned_classes_are_never_cleared_away_as_unused_or_old(term, monkeypatch):
    monkeypatch.setattr("corta_el_plano.teaching.classroom.model.rooms.MOST_UNUSED", 0)
    teacher = on(term.course(), "clases").do("plan_term").do("plan_term")
    term.now += 400 * 86400
    term.teacher()
    stops = [stop for each in teacher.course.classes for stop in each.record.plan]
    assert len(teacher.course.classes) == 3
    assert stops.index("a-ojo") < stops.index("bosque") < stops.index("pasajero")
    assert not any(map(term.rooms.is_old, teacher.course.classes))
    assert term.lobby(secrets=[teacher.secret]).page.controls.room is None


def test_an_erased_student_and_course_leave_nothing_in_the_file(term):
    teacher, board, phones = taught(term)
    file, ticket = term.folder / "aulas.sqlite", seat_of(phones[0]).record.ticket.encode()
    assert all(each in file.read_bytes() for each in (b"Quispe", b"00731", ticket))
    on(teacher, "lista").do("erase", number=ANA)
    assert not any(each in file.read_bytes() for each in (b"Quispe", b"00731", ticket))
    assert not phones[0].me.is_seated
    assert [row[0] for row in gradebook(teacher)[1:]] == [id for _, id in PEOPLE[1:]]

    teacher.do("delete")
    assert b"Sosa" not in file.read_bytes()
    assert not phones[1].me.is_seated
    term.restart()
    assert (term.site.courses.led_with([teacher.secret]), term.rooms.find(board.room.code)) == (
        [],
        None,
    )
