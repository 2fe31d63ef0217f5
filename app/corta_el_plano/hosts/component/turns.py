"""A component's long work takes turns with everything else on the event loop.

It starts no process, since each would run the user's script again.
"""

import asyncio
from collections import deque
from collections.abc import Callable
from functools import partial

_PAUSE_SECONDS = 0.005  # a reply needs several rounds of the loop to leave


class Turns:
    """A pool's `Runner`, and a visit's `soon`."""

    workers = 1

    def __init__(self) -> None:
        self._due: deque[Callable[[], None]] = deque()

    def start(self, call: Callable[[], bytes], done: Callable[[Callable[[], bytes]], None]) -> None:
        self.soon(partial(done, call))

    def soon(self, call: Callable[[], None]) -> None:
        if loop := _running_loop():
            loop.call_later(_PAUSE_SECONDS, call)
        else:
            self._due.append(call)

    def finish(self) -> None:
        """Do what was asked for with no loop: in a script, or on one of Panel's threads."""
        while self._due:
            self._due.popleft()()


def _running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None
