"""Who gets a student's place, and who may read a name or change a mark."""

import pytest

from corta_el_plano.teaching.course.model import door
from tests.app.teaching.classroom.school import BASE, seat_of
from tests.app.teaching.course.term import (
    ANA,
    LUZ,
    PEOPLE,
    RAUL,
    Phone,
    answer,
    drop,
    gradebook,
    on,
)
from tests.app.teaching.homework.doing import SMALL, file_of, work_of

SECRETS = ("Quispe", "Núñez", "Sosa", "00731", "00732", "00733")


@pytest.fixture
def teacher(term):
    return term.course()


@pytest.fixture
def board(term, teacher):
    return term.new_class(teacher)


def everyone(teacher):
    return {each.device: each.student for each in door.requests(teacher.course)}


@pytest.mark.parametrize("typed", ["00731", "731", " 00.731 "])
def test_an_id_claims_a_place_once_and_it_lasts_through_the_term(term, teacher, board, typed):
    ana = term.phone(board)
    assert not ana.me.is_seated
    alias = seat_of(ana.says(typed)).alias
    tomorrow = term.phone(term.new_class(teacher, "dia-2"), device=ana.device)
    assert (tomorrow.me.student, seat_of(tomorrow).alias) == (ANA, alias)


def test_a_claimed_id_and_an_unknown_one_both_wait_and_look_alike(term, board):
    term.phone(board, "731")
    one, other = (term.phone(board, typed, device="0" * 32).html for typed in ("731", "999"))
    assert one == other
    assert len(board.room.students) == 1


@pytest.mark.parametrize("code", ["slip", "own_code"])
def test_a_personal_code_opens_the_place_on_another_phone(term, teacher, board, code):
    first = term.phone(board, "731")
    typed = getattr(teacher.course.students[ANA], code).lower()
    assert seat_of(term.phone(board, f"{typed[:3]} {typed[3:]}")) is seat_of(first)
    assert teacher.course.students[ANA].slip not in first.everything_received.replace(" ", "")
    assert term.at_home(teacher, slip=typed).me.student == ANA


def test_one_tap_admits_everyone_but_whoever_asks_for_a_place_in_use(term, teacher, board):
    ana = term.phone(board, "731")
    term.phone(board, "732").close()
    thief, raul, luz, stranger = (term.phone(board, t) for t in ("731", "732", "luz sosa", "Pepe"))
    private = term.private(board)
    assert board.wait().do("share").page.controls.register.waiting == 4
    private.do("let_all_in", shown=everyone(teacher))
    assert [each.me.student for each in (ana, thief, raul, luz, stranger)] == [ANA, 0, RAUL, LUZ, 0]
    assert len(board.room.students) == 3

    private.do("let_in", device=stranger.me._device, typed="Pepe", student=-1)
    private.do("turn_away", device=thief.me._device)
    assert teacher.course.students[stranger.me.student].name == "Pepe"
    assert (thief.me.student, everyone(teacher)) == (0, {})


def test_a_tap_does_not_admit_what_was_typed_after_the_teacher_looked(term, teacher, board):
    term.phone(board, "731").close()
    phone = term.phone(board, "raul nuñez")
    seen = everyone(teacher)
    phone.says("731")
    teacher.do("let_all_in", shown=seen)
    teacher.do("let_in", device=phone.me._device, typed="raul nuñez", student=RAUL)
    assert phone.me.student == 0


def test_a_wrong_claim_is_undone_and_its_work_goes_to_who_did_it(term, teacher, board):
    luz, slip = term.phone(board, "731"), teacher.course.students[ANA].slip
    answer(board.room, seat_of(luz), "bolsa")
    seen_code = teacher.course.students[ANA].own_code
    on(teacher, "lista").do("undo_claim", number=ANA)
    ana = term.phone(board, "731")
    assert teacher.course.students[ana.me.student].slip == slip
    assert term.phone(board, seen_code).me.student == luz.me.student != ana.me.student

    teacher.do("merge", number=luz.me.student, student=LUZ)
    assert luz.me.student == seat_of(luz).record.student == LUZ
    assert [row[:3] for row in gradebook(teacher)[1:]] == [
        [id, name, grade] for (name, id), grade in zip(PEOPLE, (0, 0, 10), strict=True)
    ]


def test_a_lost_phone_is_shut_out_and_a_shared_one_changes_hands(term, teacher, board):
    ana, before = term.phone(board, "731"), teacher.course.students[ANA]
    on(teacher, "lista").do("shut_out", number=ANA)
    assert not ana.me.is_seated
    assert [ana.says(each).me.student for each in ("731", before.slip, before.own_code)] == [0] * 3

    shared = term.phone(board, "732").do("not_me").says("733")
    assert seat_of(shared).record.student == LUZ
    assert shared.do("not_me").says("732").me.student == 0


def test_guessing_is_slowed_and_keeps_no_one_with_a_code_out(term, teacher, board):
    hasty = term.phone(board)
    for guess in (1, 2, 3, 4, 5, 731):
        hasty.says(str(guess))
    assert hasty.me.student == 0
    for guess in range(door.MOST_MISSES):
        term.phone(board, str(guess)).close()
    assert term.phone(board, "731").me.student == 0
    assert term.phone(board, teacher.course.students[RAUL].slip).me.student == RAUL
    term.now += 601
    assert term.phone(board, "731").me.student == ANA


def test_with_slips_instead_an_id_claims_nothing(term, teacher, board):
    on(teacher, "lista").do("ask_for_code", value=True)
    assert term.phone(board, "731").me.student == 0


def test_only_the_teachers_private_screens_have_names(term, teacher, board, caplog):
    drop(teacher, [("Quispe.txt", file_of(work_of("Ana Quispe")))]).do("adopt", id=SMALL.id)
    ana, visitor = term.phone(board, "731"), term.phone(board, "1")
    task = f"&deber={teacher.course.task_of(SMALL)}"
    homes = [term.at_home(teacher, more, device=ana.device) for more in ("", task)]
    private = term.lobby(secrets=[teacher.secret], page="docente")
    classes = term.reopened(teacher, "clases")
    board.do("show", stop="bolsa").do("end")
    for tab in (ana, visitor, *homes, board, private, classes, term.at_home(teacher)):
        assert not [word for word in SECRETS if word in repr(tab.wait().replies)]
    assert "Quispe" in private.do("uncover", value=True).html
    addresses = [reply["address"] for reply in on(teacher, "notas").replies] + [caplog.text]
    assert not [word for word in SECRETS if word in repr(addresses)]


@pytest.mark.parametrize("who", ["student", "visitor", "other teacher"])
def test_nobody_else_reads_a_name_or_changes_a_mark(term, teacher, board, who):
    ana, waiting = term.phone(board, "731"), term.phone(board, "731")
    answer(board.room, seat_of(ana), "bolsa", right=False)
    other = term.course([("Otro Nombre", "9")])
    room, code = board.room.code, teacher.course.code
    before = gradebook(teacher), teacher.course.record
    tab = {"student": ana, "visitor": Phone(term, f"?aula={room}"), "other teacher": other}[who]
    held = [
        other.secret if tab is other else tab.device,
        code,
        room,
        *teacher.course.record.secrets,
    ]
    attempts = [
        ("look_at", {"code": code, "tab": "notas"}),
        ("give", {"student": ANA, "key": room, "grade": "10"}),
        ("download", {"kind": "csv"}),
        ("look_at", {"code": code, "tab": "lista"}),
        ("let_in", {"device": waiting.me._device, "typed": "731", "student": ANA}),
        ("erase", {"number": RAUL}),
        ("back_up", {}),
        ("uncover", {"value": True}),
        ("download_results", {"code": room}),
        ("delete", {"code": room}),
    ]
    for address in ("", f"?pagina=curso&codigo={code}&ver=notas", f"?pagina=docente&sala={room}"):
        if address:
            tab.do("go", address=address).do("arrive", base=BASE, secrets=held)
        for action, args in attempts if address or tab is not other else ():
            tab.do(action, **args)
    mine = term.reopened(other, "clases").do("attach", code=room).do("pick", code=room)
    assert not [word for word in SECRETS if word in repr([tab.replies, mine.replies])]
    assert (gradebook(teacher), teacher.course.record) == before
    assert waiting.me.student == 0


def test_a_room_with_no_course_asks_nothing(term, teacher):
    board = term.teacher("50")
    assert term.phone(board).me.is_seated
    assert "identity" not in term.phone(board).html


def test_a_bad_slip_on_a_shared_phone_leaves_the_last_students_place(term, teacher):
    luz = term.at_home(teacher).says("733")
    assert term.at_home(teacher, device=luz.device, slip="ABCDEFGHJ").me.student == 0


def test_a_newcomer_who_typed_a_number_keeps_it_as_their_id(term, teacher):
    new = term.at_home(teacher).says("00999")
    teacher.do("let_in", device=next(iter(teacher.course.waiting)), typed="00999", student=-1)
    assert teacher.course.students[new.me.student].id == "00999"
