"""Puts our handlers in Bokeh's server, and lets its websocket write less, without waiting."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bokeh.protocol.message import Message
from bokeh.server.urls import per_app_patterns
from panel.io.server import WSHandler
from tornado.web import RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler


def replace_handlers(own: Mapping[str, type[RequestHandler]]) -> None:
    """By route. Bokeh has no option for this: Panel installs its own in the same list."""
    per_app_patterns[:] = [
        (route[0], own[route[0]]) if route[0] in own else route for route in per_app_patterns
    ]


class UnlockedSocket(WSHandler):
    async def send_message(self, message: Message[Any]) -> None:
        """Bokeh's acknowledgement and its wrapping of our reply are three frames each. Our pages
        need only the reply, so it goes bare."""
        match message.content:
            case {"events": [{"msg_type": "reply", "msg_data": str(reply)}]}:
                with suppress(WebSocketClosedError):
                    await self.write_message(reply)
            case _ if message.msgtype != "OK":
                await super().send_message(message)

    async def write_message(  # type: ignore[override]
        self, message: bytes | str | dict[str, Any], binary: bool = False, locked: bool = True
    ) -> None:
        """Bokeh waits for each frame to leave, which on a busy loop takes a long turn for
        each. Nothing piles up for long: a peer that does not read fails its ping."""
        sent = WebSocketHandler.write_message(self, message, binary)
        sent.add_done_callback(lambda done: done.cancelled() or done.exception())
