"""The Panel component through which a page's controls talk to Python (see static/bridge.js)."""

from collections.abc import Callable, Mapping
from typing import Any

import msgspec
from bokeh.document import Document
from bokeh.events import Event
from panel.custom import JSComponent
from panel.io.state import set_curdoc


class Request(msgspec.Struct):
    seq: int
    action: str
    args: dict[str, Any] = {}


class Bridge(JSComponent):
    """Sends the browser whatever changed since the last reply."""

    _esm = "export function render({model}) { window.bridgeRendered(model) }"

    def __init__(self, on_request: Callable[[Request], None]) -> None:
        super().__init__(width=0, height=0, margin=0)  # type: ignore[no-untyped-call]
        self._on_request = on_request
        self._html = ""
        self._data: dict[str, bytes] = {}

    def reply(self, seq: int, html: str, address: str, data: Mapping[str, object]) -> None:
        # JSON text of our own: Bokeh's serializer is far slower on nested values.
        encoded = {key: msgspec.json.encode(value) for key, value in data.items()}
        changes: dict[str, msgspec.Raw | None] = dict.fromkeys(self._data.keys() - encoded.keys())
        for key, value in encoded.items():
            if value != self._data.get(key):
                changes[key] = msgspec.Raw(value)
        self._send_msg(
            {
                "seq": seq,
                "html": "" if html == self._html else html,
                "address": address,
                "data": msgspec.json.encode(changes).decode(),
            }
        )
        self._html, self._data = html, encoded

    def _process_bokeh_event(self, doc: Document, event: Event) -> None:
        # Panel would also update its busy indicator, which no page has: a sixth of a cut's cost.
        with set_curdoc(doc):
            self._process_event(event)

    def _handle_msg(self, data: Any) -> None:
        self._on_request(msgspec.convert(data, Request))
