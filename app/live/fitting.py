"""The core's ensembles, fitted in short steps. No result depends on where the steps fall."""

from collections.abc import Container, Iterator
from math import sqrt
from typing import NamedTuple

import numpy as np

from app.live.steps import Steps, step
from ensembles import BaggingClassifier, GradientBoostingClassifier, RandomForestClassifier, Tree
from ensembles.arrays import Floats, Ints
from ensembles.boosting.losses import class_probabilities
from ensembles.boosting.parts import Scores, initial_scores, more_rounds
from ensembles.boosting.rounds import BoostedClassifier
from ensembles.forest.parts import Forest, fit_part, join_parts
from ensembles.forest.votes import cast_votes
from ensembles.ties import winners

# Costs are rough milliseconds on labels that are pure noise, which grow the deepest trees.
STEP_COST = 250

AnyForest = BaggingClassifier | RandomForestClassifier


def tree_cost(rows: int, searched_columns: float, classes: int) -> float:
    return rows * (searched_columns + 2) * (0.0007 + 0.00007 * classes)


def round_cost(rows: int, columns: int, classes: int, histogram: bool = False) -> float:
    trees = classes if classes > 2 else 1
    return trees * (4 + columns / 8 if histogram else 1.2 + rows * columns / 3200)


def in_ranges(count: int, cost_each: float) -> Iterator[tuple[float, range]]:
    """`range(count)` cut into steps, each with the share that comes before it."""
    size = max(1, int(STEP_COST / cost_each))
    return ((first / count, range(count)[first : first + size]) for first in range(0, count, size))


def grow(model: Forest, X: Floats, y: Ints) -> Steps[Forest]:
    parts = []
    for done, trees in _forest_ranges(model, X, y):
        parts.append((yield from step(done, fit_part, model, X, y, trees)))
    return join_parts(parts)


def vote(
    model: AnyForest, X: Floats, y: Ints, X_new: Floats, counts: Container[int]
) -> Steps[list[Ints]]:
    """What the first n trees say of `X_new`, for each n in `counts`. No tree is kept."""
    votes = np.zeros((len(X_new), len(np.unique(y))))
    answers = []
    for done, trees in _forest_ranges(model, X, y):
        votes, more = yield from step(done, _more_votes, model, X, y, X_new, counts, trees, votes)
        answers += more
    return answers


class Boosting(NamedTuple):
    start: Floats  # the scores before any round
    trees: list[tuple[Tree, ...]]
    answers: list[Ints]  # about `X_new`, after each number of rounds in `counts`


def boost(
    model: BoostedClassifier, X: Floats, y: Ints, X_new: Floats, counts: range | list[int]
) -> Steps[Boosting]:
    """As many rounds as the last of `counts`."""
    start, classes = initial_scores(model, y), np.unique(y)
    scores = Scores(np.tile(start, (len(X), 1)), np.tile(start, (len(X_new), 1)))
    histogram = not isinstance(model, GradientBoostingClassifier)
    cost = round_cost(len(X), X.shape[1], len(classes), histogram)
    fitted = Boosting(start, [], [])
    for done, rounds in in_ranges(counts[-1], cost):
        trees, answers, scores = yield from step(
            done, _more_rounds, model, X, y, X_new, counts, rounds, scores
        )
        fitted.trees.extend(trees)
        fitted.answers.extend(answers)
    return fitted


def _forest_ranges(model: AnyForest, X: Floats, y: Ints) -> Iterator[tuple[float, range]]:
    rows, columns = X.shape
    draws_columns = isinstance(model, RandomForestClassifier) and model.max_features == "sqrt"
    cost = tree_cost(rows, sqrt(columns) if draws_columns else columns, len(np.unique(y)))
    return in_ranges(model.n_estimators, cost)


def _more_votes(
    model: AnyForest,
    X: Floats,
    y: Ints,
    X_new: Floats,
    counts: Container[int],
    trees: range,
    votes: Floats,
) -> tuple[Floats, list[Ints]]:
    part, answers = fit_part(model, X, y, trees), []
    for count, ballot in enumerate(cast_votes(part.trees_, X_new, part.voting), trees.start + 1):
        votes = votes + ballot
        if count in counts:
            answers.append(part.classes_[winners(votes / count)])
    return votes, answers


def _more_rounds(
    model: BoostedClassifier,
    X: Floats,
    y: Ints,
    X_new: Floats,
    counts: Container[int],
    rounds: range,
    scores: Scores,
) -> tuple[list[tuple[Tree, ...]], list[Ints], Scores]:
    trees, stages, scores = more_rounds(model, X, y, X_new, scores, len(rounds))
    classes = np.unique(y)
    answers = [
        classes[winners(class_probabilities(stage))]
        for count, stage in enumerate(stages, rounds.start + 1)
        if count in counts
    ]
    return trees, answers, scores
