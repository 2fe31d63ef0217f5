"""Tables too short to set rows aside: used whole, and drawn as textbooks draw them."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare
from ensembles import LeaveOneOut, entropy
from ensembles.arrays import Floats, Ints
from ensembles.ties import best_scores, winners

MOST_ROWS = 30


def is_tiny(table: Table) -> bool:
    return len(table.y) <= MOST_ROWS


def is_whole(table: Table) -> bool:
    return not len(table.splits.test)


def whole(table: Table) -> Table:
    """Every row trains. Each fold leaves one out, and nothing else is held out."""
    rows, none = np.arange(len(table.y)), np.arange(0)
    folds = tuple(LeaveOneOut().split(rows))
    splits = replace(
        table.splits, train=rows, test=none, folds=folds, shuffled_folds=(), inner=(rows, none)
    )
    return replace(table, splits=splits)


@dataclass(frozen=True)
class Branch:
    """A node of ID3's tree, which opens a branch for each category. A leaf has no column."""

    label: int
    agreeing: int
    size: int
    column: int | None = None
    gain: float = 0
    branches: tuple[tuple[int, Branch], ...] = ()  # by category


def by_categories(table: Table) -> Branch | None:
    """None unless the target and every column are categories."""
    if table.is_numeric or not all(column.categories for column in table.columns):
        return None
    rows = table.splits.train
    cells = prepare.cells(table, rows)
    return _branch(np.where(np.isnan(cells), prepare.typical(table, rows), cells), table.y[rows])


def _branch(cells: Floats, y: Ints) -> Branch:
    counts = np.bincount(y)
    leaf = Branch(int(winners(counts)), int(counts.max()), len(y))
    varied = [at for at, values in enumerate(cells.T) if np.ptp(values)]
    if leaf.agreeing == leaf.size or not varied:
        return leaf
    gains = [_gain(cells[:, at], y) for at in varied]
    column = varied[best_scores(gains)[0]]
    groups = {int(code): cells[:, column] == code for code in np.unique(cells[:, column])}
    branches = tuple((code, _branch(cells[rows], y[rows])) for code, rows in groups.items())
    return replace(leaf, column=column, gain=max(gains), branches=branches)


def _gain(values: Floats, y: Ints) -> float:
    groups = (y[values == code] for code in np.unique(values))
    return entropy(y) - sum(len(group) * entropy(group) for group in groups) / len(y)
