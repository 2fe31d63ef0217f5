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
from app.common import palette
from app.common import texts as common
from app.common.errors import RefusalError
from app.live.link import Link
from app.live.page import View, action
from app.plane import cutting, diagram, preview
from app.plane import picture as scene
from app.plane.activity import Activity, on_plane
from app.plane.cutter import CuttingPage
from app.plane.figure import Plane
from app.plane.moves import Axis, Index, best_first_cut, build

_WORK = frozenset({"click", "cut", "undo", "redo", "restart"})


class Kept(Struct, frozen=True):
    """What the student's browser keeps for one room. A released format."""

    version: Literal[1] = 1
    ticket: Annotated[str, Meta(max_length=60)] = ""
    notebook: Notebook = Notebook()


class StudentPage(CuttingPage):
    slug = "alumno"
    title = texts.TITLE
    in_header = False
    assets = ("classroom.css", "student.js")
    quiet = frozenset({"hello", "aim", "enter"})

    def __init__(self, link: Link, code: str = "") -> None:
        self.code = keys.typed_code(code)
        self.room: Room | None = None
        self.seat: Seat | None = None
        self._round = Round.WAITING
        self._outside = ""  # why the student has no seat
        super().__init__(link)
        self._plane = Plane()
        self._plane.add_labels()
        self._plane.add_trial_line()
        self.plots = [self._plane.figure]

    def open(self, link: Link) -> None:
        self._link, self.state = link, Activity()

    @property
    def link(self) -> Link:
        return self._link

    def address(self, saved: str) -> str:
        """`saved` is their work on the other pages, which they find again on leaving the room."""
        return "?" + urlencode({"aula": self.code} | ({"estado": saved} if saved else {}))

    def close(self) -> None:
        super().close()
        self._stand_up()

    @action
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
            self._outside = texts.ENDED if shared_rooms.was_closed(self.code) else unknown
            return
        try:
            self.room, self.seat = room, room.admit(mine.ticket, mine.notebook)
        except RefusalError as refusal:
            self._outside = str(refusal)
            return
        self.seat.tabs.add(self.refresh)
        room.tell_boards()

    def perform(self, name: str, args: Mapping[str, object]) -> None:
        if name not in _WORK and name != "aim":
            return super().perform(name, args)
        # The round that the student was looking at is the one that their click was meant for.
        seen = self._round
        self.prepare()
        room, seat = self.room, self.seat
        if room is None or seat is None or seen != room.round or not self._may_cut(room):
            if name in _WORK:
                raise RefusalError(texts.NOT_NOW)
            return None
        if name in _WORK:
            seat.spend_update(shared_rooms.clock())
        # A render reads the tree from the seat, so none may come between these two steps.
        with param.parameterized.batch_call_watchers(self):
            super().perform(name, args)
            if room.round != Round.FIRST_CUT:
                seat.hand_in_tree(room.round, self.state)
        if name in _WORK:
            room.tell_boards()
            for other_tab in seat.tabs - {self.refresh}:
                other_tab()
        return None

    @action
    def cut(self, node: Index, axis: Axis, position: float) -> None:
        if self._round != Round.FIRST_CUT or self.seat is None:
            return super().cut(node, axis, position)
        whole = build(self.points, ()).regions[0]
        (made,) = cutting.cut(self.points, Activity(), whole, axis, position)[0].own_cuts
        self.seat.hand_in_first_cut(made)
        self.change(axis=axis, position=made.threshold)
        self.notice = texts.first_cut_sent(self.points.condition(axis, made.threshold))
        return None

    def prepare(self) -> None:
        """Follow the room: its round says which points and which tree are on the plane."""
        if self.room and self.room.ended:
            self._stand_up()
            self._outside = texts.ENDED
        if self.room is None or self.seat is None:
            return
        round = self.room.round
        self.points = self.seat.points_in(round)
        with param.parameterized.discard_events(self):
            if round != self._round:
                self._round, self.state, self.notice = round, Activity(), ""
            if round >= Round.OWN_TREE:
                self.state = self.seat.tree_in(round)

    def view(self) -> View:
        room, seat = self.room, self.seat
        if room is None or seat is None:
            retries = self._outside not in ("", texts.ENDED)
            return View({"outside": self._outside}, {"room": {"code": self.code, "retry": retries}})
        partition, selected = on_plane(self.points, self.state)
        description = common.plane_with(len(self.points.y), common.regions(len(partition.regions)))
        picture = scene.Scene(room.points, description)
        blind, active = room.round < Round.OWN_TREE, self._may_cut(room)
        line = self._draw_first_cut(picture, room, seat) if blind else texts.TASKS[room.round]
        remark = ""
        if not blind:
            picture.boxes = scene.tinted(partition)
            picture.lines.append(scene.outline(selected))
            verdicts = partition.tree.predict(room.points.X)
            if room.round == Round.FOREST:
                repeats = seat.repeats
                scene.add_sample(picture, room.points, repeats, verdicts)
                remark = texts.sample(len(repeats), int(sum(repeats > 1)), int(sum(repeats == 0)))
            else:
                scene.add_points(picture, verdicts)
        self._plane.show(picture)
        context = {
            "texts": texts,
            "points": self.points,
            "scene": picture,
            "partition": partition,
            "line": texts.PAUSED if room.record.paused else line,
            "remark": remark,
            "blind": blind,
            "active": active,
            "diagram": diagram.of_partition(
                partition, diagram.path_to(partition.tree, selected.node)
            ),
            **preview.region_texts(partition, selected, "gini"),
        }
        data = preview.for_cutter(partition, selected, self.state, active, blind)
        kept = Kept(ticket=seat.ticket, notebook=seat.notebook)
        return View(context, {**data, "room": {"code": self.code, "kept": kept}})

    def _draw_first_cut(self, picture: scene.Scene, room: Room, seat: Seat) -> str:
        points, own = room.points, seat.notebook.first_cut
        scene.add_points(picture)
        if own:
            picture.lines.append(scene.across(points, [own], palette.INK, 3))
        best = best_first_cut(points, "gini")
        if not (room.round == Round.FIRST_CUT and room.record.revealed and best):
            return texts.TASKS[room.round]
        cut, gain = best
        picture.lines.append(scene.across(points, [cut], palette.ACTION, 5))
        mine = (points.condition(own.axis, own.threshold), seat.first_gain) if own else None
        return results.first_cut_remark(mine, points.condition(cut.axis, cut.threshold), gain)

    @staticmethod
    def _may_cut(room: Room) -> bool:
        over = room.round == Round.FIRST_CUT and room.record.revealed
        return not (room.round == Round.WAITING or room.record.paused or over)

    def _stand_up(self) -> None:
        if self.room and self.seat:
            self.room.leave(self.seat, self.refresh)
            left(self.room)
        self.room = self.seat = None
