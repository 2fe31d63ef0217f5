"""Gradient boosting: every round fits ordinary regression trees to the residuals."""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass, fields, replace
from functools import cached_property
from itertools import count, repeat

import numpy as np
from numpy.typing import NDArray

from ensembles.arrays import Floats, Ints, Seeds
from ensembles.base.checks import (
    as_integer,
    as_real,
    check_choice,
    is_fraction,
)
from ensembles.base.draws import Seed, first_seed, many_seeds, seed_after
from ensembles.boosting.losses import LogLoss, Loss, curvature
from ensembles.boosting.rounds import (
    BoostedClassifier,
    BoostedRegressor,
    Boosting,
    Correction,
    Corrector,
)
from ensembles.boosting.stopping import Stopping
from ensembles.forest.sampling import Sampling, plan_samples
from ensembles.forest.voters import count_repeats
from ensembles.growth.grow import grow_tree
from ensembles.growth.layout import Table
from ensembles.growth.objectives import SquaredError
from ensembles.tree import LEAF, Tree
from ensembles.tree.estimators import DecisionTreeRegressor
from ensembles.tree.importance import squared_error_gains
from ensembles.tree.limits import TreeLimits, growth_rules

# Below this, a leaf's probabilities are all but 0 or 1. It takes no step: dividing would overflow.
_LEAST_CURVATURE = 1e-150


class _GradientBoosting(TreeLimits, Boosting):
    n_estimators: int
    max_depth: int | None
    min_samples_leaf: int | float
    n_iter_no_change: int | None
    validation_fraction: float
    tol: float
    subsample: float

    @property
    def n_estimators_(self) -> int:
        """The rounds that were run: fewer than `n_estimators` after an early stop."""
        self._check_fitted()
        return len(self.trees_)

    @cached_property
    def estimators_(self) -> NDArray[np.object_]:
        """Each of `trees_` as a fitted model: (n_rounds, n_score_columns)."""
        self._check_fitted()
        names = {field.name for field in fields(DecisionTreeRegressor)} - {"criterion"}
        base = DecisionTreeRegressor(**{name: getattr(self, name) for name in names})
        members = [base._holding(t, self.n_features_in_) for trees in self.trees_ for t in trees]
        return np.array(members, dtype=object).reshape(-1, len(self.initial_scores_))

    def _rounds(self) -> int:
        return as_integer("n_estimators", self.n_estimators, 0)

    def _stopping(self, n_rows: int) -> Stopping | None:
        share, patience = self.validation_fraction, self.n_iter_no_change
        as_real("validation_fraction", share)
        # Built even when unused, so that a bad argument is refused at once.
        stopping = Stopping(share, 1 if patience is None else patience, self.tol)
        return None if patience is None else stopping

    def _corrector(self, rows: Floats, n_columns: int, weights: Floats | None = None) -> Corrector:
        rules = growth_rules(self, *rows.shape)
        if not is_fraction(share := as_real("subsample", self.subsample)):
            raise ValueError(f"subsample must be above 0 and at most 1, not {self.subsample!r}")
        table = Table.of(rows)
        if share == 1 and rules.max_features == rows.shape[1]:
            # Nothing is drawn: nodes need no seeds of their own, and the same ones come back.
            rules, table = replace(rules, feature_draw="tree"), replace(table, layouts={})
            draws: Iterator[tuple[Seeds, Floats | None]] = repeat((first_seed(0), weights))
        else:
            draws = _draws(
                self.random_state, plan_samples(share, len(rows), False, None), n_columns, weights
            )

        def fit_tree(residuals: Floats, predictions: Floats) -> Correction:
            seed, counts = next(draws)
            tree, leaves = grow_tree(table, SquaredError(residuals), seed, rules, counts)
            stepped = self._with_steps(tree, leaves, predictions, counts, n_columns)
            return Correction(stepped, leaves, squared_error_gains(tree))

        return fit_tree

    def _with_steps(
        self, tree: Tree, leaves: Ints, predictions: Floats, weights: Floats | None, n_columns: int
    ) -> Tree:
        """From a tree of mean residuals to the tree that is added to the scores."""
        return tree


def _draws(
    random_state: Seed, sampling: Sampling, n_columns: int, weights: Floats | None
) -> Iterator[tuple[Seeds, Floats]]:
    """Each tree's seed and its rows' weights, 0 if left out. A round's trees share their rows."""
    start = int(first_seed(random_state)[0])
    for before in count():
        of_round = many_seeds(seed_after(start, before), 1)
        (drawn,) = count_repeats(sampling.draw(of_round), sampling.n_rows)
        for seed in many_seeds(int(of_round[0]), n_columns):
            yield np.array([seed]), drawn * (1.0 if weights is None else weights)


@dataclass(eq=False, repr=False)
class GradientBoostingRegressor(_GradientBoosting, BoostedRegressor):
    """Starts at the mean target. Each leaf holds the mean residual of its rows.

    `n_iter_no_change` turns early stopping on, and `random_state` picks the rows it holds out,
    those of each round's `subsample`, and each cut's `max_features`.
    """

    _: KW_ONLY
    n_estimators: int = 100
    learning_rate: float = 0.1
    max_depth: int | None = 3
    min_samples_leaf: int | float = 1
    n_iter_no_change: int | None = None
    validation_fraction: float = 0.1
    tol: float = 1e-4
    random_state: Seed = None
    subsample: float = 1.0
    max_features: int | float | str | None = None
    loss: str = "squared_error"


@dataclass(eq=False, repr=False)
class GradientBoostingClassifier(_GradientBoosting, BoostedClassifier):
    """Starts at the classes' shares. A residual is 1 or 0 (is it this class?) minus a probability.

    With `leaf_values="newton"` a leaf holds Σ residual / Σ p(1 − p), a step sized for the log
    loss; with `"mean"` it keeps the mean residual, as inner nodes always do. `prior_smoothing` is
    added to each class's count at the start. Early stopping is as in the regressor.

    Two classes share one score, the log-odds, with either kind of leaf. With `"mean"`, a recipe
    that keeps a score for each of the two classes equals this one at twice the learning rate.
    """

    _: KW_ONLY
    n_estimators: int = 100
    learning_rate: float = 0.1
    max_depth: int | None = 3
    min_samples_leaf: int | float = 1
    n_iter_no_change: int | None = None
    validation_fraction: float = 0.1
    tol: float = 1e-4
    random_state: Seed = None
    leaf_values: str = "newton"
    prior_smoothing: float = 0.0
    subsample: float = 1.0
    max_features: int | float | str | None = None
    loss: str = "log_loss"

    def _class_loss(self) -> Loss:
        check_choice("loss", self.loss, ["log_loss"])
        check_choice("leaf_values", self.leaf_values, ["newton", "mean"])
        return LogLoss(as_real("prior_smoothing", self.prior_smoothing))

    def _with_steps(
        self, tree: Tree, leaves: Ints, predictions: Floats, weights: Floats | None, n_columns: int
    ) -> Tree:
        if self.leaf_values == "mean":
            return tree
        # Friedman's factor: K scores that all move at once have only K − 1 degrees of freedom.
        damping = 1.0 if n_columns == 1 else (n_columns - 1) / n_columns
        curvatures = curvature(predictions) if weights is None else curvature(predictions) * weights
        means = tree.value[:, 0]
        mean_curvature = np.bincount(leaves, curvatures, tree.n_nodes) / tree.weight
        divisor = np.where(mean_curvature > _LEAST_CURVATURE, mean_curvature, np.inf)
        value = np.where(tree.feature == LEAF, damping * means / divisor, means)
        return replace(tree, value=value[:, np.newaxis])
