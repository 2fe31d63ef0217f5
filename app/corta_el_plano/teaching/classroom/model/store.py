"""The SQLite file that keeps rooms and courses.

Writes gather into one transaction, away from the event loop.
When the file fails, `problem` says why, and the class goes on in memory.
"""

import logging
import sqlite3
import threading
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, Literal, Protocol

from corta_el_plano.language import Catalog, Text, Words

say = Catalog(__name__)


VERSION = 2  # which added the last two tables
RETRY_SECONDS = 5

_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, record BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS points (code TEXT PRIMARY KEY, record BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS seats (
    code TEXT NOT NULL, number INTEGER NOT NULL, record BLOB NOT NULL, UNIQUE (code, number)
);
CREATE TABLE IF NOT EXISTS courses (code TEXT PRIMARY KEY, record BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS works (
    code TEXT NOT NULL, task INTEGER NOT NULL, student INTEGER NOT NULL, record BLOB NOT NULL,
    UNIQUE (code, task, student)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_LISTING = """
SELECT code, rooms.record, count(number), count(number) FILTER (
    WHERE NOT instr(seats.record, CAST('"removed":true' AS BLOB))
) FROM rooms LEFT JOIN seats USING (code) GROUP BY code
"""
# `secure_delete` misses the copies that a row leaves when it moves between pages.
_SCRUB = "VACUUM"
_DELETE = "DELETE FROM {} WHERE code = ?"
_ERASING = {_SCRUB, _DELETE.format("seats"), _DELETE.format("courses")}
_log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[Any]]
Key = tuple[Any, ...]  # a code, a table, and whatever else names the row


class Loop(Protocol):
    def later(self, seconds: float, call: Callable[[], None]) -> None: ...

    def aside(self, work: Callable[[], Words], done: Callable[[Words], None]) -> None:
        """Do the work where it may block, then give its result to `done`, back on the loop."""


class Store:
    def __init__(self, path: Path, loop: Loop) -> None:
        self.path, self._loop = path, loop
        self.problem: Words = ""
        self.on_problem: Callable[[], None] = lambda: None
        self.listeners: set[Callable[[Key], None]] = set()  # told of every change
        self._connection: sqlite3.Connection | None = None
        self._one_at_a_time = threading.Lock()  # the loop reads while another thread writes
        self._pending: dict[Key, Statement] = {}  # each stays here until it is on the disk
        self._waiting: list[Callable[[], None]] = []
        self._is_busy = False
        self._is_unreadable = False  # a file that could not be read is never written to
        self._has_leftovers = False  # of deleted students

    def listing(self) -> list[tuple[str, bytes, int, int]]:
        """Each room's code and record, its seats, and how many of those were not removed."""
        return self._read(_LISTING)

    def points_of(self, code: str) -> bytes | None:
        """None if they cannot be read."""
        found = self._read("SELECT record FROM points WHERE code = ?", code)
        return found[0][0] if found else None

    def seats_of(self, code: str) -> list[tuple[int, bytes]]:
        """In their order of arrival."""
        return self._read("SELECT number, record FROM seats WHERE code = ? ORDER BY rowid", code)

    def course_codes(self) -> list[str]:
        return [code for (code,) in self._read("SELECT code FROM courses")]

    # Unlike a room, a course may leave memory before it is on the disk, so these see what waits.

    def course(self, code: str) -> bytes | None:
        return self._latest((code, "courses"), "SELECT record FROM courses WHERE code = ?")

    def work(self, code: str, task: int, student: int) -> bytes | None:
        sql = "SELECT record FROM works WHERE code = ? AND task = ? AND student = ?"
        return self._latest((code, "works", task, student), sql)

    def works(self, code: str, task: int) -> dict[int, bytes]:
        """By student."""
        sql = "SELECT student, record FROM works WHERE code = ? AND task = ?"
        waiting = (
            row for key, (_, row) in self._pending.items() if key[:3] == (code, "works", task)
        )
        return dict(self._read(sql, code, task)) | {row[2]: row[3] for row in waiting}

    def works_by_task(self, code: str) -> dict[int, int]:
        """How many students have work in each."""
        stored = self._read("SELECT task, student FROM works WHERE code = ?", code)
        waiting = (key[2:] for key in self._pending if key[:2] == (code, "works"))
        return Counter(task for task, _ in {*stored, *waiting})

    def put_work(self, code: str, task: int, student: int, record: bytes) -> None:
        sql = "REPLACE INTO works VALUES (?, ?, ?, ?)"
        self._queue((code, "works", task, student), sql, code, task, student, record)

    def delete_works(self, code: str, whose: Literal["task", "student"], number: int) -> None:
        at = 2 if whose == "task" else 3
        self._drop(lambda key: key[:2] == (code, "works") and key[at:][:1] == (number,))
        sql = f"DELETE FROM works WHERE code = ? AND {whose} = ?"
        self._queue((code, whose, number), sql, code, number)

    def put(self, table: str, code: str, record: bytes) -> None:
        self._queue((code, table), f"REPLACE INTO {table} VALUES (?, ?)", code, record)

    def put_seat(self, code: str, number: int, record: bytes) -> None:
        # Not REPLACE, which would send the seat to the end of the order.
        upsert = "INSERT INTO seats VALUES (?, ?, ?) ON CONFLICT (code, number) DO UPDATE SET "
        self._queue(
            (code, "seats", number), upsert + "record = excluded.record", code, number, record
        )

    def delete_seat(self, code: str, number: int) -> None:
        sql = "DELETE FROM seats WHERE code = ? AND number = ?"
        self._queue((code, "seats", number), sql, code, number)

    def delete(self, code: str) -> None:
        """A room or a course."""
        self._drop(lambda key: key[0] == code)
        for table in ("rooms", "points", "seats", "courses", "works"):
            self._queue((code, "all of", table), _DELETE.format(table), code)

    def scrub(self, code: str) -> None:
        """Rewrite the file, so that nothing remains of what was erased. `delete` does it too."""
        self._queue((code, _SCRUB), _SCRUB)

    @property
    def unsaved(self) -> set[str]:
        """The codes of the rooms and courses that the file has not caught up with."""
        return {key[0] for key in self._pending}

    @property
    def is_saving(self) -> bool:
        return self._is_busy and not self.problem

    def when_saved(self, call: Callable[[], None]) -> None:
        """While it `is_saving`: once all that was put is on the disk, or has failed."""
        self._waiting.append(call)

    def close(self) -> None:
        """Once the loop has stopped: a last try at what is `unsaved`."""
        if self._pending and not self._commit(list(self._pending.values())):
            self._pending = {}
        with self._one_at_a_time:
            if self._connection:
                self._connection.close()
                self._connection = None

    def _read(self, sql: str, *values: object) -> list[Any]:
        try:
            with self._one_at_a_time:
                return self._connect().execute(sql, values).fetchall() if self.path.exists() else []
        except (OSError, sqlite3.Error) as error:
            self._note(self._explain(error))
            self._is_unreadable |= self.problem in (say("file-damaged"), say("file-newer"))
            return []

    def _latest(self, key: Key, sql: str) -> bytes | None:
        rows = (
            [self._pending[key][1]] if key in self._pending else self._read(sql, key[0], *key[2:])
        )
        return rows[0][-1] if rows else None

    def _drop(self, is_void: Callable[[Key], bool]) -> None:
        self._pending = {key: each for key, each in self._pending.items() if not is_void(key)}

    def _queue(self, key: Key, sql: str, *values: object) -> None:
        self._pending[key] = sql, values
        for listener in self.listeners:
            listener(key)
        if not self._is_busy:
            self._is_busy = True
            self._loop.later(0, self._flush)  # so that one request's changes go together

    def _flush(self) -> None:
        batch, waiting, self._waiting = dict(self._pending), self._waiting, []

        def done(problem: Words) -> None:
            if not self._is_unreadable:
                self._note(problem)
            if problem:
                waiting.extend(self._waiting)
                self._waiting = []
            else:
                queued = self._pending.items()
                self._pending = {key: each for key, each in queued if each is not batch.get(key)}
            self._is_busy = bool(self._pending or self._waiting)
            if self._is_busy:
                self._loop.later(RETRY_SECONDS if problem else 0, self._flush)
            for call in waiting:
                call()

        self._loop.aside(partial(self._commit, list(batch.values())), done)

    def _commit(self, statements: Sequence[Statement]) -> Words:
        if self._is_unreadable:
            return self.problem
        with self._one_at_a_time:
            try:
                with self._connect() as database:
                    for sql, row in statements:
                        has_changed = sql == _SCRUB or database.execute(sql, row).rowcount > 0
                        self._has_leftovers |= has_changed and sql in _ERASING
            except (OSError, sqlite3.Error) as error:
                return self._explain(error)
            if self._has_leftovers:
                with suppress(sqlite3.Error):  # it needs free space: the next write tries again
                    database.execute(_SCRUB)
                    self._has_leftovers = False
        return ""

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            database = sqlite3.connect(self.path, check_same_thread=False)
            try:
                version = database.execute("PRAGMA user_version").fetchone()[0]
                if version > VERSION:
                    raise sqlite3.NotSupportedError
                # With no write-ahead log the one file is whole, however the server is stopped.
                database.executescript(
                    "PRAGMA journal_mode = DELETE; PRAGMA synchronous = EXTRA;"
                    f"PRAGMA secure_delete = ON; {_SCHEMA if version < VERSION else ''}"
                )
            except sqlite3.Error:
                database.close()
                raise
            self._connection = database
        return self._connection

    def _explain(self, error: Exception) -> Text:
        cause = getattr(error, "sqlite_errorname", "")
        if isinstance(error, sqlite3.NotSupportedError):
            return say("file-newer")
        if cause.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return say("file-damaged")
        return say("disk-full") if cause == "SQLITE_FULL" else say("folder-unwritable")

    def _note(self, problem: Words) -> None:
        if problem != self.problem:
            self.problem = problem
            _log.warning("%s (%s)", problem or say("saving-again"), self.path)
            self.on_problem()
