"""What both of the teacher's screens can do to a room."""

import time
from collections.abc import Sequence
from typing import Annotated

from cachetools import LRUCache
from msgspec import Meta
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text, shared
from corta_el_plano.lesson.shared.chain import Gap
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.pages.catalog import TITLES
from corta_el_plano.teaching.classroom.model import keys, table
from corta_el_plano.teaching.classroom.model.class_work import ClassWork, opening_slide
from corta_el_plano.teaching.classroom.model.direction import (
    LONGEST_CHAIN,
    SURPRISE,
    WORKING,
    Direction,
)
from corta_el_plano.teaching.classroom.model.plan import CHAIN, ENTRANCE, ROUNDS, is_scene
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.rooms import Summary
from corta_el_plano.teaching.classroom.student.membership import Membership, Register
from corta_el_plano.teaching.classroom.teacher.state import Board
from corta_el_plano.teaching.exercises.exercise import MOST_EXERCISES, Exercise

say = Catalog(__name__)


_MOST_DEVICES = 10
_LARGE_CLASS, _EXTRA_SECONDS = 150, 0.3

Slide = tuple[str, str]
Secrets = Annotated[list[Annotated[str, Meta(max_length=64)]], Meta(max_length=400)]


def moment(when: float) -> Text:
    day, month, year, hour = time.strftime("%d %m %Y %H:%M", time.localtime(when)).split()
    return say("moment", day=day, month=month, year=year, time=hour)


class TeacherControls:
    def __init__(self, page: Page[Board], redraw_seconds: float) -> None:
        """However many students answer, the page redraws no more often than that."""
        assert isinstance(page.visit.presence, Membership)
        self._page, self._visit, self.rooms = page, page.visit, page.visit.presence.rooms
        self._presence, self.register = page.visit.presence, Register()
        self.answer_once_saved = self._presence.answer_once_saved
        self._redraw_seconds = redraw_seconds
        self.secrets: list[str] = []
        self.exercises: tuple[Exercise, ...] = ()  # those that this browser keeps
        self.room: Room | None = None
        self._is_redraw_due = False
        self._work: LRUCache[str, ClassWork] = LRUCache(2)  # the class's scene, and one looked into

    def actions(self) -> Actions:
        pacing = offer(self.show, self.go_on, self.reveal, self.reveal_surprise, self.vote_again)
        moving = offer(self.pause, self.open_range, self.send_to, self.add_stump, self.drop_stump)
        people = offer(self.lock, self.remove, self.pair, self.ask)
        return pacing | moving | people | offer(self.download_results, self.end, self.delete)

    @property
    def led(self) -> list[Summary]:
        return self.rooms.led_with(self.secrets)

    def follow(self, code: str | None) -> None:
        """The room with this code, if it is this teacher's. With None, the last open one of this
        browser's own: for the server's owner, the very last could be anybody's."""
        if code is None:
            own = self.rooms.opened_by(self.secrets)
            begun = (each for each in own if each.seats or not each.record.course)
            code = next((each.code for each in begun if not each.record.ended), "")
        if (room := self.rooms.find(code) if self._leads(code) else None) is not self.room:
            self.close()
            self.room = room
            if room:
                room.boards.add(self._room_changed)
        self.register = self._presence.register_of(room)

    def close(self) -> None:
        if room := self.room:
            self.room = None
            self._work.clear()
            room.boards.discard(self._room_changed)
            room.drop_caches()

    def work_on(self, scene: str) -> ClassWork:
        if scene not in self._work:
            self._work[scene] = ClassWork(self._own_room(), scene, self._page.jobs)
        return self._work[scene]

    # `at` is the slide that a button was pressed on: the teacher's other screen may have moved on.

    def show(self, stop: str, slide: str = WORKING, at: Slide | None = None) -> None:
        room = self._own_room()
        now, stops = room.direction, (ENTRANCE, *room.record.plan)
        if stop not in stops:
            raise RefusalError(shared("bad-request"))
        if at in (None, now.on_show):
            slide = (slide or opening_slide(room.kinds.get(stop))) if is_scene(stop) else WORKING
            self._direct(now.showing(stop, slide, self.rooms.clock()))
            self._page.change(shown=None, all_trees=False, scene="")

    def go_on(self, stop: str, slide: str, at: Slide) -> None:
        """The phones are let past the scene's slide that is left, so that nobody stays waiting."""
        room = self._own_room()
        now = room.direction
        if at == now.on_show and is_scene(now.stop) and not now.free_until:
            room.change(direction=now.releasing({at}))
        self.show(stop, slide, at)

    def reveal(self, value: bool, at: Slide | None = None) -> None:
        now = self._own_room().direction
        if at in (None, now.on_show):
            self._direct(now.revealing(now.on_show, value))

    def reveal_surprise(self, scene: str) -> None:
        if scene in self._own_room().record.plan:
            self._direct(self._own_room().direction.releasing({(scene, SURPRISE)}))

    def vote_again(self, at: Slide | None = None) -> None:
        now = self._own_room().direction
        if at in (None, now.on_show):
            self._direct(now.summoning(voted_again=now.voted_again | {now.on_show}))

    def pause(self, value: bool) -> None:
        self._direct(replace(self._own_room().direction, paused=value))

    def open_range(self, value: str) -> None:
        """From the scene on show up to this one. With none, everyone is held on it again."""
        room = self._own_room()
        now, plan = room.direction, room.record.plan
        if not is_scene(now.stop) or value not in ("", *plan[plan.index(now.stop) :]):
            return
        now = now.summoning(free_until=value, slide=WORKING, page="", paused=False)
        if not room.direction.free_until:
            for seat in (seat for seat in room.students if seat.record.scene):
                room.write(seat, scene="")
        # A vote that gets its answer in the range cannot be taken back afterwards.
        self._direct(now.releasing(_worked_on(room, now.open_scenes(plan))) if value else now)

    def send_to(self, value: str) -> None:
        """A page's slug, or nothing to bring the class back."""
        if value in ("", *TITLES):
            self._direct(self._own_room().direction.summoning(page=value, paused=False))

    def ask(self, value: str) -> None:
        """One of the teacher's own exercises joins the plan after this stop, and goes on show."""
        room = self._own_room()
        plan, kept = list(room.record.plan), room.record.exercises
        for exercise in (each for each in self.exercises if each.name == value):
            if value not in plan:
                if len(kept) >= MOST_EXERCISES:
                    raise RefusalError(say("too-many-polls", limit=MOST_EXERCISES))
                plan.insert([ENTRANCE, *plan].index(room.direction.stop), value)
                room.change(plan=tuple(plan), exercises=(*kept, exercise))
            self.show(value)

    def add_stump(self, gap: Gap, after: int) -> None:
        now = self._own_room().direction
        if now.stop == CHAIN and after == len(now.chain) < LONGEST_CHAIN:
            self._direct(now.with_chain((*now.chain, gap)))

    def drop_stump(self, keep: Annotated[int, Meta(ge=0)]) -> None:
        room = self._own_room()
        if keep < len(room.direction.chain):
            for seat in (seat for seat in room.students if seat.record.stumps):
                kept = {link: gap for link, gap in seat.record.stumps.items() if link <= keep}
                room.write(seat, stumps=kept)
            self._direct(room.direction.with_chain(room.direction.chain[:keep]))

    def lock(self, value: bool) -> None:
        room = self._own_room()
        room.change(direction=replace(room.direction, locked=value))

    def remove(self, number: int, value: bool = True) -> None:
        room = self._own_room()
        for seat in (seat for seat in room.seats.values() if seat.number == number):
            room.write(seat, removed=value)
            for tab in list(seat.tabs):
                tab()

    def pair(self, value: str) -> None:
        """Give a secret to the device that shows this number. The number is no use to any other."""
        room = self._own_room()
        hand_over = self.rooms.pairings.pop(keys.typed_code(value), None)
        if hand_over is None:
            raise RefusalError(say("no-such-device"))
        first, *others = room.record.secrets
        secret = keys.new_secret()
        room.change(secrets=(first, *others[-_MOST_DEVICES:], keys.hashed(secret)))
        hand_over(room.code, secret)
        self._page.notice = say("device-paired")

    def download_results(self, code: str = "") -> None:
        room = self._own_room(code)
        self._visit.send_file(f"{say('results-file', code=room.code)}.csv", table.as_csv(room))

    def end(self, value: bool = True, code: str = "") -> None:
        """With `value` false, an ended room goes on from where it was."""
        room = self._own_room(code)
        if value:  # the students' summaries give their answers and scores away
            room.change(direction=room.direction.releasing(_worked_on(room, room.record.plan)))
        room.set_ended(value, self.rooms.clock())
        self._page.change(room="" if value else room.code)

    def delete(self, code: str) -> None:
        if not self._leads(code):
            raise RefusalError(say("only-the-teacher"))
        self.rooms.delete(code)
        self._page.change(room="")

    def _leads(self, code: str) -> bool:
        return any(each.code == code for each in self.led)

    def _own_room(self, code: str = "") -> Room:
        room = (self.rooms.find(code) if self._leads(code) else None) if code else self.room
        if room is None:
            raise RefusalError(say("only-the-teacher"))
        return room

    def _direct(self, direction: Direction) -> None:
        room = self._own_room()
        if direction != room.direction:
            room.change(direction=direction, used=self.rooms.clock())
            room.tell_students()

    def _room_changed(self) -> None:
        def redraw() -> None:
            self._is_redraw_due = False
            self._visit.refresh()

        if not self._is_redraw_due:
            self._is_redraw_due = True
            # A large class takes long to draw, and no student is answered meanwhile.
            crowd = min(len(self.room.seats) if self.room else 0, _LARGE_CLASS) / _LARGE_CLASS
            self.rooms.loop.later(self._redraw_seconds + crowd * _EXTRA_SECONDS, redraw)


def _worked_on(room: Room, stops: Sequence[str]) -> set[Slide]:
    """The questions that someone has answered, and the rounds in which someone has cut."""
    seats = room.students
    tried = {(n, key) for n in stops for seat in seats for key in room.answer_of(seat, n).tries}
    rounds = (n for n in stops if n in ROUNDS and any(seat.has_cut_in(ROUNDS[n]) for seat in seats))
    return tried | {(name, WORKING) for name in rounds}
