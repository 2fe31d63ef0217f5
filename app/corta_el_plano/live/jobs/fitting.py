"""The core's ensembles, fitted in short steps. No result depends on where the steps fall."""

from collections.abc import Container, Iterator
from math import sqrt
from typing import NamedTuple

import numpy as np

from corta_el_plano.live.jobs.steps import Steps, step
from ensembles import HistGradientBoostingClassifier, Tree
from ensembles.arrays import Floats, Labels
from ensembles.base.estimator import Classifier
from ensembles.boosting.losses import class_probabilities
from ensembles.boosting.parts import AnyBoosting, Scores, initial_scores, more_rounds
from ensembles.forest.parts import AnyForest, Forest, fit_part, join_parts
from ensembles.forest.votes import cast_votes
from ensembles.ties import winners

# Costs are rough milliseconds on labels that are pure noise, which grow the deepest trees.
STEP_COST = 250

_NUMBERS_COST_AS = 6  # classes: a numeric target grows deeper trees


def tree_cost(rows: int, searched_columns: float, classes: int) -> float:
    """A numeric target has 0 classes."""
    return rows * (searched_columns + 2) * (0.0007 + 0.00007 * (classes or _NUMBERS_COST_AS))


def round_cost(rows: int, columns: int, classes: int, histogram: bool = False) -> float:
    trees = classes if classes > 2 else 1
    return trees * (4 + columns / 8 if histogram else 1.2 + rows * columns / 3200)


def in_ranges(count: int, cost_each: float) -> Iterator[tuple[float, range]]:
    """`range(count)` cut into steps, each with the share that comes before it."""
    size = max(1, int(STEP_COST / cost_each))
    return ((first / count, range(count)[first : first + size]) for first in range(0, count, size))


def grow(model: Forest, X: Floats, y: Labels) -> Steps[Forest]:
    parts = []
    for done, trees in _forest_ranges(model, X, y):
        parts.append((yield from step(done, fit_part, model, X, y, trees)))
    return join_parts(parts)


def vote(
    model: AnyForest, X: Floats, y: Labels, X_new: Floats, counts: Container[int]
) -> Steps[list[Floats]]:
    """The mean vote of the first n trees on `X_new`, for each n in `counts`: a column for each
    class in `y`, or one for a number. No tree is kept."""
    votes = np.zeros((len(X_new), _classes(model, y) or 1))
    answers = []
    for done, trees in _forest_ranges(model, X, y):
        votes, more = yield from step(done, _more_votes, model, X, y, X_new, counts, trees, votes)
        answers += more
    return answers


class Boosting(NamedTuple):
    start: Floats  # the scores before any round
    trees: list[tuple[Tree, ...]]
    answers: list[Labels]  # about `X_new`, after each number of rounds in `counts`
    last: Floats  # the scores of `X_new` after the last round


def boost(
    model: AnyBoosting,
    X: Floats,
    y: Labels,
    X_new: Floats,
    counts: range | list[int],
    keeps_trees: bool = False,
) -> Steps[Boosting]:
    """As many rounds as the last of `counts`. Trees are slow to bring from a worker."""
    start = initial_scores(model, y)
    scores = Scores(np.tile(start, (len(X), 1)), np.tile(start, (len(X_new), 1)))
    histogram = isinstance(model, HistGradientBoostingClassifier)
    cost = round_cost(len(X), X.shape[1], _classes(model, y), histogram)
    fitted = Boosting(start, [], [], scores.new)
    for done, rounds in in_ranges(counts[-1], cost):
        trees, answers, scores = yield from step(
            done, _more_rounds, model, X, y, X_new, counts, rounds, scores, keeps_trees
        )
        fitted.trees.extend(trees)
        fitted.answers.extend(answers)
    return fitted._replace(last=scores.new)


def _classes(model: AnyForest | AnyBoosting, y: Labels) -> int:
    return len(np.unique(y)) if isinstance(model, Classifier) else 0


def _forest_ranges(model: AnyForest, X: Floats, y: Labels) -> Iterator[tuple[float, range]]:
    rows, columns = X.shape
    draws_columns = getattr(model, "max_features", None) == "sqrt"
    cost = tree_cost(rows, sqrt(columns) if draws_columns else columns, _classes(model, y))
    return in_ranges(model.n_estimators, cost)


def _more_votes(
    model: AnyForest,
    X: Floats,
    y: Labels,
    X_new: Floats,
    counts: Container[int],
    trees: range,
    votes: Floats,
) -> tuple[Floats, list[Floats]]:
    part, answers = fit_part(model, X, y, trees), []
    voting = getattr(part, "voting", None)
    for count, ballot in enumerate(cast_votes(part.trees_, X_new, voting), trees.start + 1):
        votes = votes + ballot
        if count in counts:
            answers.append(votes / count)
    return votes, answers


def _more_rounds(
    model: AnyBoosting,
    X: Floats,
    y: Labels,
    X_new: Floats,
    counts: Container[int],
    rounds: range,
    scores: Scores,
    keeps_trees: bool,
) -> tuple[list[tuple[Tree, ...]], list[Labels], Scores]:
    trees, stages, scores = more_rounds(model, X, y, X_new, scores, len(rounds))
    classes = np.unique(y)
    answers = [
        classes[winners(class_probabilities(stage))]
        if isinstance(model, Classifier)
        else stage[:, 0]
        for count, stage in enumerate(stages, rounds.start + 1)
        if count in counts
    ]
    return trees if keeps_trees else [], answers, scores
