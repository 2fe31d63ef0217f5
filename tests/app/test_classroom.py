import asyncio
import csv
import gc
import json
import weakref
from pathlib import Path

import msgspec
import numpy as np
import pytest

from app.classroom import network
from app.classroom.model import results
from app.classroom.model import room as limits
from app.classroom.model.results import as_csv
from app.classroom.model.room import RoomRecord, Rooms, shared_rooms
from app.classroom.model.seat import BURST, Notebook, Round
from app.classroom.student.page import Kept
from app.common.errors import RefusalError
from app.live.link import DRAWN, Drawing, Link
from app.plane.datasets import shipped_points
from app.plane.moves import Cut
from tests.app.tabs import Tab

POINTS = shipped_points("plano")
CLICK = {"x": 5, "y": 5, "axis": 0, "touch": False}


class Clock:
    now = 1_000_000.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock(monkeypatch):
    """Also gives the pages an empty server, and a loop for the board's timer."""
    clock = Clock()
    loop = asyncio.new_event_loop()
    monkeypatch.setattr(shared_rooms, "__dict__", Rooms(clock).__dict__)
    monkeypatch.setattr(asyncio, "get_running_loop", lambda: loop)
    yield clock
    loop.close()


def restart_server(clock):
    shared_rooms.__dict__ = Rooms(clock).__dict__


def teacher(link=None, kept=None):
    tab = Tab("aula", link).do("arrive", base="http://10.0.0.1/", kept=kept)
    return tab if kept else tab.do("create")


def student(code, kept=None):
    return Tab(address=f"?aula={code}").do("enter", kept=kept)


def as_stored(value):
    return json.loads(msgspec.json.encode(value))


def test_only_the_teachers_secret_directs_a_room_and_it_is_never_on_the_page(clock):
    board = teacher()
    room = board.page.room
    pupil = student(room.code)
    assert room.record.secret not in board.html + board.address + str(pupil.replies)
    with pytest.raises(RefusalError):
        pupil.page.perform("go_to", {"round": 2})
    other = teacher(kept=as_stored(room.record) | {"secret": "x" * 32})
    assert other.page.room is not room
    with pytest.raises(RefusalError, match="Solo quien"):
        Tab("aula").page.perform("pause", {"value": True})


def test_the_first_round_sends_no_numbers_and_ends_with_the_reveal(clock):
    board = teacher().page
    board.perform("go_to", {"round": 1})
    pupil = student(board.room.code)
    pupil.page.perform("click", CLICK | {"x": 7})
    pupil.page.perform("click", CLICK)
    assert "0,066" not in str(pupil.replies)
    board.perform("reveal", {"value": True})
    assert "gana 0,066" in pupil.wait().html
    with pytest.raises(RefusalError, match="Ahora no"):
        pupil.page.perform("click", CLICK | {"x": 3.6})


def test_a_pause_and_a_flood_are_refused(clock):
    board = teacher().page
    board.perform("go_to", {"round": 2})
    pupil = student(board.room.code).page
    for _ in range(BURST):
        pupil.perform("undo", {})
    with pytest.raises(RefusalError, match="deprisa"):
        pupil.perform("click", CLICK)
    clock.now += 1
    pupil.perform("click", CLICK)
    board.perform("pause", {"value": True})
    with pytest.raises(RefusalError, match="Ahora no"):
        pupil.perform("undo", {})
    assert pupil.seat.entries[Round.OWN_TREE].scores.training == pytest.approx(30 / 44)


def test_a_room_on_drawn_points_comes_back_whichever_page_returns_first(clock):
    dots = tuple((10 * n, 7 * n, n % 3) for n in range(10))
    board = teacher(Link(data=DRAWN, drawing=Drawing(dots)))
    board.page.perform("go_to", {"round": 3})
    code, pupil = board.page.room.code, student(board.page.room.code)
    pupil.page.perform("click", CLICK)
    record, kept = as_stored(board.page.room.record), as_stored(pupil.wait().data["room"]["kept"])
    table = as_csv(board.page.room)

    restart_server(clock)
    early = student(code, kept)
    assert "Esperando" in early.wait().html
    room = teacher(kept=record).page.room
    early.do("enter", kept=kept)
    student(code, kept)  # a second tab
    assert (room.code, room.round, len(room.seats)) == (code, Round.FOREST, 1)
    assert np.array_equal(early.page.seat.repeats, pupil.page.seat.repeats)
    assert as_csv(room) == table


def test_what_browsers_kept_in_version_1_restores_the_room(clock):
    stored = json.loads((Path(__file__).parent / "formats" / "classroom-v1.json").read_text())
    room = teacher(kept=stored["aula"]).page.room
    student(room.code, stored["alumno"])
    assert room.code == stored["codigo"]
    assert list(csv.reader(as_csv(room).splitlines(), delimiter=";"))[1] == stored["row"]


def test_a_ticket_is_good_for_its_own_room_only(clock):
    one, other = (shared_rooms.create(POINTS, "") for _ in range(2))
    seat = one.admit("", Notebook())
    stranger = other.admit(seat.ticket, Notebook(first_cut=Cut(0, 0, 3.6)))
    assert stranger.ticket != seat.ticket
    assert stranger.notebook == Notebook()
    for ticket in ("ñ.ñ", "1.a.b", "."):
        assert one.admit(ticket, Notebook()).ticket != ticket


def test_rooms_and_seats_have_limits(clock):
    rooms = [shared_rooms.create(POINTS, "") for _ in range(limits.MOST_ROOMS)]
    with pytest.raises(RefusalError, match="aulas abiertas"):
        shared_rooms.create(POINTS, "")
    seats = [rooms[0].admit("", Notebook()) for _ in range(limits.MOST_STUDENTS)]
    assert len({seat.alias for seat in seats}) == len({seat.repeats.tobytes() for seat in seats})
    assert len({seat.alias for seat in seats}) == limits.MOST_STUDENTS
    assert "llena" in student(rooms[0].code).wait().html
    assert student(rooms[0].code, as_stored(Kept(ticket=seats[0].ticket))).page.seat is seats[0]


def test_rooms_expire_and_closed_tabs_let_go(clock):
    board = teacher()
    room = board.page.room
    pupil = student(room.code)
    page = weakref.ref(pupil.page)
    pupil.close()
    del pupil
    gc.collect()
    assert page() is None
    board.close()
    assert room.is_empty
    clock.now += limits.ABANDONED_MINUTES * 60 + 1
    assert shared_rooms.find(room.code) is None
    assert teacher(kept=as_stored(room.record)).page.room.code == room.code
    clock.now += limits.LIFE_HOURS * 3600
    assert "ha terminado" in student(room.code).wait().html
    with pytest.raises(RefusalError, match="terminado"):
        shared_rooms.led_with(RoomRecord(1, "y" * 32, 0, ""))


@pytest.mark.parametrize(
    ("forest", "verdict"), [(0.95, "Supera a todos"), (0.9, "empata con b"), (0.7, "b le gana")]
)
def test_the_board_says_what_really_happened(forest, verdict):
    assert verdict in results.forest_remark(forest, [("a", 0.8), ("b", 0.9)], "validación")


def test_the_address_to_give_out(monkeypatch):
    lan, local, proxy = "http://192.168.1.2:5006/", "http://localhost:5006/", "https://a.example/"
    monkeypatch.setattr(network, "_published", (lan,))
    assert network.addresses(local) == (lan,)
    assert network.addresses(proxy) == (proxy, lan)
    monkeypatch.setattr(network, "_fixed", True)
    assert network.addresses(proxy) == (lan,)


@pytest.mark.parametrize(
    ("obstacle", "advice"),
    [("not shared", "--lan"), ("no network", "Conéctalo"), ("container", "--public-url")],
)
def test_a_room_without_an_address_gives_advice_and_no_qr(clock, monkeypatch, obstacle, advice):
    monkeypatch.setattr(network, "_obstacle", obstacle)
    board = Tab("aula").do("arrive", base="http://0.0.0.0:8080/").do("create")
    assert advice in board.html
    assert "Código QR" not in board.html
    assert "Código QR" in teacher().html


def test_a_returning_room_keeps_the_teachers_other_data(clock):
    record = as_stored(teacher(Link(data="xor")).page.room.record)
    restart_server(clock)
    drawing = Drawing(((1, 1, 0), (2, 2, 1)))
    board = teacher(Link(data=DRAWN, drawing=drawing), record).page
    assert (board.room.points.key, board.visit.link.drawing) == ("xor", drawing)


def test_only_a_seat_with_no_work_is_freed(clock):
    board = teacher().page
    board.perform("go_to", {"round": 1})
    idle, busy = student(board.room.code), student(board.room.code)
    busy.page.perform("click", CLICK)
    seat, kept = idle.page.seat, as_stored(idle.wait().data["room"]["kept"])
    idle.close()
    busy.close()
    assert [each.has_work for each in board.room.seats.values()] == [True]
    assert student(board.room.code, kept).page.seat.alias == seat.alias


def test_a_forest_that_beats_no_tree_says_so_in_words():
    assert "Empata con todos" in results.forest_remark(0.8, [("a", 0.8), ("b", 0.8)], "")
    assert "No supera a ninguno" in results.forest_remark(0.7, [("a", 0.8), ("b", 0.9)], "")


def test_whoever_found_the_best_cut_is_told_so():
    assert "Has dado con" in results.first_cut_remark(("x ≤ 3,6", 0.137), "x ≤ 3,6", 0.137)
    assert "Has dado con" not in results.first_cut_remark(("x ≤ 5,0", 0.066), "x ≤ 3,6", 0.137)


def test_of_the_trees_that_validate_best_the_board_names_the_smallest():
    said = results.own_trees_remark([("a", 9, 1.0, 0.9), ("b", 4, 0.9, 0.9), ("c", 2, 0.7, 0.8)])
    assert said.startswith("Mejor en validación: b,")
    assert said.endswith("1 de 3.")


def test_a_move_sent_again_after_a_lost_reply_counts_once(clock):
    board = teacher().do("go_to", round=2)
    pupil = student(board.page.room.code).do("click", **CLICK)
    kept = pupil.data["room"]["kept"]
    pupil.do("click", move="second", **CLICK | {"x": 2}).do("undo", move="third")
    again = student(board.page.room.code, kept)
    again.do("click", move="second", **CLICK | {"x": 2}).do("undo", move="third")
    assert (len(again.state.moves), again.state.undone) == (2, 1)


def test_moves_wait_for_the_seat_and_stay_in_their_round(clock):
    board = teacher().do("go_to", round=2)
    pupil = Tab(address=f"?aula={board.page.room.code}")
    assert not pupil.replies[-1]["ready"]
    seen = pupil.do("enter").replies[-1]
    assert seen["ready"]
    board.do("go_to", round=3)
    assert not pupil.do("click", screen=seen["screen"], **CLICK).page.seat.has_work


def test_leaving_the_rooms_page_frees_the_seat_and_keeps_the_other_work(clock):
    room = teacher().page.room
    pupil = Tab().do("cut_best").do("go", address=f"?aula={room.code}").do("enter")
    assert len(room.seats) == 1
    assert "regiones: 2," in pupil.go("plano").html
    assert not room.seats
