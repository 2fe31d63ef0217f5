"""Phones are redrawn one at a time, so that a whole class's redraws never hold up the board."""

from collections.abc import Callable

from app.classroom.model.store import Loop

_PAUSE_SECONDS = 0.003  # time for the loop to take in what has arrived meanwhile


class Turns:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._waiting: dict[Callable[[], None], None] = {}  # in order, and each once
        self._is_running = False

    def add(self, call: Callable[[], None]) -> None:
        self._waiting[call] = None
        if not self._is_running:
            self._next()

    def _next(self) -> None:
        self._is_running = bool(self._waiting)
        if self._is_running:
            self._loop.later(_PAUSE_SECONDS, self._next)
            del self._waiting[call := next(iter(self._waiting))]
            call()
