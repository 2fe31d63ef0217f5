"""Which rows and columns are the table."""

from dataclasses import dataclass
from operator import itemgetter

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.own_data.reading.cells import NUMBERED_COLUMN, as_label, parse_number, tidy
from corta_el_plano.own_data.reading.ending import MEAN, SUMMARY, footer_remark, up_to_the_end
from corta_el_plano.own_data.reading.first_release import converted_columns
from corta_el_plano.own_data.reading.header import find_header, is_comment
from corta_el_plano.own_data.reading.limits import MOST_COLUMNS, MOST_ROWS
from corta_el_plano.own_data.reading.quoting import short, some
from corta_el_plano.own_data.reading.rows import (
    SEAM,
    SPARE_ROWS,
    TOO_MANY_COLUMNS,
    TOO_MANY_ROWS,
    TOP_ROWS,
    Row,
    Rows,
    fitted,
    unpacked,
)

say = Catalog(__name__)

_BLOCK = 200  # rows turned into columns at a time, so that few cells exist at once


@dataclass(frozen=True)
class Grid:
    names: list[str]
    columns: list[str]  # each one's cells, joined by SEAM
    positions: list[int]  # of the columns in the file
    numbers: list[int]  # of the rows in the file
    first: int  # the number of the row under the header
    converted: set[int]  # positions: see first_release.py


def lay_out(rows: Rows) -> Grid:
    if not rows.filled:
        raise RefusalError(say("empty"))
    header, above = find_header(rows)
    body, width, remarks = up_to_the_end(rows, header, above), len(header), rows.remarks
    if not body:
        raise RefusalError(say("no-rows"))
    if width < 2:
        raise RefusalError(say("one-column"))
    uneven = [row for row in body if row[1].count(SEAM) != width - 1]
    for number, cells in unpacked(uneven):
        if "".join(cells[width:]).strip():
            text = short(" | ".join(cells))
            raise RefusalError(
                say("too-many-cells", row=number, cells=len(cells), columns=width, text=text)
            )
    if rows.blank:
        remarks.append(say("blank-rows", count=rows.blank))
    last_above = rows.filled[above - 1][0] if above else 0
    first = min([body[0][0], *(number for number in rows.hidden if number > last_above)])
    converted: set[int] = set()
    if rows.reading.first_release_rows and rows.reading.sheet is None:
        converted = converted_columns(body, width, TOP_ROWS - above)
    if rows.reading.trim and rows.reading.form != "arff":  # whose notes are comments
        if uneven or SEAM.join(header) in map(itemgetter(1), body):
            body = _without_stray_rows(body, header, converted, remarks)
        body = _without_footer(body, width, remarks, means=not rows.reading.first_release_rows)
    if uneven and (lacking := [n for n, text in body if text.count(SEAM) < width - 1]):
        remarks.append(say("short-rows", count=len(lacking), rows=some(lacking)))
    if not body:
        raise RefusalError(say("no-rows"))
    if len(body) > MOST_ROWS:
        raise RefusalError(TOO_MANY_ROWS)

    parts: list[list[str]] = [[] for _ in header]
    for at in range(0, len(body), _BLOCK):
        block = [text for _, text in body[at : at + _BLOCK]]
        flat = SEAM.join([fitted(text, width) for text in block] if uneven else block).split(SEAM)
        for position, column in enumerate(parts):
            column.append(SEAM.join(flat[position::width]))
    columns = list(map(SEAM.join, parts))
    kept = [at for at in range(width) if tidy(header[at]) or tidy(columns[at])]
    if len(kept) > MOST_COLUMNS:
        raise RefusalError(TOO_MANY_COLUMNS)
    if len(kept) < 2:
        raise RefusalError(say("one-column"))
    if len(kept) < width:
        remarks.append(say("blank-columns", count=width - len(kept)))
    names = _names([header[at] for at in kept], remarks if rows.reading.header else [])
    numbers = [number for number, _ in body]
    return Grid(names, [columns[at] for at in kept], kept, numbers, first, converted)


def _without_stray_rows(
    body: list[Row], header: list[str], spared: set[int], remarks: list[Words]
) -> list[Row]:
    """Notes and repeated headers, unless they have a cell in a `spared` column."""
    repeated: list[int] = []
    notes: list[int] = []
    width, names = len(header), SEAM.join(header)
    for number, text in body:
        if text != names and text.count(SEAM) == width - 1:
            continue
        cells, repeats = text.split(SEAM), fitted(text, width) == names
        is_note = len(cells) < width and (is_comment(cells) or _is_lone_text(cells))
        if (repeats or is_note) and not any(cell and at in spared for at, cell in enumerate(cells)):
            (repeated if repeats else notes).append(number)
    if repeated:
        remarks.append(say("repeated-headers", count=len(repeated), rows=some(repeated)))
    if notes:
        remarks.append(say("note-rows", count=len(notes), rows=some(notes)))
    stray = {*repeated, *notes}
    return [row for row in body if row[0] not in stray] if stray else body


def _is_lone_text(row: list[str]) -> bool:
    return len(row) == 1 and not parse_number(tidy(row[0]))


def _without_footer(body: list[Row], width: int, remarks: list[Words], means: bool) -> list[Row]:
    """Totals and notes under the table: they begin with a text that no row above has.

    Without `means`, a last row of means stays, as the first release's uploads need.
    """
    end = len(body)
    while end > max(1, len(body) - SPARE_ROWS):
        row = body[end - 1][1].split(SEAM)
        at = next(at for at, cell in enumerate(row) if cell.strip())
        first = tidy(row[at])
        is_note = width > 2 and not "".join(row[at + 1 :]).strip() and not parse_number(first)
        is_mean = means and MEAN.fullmatch(first) and _are_names(body[: end - 1], at)
        if not (is_note or is_mean or SUMMARY.fullmatch(first)):
            break
        if any(
            row[at] in text and text.split(SEAM)[at : at + 1] == [row[at]]
            for _, text in body[: end - 1]
        ):
            break
        end -= 1
    if end < len(body):
        remarks.append(footer_remark([number for number, _ in body[end:]]))
    return body[:end]


def _are_names(body: list[Row], at: int) -> bool:
    """Among categories, «Media» may be one more, like «Alta» and «Baja»."""
    return 2 * len({"".join(text.split(SEAM)[at : at + 1]) for _, text in body}) > len(body)


def _names(header: list[str], remarks: list[Words]) -> list[str]:
    given = [as_label(cell) for cell in header]
    names: list[str] = []
    for position, name in enumerate(given, 1):
        stem = unique = name or NUMBERED_COLUMN.format(position)
        copy = 1
        while unique in names or (unique != name and unique in given):
            copy += 1
            unique = f"{stem} ({copy})"
        if not name:
            remarks.append(say("unnamed-column", number=position, name=unique))
        elif unique != name:
            remarks.append(
                say("repeated-name", number=position, given=short(name), name=short(unique))
            )
        names.append(unique)
    return names
