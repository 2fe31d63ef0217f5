"""All the courses of a server. One is in memory only while some page holds it."""

import logging
from collections.abc import Collection
from typing import NamedTuple, TypeVar
from weakref import WeakValueDictionary

import msgspec
from cachetools import TTLCache
from msgspec import Struct

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.teaching.classroom.model import keys
from corta_el_plano.teaching.classroom.model.rooms import Rooms
from corta_el_plano.teaching.course.model.course import Course
from corta_el_plano.teaching.course.model.records import CourseRecord

say = Catalog(__name__)

MOST_COURSES = 500
MISS_SECONDS = 600
CODE_LENGTH = 12  # so that it is never a room's, and cannot be guessed

R = TypeVar("R")
_log = logging.getLogger(__name__)


class _Cover(Struct):
    """What the list of a teacher's courses needs of a record."""

    secrets: tuple[str, ...]
    name: str


class Listed(NamedTuple):
    code: str
    name: str


class Courses:
    def __init__(self, rooms: Rooms) -> None:
        self.rooms = rooms
        self._loaded: WeakValueDictionary[str, Course] = WeakValueDictionary()
        covers = ((code, self._read(code, _Cover)) for code in rooms.store.course_codes())
        self._covers = {code: cover for code, cover in covers if cover}
        # By course, which may leave memory between two guesses: when an unknown id was tried.
        self.misses: TTLCache[str, list[float]] = TTLCache(MOST_COURSES, MISS_SECONDS, rooms.clock)

    def create(self, record: CourseRecord, code: str = "") -> tuple[str, Course]:
        """The teacher's secret, and the course. A restored one keeps its code, if that is free."""
        if len(self._covers) >= MOST_COURSES:
            raise RefusalError(say("too-many-courses", limit=MOST_COURSES))
        secret = keys.new_secret()
        if len(code) != CODE_LENGTH or code in self.rooms.store.course_codes() or self.find(code):
            code = keys.new_code(CODE_LENGTH)
        course = self._keep(code, record)
        course.change(secrets=(keys.hashed(secret),))
        return secret, course

    def find(self, code: str) -> Course | None:
        if course := self._loaded.get(code):
            return course
        record = self._read(code, CourseRecord) if code in self._covers else None
        return self._keep(code, record) if record else None

    def led_with(self, held: Collection[str]) -> list[Listed]:
        """The server's owner, who has the file anyway, leads them all."""
        hashes, is_owner = set(map(keys.hashed, held)), self.rooms.owner.is_among(held)
        return [
            Listed(code, cover.name)
            for code, cover in self._covers.items()
            if is_owner or hashes.intersection(cover.secrets)
        ]

    def delete(self, course: Course) -> None:
        """With its classes, and all that its students did."""
        for each in course.classes:
            self.rooms.delete(each.code)
        del self._covers[course.code], self._loaded[course.code]
        course.is_deleted = True
        self.rooms.store.delete(course.code)
        course.tell()

    def _keep(self, code: str, record: CourseRecord) -> Course:
        def update_cover() -> None:
            if course := self._loaded.get(code):
                self._covers[code] = _Cover(course.record.secrets, course.record.name)

        kept = self._loaded[code] = Course(code, record, self.rooms)
        kept.listeners.add(update_cover)
        return kept

    def _read(self, code: str, kind: type[R]) -> R | None:
        try:
            return msgspec.json.decode(self.rooms.store.course(code) or b"", type=kind)
        except (msgspec.DecodeError, UnicodeDecodeError):
            _log.warning("%s (%s)", say("unreadable"), self.rooms.store.path)
            return None
