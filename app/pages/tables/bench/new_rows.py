"""A second file, whose rows are to be predicted."""

from dataclasses import dataclass

import numpy as np

from app.common.errors import RefusalError
from app.common.numbers import for_spreadsheet
from app.live.files import Blob
from app.own_data.reading import Marks, Sheet, SheetColumn, read_sheet
from app.own_data.table import Column, Table
from app.pages.tables.bench import texts
from app.pages.tables.bench.fitted import Fitted
from app.pages.tables.model import scores
from app.plane.exports import as_plain_text, spreadsheet
from ensembles.arrays import Floats

MOST_BYTES = 2**20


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


def predict(fitted: Fitted, blob: Blob, marks: Marks | None) -> Predictions | RefusalError:
    """A refusal is a task's result like any other: raised, it would count as a failure."""
    try:
        sheet = read_sheet(blob.content, marks)
        given = _matching(fitted.table, sheet)
        cells = np.column_stack(list(map(_as_in_table, fitted.table.columns, given)))
    except RefusalError as refusal:
        return refusal.with_traceback(None)
    gaps = sum(int(np.isnan(column.values).sum()) for column in given)
    return Predictions(sheet, fitted.of_cells(cells), gaps, int(np.isnan(cells).sum()) - gaps)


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


def _matching(table: Table, sheet: Sheet) -> list[SheetColumn]:
    """By name, in any order. A name spelled exactly comes before one in other capitals."""
    by_name = {column.name.casefold(): column for column in sheet.columns}
    exact = {column.name: column for column in sheet.columns}
    names = [column.name for column in table.columns]
    if lacking := [name for name in names if name.casefold() not in by_name]:
        raise RefusalError(texts.lacks_columns(lacking))
    return [exact.get(name) or by_name[name.casefold()] for name in names]


def _as_in_table(column: Column, given: SheetColumn) -> Floats:
    if not column.categories:
        if not given.is_numeric and given.filled:
            raise RefusalError(texts.not_numbers(given.name))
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
