"""A second file, whose rows are to be predicted."""

from dataclasses import dataclass

import numpy as np

from app.common.errors import RefusalError
from app.common.numbers import for_spreadsheet
from app.live.files import Blob
from app.live.reading import ColumnReading, Reading
from app.own_data.reading import MOST_COLUMNS, Marks, Sheet, SheetColumn, read_sheet
from app.own_data.reading.cells import is_missing, parse_number
from app.own_data.table import Column, Table
from app.pages.tables.bench import texts
from app.pages.tables.bench.fitted import Fitted
from app.pages.tables.model import scores
from app.plane.exports import as_plain_text, spreadsheet
from ensembles.arrays import Floats

MOST_BYTES = 2**20
_AS_WRITTEN = Reading(columns=(ColumnReading("text", gaps=(), merge=False),) * MOST_COLUMNS)


@dataclass(frozen=True)
class SecondFile:
    """It lasts as long as the page, and is no part of the link."""

    name: str
    blob: Blob
    marks: Marks | None = None


@dataclass(frozen=True, eq=False)
class Predictions:
    sheet: Sheet
    outputs: Floats
    gaps: int
    unknown: int  # cells with a category that the model never met
    first_unknown: tuple[str, str] | None  # its column, and its text


def predict(fitted: Fitted, blob: Blob, marks: Marks | None) -> Predictions | RefusalError:
    """A refusal is a task's result like any other: raised, it would count as a failure."""
    columns = fitted.table.columns
    try:
        written = read_sheet(blob.content, reading=_AS_WRITTEN)
        places = _matching(fitted.table, written)
        choices = [ColumnReading()] * len(written.columns)
        for column, at in zip(columns, places, strict=True):
            choices[at] = _as_in_training(column, written.columns[at])
        sheet = read_sheet(blob.content, marks, Reading(columns=tuple(choices)))
    except RefusalError as refusal:
        return refusal.with_traceback(None)
    given = [sheet.columns[at] for at in places]
    cells = np.column_stack(list(map(_as_in_table, columns, given)))
    is_gap = np.isnan(np.column_stack([column.values for column in given]))
    unknown = np.argwhere(np.isnan(cells) & ~is_gap)
    named = ((given[at].name, given[at].text(given[at].values[row])) for row, at in unknown)
    outputs = fitted.of_cells(cells)
    return Predictions(sheet, outputs, int(is_gap.sum()), len(unknown), next(named, None))


def as_csv(table: Table, predictions: Predictions, threshold: int) -> str:
    """The file's own columns, and then what the model says."""
    said = scores.answers(table, predictions.outputs, threshold)
    if table.is_numeric:
        added = [[for_spreadsheet(float(f"{value:.10g}")) for value in said]]
    else:
        added = [[as_plain_text(table.classes[code]) for code in said]]
        added += [list(map(for_spreadsheet, shares)) for shares in predictions.outputs.T.round(4)]
    own = predictions.sheet.columns
    names = [*(column.name for column in own), *texts.headers(table.class_name, table.classes)]
    cells = [*map(_for_spreadsheet, own), *added]
    return spreadsheet([list(map(as_plain_text, names)), *zip(*cells, strict=True)])


def _matching(table: Table, sheet: Sheet) -> list[int]:
    """By name, in any order. A name spelled exactly comes before one in other capitals."""
    by_name = {column.name.casefold(): at for at, column in enumerate(sheet.columns)}
    exact = {column.name: at for at, column in enumerate(sheet.columns)}
    names = [column.name for column in table.columns]
    if lacking := [name for name in names if name.casefold() not in by_name]:
        raise RefusalError(texts.lacks_columns(lacking))
    return [exact.get(name, by_name[name.casefold()]) for name in names]


def _as_in_training(column: Column, written: SheetColumn) -> ColumnReading:
    """A cell must mean what it meant to the model, with the student's corrections."""
    words, gaps = written.labels or (), column.reading.gaps or ()
    gaps += tuple(word for word in words if is_missing(word) and word not in column.categories)
    if column.categories:
        return ColumnReading("text", gaps, column.reading.merge)
    values = [word for word in words if word not in gaps]
    if values and not any(map(parse_number, values)):
        raise RefusalError(texts.not_numbers(written.name, values[0]))
    mark = column.reading.thousands
    is_marked = mark and any(mark in word for word in values)
    return ColumnReading("number", gaps, thousands=mark if is_marked else None)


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


def _for_spreadsheet(column: SheetColumn) -> list[str]:
    values = column.values.tolist()
    if column.is_numeric:
        return ["" if np.isnan(value) else for_spreadsheet(value) for value in values]
    return [as_plain_text(column.text(value)) for value in values]
