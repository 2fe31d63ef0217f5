"""A room: who is in it and where the class is. Every change goes to the store, and to the pages."""

import dataclasses
import secrets
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import lru_cache

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.script import SceneType
from corta_el_plano.plane.points import PointSet
from corta_el_plano.teaching.classroom.aliases.names import ALIASES
from corta_el_plano.teaching.classroom.model import keys, version1
from corta_el_plano.teaching.classroom.model.direction import Direction
from corta_el_plano.teaching.classroom.model.plan import PLAN_TITLES, Stop, stops_among
from corta_el_plano.teaching.classroom.model.seat import Mark, Notebook, Seat, SeatRecord
from corta_el_plano.teaching.classroom.model.store import Store
from corta_el_plano.teaching.exercises.exercise import Exercise
from corta_el_plano.teaching.exercises.scenes import kinds_among

say = Catalog(__name__)


MOST_STUDENTS = 400
ENDED, WAITING_FOR_ROOM = say("ended"), say("waiting-for-room")

Listener = Callable[[], None]


class RoomRecord(Struct, frozen=True, omit_defaults=True):
    """Its fields are a stored format."""

    secrets: tuple[str, ...]  # hashed: one for each of the teacher's devices
    title: str  # its plan's `stored_name`
    plan: tuple[str, ...]
    seed: int  # of the exercises, which the whole class shares
    opened: float  # Unix time
    used: float  # when it was last directed
    direction: Direction = Direction()
    ended: bool = False
    from_browsers: bool = False  # it began as a `version1` room, whose students may still come
    course: str = ""  # the code of the course that it is a class of
    name: str = ""  # the teacher's own for it
    exercises: tuple[Exercise, ...] = ()  # the teacher's own, among its plan's stops

    @property
    def plan_title(self) -> Words:
        return self.name or PLAN_TITLES.get(self.title, self.title)


class Room:
    def __init__(
        self,
        code: str,
        record: RoomRecord,
        points: PointSet,
        store: Store,
        seats: Iterable[tuple[int, SeatRecord]] = (),
    ) -> None:
        self.code, self.record, self.points, self._store = code, record, points, store
        self.seats = {each.ticket: Seat(number, each, points) for number, each in seats}
        self.boards: set[Listener] = set()
        self.is_deleted = False
        # Never stored. Only with it can a `version1` ticket be checked.
        self.first_secret = ""

    @property
    def direction(self) -> Direction:
        return self.record.direction

    @property
    def kinds(self) -> dict[str, SceneType]:
        """The stops that are scenes."""
        return _looked_up(self.record.plan, self.record.exercises)[0]

    @property
    def stops(self) -> dict[str, Stop]:
        return _looked_up(self.record.plan, self.record.exercises)[1]

    @property
    def students(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if not seat.record.removed]

    @property
    def is_empty(self) -> bool:
        return not self.boards and not any(seat.tabs for seat in self.seats.values())

    def marks(self, scene: str) -> list[Mark]:
        return [seat.mark(scene) for seat in self.students]

    def answer_of(self, seat: Seat, scene: str) -> Answer:
        return seat.record.answers.get(scene) or Answer(seeds=(self.record.seed, seat.record.seed))

    def admit(self, ticket: str, notebook: Notebook) -> tuple[str, Seat]:
        """The ticket's seat, or a new ticket and seat. `notebook` is a `version1` student's."""
        if seat := self.seats.get(keys.hashed(ticket)):
            return ticket, seat
        earlier = None
        if self.record.from_browsers and version1.is_ticket(ticket) and not self.record.ended:
            if not self.first_secret:
                raise RefusalError(WAITING_FOR_ROOM)
            earlier = version1.seat_of(self.first_secret, ticket)
        number, seed = earlier or (secrets.randbelow(ALIASES), secrets.randbits(32))
        ticket = ticket if earlier else keys.new_secret()
        seat = self.add_seat(number, SeatRecord(keys.hashed(ticket), seed), bool(earlier))
        if earlier:
            with suppress(ValueError):  # damaged work must not keep its student out
                seat.restore(notebook)
            self.write(seat)
        return ticket, seat

    def add_seat(self, number: int, record: SeatRecord, passes_lock: bool = False) -> Seat:
        """With another alias, if that number is taken."""
        if self.record.ended:
            raise RefusalError(ENDED)
        if self.direction.locked and not passes_lock:
            raise RefusalError(say("locked"))
        self._make_room()
        taken = {seat.number for seat in self.seats.values()}
        while number in taken:
            number = secrets.randbelow(ALIASES)
        seat = self.seats[record.ticket] = Seat(number, record, self.points)
        self.write(seat)
        return seat

    def delete_seat(self, seat: Seat) -> None:
        del self.seats[seat.record.ticket]
        self._store.delete_seat(self.code, seat.number)
        self.tell_boards()

    def _make_room(self) -> None:
        """In a full room, the seat of someone who left without doing anything is given away."""
        if len(self.seats) < MOST_STUDENTS:
            return
        idle = next((each for each in self.students if not (each.tabs or each.has_work)), None)
        if idle is None:
            raise RefusalError(say("room-full", limit=MOST_STUDENTS))
        self.delete_seat(idle)

    def write(self, seat: Seat, **changes: object) -> None:
        seat.record = replace(seat.record, **changes)
        if not self.is_deleted:
            self._store.put_seat(self.code, seat.number, msgspec.json.encode(seat.record))
        self.tell_boards()

    def change(self, **changes: object) -> None:
        self.record = replace(self.record, **changes)
        if not self.is_deleted:
            self._store.put("rooms", self.code, msgspec.json.encode(self.record))
        self.tell_boards()

    def set_ended(self, ended: bool, now: float) -> None:
        direction = replace(self.direction, summons=self.direction.summons + 1, since=now)
        self.change(ended=ended, direction=direction, used=now)
        self.tell_students()

    def drop_caches(self) -> None:
        """With nobody in it, let go of all that was computed."""
        if self.is_empty:
            self.points = dataclasses.replace(self.points)
            self.seats = {
                ticket: Seat(seat.number, seat.record, self.points)
                for ticket, seat in self.seats.items()
            }

    def tell_boards(self) -> None:
        for listener in list(self.boards):
            listener()

    def tell_students(self) -> None:
        for listener in [tab for seat in self.seats.values() for tab in seat.tabs]:
            listener()


@lru_cache(64)
def _looked_up(
    plan: tuple[str, ...], exercises: tuple[Exercise, ...]
) -> tuple[dict[str, SceneType], dict[str, Stop]]:
    return kinds_among(plan, exercises), stops_among(plan, exercises)
