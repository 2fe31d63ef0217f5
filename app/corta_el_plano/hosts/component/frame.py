"""A Panel component that holds one visit, and shows it in a frame (view.js)."""

import json
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import panel as pn
import param

from corta_el_plano.hosts.component import extension
from corta_el_plano.hosts.component.document import document
from corta_el_plano.language import Catalog, locale
from corta_el_plano.lesson.page import LessonPage
from corta_el_plano.live.jobs.jobs import Pool
from corta_el_plano.live.languages.choice import Choice
from corta_el_plano.live.visit.application import Application
from corta_el_plano.live.visit.visit import Visit
from corta_el_plano.pages.catalog import PAGES

say = Catalog(__name__)

_TURN_SECONDS = 0.2
_CACHE_BYTES = 20_000_000


class _Steps(deque[Callable[[], None]]):
    """The pool's `Runner`. The browser asks for each turn of long work, so that it needs no event
    loop or process, and stops when nobody is looking."""

    workers = 1

    def start(self, call: Callable[[], bytes], done: Callable[[Callable[[], bytes]], None]) -> None:
        self.append(partial(done, call))


class Frame(pn.custom.JSComponent):
    """The visit lasts as long as this object, and every view of the object shows it."""

    _esm = "view.js"
    _waiting = param.String(doc="What a view says until Python answers it.")

    def __init__(self, address: str, language: str | None = None, **params: Any) -> None:
        self._language = Choice(language or "").tag
        if "width" not in params:
            params.setdefault("sizing_mode", "stretch_width")
        super().__init__(_waiting=locale.within(self._language, str, say("waiting")), **params)
        # JupyterLab handles a view's messages on another thread than its cells.
        self._lock = threading.RLock()
        self._steps, self._renders = _Steps(), deque[Callable[[], None]]()
        self._turn, self._asker = 0, ""
        # It shares nothing with other visits, so all of it goes when this object does.
        app = Application([LessonPage, *PAGES], Pool(self._steps, _CACHE_BYTES))
        self._address = _embed(address)
        self._visit = Visit(app, self._address, self._reply, self._renders.append, self._language)

    def _changed(self) -> None:
        """For subclasses. The browser or Python may have changed the visit."""

    @contextmanager
    def _editing(self) -> Iterator[Visit]:
        """Every change that Python makes to the visit is made in here."""
        with self._using_visit():
            yield self._visit
            self._visit.state.refresh()

    def _open(self, address: str) -> None:
        self._address = _embed(address)
        self._visit.open_anew(self._address)

    def _finish(self, seconds: float = float("inf")) -> None:
        """Do the long work that is waiting."""
        end = time.monotonic() + seconds
        while (due := self._renders or self._steps) and time.monotonic() < end:
            due.popleft()()

    @contextmanager
    def _using_visit(self) -> Iterator[None]:
        with self._lock:
            with locale.using(self._visit.locale):
                yield
            while self._renders:
                self._renders.popleft()()
            if self._steps:
                self._send_msg({"turn": self._turn})
            self._changed()

    def _handle_msg(self, data: dict[str, Any]) -> None:
        if "turn" in data and data["turn"] != self._turn:
            return  # another view has asked for it
        with self._using_visit():
            if "turn" in data:
                self._turn += 1
                self._finish(_TURN_SECONDS)
            elif "request" in data:
                self._receive(data["view"], json.loads(data["request"]))
            else:
                self._send_msg({"view": data["view"], "document": document(self._visit)})

    def _receive(self, view: str, request: dict[str, Any]) -> None:
        if request["action"] == "hello":  # the work and the language are ours, not the frame's
            choice = request["args"]["choice"] | {"asked": self._language}
            request["args"] |= {"address": self._address, "choice": choice}
        self._asker = view
        self._visit.answered = 0  # each view counts its own requests, so a number may come twice
        self._visit.receive(json.dumps(request))

    def _reply(self, reply: str) -> None:
        self._send_msg({"view": self._asker, "reply": reply})

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        extension.load_if_needed()
        return super()._repr_mimebundle_(include, exclude)


def _embed(address: str) -> str:
    return f"?insertar=1&{address.removeprefix('?')}"
