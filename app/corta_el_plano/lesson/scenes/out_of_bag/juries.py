"""Bagging on the two moons, seen from each training point: which trees drew it, and their votes."""

from dataclasses import dataclass

import numpy as np

from corta_el_plano.plane.datasets import shipped_points
from ensembles import RandomForestClassifier, Tree
from ensembles.arrays import Bools, Ints
from ensembles.forest.voters import count_repeats
from ensembles.forest.votes import out_of_bag_shares
from ensembles.ties import winners

TREES, BENCH = 100, 8  # in all, and on screen at a time
SEED = 2  # its out-of-bag accuracy is the usual one


@dataclass(frozen=True, eq=False)
class Case:
    """One point before a few trees."""

    point: int
    truth: int
    trees: tuple[Tree, ...]
    samples: Ints  # (tree, point): how often it was drawn
    votes: Ints

    @property
    def times(self) -> Ints:
        return self.samples[:, self.point]

    @property
    def jury(self) -> Bools:
        left_out: Bools = self.times == 0
        return left_out

    def right_votes(self, among: Bools | bool = True) -> int:
        return int(np.sum((self.votes == self.truth) & among))


@dataclass(frozen=True, eq=False)
class Court:
    trees: tuple[Tree, ...]
    repeats: Ints  # (tree, point)
    votes: Ints  # (tree, point)
    by_all: Ints  # the verdicts on the training points,
    by_jury: Ints  # the same, out of bag,
    on_new: Ints  # and on the new points
    # A bench is BENCH trees in a row. Each row of these two is a bench's number and a point.
    flattered: Ints  # the whole bench is right, but its jury is wrong
    divided: Ints  # the jury disagrees, and each way to miscount it gives another number

    def case(self, bench: int, point: int) -> Case:
        some, truth = slice(bench * BENCH, (bench + 1) * BENCH), shipped_points("lunas").y[point]
        votes = self.votes[some, point]
        return Case(int(point), int(truth), self.trees[some], self.repeats[some], votes)


def court() -> Court:
    points = shipped_points("lunas")
    model = RandomForestClassifier(TREES, max_features=None, voting="hard", random_state=SEED)
    trees = model.fit(points.X, points.y).trees_
    repeats = count_repeats(model.estimators_samples_)
    votes = np.array([tree.predict(points.X) for tree in trees])

    def by_bench(marks: Bools) -> Ints:
        counts: Ints = marks[: TREES - TREES % BENCH].reshape(-1, BENCH, len(points.y)).sum(axis=1)
        return counts

    jurors, right = by_bench(repeats == 0), by_bench((repeats == 0) & (votes == points.y))
    others = BENCH - jurors
    counts = np.sort([right, jurors, others, others + right], axis=0)
    return Court(
        trees,
        repeats,
        votes,
        model.predict(points.X),
        winners(out_of_bag_shares(trees, points.X, repeats == 0, "hard")),
        model.predict(points.X_new),
        flattered=np.argwhere((jurors == 3) & (right == 0)),
        divided=np.argwhere((np.diff(counts, axis=0) > 0).all(axis=0)),
    )
