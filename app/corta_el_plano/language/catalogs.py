"""Reads a folder's Fluent file, and chooses and fills in its messages."""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from fluent.runtime import FluentBundle
from fluent.runtime.types import FluentType
from fluent.syntax import parse

from corta_el_plano.language import locale, numbers

ROOT = Path(__file__).parent.parent
# Names a folder with a teacher's catalogs, laid out as ours are. Worker processes inherit it.
OWN_SETTING = "CORTA_EL_PLANO_TEXTS"
# What a message may do with a number: `{ DECIMAL($gain) }`, or `{ DECIMAL($gain, places: 1) }`.
FUNCTIONS: dict[str, Any] = {
    "ACCURACY": numbers.accuracy,
    "DECIMAL": numbers.decimal,
    "EXACT": numbers.exact,
    "PERCENT": numbers.percent,
    "SIGNED": numbers.signed,
    "WHOLE": numbers.whole,
}
SLOT = re.compile("\0(\\w+)\0")
_ENTRY = re.compile(r"^([a-z][\w-]*) *=.*(?:\n[^\w#\n-].*|\n$)*", re.MULTILINE)
_BARE_VALUE = re.compile(r"\{ *(\$\w+) *\}")


class Slot(str, FluentType):
    """Stands for a value that is no number. A message can choose by it, but only leaves a mark
    where it goes, so a user's text is never read as a part of the message."""

    name: str

    def format(self, _locale: object) -> str:  # type: ignore[override]
        return f"\0{self.name}\0"


def _plain(value: object) -> object:
    """Fluent's own way to write a bare number rounds and groups unlike the rest of the page."""
    if isinstance(value, int):
        return numbers.integer(value)
    return numbers.significant(value) if isinstance(value, float) else value


class Messages:
    """One folder's, in one language. Each is parsed when it is first used: a page uses few."""

    def __init__(self, path: Path) -> None:
        # Notepad may add a byte order mark.
        self.source = path.read_text("utf-8-sig", "replace") if path.is_file() else ""
        self.entries = {found[1]: found[0] for found in _ENTRY.finditer(self.source)}
        functions: dict[str, Any] = FUNCTIONS | {"PLAIN": _plain}
        self._bundle = FluentBundle(
            [str(locale.conventions(path.stem))], functions, use_isolating=False
        )

    def message(self, name: str) -> Any:
        if not self._bundle.has_message(name):
            entry = _BARE_VALUE.sub(r"{ PLAIN(\1) }", self.entries[name])
            self._bundle.add_resource(parse(entry, with_spans=False))
        return self._bundle.get_message(name)

    def filled(self, name: str, part: str, values: Mapping[str, object]) -> str:
        """With its numbers written, and a `SLOT` for each other value."""
        message = self.message(name)
        pattern = message.attributes[part] if part else message.value
        arguments = {key: _argument(key, value) for key, value in values.items()}
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise ValueError(f"message {name}: {errors[0]}")
        return str(text)


def _argument(name: str, value: object) -> object:
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, bool):
        value = "yes" if value else "no"
    if isinstance(value, int | float):
        return value
    slot = Slot(value if isinstance(value, str) else "")
    slot.name = name
    return slot


def own_folder() -> Path | None:
    return Path(folder) if (folder := os.environ.get(OWN_SETTING)) else None


@cache
def languages() -> list[str]:
    """Ours, and any that a teacher has added."""
    own = folder.rglob("*.ftl") if (folder := own_folder()) else ()
    names = {path.stem for path in (*ROOT.glob("language/*.ftl"), *own)}
    return sorted(name for name in names if locale.language_of(name) == name)


@cache
def messages(folder: str, language: str, root: Path | None) -> Messages:
    return Messages((root or ROOT) / folder / f"{language}.ftl")


def outline(folder: str) -> Messages:
    """Says which messages and parts there are. The static site may have fetched no Spanish."""
    spanish = messages(folder, locale.DEFAULT, None)
    return spanish if spanish.entries else messages(folder, locale.language(), None)


def filled(folder: str, name: str, part: str, values: Mapping[str, object]) -> str:
    """The teacher's wording before ours, and the visitor's language before Spanish. Whatever a
    catalog lacks, or has broken, comes from the next."""
    own = own_folder()
    *preferred, last = (
        (language, root)
        for language in dict.fromkeys((locale.language(), locale.DEFAULT))
        for root in dict.fromkeys((own, None))
    )
    for layer in preferred:
        with suppress(LookupError, TypeError, ValueError):
            return messages(folder, *layer).filled(name, part, values)
    return messages(folder, *last).filled(name, part, values)
