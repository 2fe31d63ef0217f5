"""The SQLite file that keeps rooms. Writes gather into one transaction, away from the event loop.

When the file fails, `problem` says why, and the class goes on in memory.
"""

import logging
import sqlite3
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol

from app.classroom import texts

VERSION = 1
RETRY_SECONDS = 5

_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS rooms (code TEXT PRIMARY KEY, record BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS points (code TEXT PRIMARY KEY, record BLOB NOT NULL);
CREATE TABLE IF NOT EXISTS seats (
    code TEXT NOT NULL, number INTEGER NOT NULL, record BLOB NOT NULL, UNIQUE (code, number)
);
PRAGMA user_version = {VERSION};
COMMIT;
"""
_log = logging.getLogger(__name__)

Statement = tuple[str, Sequence[object]]


class Loop(Protocol):
    def later(self, seconds: float, call: Callable[[], None]) -> None: ...

    def aside(self, work: Callable[[], str], done: Callable[[str], None]) -> None:
        """Do the work where it may block, then give its result to `done`, back on the loop."""


class StoredRoom(NamedTuple):
    code: str
    record: bytes
    points: bytes
    seats: list[tuple[int, bytes]]  # in their order of arrival


class Store:
    def __init__(self, path: Path, loop: Loop) -> None:
        self.path, self._loop = path, loop
        self.problem = ""
        self.on_problem: Callable[[], None] = lambda: None
        self._connection: sqlite3.Connection | None = None
        self._pending: dict[tuple[str, str, int], Statement] = {}  # by room, table and seat
        self._waiting: list[Callable[[], None]] = []
        self._is_busy = False
        self._is_unreadable = False  # a file that could not be read is never written to

    def read(self) -> list[StoredRoom]:
        """Once, before any visitor comes."""
        try:
            if not self.path.exists():
                return []
            database = self._connect()
            found = database.execute(
                "SELECT code, rooms.record, points.record FROM rooms JOIN points USING (code)"
            ).fetchall()
            seats = "SELECT number, record FROM seats WHERE code = ? ORDER BY rowid"
            return [
                StoredRoom(code, record, points, database.execute(seats, [code]).fetchall())
                for code, record, points in found
            ]
        except (OSError, sqlite3.Error) as error:
            self._note(self._explain(error))
            self._is_unreadable = self.problem in (texts.STORE_IS_DAMAGED, texts.STORE_IS_NEWER)
            return []

    def put(self, table: str, code: str, record: bytes) -> None:
        self._queue((code, table, 0), f"REPLACE INTO {table} VALUES (?, ?)", code, record)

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
        self._pending = {key: each for key, each in self._pending.items() if key[0] != code}
        for table in ("rooms", "points", "seats"):
            self._queue((code, table, -1), f"DELETE FROM {table} WHERE code = ?", code)

    @property
    def is_saving(self) -> bool:
        return self._is_busy and not self.problem

    def when_saved(self, call: Callable[[], None]) -> None:
        """While it `is_saving`: once all that was put is on the disk, or has failed."""
        self._waiting.append(call)

    def _queue(self, key: tuple[str, str, int], sql: str, *values: object) -> None:
        if self._is_unreadable:
            return
        self._pending[key] = sql, values
        if not self._is_busy:
            self._is_busy = True
            self._loop.later(0, self._flush)  # so that one request's changes go together

    def _flush(self) -> None:
        batch, waiting = self._pending, self._waiting
        self._pending, self._waiting = {}, []

        def done(problem: str) -> None:
            self._note(problem)
            if problem:
                self._pending = batch | self._pending
                waiting.extend(self._waiting)
                self._waiting = []
            self._is_busy = bool(self._pending or self._waiting)
            if self._is_busy:
                self._loop.later(RETRY_SECONDS if problem else 0, self._flush)
            for call in waiting:
                call()

        self._loop.aside(partial(self._commit, list(batch.values())), done)

    def _commit(self, statements: Sequence[Statement]) -> str:
        try:
            with self._connect() as database:
                for sql, values in statements:
                    database.execute(sql, values)
        except (OSError, sqlite3.Error) as error:
            return self._explain(error)
        return ""

    def _connect(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            database = sqlite3.connect(self.path, check_same_thread=False)
            try:
                if database.execute("PRAGMA user_version").fetchone()[0] > VERSION:
                    raise sqlite3.NotSupportedError
                database.executescript(
                    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
                    f"PRAGMA secure_delete = ON; {_SCHEMA}"
                )
            except sqlite3.Error:
                database.close()
                raise
            self._connection = database
        return self._connection

    def _explain(self, error: Exception) -> str:
        cause = getattr(error, "sqlite_errorname", "")
        if isinstance(error, sqlite3.NotSupportedError):
            return texts.STORE_IS_NEWER
        if cause.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            return texts.STORE_IS_DAMAGED
        return texts.DISK_IS_FULL if cause == "SQLITE_FULL" else texts.STORE_IS_UNWRITABLE

    def _note(self, problem: str) -> None:
        if problem != self.problem:
            self.problem = problem
            _log.warning("%s (%s)", problem or texts.SAVING_AGAIN, self.path)
            self.on_problem()
