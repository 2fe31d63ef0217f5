"""Who gets into a room, who directs it, and where its students may wander."""

import gc
import re
import weakref

import pytest

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.teaching.classroom import network
from corta_el_plano.teaching.classroom.model import room as seats
from corta_el_plano.teaching.classroom.model import rooms as limits
from corta_el_plano.teaching.classroom.model.plan import PLANS, STOPS
from corta_el_plano.teaching.classroom.model.seat import Notebook
from tests.app.tabs import Tab
from tests.app.teaching.classroom.school import (
    CLICK,
    TWO_REGIONS,
    main_of,
    seat_of,
    secret_of,
)
from tests.app.teaching.words import said

POINTS = shipped_points("plano")


def test_only_the_teachers_secret_directs_a_room_and_it_is_never_on_a_page(school):
    board = school.teacher()
    pupil = school.student(board.room.code)
    assert board.secret not in main_of(board) + board.address + str(pupil.replies)
    pupil.do("show", stop="ronda-2")
    for page in ("aula", "docente"):
        other = school.lobby(secrets=["x" * 32], page=page).set(room=board.room.code)
        other.do("show", stop="ronda-2").do("delete", code=board.room.code)
        assert "file" not in other.do("download_results", code=board.room.code).data
    assert (board.room.direction.stop, board.room.is_deleted) == ("", False)


def test_a_phone_gets_a_secret_of_its_own_when_the_teacher_types_its_number(school):
    board = school.teacher()
    phone, stranger = school.lobby(page="docente"), school.lobby(page="docente")
    number = re.search(r'id="number">([\d ]+)', phone.html)[1]
    assert said("classroom/teacher/no-such-device") in board.do("pair", value="12").html
    board.do("pair", value=number)
    secret = secret_of(phone.wait())
    assert secret != board.secret
    assert secret not in str(board.replies)
    assert said("classroom/teacher/no-such-device") in board.do("pair", value=number).html
    assert said("classroom/teacher/private/grid") not in main_of(stranger)
    school.restart()
    again = school.lobby(secrets=[secret], page="docente").do("show", stop="ronda-1")
    assert str(STOPS["ronda-1"].note) in again.do("uncover", value=True).html
    address = f"?pagina=docente&sala={school.teacher().room.code}"
    assert (
        'id="number"' in Tab(address=address, site=school.site).do("arrive", secrets=[secret]).html
    )


def test_a_ticket_is_good_for_its_own_room_only(school):
    one, other = school.teacher(at="ronda-1"), school.teacher()
    pupil = school.student(one.room.code).do("click", **CLICK)
    for ticket in (pupil.kept["ticket"], "ñ.ñ", "1.a.b", "."):
        stranger = school.student(other.room.code, {"version": 2, "ticket": ticket})
        assert stranger.kept["ticket"] != ticket
        assert not seat_of(stranger).has_work


def test_a_locked_room_lets_only_its_own_students_in(school):
    board = school.teacher()
    inside = school.student(board.room.code)
    inside.close()
    board.do("lock", value=True)
    late = school.student(board.room.code)
    assert (said("classroom/model/locked") in late.html, late.data["room"]["retry"]) == (True, True)
    assert (
        said("classroom/student/waiting/inside")
        in school.student(board.room.code, inside.kept).html
    )


def test_a_full_room_gives_away_only_a_seat_that_was_left_unused(school, monkeypatch):
    monkeypatch.setattr(seats, "MOST_STUDENTS", 2)
    code = school.teacher(at="ronda-1").room.code
    busy, idle = school.student(code).do("click", **CLICK), school.student(code)
    busy.close()
    assert said("classroom/model/room-full", limit=2) in school.student(code).html
    idle.close()
    assert said("classroom/student/round/round-number", number=1) in school.student(code).html
    assert seat_of(school.student(code, busy.kept)).has_work


def test_a_room_made_by_mistake_keeps_the_join_form_and_uses_up_nothing(school, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ROOMS", 2)
    monkeypatch.setattr(limits, "MOST_UNUSED", 1)
    real = school.teacher()
    assert 'id="join"' in real.html
    school.student(real.room.code)
    assert 'id="join"' not in main_of(real)
    mistakes = [school.rooms.create(PLANS["rondas"], POINTS)[1] for _ in range(5)]
    assert not real.room.is_deleted
    assert sum(not room.is_deleted for room in mistakes) == 2
    mistakes[-1].admit("", Notebook())
    with pytest.raises(RefusalError) as refusal:
        school.rooms.create(PLANS["rondas"], POINTS)
    assert refusal.value.words.id == "too-many-rooms"


def test_a_closed_tab_lets_go(school):
    board = school.teacher(at="ronda-2")
    pupil = school.student(board.room.code).do("click", **CLICK)
    page, seat = weakref.ref(pupil.page), weakref.ref(seat_of(pupil))
    pupil.close()
    del pupil
    board.wait().close()
    gc.collect()
    assert (page(), seat(), board.room.is_empty) == (None, None, True)


def test_the_class_goes_to_a_page_and_comes_back_from_wherever_it_has_wandered(school):
    board = school.teacher(at="ronda-2")
    code = board.room.code
    pupil = school.student(code).do("click", **CLICK).go("sobreajuste")
    assert said("classroom/student/still-in-room") in pupil.html
    assert seat_of(pupil).tabs
    board.do("reveal", value=False).do("lock", value=False)
    assert pupil.wait().page.slug == "sobreajuste"
    board.do("send_to", value="plano")
    assert said("classroom/student/class-is-here") in pupil.wait().html
    assert school.student(code).page.slug == "plano"
    pupil.do("cut_best").go("dibujar")
    summons = pupil.data["room"]["summons"]
    reloaded = school.student(code, pupil.kept, pupil.address, summons=summons)
    assert reloaded.page.slug == "dibujar"
    board.do("send_to", value="")
    assert said("classroom/student/round/round-number", number=2) in main_of(reloaded)
    assert TWO_REGIONS in reloaded.go("plano").do("leave_room").html
    board.do("show", stop="ronda-3")
    assert reloaded.wait().page.slug == "plano"


def test_joining_again_by_qr_keeps_the_students_own_work(school):
    code = school.teacher().room.code
    own = Tab().do("click", **CLICK | {"x": 3.6})
    pupil = school.student(code, work=own.address.partition("estado=")[2]).go("plano")
    assert (pupil.state, bool(own.state.met)) == (own.state, True)
    assert said("classroom/student/waiting/inside") in school.student(code, work="roto").html


def test_the_address_to_give_out(monkeypatch):
    lan, local, proxy = "http://192.168.1.2:5006/", "http://localhost:5006/", "https://a.example/"
    monkeypatch.setattr(network, "_published", (lan,))
    assert network.addresses(local) == (lan,)
    assert network.addresses(proxy) == (proxy, lan)
    monkeypatch.setattr(network, "_fixed", True)
    assert network.addresses(proxy) == (lan,)


@pytest.mark.parametrize(
    ("obstacle", "advice"),
    [("not shared", "not-shared"), ("no network", "no-network"), ("container", "in-container")],
)
def test_a_room_without_an_address_gives_advice_and_no_qr(school, monkeypatch, obstacle, advice):
    monkeypatch.setattr(network, "_obstacle", obstacle)
    board = school.lobby(base="http://0.0.0.0:8080/").do("create")
    assert said(f"classroom/teacher/board/{advice}") in board.html
    assert said("classroom/teacher/board/room-qr") not in board.html
    assert said("classroom/teacher/board/room-qr") in school.teacher().html
