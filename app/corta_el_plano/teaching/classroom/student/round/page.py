"""A student cuts the room's plane, in one of the three rounds."""

from collections.abc import Mapping

import param
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.live.visit.actions import Actions
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane.activity import Activity, own_cuts
from corta_el_plano.plane.cutter.cutter import Cutter
from corta_el_plano.plane.points import PointSet
from corta_el_plano.teaching.classroom.model import results
from corta_el_plano.teaching.classroom.model.plan import Round
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Seat
from corta_el_plano.teaching.classroom.student import membership
from corta_el_plano.teaching.classroom.student.round import pictures
from corta_el_plano.teaching.classroom.student.seated import StudentPage
from ensembles.arrays import Ints

say = Catalog(__name__)


class RoundPage(StudentPage[Activity]):
    slug = membership.ROUND
    state_type = Activity
    quiet = frozenset({"aim"})

    round = param.ClassSelector(class_=Round, default=Round.NONE)
    is_over = param.Boolean(doc="Its results have been shown.")

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._cutter = Cutter(self._on_plane, self._hand_in)

    def actions(self) -> Actions:
        return self._cutter.actions()

    @property
    def screen(self) -> str:
        """A click is meant for the round that the student was looking at."""
        return f"{self.slug}/{self.round:d}"

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        if not self.member.is_new(move) or (self.is_over and name == "aim"):
            return
        if self.is_over:
            raise RefusalError(membership.NOT_NOW)
        if name != "aim":
            self.member.place[1].spend_update(self.member.rooms.clock())
        super().perform(name, args)

    def catch_up(self) -> None:
        room, seat = self.member.place
        direction = room.direction
        if direction.round != self.round:
            self.param.update(round=direction.round, state=Activity(), notice="")
        if direction.is_over != self.is_over:
            self.param.update(is_over=direction.is_over, notice="")
        if self.round >= Round.OWN_TREE and self.state is not seat.tree_in(self.round):
            self.state = seat.tree_in(self.round)

    def _on_plane(self) -> tuple[PointSet, Activity]:
        return self.member.place[1].points_in(self.round), self.state

    def _hand_in(self, state: Activity, notice: Words) -> None:
        points, seat = self._on_plane()[0], self.member.place[1]
        if self.round != Round.FIRST_CUT:
            self.member.write(notebook=seat.with_tree(self.round, state))
        elif cuts := own_cuts(points, state):
            # The plane stays whole, so that the next cut replaces this one.
            (made,) = cuts
            self.member.write(notebook=replace(seat.notebook, first_cut=made))
            state = Activity(axis=made.axis, position=made.threshold)
            notice = say("first-cut-sent", condition=points.condition(made.axis, made.threshold))
        self.state, self.notice = state, notice or self.notice

    def view(self) -> View:
        room, seat = self.member.place
        blind, active = self.round == Round.FIRST_CUT, not self.is_over
        picture = pictures.plane(room, seat, self.state)
        shown = {
            "round": self.round,
            "seat": seat,
            "points": room.points,
            "picture": picture,
            "line": _verdict(room, seat) if self.is_over else self.round.task,
            "remark": _sample(seat.repeats) if self.round == Round.FOREST else "",
            "blind": blind,
            "active": active,
        }
        return View(shown, {"plano": picture}) | self._cutter.view(active, blind)


def _sample(repeats: Ints) -> Text:
    return say(
        "sample", total=len(repeats), repeated=(repeats > 1).sum(), left_out=(repeats == 0).sum()
    )


def _verdict(room: Room, seat: Seat) -> Words:
    points, own = room.points, seat.notebook.first_cut
    if best := pictures.revealed_cut(room):
        cut, gain = best
        mine = (points.condition(own.axis, own.threshold), seat.first_gain) if own else None
        return results.first_cut_remark(mine, points.condition(cut.axis, cut.threshold), gain)
    entry = seat.entry(room.direction.round)
    return results.own_tree_remark(entry.scores) if entry else membership.NOT_NOW
