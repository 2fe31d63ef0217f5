"""Where a table ends, if its statistics or another table lie beneath it."""

import re
from itertools import pairwise

from corta_el_plano.language import Catalog, Text, sentences
from corta_el_plano.own_data.reading.cells import is_missing, parse_number, tidy
from corta_el_plano.own_data.reading.quoting import some
from corta_el_plano.own_data.reading.rows import SEAM, TOP_ROWS, Row, Rows

say = Catalog(__name__)

SUMMARY = re.compile(r"(?i)(total(es)?|suma|promedio|average|sum)( general)?:?")
MEAN = re.compile(r"(?i)(nota )?medias?( general| de la clase)?:?|mean:?")  # not shown
_STATISTIC = re.compile(
    r"(s[de]?|d\.? ?[et]|desv.*|std.*|var(ianza|iance)?|mediana?|moda|m[aáií][xn](im[oa])?"
    r"|n|cv|error .*|rango)[.:]?",  # not shown
    re.IGNORECASE,
)
_MOST_TITLES, _MOST_STATISTICS = 3, 10


def up_to_the_end(rows: Rows, header: list[str], above: int) -> list[Row]:
    """The rows of data. `above` others precede them."""
    asked, body = rows.reading, rows.filled[above:]
    end, is_stacked = asked.end, False
    if end is None and rows.may_use_new_guesses and asked.trim and asked.form == "plain":
        size = _first_table(rows, header, above) if asked.header else len(body)
        is_stacked = size < len(body)
        size = _without_statistics(body[:size])
        end = body[size - 1][0] if size < len(body) else None
        rows.choose(end=end)
    if end is None:
        return body
    if past := [number for number, _ in body if number > end]:
        left_out = say("past-the-end", count=len(past), row=past[0])
        if is_stacked:
            rows.remarks.append(sentences(say("stacked-tables"), left_out))
        else:
            rows.remarks.append(footer_remark(past) if asked.end is None else left_out)
    return body[: len(body) - len(past)]


def footer_remark(numbers: list[int]) -> Text:
    return say("footer-rows", count=len(numbers), rows=some(numbers))


def _cells(row: Row) -> list[str]:
    return [tidy(cell) for cell in row[1].split(SEAM)]


def _first_table(rows: Rows, header: list[str], above: int) -> int:
    """How many rows come before a blank one, a few titles and a header.

    A repeated header with no title of its own only begins another page of the same table.
    """
    body, hidden = rows.filled[above:], set(rows.hidden)
    numbers = [number for number, _ in body]
    gaps = [
        at for at, (a, b) in enumerate(pairwise(numbers), 1) if b - a > 1 and a + 1 not in hidden
    ]
    if not gaps or 3 * len(gaps) > len(body):  # some files leave a blank line after every row
        return len(body)
    names = [name for cell in header if (name := tidy(cell))]
    own_titles = {text for _, text in rows.filled[:above]}
    top = [_cells(row) + [""] * len(header) for row in body[: min(gaps[0], 10)]]
    numeric = [at for at in range(len(header)) if 2 * _count_numbers(top, at) > len(top)]
    for gap in gaps[:TOP_ROWS]:
        for at in range(gap, min(gap + _MOST_TITLES + 1, len(body) - 1)):
            cells = _cells(body[at])
            said = [cell for cell in cells if cell]
            if len(said) < 2:
                continue
            is_titled = any(text not in own_titles for _, text in body[gap:at])
            on_numbers = {"".join(cells[each : each + 1]) for each in numeric}
            is_other = (
                not any(map(parse_number, said))
                and len({cell for cell in on_numbers if not is_missing(cell)}) >= 2 - is_titled
                and any(map(parse_number, _cells(body[at + 1])))
            )
            if is_titled if said == names else is_other:
                return gap
            break
    return len(body)


def _count_numbers(rows: list[list[str]], position: int) -> int:
    return sum(parse_number(row[position]) is not None for row in rows)


def _without_statistics(body: list[Row]) -> int:
    """How many rows come before a last block such as «Media», «S», «Mínimo»."""

    def label(row: Row) -> str:
        return tidy(row[1].lstrip(SEAM).partition(SEAM)[0])

    size = len(body)
    while size > max(1, len(body) - _MOST_STATISTICS) and any(
        kind.fullmatch(label(body[size - 1])) for kind in (SUMMARY, MEAN, _STATISTIC)
    ):
        size -= 1
    labels = [label(row) for row in body[size:]]
    means = [
        at for at, each in enumerate(labels) if MEAN.fullmatch(each) or SUMMARY.fullmatch(each)
    ]
    if not means or len(means) == len(labels):  # totals and means alone are a footer
        return len(body)
    # A short label above the mean, such as «S» or «N», may well be a row's own name.
    size += next(at for at, each in enumerate(labels) if at == means[0] or len(each) > 3)
    others = set(map(label, body[:size]))
    is_block = others.isdisjoint(map(label, body[size:])) and 2 * len(others) > size
    return size if is_block else len(body)
