"""What outlasts the server, and what happens when its file fails."""

import csv
import gc
import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random
from zipfile import ZipFile

import pytest

from corta_el_plano.language import locale
from corta_el_plano.live.link.link import DRAWN, Drawing, SavedWork
from corta_el_plano.plane.class_names import CLASS_NAMES
from corta_el_plano.teaching.classroom.aliases import names
from corta_el_plano.teaching.classroom.model.plan import Round
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.rooms import OLD_DAYS
from tests.app.teaching.classroom.school import (
    CLICK,
    TWO_REGIONS,
    attendance,
    main_of,
    seat_of,
    secret_of,
    statuses,
    table,
)
from tests.app.teaching.words import message, said, written

HERE = Path(__file__).parent
DRAWING = Drawing(tuple((10 * n, 7 * n, n % 3) for n in range(10)))


def file_of(school):
    return school.folder / "aulas.sqlite"


def shown(board):
    plots = {key: value for key, value in board.wait().data.items() if key.startswith("plot/")}
    return main_of(board), plots, table(board)


@pytest.mark.parametrize("link", [None, SavedWork(data=DRAWN, drawing=DRAWING)])
def test_with_every_phone_closed_a_restart_changes_nothing(school, link):
    board = school.teacher(link=link, at="ronda-3")
    for x in range(2, 8):
        school.student(board.room.code).do("click", **CLICK | {"x": x}).close()
    before = shown(board.do("reveal", value=True))
    assert attendance(6, 6, "cut") in before[0]
    school.restart()
    school.now += 86400
    assert shown(school.lobby(secrets=[board.secret])) == before


def test_a_move_is_answered_only_once_it_is_stored(school):
    code = school.teacher(at="ronda-2").room.code
    pupil = school.student(code)
    pupil.patient, answered = False, pupil.replies[-1]["seq"]
    pupil.do("click", **CLICK)
    pupil.visit.state.refresh()
    pupil._due.pop()()
    assert pupil.replies[-1]["seq"] == answered
    assert pupil.wait().replies[-1]["seq"] == answered + 1
    school.restart()
    assert TWO_REGIONS in school.student(code, pupil.kept).html


def test_no_secret_and_no_ticket_reaches_the_disk(school):
    assert not school.folder.exists()
    board = school.teacher()
    pupil = school.student(board.room.code)
    written = b"".join(file.read_bytes() for file in school.folder.iterdir())
    assert board.room.code.encode() in written
    assert board.secret.encode() not in written
    assert pupil.kept["ticket"].encode() not in written


def test_a_closed_room_stays_closed_until_its_teacher_reopens_or_deletes_it(school):
    board = school.teacher(at="ronda-2")
    code, pupil = board.room.code, school.student(board.room.code).do("click", **CLICK)
    results = table(board)
    board.do("end")
    school.restart()
    pupil = school.student(code, pupil.kept)
    scores = seat_of(pupil).entry(Round.OWN_TREE).scores
    assert said("classroom/student/summary/ended") in pupil.html
    assert (
        said("classroom/model/own-scores", training=scores.training, validation=scores.validation)
        in pupil.html
    )
    assert said("classroom/model/ended") in school.student(code).html
    lobby = school.lobby(secrets=[board.secret])
    assert (said("classroom/teacher/board/reopen") in lobby.html, table(lobby, code=code)) == (
        True,
        results,
    )
    lobby.do("end", code=code, value=False)
    assert TWO_REGIONS in main_of(pupil)
    lobby.do("delete", code=code)
    assert said("classroom/student/gone") in main_of(pupil)
    school.restart()
    assert said("classroom/student/gone") in school.student(code, pupil.kept).html
    with closing(sqlite3.connect(file_of(school))) as database:
        assert not [line for line in database.iterdump() if line.startswith("INSERT")]


def test_however_far_ahead_the_clock_is_old_rooms_go_only_when_the_teacher_agrees(school):
    boards = in_use, old, taken_up = [school.teacher(at="ronda-2") for _ in range(3)]
    for board in boards:
        school.student(board.room.code).do("click", **CLICK).close()
    secrets, codes = [each.secret for each in boards], [each.room.code for each in boards]
    results = table(old)
    old.close()
    taken_up.close()
    school.now += (OLD_DAYS - 1) * 86400
    assert 'id="old"' not in school.lobby(secrets=secrets).set(room="").html
    school.now += 3650 * 86400
    school.teacher()
    school.rooms.loop.retry()
    lobby = school.lobby(secrets=secrets).set(room="")
    assert (table(lobby, code=old.room.code), len(table(in_use))) == (results, 1)
    offer = lobby.html.partition('id="deleting-old"')[2].partition("</dialog>")[0]
    assert [code in offer for code in codes] == [False, True, True]
    school.lobby().do("delete_old", codes=codes)
    school.lobby(secrets=secrets).do("end", code=taken_up.room.code, value=False).close()
    assert all(map(school.rooms.find, codes))
    lobby.do("delete_old", codes=codes)
    school.restart()
    assert [bool(school.rooms.find(code)) for code in codes] == [True, False, True]


def test_only_rooms_in_use_are_in_memory(school):
    boards = [school.teacher(at="ronda-3") for _ in range(4)]
    codes = [board.room.code for board in boards]
    pupils = [school.student(code).do("click", **CLICK) for code in codes]
    results = list(map(table, boards))
    school.restart()

    def loaded():
        rooms = (each for each in gc.get_objects() if type(each) is Room)
        return {room.code for room in rooms if room._store is school.rooms.store}

    lobby = school.lobby(secrets=[school.rooms.owner.key])
    assert (
        lobby.html.count(said("classroom/teacher/board/delete-explained", students=1)),
        loaded(),
    ) == (4, set())
    pupil = school.student(codes[0], pupils[0].kept)
    assert [table(lobby, code=code) for code in codes] == results
    assert loaded() == {codes[0], codes[-1]}
    pupil.do("click", **CLICK | {"x": 2}).close()
    school.rooms.loop.retry()
    assert loaded() == set()
    assert table(lobby, code=codes[0])[0][written("classroom/model/column-regions", round=3)] == "3"


def test_a_room_that_is_not_saved_stays_in_memory(school):
    in_the_way(school)
    board = school.teacher(at="ronda-2")
    school.student(board.room.code).do("click", **CLICK).close()
    results = table(board)
    board.close()
    school.rooms.loop.retry()
    assert table(school.lobby(secrets=[board.secret])) == results


def test_the_one_file_is_whole_and_has_nothing_of_a_deleted_room(school):
    """With this seed, rows that move between pages leave copies that `secure_delete` misses."""
    store, draw, codes = school.rooms.store, Random(2), [letter * 5 for letter in "ABCDEFGH"]
    written = {code: {} for code in codes}
    for turn in range(3000):
        code, number = draw.choice(codes), draw.randrange(35)
        written[code][number] = code.encode() * draw.randrange(1, 120)
        store.put_seat(code, number, written[code][number])
        if turn % 100 == 99:
            school.rooms.loop.drain()
    for code in codes[:4]:
        store.delete(code)
    school.rooms.loop.drain()
    assert list(school.folder.iterdir()) == [file_of(school)]
    assert [code for code in codes if code.encode() in file_of(school).read_bytes()] == codes[4:]
    school.restart()
    assert school.rooms.store.seats_of(codes[-1]) == list(written[codes[-1]].items())


def test_a_full_disk_is_announced_and_all_is_saved_once_there_is_room(school):
    board = school.teacher(at="ronda-2")
    database = school.rooms.store._connection
    database.execute("PRAGMA max_page_count = 1")
    pupils = [school.student(board.room.code).do("click", **CLICK) for _ in range(30)]
    assert all(TWO_REGIONS in pupil.html for pupil in pupils)
    assert said("classroom/model/disk-full") in main_of(board)
    database.execute("PRAGMA max_page_count = 100000")
    school.rooms.loop.retry()
    assert said("classroom/model/disk-full") not in main_of(board)
    results = table(board)
    school.restart()
    assert table(school.lobby(secrets=[board.secret])) == results


def in_the_way(school):
    school.folder.write_text("a file, where the folder should be")


def damaged(school):
    school.folder.mkdir()
    file_of(school).write_bytes(b"not a database" * 100)


def newer(school):
    school.folder.mkdir()
    with closing(sqlite3.connect(file_of(school))) as database:
        database.execute("PRAGMA user_version = 99")


@pytest.mark.parametrize(
    ("spoil", "id"),
    [(in_the_way, "folder-unwritable"), (damaged, "file-damaged"), (newer, "file-newer")],
)
def test_the_class_goes_on_with_a_warning_and_the_file_is_left_alone(school, spoil, id, caplog):
    spoil(school)
    before = {each: each.read_bytes() for each in school.folder.parent.rglob("*") if each.is_file()}
    school.restart()
    board = school.teacher(at="ronda-2")
    assert TWO_REGIONS in school.student(board.room.code).do("click", **CLICK).html
    assert said(f"classroom/model/{id}") in main_of(board)
    assert (written(f"classroom/model/{id}") in caplog.text, len(table(board))) == (True, 1)
    assert {each: each.read_bytes() for each in before} == before


def test_one_damaged_room_costs_no_other(school):
    lost, kept = school.teacher(), school.teacher()
    with closing(sqlite3.connect(file_of(school))) as database, database:
        database.execute("UPDATE rooms SET record = '{' WHERE code = ?", [lost.room.code])
    school.restart()
    board = school.lobby(secrets=[lost.secret, kept.secret])
    assert (
        kept.room.code in board.html,
        said("classroom/model/unreadable", rooms=1) in board.html,
    ) == (True, True)


def test_a_room_whose_seats_cannot_be_read_does_not_give_way_as_unused(school, monkeypatch):
    board = school.teacher()
    school.student(board.room.code)
    with closing(sqlite3.connect(file_of(school))) as database, database:
        database.execute("UPDATE seats SET record = '{'")
    school.restart()
    school.rooms.find(board.room.code)
    monkeypatch.setattr(f"{type(school.rooms).__module__}.MOST_UNUSED", 0)
    school.teacher()
    assert len(school.rooms.store.seats_of(board.room.code)) == 1


def test_what_browsers_kept_in_version_1_restores_the_room(school):
    stored = json.loads((HERE / "classroom-v1.json").read_text())
    code, secret = stored["codigo"], stored["aula"]["secret"]
    assert said("classroom/model/waiting-for-room") in school.student(code, stored["alumno"]).html
    own = SavedWork(data=DRAWN, drawing=DRAWING)
    board = school.lobby(own, kept=stored["aula"])
    assert (secret_of(board), board.link.drawing) == (secret, DRAWING)
    # Its students may come back on a later day, when the server no longer has the secret.
    school.restart()
    assert said("classroom/model/waiting-for-room") in school.student(code, stored["alumno"]).html
    board = school.lobby(secrets=[secret])
    pupil = school.student(code, stored["alumno"])
    assert list(table(board)[0].values()) == stored["row"]
    school.restart()
    assert seat_of(school.student(code, pupil.kept)).alias == stored["row"][0]
    assert secret.encode() not in b"".join(file.read_bytes() for file in school.folder.iterdir())


def without_grade(rows):
    """The last column is newer than the samples."""
    return [dict(list(row.items())[:-1]) for row in rows]


def test_a_database_of_version_1_gives_the_results_that_it_gave(school):
    sample = json.loads((HERE / "database-v1.json").read_text())
    school.folder.mkdir()
    with closing(sqlite3.connect(file_of(school))) as database:
        database.executescript("\n".join(sample["dump"]))
    school.restart()
    board = school.lobby(secrets=[sample["secret"]])
    assert without_grade(table(board)) == sample["results"]
    assert len(board.page.controls.room.direction.chain) == 1
    assert 'id="slide-chain"' in board.html


def test_a_folder_of_version_1_opens_with_what_browsers_kept_in_version_2(school):
    """Both were made by running 7fa2244, which left everything in the write-ahead log."""
    sample = json.loads((HERE / "classroom-v2.json").read_text("utf-8"))
    with ZipFile(HERE / "folder-v1.zip") as folder:
        folder.extractall(school.folder)
    school.restart()
    assert list(school.folder.iterdir()) == [file_of(school)]
    code, results = sample["code"], csv.DictReader(sample["results"].splitlines(), delimiter=";")
    teacher, phone = (
        json.loads(sample[who]["corta-el-plano/aulas"]) for who in ("teacher", "phone")
    )
    assert (
        said("classroom/teacher/board/delete-explained", students=2)
        in school.lobby(secrets=teacher["secrets"]).set(room="").html
    )
    assert without_grade(table(school.lobby(secrets=teacher["secrets"]))) == list(results)
    assert code in main_of(school.lobby(secrets=phone["secrets"], page="docente"))
    *inside, (_, removed) = (
        (alias, school.student(code, json.loads(storage[f"corta-el-plano/alumno/{code}"])))
        for alias, storage in sample["students"].items()
    )
    for alias, pupil in inside:
        assert (seat_of(pupil).alias, TWO_REGIONS in pupil.html) == (alias, True)
    assert said("classroom/student/removed") in removed.html


def test_a_stored_room_holds_no_words_of_its_own(school, monkeypatch):
    """Whoever opens it later may read another language."""
    board = school.teacher(link=SavedWork(data=DRAWN, drawing=DRAWING))
    seat = seat_of(school.student(board.room.code))
    monkeypatch.setenv(locale.SETTING, "en")
    school.restart()
    room = school.rooms.find(board.room.code)
    assert room.points.class_names == CLASS_NAMES[:3]
    assert room.record.plan_title == message("classroom/model/plan-rounds")
    assert room.students[0].alias == names.alias(seat.number) != seat.alias


def test_answers_that_7fa2244_gave_away_are_not_said_to_be_right(school):
    """It stored all three as "right later": one asked, one failed thrice, and one got it."""
    sample = json.loads((HERE / "database-v1-shown.json").read_text())
    school.folder.mkdir()
    with closing(sqlite3.connect(file_of(school))) as database:
        database.executescript("\n".join(sample["dump"]))
        assert (
            "".join(str(row) for row in database.execute("SELECT * FROM seats")).count(
                "right later"
            )
            == 3
        )
    school.restart()
    board = school.lobby(secrets=[sample["secret"]])
    assert statuses(board, "bolsa") == ["shown", "shown", "right later"]
