"""The loop of all boosting: start from a constant; each round's trees reduce the error."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Self, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints, Labels
from ensembles.base.checks import (
    as_column,
    as_numbers,
    as_real,
    as_table,
    check_choice,
    encode_labels,
    warn_of_column,
)
from ensembles.base.draws import Seed, first_seed
from ensembles.base.estimator import Classifier, Estimator, Regressor
from ensembles.base.weights import ClassWeight, as_weights, with_class_weight
from ensembles.boosting.losses import Loss, SquaredLoss, class_probabilities, class_targets
from ensembles.boosting.stopping import Stopping
from ensembles.ties import winners
from ensembles.tree import LEAF, Tree
from ensembles.tree.importance import as_shares


@dataclass(frozen=True)
class Correction:
    """A tree fitted to the residuals of one score column."""

    tree: Tree
    leaves: Ints  # where each training row landed
    gains: Floats  # what each node's cut gained; 0 at a leaf


# From one column's residuals and current predictions to its next tree.
Corrector: TypeAlias = Callable[[Floats, Floats], Correction]


class Boosting(Estimator, ABC):
    """A row's score is `initial_scores_` plus `learning_rate` times its leaf in every tree.

    `trees_[r][k]` is round r's tree for score column k. With early stopping, `validation_rows_`
    are the rows held out and `validation_losses_` is their loss after each round.
    """

    learning_rate: float
    random_state: Seed
    trees_: tuple[tuple[Tree, ...], ...]

    @abstractmethod
    def _corrector(self, rows: Floats, n_columns: int, weights: Floats | None = None) -> Corrector:
        """Prepare these training rows once, for all the rounds."""

    @abstractmethod
    def _stopping(self, n_rows: int) -> Stopping | None:
        """The early stopping that the arguments ask for on a table of this size."""

    @abstractmethod
    def _rounds(self) -> int:
        """The most rounds to run."""

    @abstractmethod
    def _targets(self, y: ArrayLike, n_rows: int) -> Floats:
        """y as the fitted model's loss reads it."""

    @property
    def feature_importances_(self) -> Floats:
        """Each feature's share of what all the cuts gained; zeros if nothing was gained."""
        self._check_fitted()
        return as_shares(self._gains)

    def staged_residuals(self, X: ArrayLike, y: ArrayLike) -> Iterator[Floats]:
        """What is left to correct before each round: on the training rows, what its trees fit.

        Shaped (n_rows,), or (n_rows, n_classes) for more than two classes. Computed on demand,
        since storing them would take rounds × rows numbers.
        """
        rows = self._rows_to_predict(X)
        targets = self._targets(y, len(rows))
        for scores in islice(self._stages(rows), len(self.trees_)):
            yield flatten(targets - self._loss.predictions(scores))

    def staged_loss(self, X: ArrayLike, y: ArrayLike) -> Iterator[float]:
        """The mean squared error, or for classes the mean log loss, after each round."""
        rows = self._rows_to_predict(X)
        targets = self._targets(y, len(rows))
        for scores in islice(self._stages(rows), 1, None):
            yield self._loss.mean(targets, scores)

    def _boost(
        self,
        X: ArrayLike,
        rows: Floats,
        targets: Floats,
        groups: Ints,
        loss: Loss,
        weights: Floats | None = None,
    ) -> None:
        n_rounds, rate = self._rounds(), as_real("learning_rate", self.learning_rate)
        first_seed(self.random_state)  # refuses a bad seed even if no row is held out
        stopping = self._stopping(len(rows))
        training = np.arange(len(rows)) if weights is None else np.flatnonzero(weights)
        validation = watched = training[:0]
        if stopping:
            held = stopping.hold_out(groups[training], self.random_state)
            training, validation = training[~held], training[held]
            watched = validation if len(validation) else training
        watched_rows, watched_targets = rows[watched], targets[watched]
        watched_weights = None if weights is None else weights[watched]
        if len(training) < len(rows):
            rows, targets = rows[training], targets[training]
        weights = None if weights is None else weights[training]

        correct = self._corrector(rows, targets.shape[1], weights)
        initial = loss.initial_scores(targets, weights)
        scores, watched_scores = (np.tile(initial, (n, 1)) for n in (len(rows), len(watched)))
        losses = [loss.mean(watched_targets, watched_scores, watched_weights)] if stopping else []
        rounds, gains = [], np.zeros(rows.shape[1])
        for _ in range(n_rounds):
            corrections = correct_scores(scores, targets, loss, correct, rate)
            for correction in corrections:
                tree = correction.tree
                is_cut = tree.feature != LEAF
                np.add.at(gains, tree.feature[is_cut], correction.gains[is_cut])
            rounds.append(tuple(correction.tree for correction in corrections))
            if stopping:
                watched_scores += rate * leaf_values(rounds[-1], watched_rows)
                losses.append(loss.mean(watched_targets, watched_scores, watched_weights))
                if stopping.is_due(losses):
                    break

        self._start_fit(X, rows.shape[1])
        self.initial_scores_, self.trees_ = initial, tuple(rounds)
        self.validation_rows_, self.validation_losses_ = validation, np.array(losses[1:])
        self._loss, self._rate, self._gains = loss, rate, gains

    def _stages(self, rows: Floats) -> Iterator[Floats]:
        """The scores at the start, and then after each round."""
        scores = np.tile(self.initial_scores_, (len(rows), 1))
        yield scores
        for trees in self.trees_:
            scores = scores + self._rate * leaf_values(trees, rows)
            yield scores

    def _staged_scores(self, X: ArrayLike) -> Iterator[Floats]:
        # Copies, so that a caller who changes one stage does not change the next.
        return map(np.copy, islice(self._stages(self._rows_to_predict(X)), 1, None))

    def _scores(self, X: ArrayLike) -> Floats:
        return deque(self._stages(self._rows_to_predict(X)), maxlen=1).pop()


class BoostedRegressor(Boosting, Regressor):
    """Its one score column is the prediction itself."""

    loss: str

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        check_choice("loss", self.loss, ["squared_error"])
        rows = as_table(X, allow_nan=self._allows_nan)
        one_group = np.zeros(len(rows), dtype=np.intp)
        targets, weights = self._targets(y, len(rows)), as_weights(sample_weight, len(rows))
        warn_of_column(y)
        self._boost(X, rows, targets, one_group, SquaredLoss(), weights)
        return self

    def predict(self, X: ArrayLike) -> Floats:
        return flatten(self._scores(X))

    def staged_predict(self, X: ArrayLike) -> Iterator[Floats]:
        """`predict` after each round."""
        return map(flatten, self._staged_scores(X))

    def _targets(self, y: ArrayLike, n_rows: int) -> Floats:
        return as_numbers(as_column(y, n_rows), "y")[:, np.newaxis]


class BoostedClassifier(Boosting, Classifier):
    """Two classes have one score column, the log-odds of the second; more have one each."""

    class_weight: ClassWeight = None

    @abstractmethod
    def _class_loss(self) -> Loss:
        """The loss that the arguments ask for."""

    def fit(self, X: ArrayLike, y: ArrayLike, sample_weight: ArrayLike | None = None) -> Self:
        rows = as_table(X, allow_nan=self._allows_nan)
        classes, codes = encode_labels(y, len(rows))
        warn_of_column(y)
        weights = as_weights(sample_weight, len(rows))
        weights = with_class_weight(weights, self.class_weight, classes, codes)
        if len(counted := classes[np.bincount(codes, weights) > 0]) < 2:
            raise ValueError(f"boosting needs at least 2 classes, but has one class: {counted[0]}")
        self._boost(X, rows, class_targets(codes, len(classes)), codes, self._class_loss(), weights)
        self.classes_ = classes
        return self

    def decision_function(self, X: ArrayLike) -> Floats:
        """The scores: (n_rows,) for two classes, otherwise (n_rows, n_classes)."""
        return flatten(self._scores(X))

    def predict_proba(self, X: ArrayLike) -> Floats:
        return class_probabilities(self._scores(X))

    def staged_decision_function(self, X: ArrayLike) -> Iterator[Floats]:
        """`decision_function` after each round."""
        return map(flatten, self._staged_scores(X))

    def staged_predict_proba(self, X: ArrayLike) -> Iterator[Floats]:
        """`predict_proba` after each round."""
        return map(class_probabilities, self._staged_scores(X))

    def staged_predict(self, X: ArrayLike) -> Iterator[Labels]:
        """`predict` after each round."""
        return (self.classes_[winners(shares)] for shares in self.staged_predict_proba(X))

    def _targets(self, y: ArrayLike, n_rows: int) -> Floats:
        labels, codes = encode_labels(y, n_rows)
        known = self.classes_.tolist()
        if unknown := [label for label in labels.tolist() if label not in known]:
            raise ValueError(f"y has labels that the model was not fitted on: {unknown}")
        places = np.array([known.index(label) for label in labels.tolist()])
        return class_targets(places[codes], len(known))


def correct_scores(
    scores: Floats, targets: Floats, loss: Loss, correct: Corrector, rate: float
) -> list[Correction]:
    """One round: fit a tree to each column's residuals, and add it to `scores` in place."""
    predictions = loss.predictions(scores)
    corrections = list(map(correct, (targets - predictions).T, predictions.T))
    for column, correction in enumerate(corrections):
        scores[:, column] += rate * correction.tree.value.take(correction.leaves)
    return corrections


def flatten(columns: Floats) -> Floats:
    """A single score column as a 1-D array; several as they are."""
    return columns[:, 0] if columns.shape[1] == 1 else columns


def leaf_values(trees: Sequence[Tree], rows: Floats) -> Floats:
    return np.column_stack([tree.value.take(tree.apply(rows)) for tree in trees])
