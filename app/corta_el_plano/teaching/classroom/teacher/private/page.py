"""The teacher's own screen: the notes, the answers, and how each student is doing."""

from collections.abc import Mapping
from contextlib import suppress
from secrets import randbelow
from typing import get_args

import param

from corta_el_plano.language import Catalog
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.engine.scoring import Status
from corta_el_plano.lesson.engine.steps import Check
from corta_el_plano.lesson.scene_controls import long_work
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.model import keys
from corta_el_plano.teaching.classroom.model.plan import CHAIN, ROUNDS
from corta_el_plano.teaching.classroom.model.seat import Seat, status_words
from corta_el_plano.teaching.classroom.teacher import bar
from corta_el_plano.teaching.classroom.teacher.controls import Secrets, TeacherControls, moment
from corta_el_plano.teaching.classroom.teacher.state import Board
from corta_el_plano.teaching.exercises.kept import exercises_in
from corta_el_plano.teaching.exercises.short_test import change
from corta_el_plano.teaching.exercises.short_test.scene import taken

say = Catalog(__name__)


_UNCOVERED = "destapada"  # the tab's memo: it outlasts a reconnection, and no other tab has it
_LABELS = {status: status_words(status) for status in get_args(Status)}


class PrivatePage(Page[Board]):
    slug = "docente"
    title = say("title")
    in_header = False
    has_page_keys = False
    borrows = ("teaching/classroom/teacher",)
    state_type = Board
    options = frozenset({"room", "scene"})

    has_arrived = param.Boolean()
    is_uncovered = param.Boolean(doc="Not at first: it may have opened on the projector.")
    number = param.String(doc="What this device shows, to be given a room's secret.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.controls = TeacherControls(self, redraw_seconds=1)
        self._asked_for = keys.typed_code(query.get("sala", ""))
        self._is_paired = False

    def actions(self) -> Actions:
        own = offer(self.set, self.arrive, self.uncover)
        return own | self.controls.actions() | self.controls.register.actions()

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        super().perform(name, args)
        self.controls.answer_once_saved()

    @property
    def is_ready(self) -> bool:
        return bool(self.has_arrived)

    @property
    def follows_others(self) -> bool:
        return True

    def close(self) -> None:
        self.controls.close()
        self.controls.rooms.pairings.pop(self.number, None)

    def arrive(self, secrets: Secrets, base: str = "", drafted: str = "") -> None:
        self.controls.exercises = exercises_in(drafted)
        self.has_arrived, self.controls.secrets = True, secrets

    def uncover(self, value: bool) -> None:
        self.is_uncovered = value

    def recall(self, memo: str) -> None:
        self.is_uncovered = memo == _UNCOVERED

    def catch_up(self) -> None:
        if self._asked_for:
            self.change(room=self._asked_for)
            self._asked_for = ""
            self.is_uncovered |= self._is_paired  # the board, where it was typed, is another screen
        self.controls.follow(self.state.room)
        if self.controls.room:  # it stays on this one, also once it has ended
            self.change(room=self.controls.room.code)
        pairings = self.controls.rooms.pairings
        if self.controls.room or not self.has_arrived:
            pairings.pop(self.number, None)
            self.number = ""
        elif not self.number:
            while not self.number or self.number in pairings:
                self.number = f"{randbelow(10**6):06d}"
            pairings[self.number] = self._take

    def _take(self, code: str, secret: str) -> None:
        # Not through the state, since this runs within another visitor's request.
        self.controls.secrets = [*self.controls.secrets, secret]
        self._asked_for, self._is_paired = code, True
        self.visit.outbox["secret"] = secret
        self.visit.refresh()

    def view(self) -> View:
        room, rooms = self.controls.room, self.controls.rooms
        context = {"room": room, "moment": moment, "labels": _LABELS, "warning": rooms.warning}
        own = View(context, data={"arrived": self.has_arrived, "clock": round(rooms.clock())})
        if room is None:
            return own | View({"number": self.number, "past": self.controls.led})
        own |= bar.view(self.controls, room, self.jobs)
        if not self.is_uncovered:
            return own | View({"grid": None})
        plan = room.record.plan
        name = self.state.scene if self.state.scene in plan else room.direction.stop
        name_of = self.controls.register.name_of
        seats = sorted(room.seats.values(), key=lambda s: (s.record.removed, name_of(s), s.alias))
        grid = [(seat, name_of(seat), [_status(seat, each) for each in plan]) for seat in seats]
        shown = View({"looked_at": room.stops.get(name), "grid": grid, "polls": [], "writings": []})
        tested = (
            (name_of(seat) or seat.alias, taken(seat.record.answers)) for seat in room.students
        )
        shown |= View({"test": change.report(tested)}, data={"memo": _UNCOVERED})
        if name in room.kinds:
            self.jobs.results(long_work(name))
            with suppress(NotReadyError):
                work = self.controls.work_on(name)
                shown |= View({"polls": work.polls(Check), "writings": work.writings()})
        return own | shown


def _status(seat: Seat, stop: str) -> str:
    """The rounds and the chain have no right answer: they count as work."""
    if stop == CHAIN:
        has_worked = bool(seat.record.stumps)
    elif stop in ROUNDS:
        has_worked = seat.has_cut_in(ROUNDS[stop])
    else:
        return seat.mark(stop).status
    return "working" if has_worked else "not started"
