"""What drawing columns does to trees on the Titanic: to their first cut, and to their vote."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from corta_el_plano.lesson.shared.tables import titanic
from corta_el_plano.live.jobs import fitting
from corta_el_plano.live.jobs.steps import InSteps, Steps, part_of, step
from ensembles import DecisionTreeClassifier, RandomForestClassifier
from ensembles.forest.voters import count_repeats
from ensembles.forest.votes import cast_votes, staged_out_of_bag
from ensembles.impurity import impurity

TREES, SEED = 100, 0
COLUMNS, DRAWN = 6, 2  # the usual draw is the square root, rounded down

Draws = tuple[tuple[int, ...], ...]  # the columns on view at each cut of one branch


class Cut(NamedTuple):
    gains: dict[int, float]  # of each column on view
    column: int


@dataclass(frozen=True)
class Record:
    """All out of bag, and with one whole vote a tree."""

    disagreement: float  # how often two trees differ on a row
    alone: float
    together: float


def first_questions() -> dict[int, list[int]]:
    """The column at each tree's root, by the number of columns on view."""
    table, roots = titanic(), {}
    for on_view in range(1, COLUMNS + 1):
        stumps = RandomForestClassifier(TREES, max_depth=1, max_features=on_view, random_state=SEED)
        roots[on_view] = [int(tree.feature[0]) for tree in stumps.fit(table.X, table.y).trees_]
    return roots


@lru_cache(1024)
def branch(draws: Draws) -> list[Cut]:
    """The best cut among each draw's columns, going on each time with the larger side."""
    X, y, cuts = titanic().X, titanic().y, []
    for columns in draws:
        stumps = {c: DecisionTreeClassifier(max_depth=1).fit(X[:, [c]], y).tree_ for c in columns}
        gains = {}
        for column, stump in stumps.items():
            mixed = stump.weight * impurity(stump.value, "gini")
            gains[column] = float(mixed[0] - mixed[1:].sum()) / len(y) if stump.depth else 0.0
        best = max(gains, key=gains.__getitem__)
        cuts.append(Cut(gains, best))
        left = X[:, best] <= stumps[best].threshold[0]
        larger = left if left.mean() >= 0.5 else ~left
        X, y = X[larger], y[larger]
    return cuts


@InSteps
def record(on_view: int) -> Steps[Record]:
    model = RandomForestClassifier(TREES, max_features=on_view, voting="hard", random_state=SEED)
    model = yield from part_of(0, 0.9, fitting.grow(model, titanic().X, titanic().y))
    return (yield from step(0.9, _judge, model))


def _judge(model: RandomForestClassifier) -> Record:
    table, left_out = titanic(), count_repeats(model.estimators_samples_) == 0
    votes = np.array(list(cast_votes(model.trees_, table.X, "hard")))
    tally = (votes * left_out[..., np.newaxis]).sum(axis=0)
    jurors = tally.sum(axis=1)
    return Record(
        disagreement=float(np.mean(2 * tally.prod(axis=1) / (jurors * (jurors - 1)))),
        alone=float(np.mean(tally[np.arange(len(table.y)), table.y] / jurors)),
        together=float(staged_out_of_bag(votes, left_out, table.y)[0][-1]),
    )
