"""How much a model depends on a column: shuffle it, and see how far the score falls."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_integer
from ensembles.base.draws import Seed
from ensembles.evaluation.partitions import shuffles


@dataclass(frozen=True, eq=False)
class PermutationImportance:
    """The fall in score for each column (or group) and shuffle: (n_groups, n_repeats)."""

    importances: Floats

    @property
    def importances_mean(self) -> Floats:
        mean: Floats = self.importances.mean(axis=1)
        return mean

    @property
    def importances_std(self) -> Floats:
        deviation: Floats = self.importances.std(axis=1)
        return deviation


def permutation_importance(
    estimator: Any,
    X: Any,
    y: ArrayLike,
    *,
    n_repeats: int = 5,
    random_state: Seed = None,
    groups: Iterable[int | Iterable[int]] | None = None,
) -> PermutationImportance:
    """The fall in a fitted model's `score` when each column of X is shuffled in turn.

    `groups` lists the column numbers that move together, such as `[0, 1, [2, 3, 4]]`. Shuffled
    apart, the columns of a one-hot category would make rows with two categories or none.
    """
    n_repeats = as_integer("n_repeats", n_repeats, 1)
    baseline = estimator.score(X, y)  # first, so that the model reports any fault in X or y
    table = X if hasattr(X, "iloc") else np.asarray(X)
    n_rows, n_columns = table.shape
    if groups is None:
        groups = range(n_columns)
    columns = [_as_group(group, n_columns) for group in groups]
    if not columns:
        raise ValueError("groups is empty")

    # All groups meet the same shuffles, so none's result depends on which others are listed.
    orders = shuffles(n_rows, n_repeats, random_state)
    scores = [
        [estimator.score(_shuffled(table, group, order), y) for order in orders]
        for group in columns
    ]
    return PermutationImportance(baseline - np.array(scores))


def _as_group(group: int | Iterable[int], n_columns: int) -> list[int]:
    members = group if isinstance(group, Iterable) and not isinstance(group, str) else [group]
    columns = [as_integer("a column in groups", column, 0) for column in members]
    if not columns or max(columns) >= n_columns:
        raise ValueError(f"groups must name columns from 0 to {n_columns - 1}, not {group!r}")
    return columns


def _shuffled(table: Any, columns: list[int], order: Ints) -> Any:
    copy = table.copy()
    for column in columns:
        if hasattr(table, "iloc"):
            # `.array` drops the index, by which pandas would put the values back in order.
            copy.isetitem(column, table.iloc[order, column].array)
        else:
            copy[:, column] = table[order, column]
    return copy
