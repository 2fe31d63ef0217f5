"""Letting visitors in: one page at a time, in order of arrival, and only while there is room."""

import asyncio
import random
import time
from logging import LogRecord
from typing import Any

from panel.io.server import WSHandler
from tornado.locks import Lock
from tornado.web import RequestHandler

from corta_el_plano.hosts.server.framing import GuardedPage
from corta_el_plano.hosts.server.request_locale import COOKIE, locale_of
from corta_el_plano.language import locale
from corta_el_plano.library_hooks.tornado_gate import way_in
from corta_el_plano.live.frame.markup import templates

LONGEST_REST_SECONDS = 0.12
RETRY_SECONDS = (5, 15)  # drawn for each refusal, so that they do not all come back together


class QueuedPage(GuardedPage):
    """Building a page blocks everyone, so after each one those already here get as long."""

    _queue = Lock()
    _free_at = 0.0

    async def get(self, *args: str, **kwargs: str) -> None:
        gate, stream = way_in(self)
        async with self._queue:
            await asyncio.sleep(QueuedPage._free_at - time.monotonic())
            if stream.peer_has_left():
                stream.close()
            elif gate.turns_away():
                _refuse(self)
            else:
                started = time.monotonic()
                await super().get(*args, **kwargs)  # type: ignore[misc]
                now = time.monotonic()
                QueuedPage._free_at = now + min(now - started, LONGEST_REST_SECONDS)


class AdmittedSocket(WSHandler):
    """The last place may go between a page and its websocket."""

    async def get(self, *args: Any, **kwargs: Any) -> None:
        gate, stream = way_in(self)
        if gate.turns_away():
            _refuse(self)
        else:
            gate.admit(stream)
            await super().get(*args, **kwargs)


def is_not_a_refusal(request: LogRecord) -> bool:
    """A filter for Tornado's access log: the gate tells the teacher once, not at every retry."""
    return not request.getMessage().startswith("503 ")


def _refuse(handler: RequestHandler) -> None:
    seconds = random.randint(*RETRY_SECONDS)
    handler.set_status(503)
    handler.set_header("Retry-After", seconds)
    handler.set_header("Cache-Control", "no-store")
    tag = locale_of(
        handler.get_query_argument("lang", ""),
        handler.get_cookie(COOKIE, ""),
        handler.request.headers.get("Accept-Language", ""),
    )
    with locale.using(tag):
        handler.write(templates.get_template("hosts/server/full.html").render(seconds=seconds))
