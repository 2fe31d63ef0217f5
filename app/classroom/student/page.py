"""A student's page in a room. Its state is their seat's, kept by their browser, not the address."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal
from urllib.parse import urlencode

import msgspec
import param
from msgspec import Meta, Struct

from app.classroom import texts
from app.classroom.model import keys, results
from app.classroom.model.room import Room, shared_rooms
from app.classroom.model.seat import Notebook, Round, Seat
from app.classroom.presence import left
from app.classroom.student import pictures
from app.common.errors import RefusalError
from app.live import link as links
from app.live.actions import Actions, offer
from app.live.link import Link
from app.live.page import Page
from app.live.state import VisitState
from app.live.view import View
from app.plane.activity import Activity, own_cuts
from app.plane.cutter import Cutter
from app.plane.points import PointSet

_MOVES = frozenset({"click", "cut", "shift", "remove", "undo", "redo", "restart"})


class Kept(Struct, frozen=True):
    """What the student's browser keeps for one room. A released format."""

    version: Literal[1] = 1
    ticket: Annotated[str, Meta(max_length=60)] = ""
    notebook: Notebook = Notebook()


class StudentPage(Page[Activity]):
    slug = "alumno"
    title = texts.TITLE
    in_header = False
    opened_by = "aula"
    has_page_keys = False  # a stray key must not take a student out of the room
    state_type = Activity
    quiet = frozenset({"aim", "enter"})

    room = param.ClassSelector(class_=Room)
    seat = param.ClassSelector(class_=Seat)
    round = param.ClassSelector(class_=Round, default=Round.WAITING)
    outside = param.String(doc="Why the student has no seat.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.code = keys.typed_code(query[self.opened_by])
        self._cutter = Cutter(self._on_plane, self._hand_in)

    def actions(self) -> Actions:
        return offer(self.enter) | self._cutter.actions()

    def open(self, link: Link) -> None:
        self.visit.link, self.section, self.state = link, "", Activity()

    def address(self, saved: str) -> str:
        """`saved` is their work on the other pages, which they find again on leaving the room."""
        return "?" + urlencode({"aula": self.code} | ({"estado": saved} if saved else {}))

    @property
    def screen(self) -> str:
        """A click is meant for the round that the student was looking at."""
        return f"{self.slug}/{self.round:d}"

    @property
    def is_ready(self) -> bool:
        return self.seat is not None or self.outside == texts.ENDED

    @property
    def follows_others(self) -> bool:
        return True

    def close(self) -> None:
        if self.room and self.seat:
            self.room.leave(self.seat, self.visit.refresh)
            left(self.room)

    def enter(self, kept: Any = None) -> None:
        """Sent on opening the page, and again every few seconds while there is no seat."""
        try:
            mine = msgspec.convert(kept, Kept)
        except msgspec.ValidationError:
            mine = Kept()
        self._stand_up()
        room = shared_rooms.find(self.code)
        if room is None:
            unknown = texts.WAITING_FOR_ROOM if mine.ticket else texts.no_such_room(self.code)
            self.outside = texts.ENDED if shared_rooms.was_closed(self.code) else unknown
            return
        try:
            self.room, self.seat = room, room.admit(mine.ticket, mine.notebook)
        except RefusalError as refusal:
            self.outside = str(refusal)
            return
        self.seat.tabs.add(self.visit.refresh)
        room.tell_boards()

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        room, seat = self.room, self.seat
        may_cut = room is not None and _may_cut(room)
        if name not in _MOVES:
            if may_cut or name != "aim":
                super().perform(name, args)
            return
        if seat and move and move in seat.recent_moves:
            return
        if room is None or seat is None or not may_cut:
            raise RefusalError(texts.NOT_NOW)
        seat.spend_update(shared_rooms.clock())
        seat.recent_moves.append(move)
        super().perform(name, args)
        room.tell_boards()
        for other_tab in seat.tabs - {self.visit.refresh}:
            other_tab()

    def catch_up(self) -> None:
        """Follow the room: its round says which points and which tree are on the plane."""
        if self.room and self.room.ended:
            self._stand_up()
            self.outside = texts.ENDED
        if self.room is None or self.seat is None:
            return
        if self.room.round != self.round:
            self.param.update(round=self.room.round, state=Activity(), notice="")
        if self.round >= Round.OWN_TREE:
            self.state = self.seat.tree_in(self.round)

    def _on_plane(self) -> tuple[PointSet, Activity]:
        assert self.seat is not None
        return self.seat.points_in(self.round), self.state

    def _hand_in(self, state: Activity, notice: str) -> None:
        assert self.seat is not None
        if self.round != Round.FIRST_CUT:
            self.seat.hand_in_tree(self.round, state)
        elif cuts := own_cuts(self._on_plane()[0], state):
            # The plane stays whole, so that the next cut replaces this one.
            (made,) = cuts
            self.seat.hand_in_first_cut(made)
            state = Activity(axis=made.axis, position=made.threshold)
            notice = texts.first_cut_sent(self._on_plane()[0].condition(made.axis, made.threshold))
        self.param.update(state=state, notice=notice or self.notice)

    def _stand_up(self) -> None:
        self.close()
        self.param.update(room=None, seat=None)

    def view(self) -> View:
        room, seat = self.room, self.seat
        if room is None or seat is None:
            context = {
                "seat": None,
                "outside": self.outside,
                "saved": links.encode(self.visit.link),
            }
            waits = {"code": self.code, "asked": bool(self.outside), "retry": not self.is_ready}
            return View(context, data={"room": waits})
        blind, active = room.round < Round.OWN_TREE, _may_cut(room)
        picture = pictures.plane(room, seat, self.state)
        repeats, remark = seat.repeats, ""
        if room.round == Round.FOREST:
            remark = texts.sample(len(repeats), int(sum(repeats > 1)), int(sum(repeats == 0)))
        shown = {
            "room": room,
            "seat": seat,
            "points": room.points,
            "picture": picture,
            "line": texts.PAUSED if room.record.paused else _task(room, seat),
            "remark": remark,
            "blind": blind,
            "active": active,
        }
        kept = Kept(ticket=seat.ticket, notebook=seat.notebook)
        data = {"room": {"code": self.code, "asked": True, "kept": kept}}
        return View(shown, {"plano": picture}, data) | self._cutter.view(active, blind)


def _may_cut(room: Room) -> bool:
    over = room.round == Round.FIRST_CUT and room.record.revealed
    return not (room.round == Round.WAITING or room.record.paused or over)


def _task(room: Room, seat: Seat) -> str:
    points, own, best = room.points, seat.notebook.first_cut, pictures.revealed_cut(room)
    if best is None:
        return texts.TASKS[room.round]
    cut, gain = best
    mine = (points.condition(own.axis, own.threshold), seat.first_gain) if own else None
    return results.first_cut_remark(mine, points.condition(cut.axis, cut.threshold), gain)
