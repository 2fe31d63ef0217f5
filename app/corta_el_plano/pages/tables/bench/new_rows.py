"""A second file, read as the table was read, and the predictions for its rows.

The file names columns and categories as its owner saw them, and gets headers in their language,
so `read` and `predict` are computed once for each language.
"""

from dataclasses import dataclass, replace

import msgspec
import numpy as np

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.phrases import shortened
from corta_el_plano.language import Catalog, Words
from corta_el_plano.live.link.reading import ColumnReading, Reading, over
from corta_el_plano.live.visit.files import Blob
from corta_el_plano.own_data.reading import MOST_COLUMNS, Marks, Sheet, SheetColumn, read_sheet
from corta_el_plano.own_data.reading.cells import is_missing, parse_number
from corta_el_plano.own_data.reading.extending import extended
from corta_el_plano.own_data.reading.marks import Usage
from corta_el_plano.own_data.reading.typed import readings
from corta_el_plano.own_data.table import Column, Table
from corta_el_plano.pages.tables.bench.fitted import Fitted
from corta_el_plano.pages.tables.model import scores
from corta_el_plano.pages.tables.wording import quoted
from ensembles.arrays import Floats

say = Catalog(__name__)

MOST_BYTES = 2**20
_AS_WRITTEN = (ColumnReading("text", gaps=(), merge=False),) * MOST_COLUMNS


@dataclass(frozen=True, eq=False)
class Predictions:
    outputs: Floats
    gaps: int
    unknown: int  # cells with a category that the model never met
    first_unknown: tuple[str, str] | None  # its column, and its text
    file: bytes | str  # to download


def first_reading(learnt: Reading) -> Reading:
    """Whatever row is asked about gets an answer, even one that would not be learnt from."""
    return Reading(hidden=True, trim=False, merged=learnt.merged, percent=learnt.percent)


def read(
    table: Table, learnt: Reading, blob: Blob, marks: Marks | None, asked: Reading
) -> Sheet | RefusalError:
    """`learnt` is the table's reading, and `asked` has the corrections to this file's.

    A refusal is a task's result like any other: raised, it would count as a failure.
    """
    columns = _as_shown(table)
    alike = Reading(header=learnt.header is not False, skip=None if learnt.skip else 0)
    rows = msgspec.structs.replace(over(alike, asked), columns=_AS_WRITTEN)
    try:
        written = read_sheet(blob.content, reading=rows)
        known = {at: columns[own] for own, at in _matching(columns, written).items()}
        choices = []
        for at, column in enumerate(written.columns):
            usual = _as_in_training(known[at], column) if at in known else _AS_WRITTEN[at]
            choices.append(over(usual, asked.column(at)))
        sheet = read_sheet(blob.content, marks, msgspec.structs.replace(rows, columns=(*choices,)))
    except RefusalError as refusal:
        return refusal.with_traceback(None)
    return _on_the_tables_scale(sheet, known)


def predict(fitted: Fitted, sheet: Sheet, blob: Blob, threshold: int) -> Predictions | RefusalError:
    table, columns = fitted.table, _as_shown(fitted.table)
    places = _matching(columns, sheet)
    if lacking := [each.name for at, each in enumerate(columns) if at not in places]:
        return RefusalError(say("lacks-columns", count=len(lacking), columns=quoted(lacking, 8)))
    given = [sheet.columns[at] for at in places.values()]
    for own, column in zip(columns, given, strict=True):
        if column.labels and not own.categories:
            example = shortened(column.labels[0])
            return RefusalError(say("not-numbers", column=column.name, example=example))
    cells = np.column_stack(list(map(_as_in_table, columns, given)))
    is_gap = np.isnan(np.column_stack([column.values for column in given]))
    unknown = np.argwhere(np.isnan(cells) & ~is_gap)
    named = ((given[at].name, given[at].text(given[at].values[row])) for row, at in unknown)
    outputs = fitted.of_cells(cells)
    said = scores.answers(table, outputs, threshold).tolist()
    classes = list(map(str, table.class_labels))
    if table.is_numeric:
        added = [[float(f"{value:.10g}")] for value in said]
    else:
        shares = outputs.round(4).tolist()
        added = [[classes[code], *each] for code, each in zip(said, shares, strict=True)]
    headers = [say("prediction-of", target=table.target_label)]
    headers += [say("probability-of", label=label) for label in classes]
    file = extended(blob.content, sheet, list(map(str, headers)), added)
    return Predictions(outputs, int(is_gap.sum()), len(unknown), next(named, None), file)


def _as_shown(table: Table) -> list[Column]:
    return [
        replace(column, name=str(column.label), categories=tuple(map(str, column.category_labels)))
        for column in table.columns
    ]


def _matching(columns: list[Column], sheet: Sheet) -> dict[int, int]:
    """Where the sheet has each of the table's columns. A name spelled exactly comes before one in
    other capitals."""
    by_name = {column.name.casefold(): at for at, column in enumerate(sheet.columns)}
    exact = {column.name: at for at, column in enumerate(sheet.columns)}
    return {
        at: exact.get(column.name, by_name[column.name.casefold()])
        for at, column in enumerate(columns)
        if column.name.casefold() in by_name
    }


def _as_in_training(column: Column, written: SheetColumn) -> ColumnReading:
    """A cell must mean what it meant to the model, with the student's corrections."""
    words, gaps = written.labels or (), column.reading.gaps or ()
    gaps += tuple(word for word in words if is_missing(word) and word not in column.categories)
    if column.categories:
        return ColumnReading("text", gaps, column.reading.merge)
    values, kind = [word for word in words if word not in gaps], column.reading.kind or "number"
    if "limit" in written.kinds and kind == "number":
        kind = "limit"
    if values and kind not in written.kinds and not any(map(parse_number, values)):
        return ColumnReading("text", gaps)
    return ColumnReading(kind, gaps, thousands=_thousands(column, values))


def _thousands(column: Column, words: list[str]) -> str | None:
    """The marks that set thousands apart in a «1.250». The words around it decide; failing that,
    the table's way of writing; failing that, its sizes. None leaves it to the reader."""
    numbers = {word: number for word in words if (number := parse_number(word))}
    own = Usage({n.point for n in numbers.values()}, {n.group for n in numbers.values()})
    seen = column.values[~np.isnan(column.values)]
    sizes = [abs(seen).min(), abs(seen).max()] if len(seen) else []
    marks = ""
    for mark, number in {n.doubtful: n for n in numbers.values() if n.doubtful}.items():
        if len(meanings := own.meanings(mark)) == 1:
            marks += mark * (meanings == {"thousands"})
        elif mark in (column.reading.thousands or ""):
            marks += mark
        elif mark not in column.points:
            meant = readings(f"{number.value:.3f}", like=sizes)
            if len(meant) > 1:
                return None
            marks += mark * (meant[0] != number.value)
    return marks


def _on_the_tables_scale(sheet: Sheet, known: dict[int, Column]) -> Sheet:
    """One file may write as 95 % what the other writes as 0,95."""

    def are_shares(values: Floats) -> bool:
        return not (abs(values) > 1).any() and bool((values % 1 > 0).any())

    columns = list(sheet.columns)
    remarks: list[Words] = []
    for at, own in known.items():
        new = columns[at]
        if new.unit == "%" != own.unit and are_shares(own.values):
            columns[at] = replace(new, values=(new.values / 100).round(12))
            remarks.append(say("percents-as-shares", column=new.name))
        elif own.unit == "%" != new.unit and are_shares(new.values) and not are_shares(own.values):
            columns[at] = replace(new, values=(new.values * 100).round(10))
            remarks.append(say("shares-as-percents", column=new.name))
    return replace(sheet, columns=tuple(columns), remarks=(*remarks, *sheet.remarks))


def _as_in_table(column: Column, given: SheetColumn) -> Floats:
    if not column.categories:
        return given.values
    codes = {name.casefold(): code for code, name in enumerate(column.categories)}
    codes |= {name: code for code, name in enumerate(column.categories)}
    rare = len(column.categories) - 1 if column.merged else np.nan
    cells = map(given.text, given.values.tolist())
    return np.array(
        [codes.get(cell, codes.get(cell.casefold(), rare)) if cell else np.nan for cell in cells],
        float,
    )
