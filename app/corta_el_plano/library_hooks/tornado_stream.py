"""A connection that knows what it is waiting for, and for how long that is worth it."""

import socket
import time
from collections.abc import Callable
from typing import NamedTuple

from tornado.iostream import IOStream


class Patience(NamedTuple):
    """Seconds without a byte after which a connection is closed."""

    usually: float
    when_crowded: float


# A browser keeps these in case it needs them, and opens another if it finds one closed.
AFTER_A_RESPONSE = Patience(5, 0.25)
# Browsers open spare ones too, but this may be one whose request the Wi-Fi has to send again.
BEFORE_ANY_REQUEST = Patience(10, 1)
MID_TRANSFER = Patience(60, 15)


class WatchedStream(IOStream):
    """Tornado's own timeout cannot tell an idle connection from a request that comes slowly."""

    def __init__(self, accepted: socket.socket, on_close: Callable[["WatchedStream"], None]):
        super().__init__(accepted)
        self._on_close = on_close
        self._moved_at = time.monotonic()
        self._patience = BEFORE_ANY_REQUEST

    def read_from_fd(self, buf: bytearray | memoryview) -> int | None:
        if count := super().read_from_fd(buf):
            self._moved_at, self._patience = time.monotonic(), MID_TRANSFER
        return count

    def write_to_fd(self, data: memoryview) -> int:
        if count := super().write_to_fd(data):
            self._moved_at, self._patience = time.monotonic(), AFTER_A_RESPONSE
        return count

    def close_fd(self) -> None:
        super().close_fd()
        self._on_close(self)

    def is_overdue(self, crowded: bool) -> bool:
        if not (self.reading() or self.writing()):
            return False  # it is the browser that waits for us
        patience = MID_TRANSFER if self.writing() else self._patience
        allowed = patience.when_crowded if crowded else patience.usually
        if time.monotonic() - self._moved_at < allowed:
            return False
        # A request may have come while the server was busy.
        return self.writing() or not self._next_byte()

    def peer_has_left(self) -> bool:
        return self.closed() or self._next_byte() == b""

    def _next_byte(self) -> bytes | None:
        """Without consuming it: None if there is none yet, and empty if there will be none."""
        try:
            return self.socket.recv(1, socket.MSG_PEEK)
        except BlockingIOError:
            return None
        except OSError:
            return b""
