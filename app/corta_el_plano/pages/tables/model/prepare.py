"""From a table's columns to the numbers that a tree cuts: gaps filled, categories one-hot."""

from dataclasses import dataclass

import numpy as np

from corta_el_plano.own_data.table import Column, Table
from ensembles.arrays import Floats, Ints, Labels
from ensembles.evaluation.partitions import Fold
from ensembles.ties import winners


@dataclass(frozen=True)
class Feature:
    """A numeric column, or the 0/1 indicator of one category."""

    column: int
    category: int | None = None


@dataclass(frozen=True, eq=False)
class Part:
    """Rows to learn from, and rows to be judged on."""

    X: Floats
    y: Labels
    X_new: Floats
    y_new: Labels


def features(table: Table) -> list[Feature]:
    """Numbers first, as in the lesson: ties go to the first feature. Two categories need one."""
    numbers, indicators = [], []
    for index, column in enumerate(table.columns):
        kinds = len(column.categories)
        if not kinds:
            numbers.append(Feature(index))
        indicators += [Feature(index, code) for code in range(kinds == 2, kinds)]
    return numbers + indicators


def groups(table: Table) -> list[list[int]]:
    """Each column's features."""
    found: list[list[int]] = [[] for _ in table.columns]
    for index, feature in enumerate(features(table)):
        found[feature.column].append(index)
    return found


def typical(table: Table, rows: Ints) -> Floats:
    """Each column's median, or most frequent category, in these rows and no others."""
    return np.array([_typical(column, rows) for column in table.columns])


def cells(table: Table, rows: Ints) -> Floats:
    return np.column_stack([column.values[rows] for column in table.columns])


def encode(table: Table, raw: Floats, fill: Floats) -> Floats:
    filled = np.where(np.isnan(raw), fill, raw)
    encoded = [
        filled[:, each.column] if each.category is None else filled[:, each.column] == each.category
        for each in features(table)
    ]
    return np.column_stack(encoded).astype(float)


def whole(table: Table) -> Part:
    """All the training rows, and the test rows."""
    return _part(table, table.splits.train, table.splits.test)


def fold(table: Table, index: int) -> Part:
    return divided(table, table.splits.folds[index])


def divided(table: Table, sides: Fold) -> Part:
    """The training rows, as some to learn from and some to validate on."""
    train, validation = (table.splits.train[side] for side in sides)
    return _part(table, train, validation)


def _part(table: Table, train: Ints, new: Ints) -> Part:
    """Gaps are filled from the rows that teach, never from those that judge."""
    fill = typical(table, train)
    X, X_new = (encode(table, cells(table, rows), fill) for rows in (train, new))
    return Part(X, table.y[train], X_new, table.y[new])


def _typical(column: Column, rows: Ints) -> float:
    values = column.values[rows]
    known = values[~np.isnan(values)]
    if not len(known):
        return 0.0
    if column.categories:
        return float(winners(np.bincount(known.astype(np.intp))))
    return float(np.median(known))
