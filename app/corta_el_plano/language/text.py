"""A message with its values. It becomes words only when it is shown, in that visitor's language."""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import cache, lru_cache
from typing import Any, TypeAlias

import numpy as np
from markupsafe import Markup, escape

from corta_el_plano.language import catalogs, locale, numbers

# The marks that a message may hold. Anything else in it is plain text.
TERM = re.compile(r"\[([^\[\]|]+)\|([a-z0-9-]+)\]")
_BOLD = re.compile(r"\*\*(.+?)\*\*")
_CODE = re.compile(r"`([^`]+)`")
_ID = re.compile(r"[A-Za-z][\w-]{0,60}")


class Text:
    """`str` gives plain words, and a template gets HTML. `text["hint"]` is its part `.hint`."""

    __slots__ = ("folder", "id", "part", "values")
    __iter__ = None  # or Python would take its parts for a sequence

    def __init__(self, folder: str, id: str, values: Mapping[str, Any], part: str = "") -> None:
        self.folder, self.id, self.values, self.part = folder, id, values, part

    def __getitem__(self, part: str) -> "Text":
        return Text(self.folder, self.id, self.values, part)

    @property
    def parts(self) -> list[str]:
        """The names of its parts, in the catalog's order."""
        return list(catalogs.outline(self.folder).message(self.id).attributes)

    def by_part(self) -> dict[str, "Text"]:
        return {part: self[part] for part in self.parts}

    def __str__(self) -> str:
        return self._written(_without_marks, str)

    def __html__(self) -> str:
        return self._written(_as_html, escape)

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)

    def _written(self, marks: Callable[[str], str], show: Callable[[Any], str]) -> str:
        key = (locale.current.get(), self.folder, self.id, self.part, marks, tuple(self.values))
        written, slots = _filled(*key, *map(_deciding, self.values.values()))
        for name, after in slots:
            written = f"{written}{_shown(self.values[name], show)}{after}"
        return written

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Text) and (self._name, self.values) == (other._name, other.values)

    def __hash__(self) -> int:
        return hash(self._name)

    def __repr__(self) -> str:
        return f"Text({'/'.join(filter(None, self._name))}, {self.values})"

    @property
    def _name(self) -> tuple[str, str, str]:
        return self.folder, self.id, self.part


class Joined:
    """Whole sentences, or the items of a plain list, one after another. Empty ones are left out."""

    __slots__ = ("items", "separator")

    def __init__(self, items: Iterable["Words | None"], separator: str = ", ") -> None:
        self.items, self.separator = tuple(filter(None, items)), separator

    def __str__(self) -> str:
        return self.separator.join(map(str, self.items))

    def __html__(self) -> Markup:
        return escape(self.separator).join(self.items)

    def __bool__(self) -> bool:
        return bool(self.items)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Joined) and self.items == other.items

    def __hash__(self) -> int:
        return hash(self.items)

    def __repr__(self) -> str:
        return f"Joined{self.items}"


# A `str` is a user's own text, a written number or nothing: never a sentence of ours.
Words: TypeAlias = str | Text | Joined


def sentences(*items: Words | None) -> Joined:
    return Joined(items, " ")


class Catalog:
    """The messages of the folder that holds this module."""

    def __init__(self, module: str) -> None:
        self.folder = _folder_of(module)

    def __call__(self, id: str, /, **values: Any) -> Text:
        return Text(self.folder, id, values)

    def all(self) -> list[Text]:
        """For a catalog that is itself a list, as the glossary is."""
        return [self(id) for id in catalogs.outline(self.folder).entries]


@cache
def _folder_of(module: str) -> str:
    return "/".join(module.split(".")[1:-1])


@lru_cache(16384, typed=True)  # Fluent is slow, and every reply repeats most of the last one
def _filled(
    _locale: str,
    folder: str,
    id: str,
    part: str,
    marks: Callable[[str], str],
    names: tuple[str, ...],
    *given: Any,
) -> tuple[str, list[tuple[str, str]]]:
    """Its start, and each slot's name with what follows it."""
    values = dict(zip(names, given, strict=True))
    start, *rest = catalogs.SLOT.split(marks(catalogs.filled(folder, id, part, values)))
    return start, list(zip(rest[::2], rest[1::2], strict=True))


def _deciding(value: object) -> object:
    """Only a number or an id can change a message. Any other value just fills its slot."""
    if isinstance(value, str):
        return value if _ID.fullmatch(value) else ""
    return value if isinstance(value, (int, float, np.generic)) else ""


def _shown(value: object, show: Callable[[Any], str]) -> str:
    if isinstance(value, (list, tuple)):
        return numbers.listing(show(item) for item in value)
    return show(value)


def _without_marks(message: str) -> str:
    return TERM.sub(r"\1", _BOLD.sub(r"\1", _CODE.sub(r"\1", message)))


def _as_html(message: str) -> str:
    html = _CODE.sub(r"<code>\1</code>", str(escape(message)))
    html = _BOLD.sub(r"<strong>\1</strong>", html)
    # A link and not a <button>, which could not break across lines.
    return TERM.sub(r'<a class="term" href="#glosario-\2" data-term="\2">\1</a>', html)
