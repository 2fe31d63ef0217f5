"""The language and the region for which words and numbers are being written, as a tag: «es-MX»."""

import os
import re
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from typing import Any

import babel
from babel import localedata

DEFAULT = "es"
SETTING = "CORTA_EL_PLANO_LANG"
_TAG = re.compile(r"([a-z]{2,3})(?:-[a-z]{4})?(?:-([a-z]{2}|[0-9]{3}))?\b", re.IGNORECASE)

current: ContextVar[str] = ContextVar("locale", default=DEFAULT)


@contextmanager
def using(tag: str) -> Iterator[None]:
    before = current.set(tag)
    try:
        yield
    finally:
        current.reset(before)


def within(tag: str, function: Callable[..., Any], *args: object) -> Any:
    """For a worker's task that must read or write words. The locale is then part of its key."""
    with using(tag):
        return function(*args)


def initial() -> str:
    """For a visitor who has not chosen one."""
    return os.environ.get(SETTING) or DEFAULT


def language() -> str:
    return current.get().partition("-")[0]


def language_of(tag: str) -> str:
    """Empty if it is no tag."""
    return _parts(tag)[0]


def choose(asked: Sequence[str], preferred: Sequence[str], languages: Collection[str]) -> str:
    """The first language in `asked` that we have. Unless that tag has a region, the browser's
    `preferred` tags give it, beginning with those of the same language."""
    tag = next((each for each in asked if language_of(each) in languages), DEFAULT)
    chosen = language_of(tag)
    for each in (tag, *sorted(preferred, key=lambda each: language_of(each) != chosen)):
        if (region := _parts(each)[1]) and localedata.exists(f"{chosen}_{region}"):
            return f"{chosen}-{region}"
    return chosen


@cache
def conventions(tag: str) -> babel.Locale:
    """What CLDR knows of it. A teacher's language that it lacks writes numbers as Spanish does."""
    name = tag.replace("-", "_")
    return babel.Locale(*(name if localedata.exists(name) else DEFAULT).split("_"))


def _parts(tag: str) -> tuple[str, str]:
    found = _TAG.match(tag.strip().replace("_", "-"))
    return (found[1].lower(), (found[2] or "").upper()) if found else ("", "")
