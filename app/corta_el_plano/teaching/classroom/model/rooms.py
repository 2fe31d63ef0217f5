"""All the rooms of a server: opening, finding and deleting them.

Only those in use are in memory. Of the others there is a summary.
"""

import dataclasses
import logging
import secrets
import time
from collections.abc import Callable, Collection
from functools import partial
from pathlib import Path
from typing import NamedTuple

import msgspec
from cachetools import TTLCache
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.plane.points import PointSet
from corta_el_plano.teaching.classroom.model import keys, version1
from corta_el_plano.teaching.classroom.model.direction import Direction
from corta_el_plano.teaching.classroom.model.plan import PLANS, Plan
from corta_el_plano.teaching.classroom.model.room import ENDED, Room, RoomRecord
from corta_el_plano.teaching.classroom.model.seat import SeatRecord, read_marks, read_seat
from corta_el_plano.teaching.classroom.model.store import Loop, Store
from corta_el_plano.teaching.classroom.model.stored_points import decoded, encoded
from corta_el_plano.teaching.classroom.model.turns import Turns
from corta_el_plano.teaching.exercises.scenes import kinds_among
from ensembles.evaluation.partitions import stratified_sample

say = Catalog(__name__)


OLD_DAYS = 180  # after which a room is offered for deletion
MOST_ROOMS = 1000  # with students
MOST_UNUSED = 50  # without: the oldest give way, so a room made by mistake costs nobody theirs
MOST_POINTS = 1000  # each student has a sample of their own, with its previews
PAIRING_SECONDS = 600
IDLE_SECONDS = 30

Seats = list[tuple[int, SeatRecord]]  # by number
HandOver = Callable[[str, str], None]  # takes a room's code and a secret
_DAMAGED = (msgspec.DecodeError, UnicodeDecodeError, TypeError)
_log = logging.getLogger(__name__)


class Summary(NamedTuple):
    code: str
    record: RoomRecord
    seats: int
    students: int  # without those who were removed
    is_in_use: bool = False

    @property
    def is_used(self) -> bool:
        return bool(self.seats or self.record.course)


def _summary(room: Room) -> Summary:
    return Summary(room.code, room.record, len(room.seats), len(room.students), not room.is_empty)


class Rooms:
    def __init__(self, path: Path, loop: Loop, clock: Callable[[], float] = time.time) -> None:
        self.store, self.loop, self.clock = Store(path, loop), loop, clock
        self.turns, self.owner = Turns(loop, clock), keys.Owner()
        # A teacher's other device, by the number that it shows: how to hand it a secret.
        self.pairings: TTLCache[str, HandOver] = TTLCache(1000, PAIRING_SECONDS, clock)
        self._loaded: dict[str, Room] = {}
        self._shelved: dict[str, Summary] = {}
        self._is_shelving_due = False
        self._first_secrets: dict[str, str] = {}  # of `version1` rooms, by code
        self._damaged: set[str] = set()
        for code, stored, seats, students in self.store.listing():
            try:
                record = msgspec.json.decode(stored, type=RoomRecord)
                self._shelved[code] = Summary(code, record, seats, students)
            except _DAMAGED:
                self._note_damage(code)
        self.store.on_problem = self.tell_boards

    @property
    def warning(self) -> Words:
        return self.store.problem or (self._damage if self._damaged else "")

    @property
    def _damage(self) -> Text:
        return say("unreadable", rooms=len(self._damaged))

    def create(self, plan: Plan, points: PointSet) -> tuple[str, Room]:
        """The teacher's secret, and the room."""
        secret, code = keys.new_secret(), self._free_code()
        return secret, self._open(code, secret, plan, points, Direction(), from_browsers=False)

    def bring_back(self, record: version1.RoomRecord, points: PointSet) -> Room:
        code = record.code
        if not self._is_taken(code):
            direction = record.direction(self.clock())
            self._open(code, record.secret, PLANS["rondas"], points, direction, True)
        if not (self.opened_by([record.secret]) and (room := self.find(code))):
            raise RefusalError(ENDED)
        return room

    def restore(self, code: str, record: RoomRecord, points: bytes, seats: Seats) -> str:
        """From a backup. Under another code if its own is taken, so nothing is written over."""
        self._make_sure_of_room()
        room = Room(self._free_code(code), record, decoded(points), self.store, seats)
        self._add(room)
        for seat in room.seats.values():
            room.write(seat)
        return room.code

    def find(self, code: str) -> Room | None:
        """Loads it. It stays loaded while it has a board or a student's tab."""
        if code in self._shelved:
            self._shelve_idle()
            if room := self._load(self._shelved[code]):
                self._keep(room)
        return self._loaded.get(code)

    def for_grades(self, code: str) -> Room | None:
        """A shelved room stays so, and comes without most answers. Never write to this copy."""
        if (summary := self._shelved.get(code)) is None:
            return self._loaded.get(code)
        kinds = kinds_among(summary.record.plan, summary.record.exercises)
        unmarked = {name for name, kind in kinds.items() if kind.is_test or not kind.questions}
        return self._load(summary, partial(read_marks, unmarked))

    def led_with(self, held: Collection[str]) -> list[Summary]:
        """The last used first. The server's owner leads them all."""
        return self.summaries() if self.owner.is_among(held) else self.opened_by(held)

    def opened_by(self, held: Collection[str]) -> list[Summary]:
        """The rooms whose own secret is one of these, the last used first."""
        by_hash = {keys.hashed(secret): secret for secret in held}
        found = [each for each in self.summaries() if by_hash.keys() & each.record.secrets]
        for code, record, *_ in found:
            if record.from_browsers and (first := by_hash.get(record.secrets[0])):
                self._first_secrets[code] = first
                if code in self._loaded:
                    self._loaded[code].first_secret = first
        return found

    def is_old(self, room: Summary) -> bool:
        """A course's class never is: its marks go with the course."""
        is_kept = room.is_in_use or room.record.course
        return not is_kept and room.record.used < self.clock() - OLD_DAYS * 86400

    def delete(self, code: str) -> None:
        self._shelved.pop(code, None)
        self._damaged.discard(code)
        self.store.delete(code)
        if room := self._loaded.pop(code, None):
            room.is_deleted = True
            room.tell_boards()
            room.tell_students()

    def tell_boards(self, course: str | None = None) -> None:
        for room in self._loaded.values():
            if course in (None, room.record.course):
                room.tell_boards()

    def _free_code(self, wanted: str = "") -> str:
        while not wanted or self._is_taken(wanted):
            wanted = keys.new_code()
        return wanted

    def _make_sure_of_room(self) -> None:
        if sum(each.is_used for each in self.summaries()) >= MOST_ROOMS:
            raise RefusalError(say("too-many-rooms", limit=MOST_ROOMS))

    def _add(self, room: Room) -> None:
        self._keep(room)
        self.store.put("points", room.code, encoded(room.points))
        room.change()

    def _is_taken(self, code: str) -> bool:
        return code in self._loaded or code in self._shelved or code in self._damaged

    def summaries(self) -> list[Summary]:
        rooms = [*self._shelved.values(), *map(_summary, self._loaded.values())]
        return sorted(rooms, key=lambda room: -room.record.used)

    def _load(
        self, summary: Summary, read: Callable[[bytes], SeatRecord] = read_seat
    ) -> Room | None:
        code, seats = summary.code, []
        stored = self.store.seats_of(code)
        if len(stored) < summary.seats:  # the file has failed: its students must not be replaced
            return None
        for number, seat in stored:
            try:
                seats.append((number, read(seat)))
            except _DAMAGED:
                self._note_damage(code)
        try:
            points = decoded(self.store.points_of(code) or b"")
        except _DAMAGED:
            self._note_damage(code)
            return None
        return Room(code, summary.record, points, self.store, seats)

    def _open(
        self,
        code: str,
        secret: str,
        plan: Plan,
        points: PointSet,
        direction: Direction,
        from_browsers: bool,
    ) -> Room:
        self._make_sure_of_room()
        # A damaged room may have students whose seats could not be read.
        unused = (room.code for room in self.summaries() if not (room.is_used or room.is_in_use))
        for oldest in [each for each in unused if each not in self._damaged][MOST_UNUSED:]:
            self.delete(oldest)
        rows, now = stratified_sample(points.y, MOST_POINTS), self.clock()
        # A copy, since an upload's own results go when its teacher's tab closes.
        points = dataclasses.replace(points, X=points.X[rows], y=points.y[rows])
        hashes, seed = (keys.hashed(secret),), secrets.randbelow(10**6)
        record = RoomRecord(hashes, plan.stored_name, plan.stops, seed, now, now, direction)
        self._add(
            room := Room(
                code,
                replace(record, from_browsers=from_browsers, exercises=plan.exercises),
                points,
                self.store,
            )
        )
        return room

    def _keep(self, room: Room) -> None:
        room.first_secret = self._first_secrets.get(room.code, "")
        self._shelved.pop(room.code, None)
        self._loaded[room.code] = room
        self._shelve_later()

    def _shelve_later(self) -> None:
        def shelve() -> None:
            self._is_shelving_due = False
            self._shelve_idle()
            self._shelve_later()

        if self._loaded and not self._is_shelving_due:
            self._is_shelving_due = True
            self.loop.later(IDLE_SECONDS, shelve)

    def _shelve_idle(self) -> None:
        """A damaged room stays, lest it pass for an unused one with none of its seats read."""
        for code in self._loaded.keys() - self.store.unsaved - self._damaged:
            if self._loaded[code].is_empty:
                self._shelved[code] = _summary(self._loaded.pop(code))

    def _note_damage(self, code: str) -> None:
        if code not in self._damaged:
            self._damaged.add(code)
            _log.warning("%s (%s)", self._damage, self.store.path)
