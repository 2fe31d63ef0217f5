"""Boosting a few rounds at a time, equal to one `fit` with no draws and no early stopping."""

from dataclasses import dataclass

import numpy as np

from ensembles.arrays import Floats, Labels
from ensembles.base.checks import encode_labels
from ensembles.boosting.gradient import GradientBoostingRegressor
from ensembles.boosting.losses import Loss, SquaredLoss, class_targets
from ensembles.boosting.rounds import BoostedClassifier, correct_scores, leaf_values
from ensembles.tree import Tree

AnyBoosting = BoostedClassifier | GradientBoostingRegressor


@dataclass(frozen=True, eq=False)
class Scores:
    """All that later rounds need from earlier ones. Each is (n_rows, n_score_columns)."""

    training: Floats
    new: Floats


def initial_scores(model: AnyBoosting, y: Labels) -> Floats:
    targets, loss = _goal(model, y)
    return loss.initial_scores(targets)


def more_rounds(
    model: AnyBoosting, X: Floats, y: Labels, X_new: Floats, scores: Scores, rounds: int
) -> tuple[list[tuple[Tree, ...]], list[Floats], Scores]:
    """The next rounds' trees, the scores of `X_new` after each, and where to go on from."""
    (targets, loss), rate = _goal(model, y), model.learning_rate
    correct = model._corrector(X, targets.shape[1])
    training, new = np.copy(scores.training), scores.new
    trees, stages = [], []
    for _ in range(rounds):
        corrections = correct_scores(training, targets, loss, correct, rate)
        trees.append(tuple(correction.tree for correction in corrections))
        new = new + rate * leaf_values(trees[-1], X_new)
        stages.append(new)
    return trees, stages, Scores(training, new)


def _goal(model: AnyBoosting, y: Labels) -> tuple[Floats, Loss]:
    if isinstance(model, GradientBoostingRegressor):
        return model._targets(y, len(y)), SquaredLoss()
    classes, codes = encode_labels(y, len(y))
    return class_targets(codes, len(classes)), model._class_loss()
