"""The one place where numbers become Spanish text."""

import math
from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from babel.lists import format_list

from corta_el_plano.language import locale


@lru_cache(16384)  # a preview writes hundreds, and a class much the same ones
def decimal(value: float, places: int = 3) -> str:
    """A half rounds away from zero, as it does at school."""
    return _spanish(f"{_nudged(value, places):z.{places}f}")


def signed(value: float) -> str:
    text = decimal(value, 2)
    return text if text.startswith("−") or text == decimal(0, 2) else f"+{text}"


def significant(value: float) -> str:
    """Twelve digits at most, which hides the rounding error of a median or a midpoint."""
    return _spanish(f"{value:z.12g}")


def percent(share: float, places: int = 0) -> str:
    return f"{decimal(100 * share, places)}\u00a0%"


def accuracy(share: float) -> str:
    """How every page writes a share of right answers."""
    return percent(share, 1)


def as_shown(share: float) -> float:
    """The share that `accuracy` writes."""
    return round(_nudged(float(share), 3), 3)


@lru_cache(16384)
def in_full(value: float, places: int = 0) -> str:
    """All its digits with no exponent, and zeros up to `places` decimals."""
    whole, _, decimals = np.format_float_positional(value + 0.0).partition(".")
    return _spanish(f"{whole}.{decimals.ljust(places, '0')}".removesuffix("."))


def integer(value: int) -> str:
    """Spanish leaves four digits together and groups longer numbers with spaces."""
    return str(value) if abs(value) < 10_000 else f"{value:,}".replace(",", "\u00a0")


def whole(value: float) -> str:
    """Rounded as `decimal` rounds, and grouped as `integer` groups."""
    return _spanish(integer(round(_nudged(value, 0))))


def listing(items: Iterable[object]) -> str:
    """«a», «a y b», «a, b y c»."""
    return format_list([str(item) for item in items], locale=locale.conventions(locale.language()))


def exact(value: float) -> str:
    """With all its digits and no more, as a user's own number is shown."""
    return _spanish(repr(float(value)).removesuffix(".0"))


def for_spreadsheet(value: float) -> str:
    """All its digits, with no exponent and with the hyphen that a spreadsheet reads as a minus."""
    return np.format_float_positional(value, trim="-").replace(".", ",")


def _nudged(value: float, places: int) -> float:
    """Just past a half, which floating point may hold as slightly less or round to even."""
    return value + math.copysign(10.0 ** -(places + 9), value)


def _spanish(number: str) -> str:
    return number.replace(".", ",").replace("-", "−")
