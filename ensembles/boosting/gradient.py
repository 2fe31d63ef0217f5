"""Gradient boosting: every round fits ordinary regression trees to the residuals."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats
from ensembles.base.checks import as_column, as_integer, as_numbers, as_real, as_table, check_choice
from ensembles.base.draws import first_seed
from ensembles.base.estimator import Regressor
from ensembles.boosting.losses import LogLoss, Loss, SquaredLoss, curvature
from ensembles.boosting.rounds import BoostedClassifier, Boosting, Correction, Corrector, flatten
from ensembles.boosting.stopping import Stopping
from ensembles.growth.grow import grow_tree
from ensembles.growth.layout import Table
from ensembles.growth.objectives import SquaredError
from ensembles.tree import LEAF
from ensembles.tree.estimators import DecisionTreeRegressor
from ensembles.tree.importance import squared_error_gains

# Below this, a leaf's probabilities are all but 0 or 1. It takes no step: dividing would overflow.
_LEAST_CURVATURE = 1e-150


class _GradientBoosting(Boosting):
    n_estimators: int
    max_depth: int | None
    min_samples_leaf: int | float
    n_iter_no_change: int | None
    validation_fraction: float
    tol: float

    @property
    def n_estimators_(self) -> int:
        """The rounds that were run: fewer than `n_estimators` after an early stop."""
        self._check_fitted()
        return len(self.trees_)

    def _rounds(self) -> int:
        return as_integer("n_estimators", self.n_estimators, 0)

    def _stopping(self, n_rows: int) -> Stopping | None:
        share, patience = self.validation_fraction, self.n_iter_no_change
        as_real("validation_fraction", share)
        # Built even when unused, so that a bad argument is refused at once.
        stopping = Stopping(share, 1 if patience is None else patience, self.tol)
        return None if patience is None else stopping

    def _corrector(self, rows: Floats, n_columns: int) -> Corrector:
        rules = DecisionTreeRegressor(
            max_depth=self.max_depth, min_samples_leaf=self.min_samples_leaf
        ).growth_rules(*rows.shape)
        # No feature is drawn, so the nodes need no seeds of their own.
        rules = replace(rules, feature_draw="tree")
        table, unused_seed = replace(Table.of(rows), layouts={}), first_seed(0)

        def fit_means(residuals: Floats, predictions: Floats) -> Correction:
            tree, leaves = grow_tree(table, SquaredError(residuals), unused_seed, rules)
            return Correction(tree, leaves, squared_error_gains(tree))

        return fit_means


class GradientBoostingRegressor(_GradientBoosting, Regressor):
    """Starts at the mean target. Each leaf holds the mean residual of its rows.

    `n_iter_no_change` turns early stopping on, and `random_state` picks the rows it holds out.
    Nothing else is random.
    """

    def __init__(
        self,
        *,
        n_estimators: int = 100,
        learning_rate: float = 0.1,
        max_depth: int | None = 3,
        min_samples_leaf: int | float = 1,
        n_iter_no_change: int | None = None,
        validation_fraction: float = 0.1,
        tol: float = 1e-4,
        random_state: int | None = None,
    ) -> None:
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.max_depth = max_depth
        self.min_samples_leaf = min_samples_leaf
        self.n_iter_no_change = n_iter_no_change
        self.validation_fraction = validation_fraction
        self.tol = tol
        self.random_state = random_state

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        rows = as_table(X)
        one_group = np.zeros(len(rows), dtype=np.intp)
        self._boost(X, rows, self._targets(y, len(rows)), one_group, SquaredLoss())
        return self

    def predict(self, X: ArrayLike) -> Floats:
        return flatten(self._scores(X))

    def staged_predict(self, X: ArrayLike) -> Iterator[Floats]:
        """`predict` after each round."""
        return map(flatten, self._staged_scores(X))

    def _targets(self, y: ArrayLike, n_rows: int) -> Floats:
        return as_numbers(as_column(y, n_rows), "y")[:, np.newaxis]


class GradientBoostingClassifier(_GradientBoosting, BoostedClassifier):
    """Starts at the classes' shares. A residual is 1 or 0 (is it this class?) minus a probability.

    With `leaf_values="newton"` a leaf holds Σ residual / Σ p(1 − p), a step sized for the log
    loss; with `"mean"` it keeps the mean residual, as inner nodes always do. `prior_smoothing` is
    added to each class's count at the start. Early stopping is as in the regressor.

    Two classes share one score, the log-odds, with either kind of leaf. With `"mean"`, a recipe
    that keeps a score for each of the two classes equals this one at twice the learning rate.
    """

    def __init__(
        self,
        *,
        n_estimators: int = 100,
        learning_rate: float = 0.1,
        max_depth: int | None = 3,
        min_samples_leaf: int | float = 1,
        n_iter_no_change: int | None = None,
        validation_fraction: float = 0.1,
        tol: float = 1e-4,
        random_state: int | None = None,
        leaf_values: str = "newton",
        prior_smoothing: float = 0.0,
    ) -> None:
        self.n_estimators = n_estimators
        self.learning_rate = learning_rate
        self.max_depth = max_depth
        self.min_samples_leaf = min_samples_leaf
        self.n_iter_no_change = n_iter_no_change
        self.validation_fraction = validation_fraction
        self.tol = tol
        self.random_state = random_state
        self.leaf_values = leaf_values
        self.prior_smoothing = prior_smoothing

    def _class_loss(self) -> Loss:
        return LogLoss(as_real("prior_smoothing", self.prior_smoothing))

    def _corrector(self, rows: Floats, n_columns: int) -> Corrector:
        check_choice("leaf_values", self.leaf_values, ["newton", "mean"])
        fit_means = super()._corrector(rows, n_columns)
        # Friedman's factor: K scores that all move at once have only K − 1 degrees of freedom.
        damping = 1.0 if n_columns == 1 else (n_columns - 1) / n_columns

        def fit_newton_steps(residuals: Floats, probabilities: Floats) -> Correction:
            fitted = fit_means(residuals, probabilities)
            tree = fitted.tree
            means = tree.value[:, 0]
            mean_curvature = (
                np.bincount(fitted.leaves, curvature(probabilities), tree.n_nodes) / tree.weight
            )
            steps = (
                damping
                * means
                / np.where(mean_curvature > _LEAST_CURVATURE, mean_curvature, np.inf)
            )
            value = np.where(tree.feature == LEAF, steps, means)[:, np.newaxis]
            return replace(fitted, tree=replace(tree, value=value))

        return fit_newton_steps if self.leaf_values == "newton" else fit_means
