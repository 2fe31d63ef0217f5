"""Histogram boosting: gradient boosting for large tables, and for tables with gaps."""

from abc import abstractmethod
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial

import numpy as np

from ensembles.arrays import Floats
from ensembles.base.checks import as_integer, as_real, check_choice, check_flag
from ensembles.base.draws import Seed
from ensembles.base.weights import ClassWeight
from ensembles.boosting.bins import MISSING, Bins
from ensembles.boosting.leafwise import Limits, grow_leafwise
from ensembles.boosting.losses import LogLoss, Loss, curvature
from ensembles.boosting.rounds import (
    BoostedClassifier,
    BoostedRegressor,
    Boosting,
    Correction,
    Corrector,
)
from ensembles.boosting.stopping import Stopping, none_beats_first

# With early_stopping="auto", only a table with more rows than this holds some out.
_LARGE_TABLE = 10_000


@dataclass(eq=False, repr=False)
class _HistogramBoosting(Boosting):
    """Boosting on features sorted once into at most `max_bins` bins.

    With G = Σ residual and H = Σ curvature, a cut maximises the sum of G² / H over its sides and a
    leaf holds G / H. X may contain NaN: every cut tries it on both sides and keeps the better.
    """

    _allows_nan = True

    _: KW_ONLY
    max_iter: int = 100
    learning_rate: float = 0.1
    max_leaf_nodes: int | None = 31
    max_depth: int | None = None
    min_samples_leaf: int = 20
    l2_regularization: float = 0.0
    max_bins: int = 255
    early_stopping: bool | str = "auto"
    n_iter_no_change: int = 10
    validation_fraction: float | None = 0.1
    tol: float = 1e-7
    random_state: Seed = None

    @property
    def n_iter_(self) -> int:
        """The rounds that were run: fewer than `max_iter` after an early stop."""
        self._check_fitted()
        return len(self.trees_)

    def _rounds(self) -> int:
        return as_integer("max_iter", self.max_iter, 0)

    def _stopping(self, n_rows: int) -> Stopping | None:
        wanted = n_rows > _LARGE_TABLE if self.early_stopping == "auto" else self.early_stopping
        check_flag("early_stopping, unless 'auto',", wanted)
        share, patience = self.validation_fraction, self.n_iter_no_change
        stopping = Stopping(share, patience, self.tol, none_beats_first, counts_start=True)
        return stopping if wanted else None

    def _corrector(self, rows: Floats, n_columns: int, weights: Floats | None = None) -> Corrector:
        leaves, depth = self.max_leaf_nodes, self.max_depth
        limits = Limits(
            None if leaves is None else as_integer("max_leaf_nodes", leaves, 2),
            None if depth is None else as_integer("max_depth", depth, 1),
            as_integer("min_samples_leaf", self.min_samples_leaf, 1),
            as_real("l2_regularization", self.l2_regularization),
        )
        if as_integer("max_bins", self.max_bins, 2) > MISSING:
            raise ValueError(f"max_bins must be at most {MISSING}, not {self.max_bins}")
        bins = Bins.of(rows, self.max_bins)

        return partial(
            self._fit_tree, bins, limits, np.ones(len(rows)) if weights is None else weights
        )

    @abstractmethod
    def _fit_tree(
        self, bins: Bins, limits: Limits, weights: Floats, residuals: Floats, predictions: Floats
    ) -> Correction:
        """One round's tree for one score column."""


@dataclass(eq=False, repr=False)
class HistGradientBoostingClassifier(_HistogramBoosting, BoostedClassifier):
    """Histogram boosting for classes. A row's curvature is p(1 − p)."""

    _: KW_ONLY
    class_weight: ClassWeight = None
    loss: str = "log_loss"

    def _class_loss(self) -> Loss:
        check_choice("loss", self.loss, ["log_loss"])
        return LogLoss()

    def _fit_tree(
        self, bins: Bins, limits: Limits, weights: Floats, residuals: Floats, predictions: Floats
    ) -> Correction:
        return grow_leafwise(bins, residuals * weights, curvature(predictions) * weights, limits)


@dataclass(eq=False, repr=False)
class HistGradientBoostingRegressor(_HistogramBoosting, BoostedRegressor):
    """Histogram boosting for a number. Every row's curvature is 1, so a leaf holds a mean."""

    _: KW_ONLY
    loss: str = "squared_error"

    def _fit_tree(
        self, bins: Bins, limits: Limits, weights: Floats, residuals: Floats, predictions: Floats
    ) -> Correction:
        # Residuals of about 1 make ties independent of the target's unit.
        unit = float(np.abs(residuals).mean()) or 1.0
        grown = grow_leafwise(bins, residuals * weights / unit, weights, limits)
        tree = replace(grown.tree, value=grown.tree.value * unit)
        return Correction(tree, grown.leaves, grown.gains * unit * unit)
