"""Rooms: who is in each, which round it is in, and when it ends."""

import dataclasses
import hmac
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Literal

from cachetools import TTLCache
from msgspec import Meta, Struct
from msgspec.structs import replace

from app.classroom import texts
from app.classroom.model import keys
from app.classroom.model.seat import Notebook, Round, Seat
from app.common.errors import RefusalError
from app.plane.points import PointSet
from ensembles.evaluation.partitions import stratified_sample

MOST_ROOMS = 20
MOST_STUDENTS = 200
MOST_POINTS = 1000  # each student has a sample of their own, with its previews
LIFE_HOURS = 8
ABANDONED_MINUTES = 30

Listener = Callable[[], None]


class RoomRecord(Struct, frozen=True):
    """All that rebuilds a room. Its teacher's browser keeps it, so it is a released format."""

    version: Literal[1]
    secret: Annotated[str, Meta(min_length=32, max_length=32)]
    opened: float  # Unix time
    data: str  # a link's `estado` that names the points
    round: Round = Round.WAITING
    paused: bool = False
    revealed: bool = False


class Room:
    def __init__(self, record: RoomRecord, code: str, points: PointSet, now: float) -> None:
        self.record, self.code = record, code
        rows = stratified_sample(points.y, MOST_POINTS)
        # A copy, since an upload's own results go when its teacher's tab closes.
        self.points = dataclasses.replace(points, X=points.X[rows], y=points.y[rows])
        self.seats: dict[str, Seat] = {}
        self.boards: set[Listener] = set()
        self.ended = False
        self.last_seen = now

    @property
    def round(self) -> Round:
        return self.record.round

    @property
    def is_empty(self) -> bool:
        return not self.boards and not any(seat.tabs for seat in self.seats.values())

    def is_led_by(self, secret: str) -> bool:
        return hmac.compare_digest(secret.encode(), self.record.secret.encode())

    def admit(self, ticket: str, notebook: Notebook) -> Seat:
        """The ticket's seat, or a new one. Only a seat lost in a restart takes the notebook."""
        if ticket in self.seats:
            return self.seats[ticket]
        if len(self.seats) >= MOST_STUDENTS:
            raise RefusalError(texts.room_full(MOST_STUDENTS))
        secret = self.record.secret
        number = keys.seat_number(secret, ticket)
        if number is None:
            # At random, not in turn: after a restart, some of the numbers' owners are not back yet.
            taken = {seat.number for seat in self.seats.values()}
            number = secrets.choice([free for free in range(texts.ALIASES) if free not in taken])
            ticket, notebook = keys.new_ticket(secret, number), Notebook()
        seat = self.seats[ticket] = Seat(
            ticket, number, self.points, keys.sample_seed(secret, number)
        )
        if notebook != Notebook():
            with suppress(ValueError):  # damaged work must not keep its student out
                seat.restore(notebook)
        return seat

    def leave(self, seat: Seat, tab: Listener) -> None:
        """A seat with no tab and no work is freed. Its ticket still brings it back."""
        seat.tabs.discard(tab)
        if not seat.tabs and not seat.has_work:
            self.seats.pop(seat.ticket, None)

    def direct(self, **changes: object) -> None:
        self.record = replace(self.record, **changes)
        self.tell_everyone()

    def tell_boards(self) -> None:
        for listener in list(self.boards):
            listener()

    def tell_everyone(self) -> None:
        self.tell_boards()
        for listener in [tab for seat in self.seats.values() for tab in seat.tabs]:
            listener()


class Rooms:
    def __init__(self, clock: Callable[[], float] = time.time) -> None:
        self.clock = clock
        self._open: dict[str, Room] = {}
        # So that a tab which slept through the end does not bring a closed room back.
        self._closed: TTLCache[str, bool] = TTLCache(1000, LIFE_HOURS * 3600, clock)

    def create(self, points: PointSet, data: str) -> Room:
        record = RoomRecord(1, keys.new_secret(), self.clock(), data)
        code = keys.code_of(record.secret)
        if code in self._open or code in self._closed:
            return self.create(points, data)
        return self.reopen(record, points)

    def led_with(self, record: RoomRecord) -> Room | None:
        """The record's room if it is open, None if it has to be reopened."""
        code = keys.code_of(record.secret)
        room = self.find(code)
        if room and room.is_led_by(record.secret):
            return room
        if room or self.was_closed(code) or self._is_too_old(record):
            raise RefusalError(texts.ENDED)
        return None

    def reopen(self, record: RoomRecord, points: PointSet) -> Room:
        if room := self.led_with(record):
            return room
        if len(self._open) >= MOST_ROOMS:
            raise RefusalError(texts.too_many_rooms(MOST_ROOMS))
        code = keys.code_of(record.secret)
        self._open[code] = Room(record, code, points, self.clock())
        return self._open[code]

    def find(self, code: str) -> Room | None:
        self.sweep()
        return self._open.get(code)

    def was_closed(self, code: str) -> bool:
        return code in self._closed

    def close(self, room: Room) -> None:
        if self._open.pop(room.code, None):
            self._closed[room.code] = room.ended = True
            room.tell_everyone()

    def sweep(self) -> None:
        for room in list(self._open.values()):
            if self._is_too_old(room.record):
                self.close(room)
            elif room.is_empty and self.clock() - room.last_seen > ABANDONED_MINUTES * 60:
                del self._open[room.code]  # not closed: its pages can still bring it back

    def _is_too_old(self, record: RoomRecord) -> bool:
        return abs(self.clock() - record.opened) > LIFE_HOURS * 3600


shared_rooms = Rooms()
