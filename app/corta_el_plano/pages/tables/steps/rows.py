"""A table's cells, questions and trees as a student reads them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from corta_el_plano.common import palette
from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import in_full, integer, significant
from corta_el_plano.own_data.table import Column, Table
from corta_el_plano.pages.tables.measure import Measure
from corta_el_plano.pages.tables.model import prepare
from corta_el_plano.pages.tables.model.cuts import Reading, ruler
from corta_el_plano.plane.cards import Card
from corta_el_plano.plane.diagram import diagram
from ensembles.arrays import Floats, Ints
from ensembles.ties import winners

_LONGEST_TITLE = 40


@dataclass(frozen=True)
class Row:
    number: int  # in the table as given, from 1
    cells: list[str]  # empty where the value is missing
    label: float  # a class, or a numeric target


def cell(column: Column, value: float) -> str:
    if np.isnan(value):
        return ""
    return column.categories[int(value)] if column.categories else significant(value)


def rows(table: Table, indices: Ints) -> list[Row]:
    return [
        Row(
            table.row_number(row),
            [cell(column, column.values[row]) for column in table.columns],
            table.y[row].item(),
        )
        for row in indices
    ]


def fields(
    table: Table, columns: Sequence[int], row: Floats, fill: Floats
) -> list[dict[str, object]]:
    """The inputs of a made-up row."""
    return [
        {
            "index": index,
            "column": table.columns[index],
            "value": cell(table.columns[index], row[index]),
            "fill": cell(table.columns[index], fill[index]),
        }
        for index in columns
    ]


def made_up(typical: Floats, cells: Mapping[int, float | None]) -> Floats:
    row = typical.copy()
    for index, value in cells.items():
        row[index] = np.nan if value is None else value
    return row


class Questions:
    """Words a cut on one of the table's features."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self.features = prepare.features(table)
        self._ruler = cache(partial(ruler, table))

    def column(self, feature: int) -> Column:
        return self._table.columns[self.features[feature].column]

    def __call__(self, feature: int, threshold: float) -> str:
        column, category = self.column(feature), self.features[feature].category
        if category is None:
            shown = in_full(self._ruler(feature).plain(threshold))
            return common.question(common.condition(column.name, shown))
        asked = column.categories[0 if len(column.categories) == 2 else category]
        return common.question(self._table.wording.condition(column.name, asked))


def tree_diagram(table: Table, reading: Reading, lit: Sequence[int]) -> diagram.Diagram:
    tree, ask, measure = reading.drawn, Questions(table), Measure(table)
    by_style = table.by_style  # a card colours its counts in turn

    def describe(node: int) -> Card:
        if tree.feature[node] >= 0:
            return Card(_clipped(ask(tree.feature[node], tree.threshold[node])))
        if table.is_numeric:
            means = tree.value[:, 0]
            height = (means[node] - means.min()) / (np.ptp(means) or 1)
            fill = palette.tint(palette.ACTION, 0.06 + 0.36 * height)
            size = table.wording.count(int(tree.weight[node]))
            return Card(_clipped(measure.amount(means[node])), size, fill)
        counts = tree.value[node].astype(int)
        label = int(winners(counts))
        style = palette.CLASSES[table.style(label)]
        title = _clipped(f"{style.symbol} {table.classes[label]}")
        detail = f"{integer(counts[label])} de {integer(counts.sum())}"
        return Card(title, detail, style.wash, style.text, counts=counts[by_style].tolist())

    return diagram.lay_out(tree, describe, lit)


def _clipped(title: str) -> str:
    """Cut from the middle: a question ends with its threshold."""
    half = _LONGEST_TITLE // 2
    return title if len(title) <= _LONGEST_TITLE else f"{title[: half - 1]}…{title[-half:]}"
