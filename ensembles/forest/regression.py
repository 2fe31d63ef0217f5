"""Bagging and random forests for a numeric target: the mean of what the trees predict."""

from collections import deque
from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats
from ensembles.base.checks import as_column, as_numbers, as_table, check_choice, warn_of_column
from ensembles.base.draws import Seed
from ensembles.base.estimator import Regressor, explained_share
from ensembles.base.weights import as_weights
from ensembles.forest.bagged import Bagged, copy_of, tree_of
from ensembles.forest.votes import cast_votes, out_of_bag_shares
from ensembles.growth.objectives import SquaredError
from ensembles.tree.estimators import DecisionTreeRegressor
from ensembles.tree.limits import TreeLimits


class _AveragedTrees(Bagged[DecisionTreeRegressor], Regressor):
    """Out of bag, `oob_prediction_` is the mean of the trees that did not draw each row (NaN where
    all did), and `oob_score_` is the R² of the `oob_count_` rows that have one."""

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        self._check_arguments()
        rows = as_table(X, allow_nan=True)
        targets, base = as_numbers(as_column(y, len(rows)), "y"), self._base_tree()
        check_choice("criterion", base.criterion, ["squared_error"])
        warn_of_column(y)
        weights = as_weights(sample_weight, len(rows))
        repeats = self._grow(X, rows, base, SquaredError(targets), weights)
        if self.oob_score:
            said = out_of_bag_shares(self.trees_, rows, repeats == 0, None)[:, 0]
            judged = ~np.isnan(said)
            self.oob_prediction_, self.oob_count_ = said, int(judged.sum())
            self.oob_score_ = (
                explained_share(targets[judged], said[judged]) if judged.any() else float("nan")
            )
        return self

    def predict(self, X: ArrayLike) -> Floats:
        return deque(self.staged_predict(X), maxlen=1).pop()

    def staged_predict(self, X: ArrayLike) -> Iterator[Floats]:
        """`predict` of the first tree, of the first two, and so on."""
        rows = self._rows_to_predict(X)
        total = np.zeros(len(rows))
        for n_trees, means in enumerate(cast_votes(self.trees_, rows, None), start=1):
            total += means[:, 0]
            yield total / n_trees


@dataclass(eq=False, repr=False)
class BaggingRegressor(_AveragedTrees):
    """Copies of `estimator` (by default an unlimited tree), each on a bootstrap sample."""

    estimator: DecisionTreeRegressor | None = None
    n_estimators: int = 10
    _: KW_ONLY
    oob_score: bool = False
    random_state: Seed = None
    max_samples: int | float | None = None
    bootstrap: bool = True
    n_jobs: int | None = None

    def _base_tree(self) -> DecisionTreeRegressor:
        return copy_of(self.estimator, DecisionTreeRegressor)


@dataclass(eq=False, repr=False)
class RandomForestRegressor(TreeLimits, _AveragedTrees):
    """Bagging in which each cut may use only `max_features` features, drawn at random.

    As in scikit-learn, by default that is all of them.
    """

    n_estimators: int = 100
    _: KW_ONLY
    criterion: str = "squared_error"
    max_depth: int | None = None
    min_samples_leaf: int | float = 1
    max_features: int | float | str | None = 1.0
    bootstrap: bool = True
    oob_score: bool = False
    random_state: Seed = None
    feature_draw: str = "split"
    max_samples: int | float | None = None
    n_jobs: int | None = None

    def _base_tree(self) -> DecisionTreeRegressor:
        return tree_of(self, DecisionTreeRegressor)
