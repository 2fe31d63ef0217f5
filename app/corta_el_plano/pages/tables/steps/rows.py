"""A table's cells, questions and trees as a student reads them."""

from collections.abc import Mapping, Sequence
from functools import cache, partial

import numpy as np

from corta_el_plano.common import palette, phrases
from corta_el_plano.language import Text, Words, shared
from corta_el_plano.language.numbers import in_full, significant
from corta_el_plano.own_data.table import Column, Table
from corta_el_plano.pages.tables.model import prepare
from corta_el_plano.pages.tables.model.cuts import Reading, ruler
from corta_el_plano.pages.tables.wording import Wording
from corta_el_plano.plane.cards import Card
from corta_el_plano.plane.diagram import diagram
from ensembles import Tree
from ensembles.arrays import Floats
from ensembles.ties import winners

_LONGEST_TITLE = 40


def cell(column: Column, value: float) -> Words:
    """Empty where the value is missing."""
    if np.isnan(value):
        return ""
    return column.category_labels[int(value)] if column.categories else significant(value)


def made_up(typical: Floats, cells: Mapping[int, float | None]) -> Floats:
    row = typical.copy()
    for index, value in cells.items():
        row[index] = np.nan if value is None else value
    return row


class Questions:
    """Words a cut on one of the table's features."""

    def __init__(self, table: Table) -> None:
        self._table, self._words = table, Wording(table)
        self.features = prepare.features(table)
        self._ruler = cache(partial(ruler, table))

    def __call__(self, feature: int, threshold: float) -> Text:
        asked = self.features[feature]
        column = self._table.columns[asked.column]
        if asked.category is None:
            shown = in_full(self._ruler(feature).plain(threshold))
            return phrases.question(str(phrases.condition(str(column.label), shown)))
        code = 0 if len(column.categories) == 2 else asked.category
        return phrases.question(str(self._words.has_category(column, code)))


def tree_diagram(table: Table, reading: Reading, lit: Sequence[int]) -> diagram.Diagram:
    tree, ask = reading.drawn, Questions(table)

    def describe(node: int) -> Card:
        if tree.feature[node] >= 0:
            return Card(clipped(ask(tree.feature[node], tree.threshold[node])))
        return leaf_card(table, tree, node, int(winners(tree.value[node])))

    return diagram.lay_out(tree, describe, lit)


def leaf_card(table: Table, tree: Tree, node: int, label: int) -> Card:
    """A numeric target has no `label`."""
    if table.is_numeric:
        means, words = tree.value[:, 0], Wording(table)
        height = (means[node] - means.min()) / (np.ptp(means) or 1)
        fill = palette.tint(palette.ACTION, 0.06 + 0.36 * height)
        size = words.rows(int(tree.weight[node]))
        return Card(clipped(words.amount(means[node])), str(size), fill)
    counts = tree.value[node].astype(int)
    style = palette.CLASSES[table.style(label)]
    title = clipped(f"{style.symbol} {table.class_labels[label]}")
    detail = str(shared("part-of", part=counts[label], whole=counts.sum()))
    return Card(title, detail, style.wash, style.text, counts=counts[table.by_style].tolist())


def clipped(words: Words) -> str:
    """Cut from the middle: a question ends with its threshold."""
    title, half = str(words), _LONGEST_TITLE // 2
    return title if len(title) <= _LONGEST_TITLE else f"{title[: half - 1]}…{title[-half:]}"
