"""Bagging and random forests for a numeric target: the mean of what the trees predict."""

from collections import deque
from collections.abc import Iterator
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats
from ensembles.base.checks import as_column, as_numbers, as_table, check_choice
from ensembles.base.estimator import Regressor, explained_share
from ensembles.forest.bagged import Bagged, copy_of
from ensembles.forest.votes import cast_votes, out_of_bag_shares
from ensembles.growth.objectives import SquaredError
from ensembles.tree.estimators import DecisionTreeRegressor


class _AveragedTrees(Bagged[DecisionTreeRegressor], Regressor):
    """Out of bag, `oob_prediction_` is the mean of the trees that did not draw each row (NaN where
    all did), and `oob_score_` is the R² of the `oob_count_` rows that have one."""

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        self._check_arguments()
        rows = as_table(X)
        targets, base = as_numbers(as_column(y, len(rows)), "y"), self._base_tree()
        check_choice("criterion", base.criterion, ["squared_error"])
        repeats = self._grow(X, rows, base, SquaredError(targets))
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


class BaggingRegressor(_AveragedTrees):
    """Copies of `estimator` (by default an unlimited tree), each on a bootstrap sample."""

    def __init__(
        self,
        estimator: DecisionTreeRegressor | None = None,
        n_estimators: int = 10,
        *,
        oob_score: bool = False,
        random_state: int | None = None,
    ) -> None:
        self.estimator = estimator
        self.n_estimators = n_estimators
        self.oob_score = oob_score
        self.random_state = random_state

    def _base_tree(self) -> DecisionTreeRegressor:
        return copy_of(self.estimator, DecisionTreeRegressor)


class RandomForestRegressor(_AveragedTrees):
    """Bagging in which each cut may use only `max_features` features, drawn at random.

    As in scikit-learn, by default that is all of them.
    """

    def __init__(
        self,
        n_estimators: int = 100,
        *,
        criterion: str = "squared_error",
        max_depth: int | None = None,
        min_samples_leaf: int | float = 1,
        max_features: int | float | str | None = 1.0,
        bootstrap: bool = True,
        oob_score: bool = False,
        random_state: int | None = None,
        feature_draw: str = "split",
    ) -> None:
        self.n_estimators = n_estimators
        self.criterion = criterion
        self.max_depth = max_depth
        self.min_samples_leaf = min_samples_leaf
        self.max_features = max_features
        self.bootstrap = bootstrap
        self.oob_score = oob_score
        self.random_state = random_state
        self.feature_draw = feature_draw

    def _base_tree(self) -> DecisionTreeRegressor:
        return DecisionTreeRegressor(
            criterion=self.criterion,
            max_depth=self.max_depth,
            min_samples_leaf=self.min_samples_leaf,
            max_features=self.max_features,
        )
