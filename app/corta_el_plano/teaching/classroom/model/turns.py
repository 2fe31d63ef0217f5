"""Phones are redrawn a few at a time, so that a whole class's redraws never hold up the board."""

from collections.abc import Callable
from functools import partial
from itertools import islice

from corta_el_plano.teaching.classroom.model.store import Loop

# A message takes a dozen passes of the event loop to come in or go out, and a redraw fills one.
_PASSES_BETWEEN = 6
# By the last passes the redraws are over. If those are slow, others are filling them, as when a
# crowd fetches the scripts: then the next turn takes one more phone for each of these spans.
_LAST_PASSES = 3
_SECONDS_FOR_ONE_MORE = 0.015
_MOST_AT_ONCE = 16


class Turns:
    def __init__(self, loop: Loop, clock: Callable[[], float]) -> None:
        self._loop, self._clock = loop, clock
        self._waiting: dict[Callable[[], None], None] = {}  # in order, and each once
        self._is_running = False
        self._redrawn_at = 0.0

    def add(self, call: Callable[[], None]) -> None:
        self._waiting[call] = None
        if not self._is_running:
            self._take(1)

    def _take(self, phones: int) -> None:
        self._is_running = True
        self._loop.later(0, partial(self._rest, _PASSES_BETWEEN))
        for call in list(islice(self._waiting, phones)):
            del self._waiting[call]
            call()

    def _rest(self, passes_left: int) -> None:
        if passes_left == _LAST_PASSES:
            self._redrawn_at = self._clock()
        if not self._waiting:
            self._is_running = False
        elif passes_left:
            self._loop.later(0, partial(self._rest, passes_left - 1))
        else:
            more = int((self._clock() - self._redrawn_at) / _SECONDS_FOR_ONE_MORE)
            self._take(min(1 + max(more, 0), _MOST_AT_ONCE))
