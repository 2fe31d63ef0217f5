"""Phones are redrawn one at a time, so that a whole class's redraws never hold up the board."""

from collections.abc import Callable
from functools import partial

from app.classroom.model.store import Loop

# A message takes a dozen passes of the event loop to come in or go out, and a redraw fills one.
_PASSES_BETWEEN = 6


class Turns:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._waiting: dict[Callable[[], None], None] = {}  # in order, and each once
        self._is_running = False

    def add(self, call: Callable[[], None]) -> None:
        self._waiting[call] = None
        if not self._is_running:
            self._next(0)

    def _next(self, passes_left: int) -> None:
        self._is_running = bool(passes_left or self._waiting)
        if passes_left:
            self._loop.later(0, partial(self._next, passes_left - 1))
        elif self._waiting:
            self._loop.later(0, partial(self._next, _PASSES_BETWEEN))
            del self._waiting[call := next(iter(self._waiting))]
            call()
