"""Many trees, each grown on its own draw of the training points: «varianza» and «bagging»."""

from dataclasses import dataclass

import numpy as np

from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared.sketch import Sketch
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.forest import MAP_CELLS
from corta_el_plano.plane.points import PointSet
from ensembles import BaggingClassifier, DecisionTreeClassifier, Tree
from ensembles.arrays import Bools, Floats, Ints
from ensembles.forest.voters import count_repeats
from ensembles.regions import frontier, vote_map
from ensembles.ties import winners

say = Catalog(__name__)

TREES = 100
DRAWN = 20  # more frontiers than these on one plane hide it
ONE_CUT, WHOLE = "one-cut", "whole"
KIND_NAMES = {ONE_CUT: say("one-cut-tree"), WHOLE: say("whole-tree")}


@dataclass(frozen=True)
class Resampled:
    trees: list[Tree]
    in_sample: Bools  # (tree, training point)
    answers: Ints  # (tree, new point)
    wrong: Bools  # (tree, new point)
    frontiers: list[Floats]  # of the first trees
    vote_frontier: Floats
    vote_wrong: Bools  # for each new point

    @property
    def accuracy(self) -> float:
        """Of one tree, on average."""
        return 1 - float(self.wrong.mean())

    @property
    def vote_accuracy(self) -> float:
        return 1 - float(self.vote_wrong.mean())

    @property
    def disagreement(self) -> float:
        """The share of new points on which two of the trees differ, on average."""
        coral = self.answers.sum(axis=0)
        return float(np.mean(2 * coral * (TREES - coral))) / (TREES * (TREES - 1))


def running_vote(answers: Ints) -> Ints:
    """What the first n trees decide between two classes, as (n − 1, point)."""
    return winners(np.stack([1 - answers, answers], axis=-1).cumsum(axis=0))


def resample(key: str, depth: int | None) -> Resampled:
    points = shipped_points(key)
    model = BaggingClassifier(DecisionTreeClassifier(max_depth=depth), TREES, random_state=0)
    answers = model.fit(points.X, points.y).tree_votes(points.X_new)
    trees = list(model.trees_)
    return Resampled(
        trees,
        count_repeats(model.estimators_samples_) > 0,
        answers,
        answers != points.y_new,
        [frontier_of(points, [tree]) for tree in trees[:DRAWN]],
        frontier_of(points, trees),
        running_vote(answers)[-1] != points.y_new,
    )


def frontier_of(points: PointSet, trees: list[Tree]) -> Floats:
    return frontier(winners(vote_map(trees, points.bounds, MAP_CELLS)), points.bounds)


def on_moons(kind: str, frontiers: list[Floats], wrong: Floats) -> Sketch:
    """Frontiers over the new points, each ringed by the share of models that get it `wrong`."""
    sketch = Sketch(shipped_points("lunas"), KIND_NAMES[kind])
    for each in frontiers:
        sketch.add_frontier(each, 1 if len(frontiers) == 1 else 0.13)
    sketch.add_points(new=True)
    sketch.add_errors(sketch.points.X_new, wrong)
    return sketch


ON_MOONS = {ONE_CUT: Computation(resample, "lunas", 1), WHOLE: Computation(resample, "lunas", None)}
