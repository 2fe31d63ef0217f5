"""Ordered values that are not written as plain numbers: 28:30, 3/10/2025, «4 / 10» and «<5»."""

import calendar
import datetime
import re
from collections import Counter
from collections.abc import Callable
from functools import partial

from corta_el_plano.live.link.reading import Kind
from corta_el_plano.own_data.reading.cells import EXACT_POINT, is_missing, parse_number, tidy
from corta_el_plano.own_data.reading.limits import MOST_PLANE_CLASSES, MOST_STRAYS

_CLOCK = (
    r"(?P<h>[0-9]{1,5}):(?P<m>[0-5][0-9])(?::(?P<s>[0-5][0-9])(?:[.,][0-9]+)?)?"
    r"(?: ?(?P<half>[aApP])\.? ?[mM]\.?)?"
)
# A workbook's durations come as Python writes them: «1 day, 4:30:00».
_HOURS = re.compile(rf"(?:(?P<days>-?[0-9]{{1,5}}) days?, )?{_CLOCK}")
_DATE = re.compile(
    r"(?P<a>[0-9]{4}|[0-9]{1,2})(?P<mark>[-/]|\.(?=.*[0-9]{4}))(?P<b>[0-9]{1,2})(?P=mark)"
    rf"(?P<c>[0-9]{{4}}|[0-9]{{1,2}})(?:(?:,? |T){_CLOCK} ?(?:Z|GMT|UTC|CES?T)?(?:[-+][0-9:]+)?)?"
)
_MONTHS = (  # in Spanish and in English, whole or shortened
    *("ene(?:ro)?|jan(?:uary)?", "feb(?:rero|ruary)?", "mar(?:zo|ch)?", "abr(?:il)?|apr(?:il)?"),
    *("mayo?", "jun(?:io|e)?", "jul(?:io|y)?", "ago(?:sto)?|aug(?:ust)?"),
    *("sep|sep?t(?:iembre|ember)?", "oct(?:ubre|ober)?", "nov(?:iembre|ember)?"),
    "dic(?:iembre)?|dec(?:ember)?",
)
_ANY_MONTH = "|".join(f"({month})" for month in _MONTHS)  # a month's number is its group's
_NAMED_MONTH = re.compile(rf"(?i)(?<=[0-9])[-/ ](?:de )?(?:{_ANY_MONTH})\.?[-/ ](?:del? )?")
_SCORE = re.compile(r"(-?[0-9]+(?:[.,][0-9]{1,2})?) ?/ ?([1-9][0-9]*)")
_LIMIT = re.compile(r"(?:[<>]=?|[≤≥]) ?(.+)")


def _written(value: float) -> str:
    """Always with a point, so that the remark can tell it from a user's own text."""
    return repr(value).replace(".", EXACT_POINT)


def _hour_of(clock: re.Match[str]) -> float:
    hours, minutes, seconds = (int(clock[part] or 0) for part in "hms")
    if clock["half"]:
        hours = hours % 12 + 12 * (clock["half"] in "pP")
    return hours + minutes / 60 + seconds / 3600


def _hours(text: str) -> str | None:
    found = _HOURS.fullmatch(text)
    return _written(round(24 * int(found["days"] or 0) + _hour_of(found), 4)) if found else None


def _year(text: str, month_first: bool = False) -> str | None:
    """With decimals, so that a threshold between two dates can be read."""
    if not month_first:  # «15-mar-24» and «15 de marzo de 2024» become 15/3/24 and 15/3/2024
        text = _NAMED_MONTH.sub(lambda month: f"/{month.lastindex}/", text)
    if not (found := _DATE.fullmatch(text)):
        return None
    first, second, last = (int(found[part]) for part in "abc")
    if len(found["a"]) == 4:
        year, month, day = first, second, last
    elif len(found["c"]) == 1:
        return None
    else:
        year = last if len(found["c"]) == 4 else last + (2000 if last < 50 else 1900)
        month, day = (first, second) if month_first else (second, first)
    try:
        days = datetime.date(year, month, day).timetuple().tm_yday - 1 + _hour_of(found) / 24
    except ValueError:
        return None
    return _written(round(year + days / (365 + calendar.isleap(year)), 8 if days % 1 else 4))


def _score(text: str) -> str | None:
    return found[1] if (found := _SCORE.fullmatch(text)) else None


def _limit(text: str) -> str | None:
    return found[1] if (found := _LIMIT.fullmatch(text)) and parse_number(found[1]) else None


# Each gives a tidy cell as a plain number, or None. Of two that fit equally, the first is guessed.
SPELLINGS: dict[Kind, Callable[[str], str | None]] = {
    "hours": _hours,
    "date": _year,
    "us_date": partial(_year, month_first=True),
    "score": _score,
    "limit": _limit,
}
DATES = ("date", "us_date")
_SIGNS = re.compile(r"[0-9] ?[:/] ?[0-9]|[0-9][-.][0-9]{1,2}[-.][0-9]|[<>≤≥]")
_SAMPLE_CHARACTERS, _SAMPLE_CELLS = 20_000, 300


def spelled(cells: list[str], kind: Kind) -> dict[str, str]:
    """The plain number of each cell that is written in this way."""
    read = SPELLINGS[kind]
    return {cell: plain for cell in dict.fromkeys(cells) if (plain := read(tidy(cell)))}


def possible_kinds(joined: str, cells: list[str]) -> tuple[Kind, ...]:
    """Those in which some of the first cells are written. Limits are few, so they may be far."""
    top = joined[:_SAMPLE_CHARACTERS]
    if not (_SIGNS.search(top) or _NAMED_MONTH.search(top) or any(s in joined for s in "<>≤≥")):
        return ()
    distinct = list(dict.fromkeys(cells))
    sample = distinct[:_SAMPLE_CELLS] + [cell for cell in distinct if _LIMIT.match(cell.strip())]
    return tuple(kind for kind in SPELLINGS if spelled(sample, kind))


def likeliest_kind(cells: list[str], kinds: tuple[Kind, ...]) -> Kind | None:
    """The one that accounts for nearly all the cells."""
    counts = {cell: n for cell, n in Counter(cells).items() if not is_missing(tidy(cell))}
    filled = sum(counts.values())

    def covered(kind: Kind) -> int:
        known = {*spelled(list(counts), kind)}
        if kind == "score" and len({tidy(cell.rpartition("/")[2]) for cell in known}) > 1:
            return 0
        if kind == "limit":  # among a few numbers, as in 1, 2, «>2», it is one more category
            plain = {cell for cell in counts if parse_number(tidy(cell))}
            known = known | plain if len(plain) > MOST_PLANE_CLASSES else set()
        return sum(counts[cell] for cell in known)

    cover = {kind: covered(kind) for kind in kinds}
    best = max(kinds, key=cover.__getitem__)
    return best if cover[best] >= (1 - MOST_STRAYS) * filled else None
