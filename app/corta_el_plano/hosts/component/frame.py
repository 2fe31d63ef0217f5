"""A Panel component that holds one visit, and shows it in a frame (view.js)."""

import json
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import panel as pn
import param

from corta_el_plano.hosts.component.document import document
from corta_el_plano.language import Catalog, locale
from corta_el_plano.lesson.page import LessonPage
from corta_el_plano.library_hooks import panel_notebook
from corta_el_plano.live.frame.markup import templates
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

    _esm = Path(__file__).with_name("view.js")  # a bare name would be sought beside a subclass
    _waiting = param.String(doc="What a view says until Python answers it.")

    def __init__(self, address: str, language: str | None = None, **params: Any) -> None:
        self._language = Choice(language or "").tag
        if "width" not in params:
            params.setdefault("sizing_mode", "stretch_width")
        waiting = locale.within(self._language, str, say("waiting"))
        super().__init__(_waiting=waiting, **params)  # type: ignore[no-untyped-call]
        # JupyterLab handles a view's messages on another thread than its cells.
        self._lock = threading.RLock()
        self._steps, self._renders = _Steps(), deque[Callable[[], None]]()
        self._turn, self._asker = 0, ""
        # It shares nothing with other visits, so all of it goes when this object does.
        app = Application([LessonPage, *PAGES], Pool(self._steps, _CACHE_BYTES))
        self._address = f"?insertar=1&{address.removeprefix('?')}"
        self._visit = Visit(app, self._address, self._reply, self._renders.append, self._language)

    def _changed(self) -> None:
        """For subclasses. The browser or Python may have changed the visit."""

    @contextmanager
    def _editing(self) -> Iterator[Visit]:
        """Every change that Python makes to the visit is made in here."""
        with self._using_visit():
            yield self._visit
            self._visit.state.refresh()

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
                self._take_turn()
            elif "request" in data:
                self._receive(data["view"], json.loads(data["request"]))
            else:
                self._send_msg({"view": data["view"], "document": document(self._visit)})
                panel_notebook.drop_scripts()

    def _take_turn(self) -> None:
        self._turn += 1
        end = time.monotonic() + _TURN_SECONDS
        while self._steps and time.monotonic() < end:
            self._steps.popleft()()

    def _receive(self, view: str, request: dict[str, Any]) -> None:
        # The address and the language are ours. A frame's may be old, and would undo the work.
        if request["action"] in ("hello", "open_anew"):
            request["args"]["address"] = self._address
        if request["action"] == "hello":
            request["args"]["choice"]["asked"] = self._language
        self._asker = view
        self._visit.answered = 0  # each view counts its own requests, so a number may come twice
        self._visit.receive(json.dumps(request))

    def _reply(self, reply: str) -> None:
        self._send_msg({"view": self._asker, "reply": reply})

    def _get_model(self, doc: Any, root: Any = None, parent: Any = None, comm: Any = None) -> Any:
        model = super()._get_model(doc, root, parent, comm)
        if comm:
            panel_notebook.note_output((root or model).ref["id"])
        return model

    def _repr_mimebundle_(self, include: Any = None, exclude: Any = None) -> Any:
        panel_notebook.load_scripts()
        bundle, metadata = super()._repr_mimebundle_(include, exclude)  # type: ignore[no-untyped-call]
        if "text/html" in bundle:
            note = templates.get_template("hosts/component/saved.html")
            bundle["text/html"] += locale.within(self._language, note.render)
        return bundle, metadata
