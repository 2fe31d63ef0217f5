"""Keeps the server's connections within the files that it may open.

A phone needs one websocket, but its browser opens about six more connections and leaves them idle.
Those are closed to make room. While all are in use, new ones wait in the system's queue. Only when
the websockets alone fill the server is anyone refused.
"""

import socket
import sys
import time
from collections.abc import Iterable
from typing import Any

from tornado.httpserver import HTTPServer
from tornado.httputil import HTTPConnection, HTTPMessageDelegate
from tornado.ioloop import IOLoop, PeriodicCallback
from tornado.web import RequestHandler

from corta_el_plano.language import Catalog, Text
from corta_el_plano.library_hooks.tornado_stream import WatchedStream

# For the log, the event loop, modules and templates being read, and the workers' pipes.
RESERVED_FILES = 48
# The socket, and the static file that stays open while it is being sent.
FILES_PER_DOWNLOAD = 2
# Kept from the websockets, so that a full server can still send scripts and refusals.
FEWEST_DOWNLOADS = 16

# The system cuts this down to its own maximum.
BACKLOG = 4096
SWEEP_SECONDS = 0.1
SECONDS_BETWEEN_WARNINGS = 600

say = Catalog(__name__)


class Gate(HTTPServer):
    def initialize(self, *args: Any, files: int, **kwargs: Any) -> None:  # type: ignore[override]
        super().initialize(*args, **kwargs)
        self._files = files
        self._budget = max(files - RESERVED_FILES, FILES_PER_DOWNLOAD + 1)
        self._most_visitors = max(self._budget - FEWEST_DOWNLOADS * FILES_PER_DOWNLOAD, 1)
        self._downloads: set[WatchedStream] = set()
        self._visitors: set[WatchedStream] = set()
        self._listeners: list[socket.socket] = []
        self._accepting = False
        self._crowded = False  # whether it has run out of room since the last sweep
        self._warned_at: dict[str, float] = {}
        self._sweeper = PeriodicCallback(self._sweep, SWEEP_SECONDS * 1000)

    def turns_away(self) -> bool:
        """Whether a newcomer must be refused, in which case the teacher is told."""
        full = len(self._visitors) >= self._most_visitors
        if full:
            self._warn(say("full", visitors=len(self._visitors), files=self._files))
        return full

    def admit(self, stream: WatchedStream) -> None:
        """It is about to become a websocket, which only an unanswered ping closes."""
        _move(stream, self._downloads, self._visitors)

    def start_request(self, server_conn: Any, request_conn: HTTPConnection) -> HTTPMessageDelegate:
        server_conn.gate = self  # for `way_in`
        _move(server_conn.stream, self._visitors, self._downloads)  # its handshake failed
        return super().start_request(server_conn, request_conn)

    def add_sockets(self, sockets: Iterable[socket.socket]) -> None:
        # Tornado's way accepts without end, and at the limit logs an error on every turn.
        for listener in sockets:
            listener.listen(BACKLOG)
            self._listeners.append(listener)
        if self._listeners:
            self._set_accepting(True)
            self._sweeper.start()

    def stop(self) -> None:
        self._sweeper.stop()
        self._set_accepting(False)
        while self._listeners:
            self._listeners.pop().close()

    def _has_room(self) -> bool:
        needed = len(self._visitors) + (len(self._downloads) + 1) * FILES_PER_DOWNLOAD
        return needed <= self._budget

    def _accept(self, listener: socket.socket, _events: int) -> None:
        while self._has_room():
            try:
                accepted, address = listener.accept()
            except BlockingIOError:
                return
            except ConnectionError:  # it gave up while in the queue
                continue
            except OSError as error:
                self._warn(say("cannot-accept", reason=error.strerror))
                break
            stream = WatchedStream(accepted, self._forget)
            self._downloads.add(stream)
            self.handle_stream(stream, address)
        self._crowded = True
        self._set_accepting(False)

    def _forget(self, stream: WatchedStream) -> None:
        self._downloads.discard(stream)
        self._visitors.discard(stream)
        self._set_accepting(self._has_room())

    def _sweep(self) -> None:
        crowded, self._crowded = self._crowded or not self._accepting, False
        for stream in [each for each in self._downloads if each.is_overdue(crowded)]:
            stream.close()
        self._set_accepting(self._has_room())

    def _set_accepting(self, accepting: bool) -> None:
        if accepting == self._accepting:
            return
        self._accepting = accepting
        for listener in self._listeners:
            if accepting:
                IOLoop.current().add_handler(listener, self._accept, IOLoop.READ)
            else:
                IOLoop.current().remove_handler(listener)

    def _warn(self, message: Text) -> None:
        now = time.monotonic()
        last = self._warned_at.get(message.id)
        if last is None or now - last > SECONDS_BETWEEN_WARNINGS:
            self._warned_at[message.id] = now
            print(message, file=sys.stderr, flush=True)


def way_in(handler: RequestHandler) -> tuple[Gate, WatchedStream]:
    connection: Any = handler.request.server_connection
    return connection.gate, connection.stream


def _move(stream: WatchedStream, source: set[WatchedStream], target: set[WatchedStream]) -> None:
    if stream in source:
        source.remove(stream)
        target.add(stream)
