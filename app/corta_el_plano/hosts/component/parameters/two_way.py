"""Keeps a component's parameters and its visit alike, whichever of them changes."""

from collections.abc import Collection, Mapping
from typing import Any, ClassVar

from param.parameterized import Event, batch_call_watchers, discard_events

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.hosts.component.frame import Frame
from corta_el_plano.language import Catalog, catalogs, locale
from corta_el_plano.live.languages.choice import Choice

say = Catalog(__name__)


def check_among(what: str, given: list[Any], known: Collection[str], language: str | None) -> None:
    if unknown := [each for each in given if each not in list(known)]:
        words = say("unknown-name", what=what, name=repr(unknown[0]), names=list(map(repr, known)))
        raise ValueError(locale.within(Choice(language or "").tag, str, words))


class TwoWay(Frame):
    """A subclass names its `_settable` parameters, and gives `_read` and `_write`."""

    _settable: ClassVar[tuple[str, ...]] = ()

    def __init__(self, address: str, language: str | None, **params: Any) -> None:
        if language:
            code = locale.language_of(language) or language
            check_among("language", [code], catalogs.languages(), None)
        super().__init__(address, language, **params)

    def _read(self) -> dict[str, Any]:
        """The parameters that the student's work decides."""
        raise NotImplementedError

    def _write(self, names: Collection[str]) -> None:
        """Show these parameters, or refuse them before anything has changed."""
        raise NotImplementedError

    def _connect(self, names: Collection[str]) -> None:
        """Ends `__init__`, with the parameters to show first."""
        self._told: dict[str, Any] = {}  # as `_read` last gave them
        self._accepted: dict[str, Any] = {}  # what a refusal goes back to
        self._take(names)
        # It comes before the user's watchers, so they hear nothing of a refused value.
        self.param.watch(self._was_set, list(self._settable), onlychanged=False)

    def _was_set(self, *events: Event) -> None:
        with self._lock:
            shown = self._read()
            if names := {e.name for e in events if e.name not in shown or shown[e.name] != e.new}:
                self._take(names, shown)

    def _take(self, names: Collection[str], before: Mapping[str, Any] = {}) -> None:
        with self._editing() as visit, batch_call_watchers(visit):  # one reply, at the end
            try:
                self._write(names)
            except (RefusalError, ValueError) as refusal:
                self._set_quietly(names, {**self._accepted, **before})
                raise ValueError(str(refusal)) from None
            self._set_quietly(names, self._read())
            self._accepted = {name: getattr(self, name) for name in self._settable}

    def _set_quietly(self, names: Collection[str], values: Mapping[str, Any]) -> None:
        """For parameters whose event is already on its way."""
        with discard_events(self):
            self._tell({name: values[name] for name in names if name in values})

    def _changed(self) -> None:
        now = self._read()
        if news := {name: now[name] for name in now if now[name] != self._told.get(name)}:
            self._tell(news)

    def _tell(self, values: dict[str, Any]) -> None:
        self._told |= values
        # Unlike `param.update`, this keeps a parameter bound to the widget that it was given.
        self._process_events(values)
