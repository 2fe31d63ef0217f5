"""All the rooms of a server: opening, finding and deleting them, and how long they are kept."""

import dataclasses
import logging
import secrets
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import msgspec
import numpy as np
from cachetools import TTLCache
from msgspec import Struct

from app.classroom import texts
from app.classroom.model import keys, version1
from app.classroom.model.direction import Direction
from app.classroom.model.plan import PLANS, Plan
from app.classroom.model.room import Room, RoomRecord
from app.classroom.model.seat import SeatRecord
from app.classroom.model.store import Loop, Store, StoredRoom
from app.classroom.model.turns import Turns
from app.common.errors import RefusalError
from app.plane.points import PointSet
from ensembles.evaluation.partitions import stratified_sample

KEPT_DAYS = 90
MOST_ROOMS = 1000  # with students
MOST_UNUSED = 50  # without: the oldest give way, so a room made by mistake costs nobody theirs
MOST_POINTS = 1000  # each student has a sample of their own, with its previews
PAIRING_SECONDS = 600

HandOver = Callable[[str, str], None]  # takes a room's code and a secret
_DAMAGED = (msgspec.DecodeError, UnicodeDecodeError, TypeError)
_log = logging.getLogger(__name__)


class _StoredPoints(Struct):
    key: str
    axes: tuple[str, str]
    classes: tuple[str, ...]
    bounds: list[tuple[float, float]]
    X: list[tuple[float, float]]
    y: list[int]
    X_new: list[tuple[float, float]]
    y_new: list[int]
    step: float | None


def _encoded(points: PointSet) -> bytes:
    values = {name: getattr(points, name) for name in _StoredPoints.__struct_fields__}
    return msgspec.json.encode(values, enc_hook=lambda array: array.tolist())


def _decoded(text: bytes) -> PointSet:
    it = msgspec.json.decode(text, type=_StoredPoints)
    bounds, X, X_new = (np.reshape(each, (-1, 2)) for each in (it.bounds, it.X, it.X_new))
    y, y_new = np.array(it.y, np.intp), np.array(it.y_new, np.intp)
    return PointSet(it.key, it.axes, it.classes, bounds, X, y, X_new, y_new, it.step)


class Rooms:
    def __init__(self, path: Path, loop: Loop, clock: Callable[[], float] = time.time) -> None:
        self.store, self.loop, self.clock = Store(path, loop), loop, clock
        self.turns, self.unreadable = Turns(loop, clock), 0
        # A teacher's other device, by the number that it shows: how to hand it a secret.
        self.pairings: TTLCache[str, HandOver] = TTLCache(1000, PAIRING_SECONDS, clock)
        self._rooms: dict[str, Room] = {}
        for stored in self.store.read():
            try:
                self._rooms[stored.code] = self._load(stored)
            except _DAMAGED:
                self.unreadable += 1
        if self.unreadable:
            _log.warning("%s (%s)", texts.unreadable(self.unreadable), path)
        self.store.on_problem = self._tell_boards

    @property
    def warning(self) -> str:
        return self.store.problem or (texts.unreadable(self.unreadable) if self.unreadable else "")

    def create(self, plan: Plan, points: PointSet) -> tuple[str, Room]:
        """The teacher's secret, and the room."""
        secret, code = keys.new_secret(), keys.new_code()
        if code in self._rooms:
            return self.create(plan, points)
        return secret, self._open(code, secret, plan, points, Direction(), from_browsers=False)

    def bring_back(self, record: version1.RoomRecord, points: PointSet) -> Room:
        if found := self.led_with([record.secret]):
            return found[0]
        if (code := record.code) in self._rooms:
            raise RefusalError(texts.ENDED)
        direction = record.direction(self.clock())
        room = self._open(code, record.secret, PLANS["rondas"], points, direction, True)
        room.first_secret = record.secret
        return room

    def find(self, code: str) -> Room | None:
        self._sweep()
        return self._rooms.get(code)

    def led_with(self, held: Iterable[str]) -> list[Room]:
        """The rooms that these secrets open, the last used first."""
        self._sweep()
        by_hash = {keys.hashed(secret): secret for secret in held}
        led = [room for room in self._rooms.values() if by_hash.keys() & room.record.secrets]
        for room in led:
            if room.record.from_browsers and (first := by_hash.get(room.record.secrets[0])):
                room.first_secret = first
        return sorted(led, key=lambda room: -room.record.used)

    def delete(self, room: Room) -> None:
        if self._rooms.pop(room.code, None):
            room.is_deleted = True
            self.store.delete(room.code)
            room.tell_boards()
            room.tell_students()

    def _load(self, stored: StoredRoom) -> Room:
        record, seats = msgspec.json.decode(stored.record, type=RoomRecord), []
        for number, seat in stored.seats:
            with suppress(*_DAMAGED):
                seats.append((number, msgspec.json.decode(seat, type=SeatRecord)))
        room = Room(stored.code, record, _decoded(stored.points), self.store, seats)
        self.unreadable += len(seats) < len(stored.seats)
        return room

    def _open(
        self,
        code: str,
        secret: str,
        plan: Plan,
        points: PointSet,
        direction: Direction,
        from_browsers: bool,
    ) -> Room:
        self._sweep()
        if sum(bool(room.seats) for room in self._rooms.values()) >= MOST_ROOMS:
            raise RefusalError(texts.too_many_rooms(MOST_ROOMS))
        unused = [room for room in self._rooms.values() if not room.seats and room.is_empty]
        for room in sorted(unused, key=lambda room: -room.record.used)[MOST_UNUSED:]:
            self.delete(room)
        rows, now = stratified_sample(points.y, MOST_POINTS), self.clock()
        # A copy, since an upload's own results go when its teacher's tab closes.
        points = dataclasses.replace(points, X=points.X[rows], y=points.y[rows])
        hashes, seed = (keys.hashed(secret),), secrets.randbelow(10**6)
        record = RoomRecord(hashes, plan.title, plan.stops, seed, now, now, direction)
        self._rooms[code] = room = Room(code, record, points, self.store)
        self.store.put("points", code, _encoded(points))
        room.change(from_browsers=from_browsers)
        return room

    def _sweep(self) -> None:
        oldest = self.clock() - KEPT_DAYS * 86400
        for room in [room for room in self._rooms.values() if room.record.used < oldest]:
            self.delete(room)

    def _tell_boards(self) -> None:
        for room in self._rooms.values():
            room.tell_boards()
