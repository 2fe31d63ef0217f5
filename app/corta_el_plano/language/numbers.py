"""The one place where numbers become text, with the marks of the visitor's region."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple, TypeVar

import numpy as np
from babel.lists import format_list
from babel.numbers import get_decimal_symbol, get_group_symbol
from numpy.typing import NDArray

from corta_el_plano.language import locale

Numbers = TypeVar("Numbers", float, NDArray[np.float64])


class Marks(NamedTuple):
    point: str  # before the decimals
    group: str  # between thousands
    percent: str  # with {} for the number


def marks() -> Marks:
    return _marks_of(locale.current.get())


def decimal(value: float, places: int = 3) -> str:
    """A half rounds away from zero, as it does at school."""
    return _rounded(value, places, locale.current.get())


def thousandths(values: NDArray[np.float64]) -> NDArray[np.int64]:
    """The digits that `decimal` would write for each, for a script to put the mark among them."""
    return np.asarray(np.rint(1000 * _nudged(values, 3)), np.int64)


def signed(value: float) -> str:
    text = decimal(value, 2)
    return text if text.startswith("−") or text == decimal(0, 2) else f"+{text}"


def significant(value: float) -> str:
    """Twelve digits at most, which hides the rounding error of a median or a midpoint."""
    return _regional(f"{value:z.12g}")


def percent(share: float, places: int = 0) -> str:
    return marks().percent.format(decimal(100 * share, places))


def accuracy(share: float) -> str:
    """How every page writes a share of right answers."""
    return percent(share, 1)


def as_shown(share: float) -> float:
    """The share that `accuracy` writes."""
    return round(_nudged(float(share), 3), 3)


def in_full(value: float, places: int = 0) -> str:
    """All its digits with no exponent, and zeros up to `places` decimals."""
    return _in_full(value, places, locale.current.get())


def integer(value: int) -> str:
    """Four digits stay together in every region, since 1.234 could pass for a decimal."""
    return str(value) if abs(value) < 10_000 else f"{value:,}".replace(",", marks().group)


def whole(value: float) -> str:
    """Rounded as `decimal` rounds, and grouped as `integer` groups."""
    return integer(round(_nudged(value, 0))).replace("-", "−")


def listing(items: Iterable[object]) -> str:
    """«a», «a y b», «a, b y c»."""
    return format_list([str(item) for item in items], locale=locale.conventions(locale.language()))


def exact(value: float) -> str:
    """With all its digits and no more, as a user's own number is shown."""
    return _regional(repr(float(value)).removesuffix(".0"))


def for_spreadsheet(value: float) -> str:
    """All its digits, with no exponent and with the hyphen that a spreadsheet reads as a minus."""
    return np.format_float_positional(value, trim="-").replace(".", marks().point)


@cache
def _marks_of(tag: str) -> Marks:
    region = locale.conventions(tag)
    pattern = region.percent_formats[None]
    percent = f"{pattern.prefix[0]}{{}}{pattern.suffix[0]}"
    return Marks(get_decimal_symbol(region), get_group_symbol(region), percent)


@lru_cache(16384)  # a preview writes hundreds, and a class much the same ones
def _rounded(value: float, places: int, _locale: str) -> str:
    return _regional(f"{_nudged(value, places):z.{places}f}")


@lru_cache(16384)
def _in_full(value: float, places: int, _locale: str) -> str:
    whole, _, decimals = np.format_float_positional(value + 0.0).partition(".")
    return _regional(f"{whole}.{decimals.ljust(places, '0')}".removesuffix("."))


def _nudged(value: Numbers, places: int) -> Numbers:
    """Just past a half, which floating point may hold as slightly less or round to even."""
    return value + 10.0 ** -(places + 9) * (2 * (value >= 0) - 1)


def _regional(number: str) -> str:
    return number.replace(".", marks().point).replace("-", "−")
