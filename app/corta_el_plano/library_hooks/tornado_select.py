"""Lets Tornado watch more than 512 sockets on Windows."""

import select
from types import SimpleNamespace

import tornado.platform.asyncio

# On Windows, Python's `select` raises ValueError if one of its lists is longer than this.
SELECT_LIMIT = 512
_SECONDS_BETWEEN_ROUNDS = 0.005

_Sockets = list[int]


def lift_select_limit() -> None:
    """On Windows, Tornado watches every socket with one `select` in a thread, which the 513th
    socket ends for good. It has no option for that. Other systems never run that thread."""
    tornado.platform.asyncio.select = SimpleNamespace(select=select_in_batches)  # type: ignore[attr-defined, assignment]


def select_in_batches(
    reading: _Sockets, writing: _Sockets, failing: _Sockets, timeout: float | None = None
) -> tuple[_Sockets, _Sockets, _Sockets]:
    """`select.select` for lists of any length. Tornado's `timeout` is None or 0."""
    groups = (reading, writing, failing)
    longest = max(map(len, groups))
    if longest <= SELECT_LIMIT:
        return select.select(*groups, timeout)
    ready: tuple[_Sockets, _Sockets, _Sockets] = ([], [], [])
    pause = 0.0
    while True:
        for start in range(0, longest, SELECT_LIMIT):
            reads, writes, fails = (group[start : start + SELECT_LIMIT] for group in groups)
            found = select.select(reads, writes, fails, pause if start == 0 else 0)
            for all_found, more in zip(ready, found, strict=True):
                all_found += more
        if any(ready) or timeout == 0:
            return ready
        pause = _SECONDS_BETWEEN_ROUNDS
