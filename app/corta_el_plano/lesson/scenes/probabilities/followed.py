"""One point among three classes, followed through a few rounds of boosting."""

from dataclasses import dataclass, replace
from functools import cache

import numpy as np

from corta_el_plano.common import palette
from corta_el_plano.language import Catalog
from corta_el_plano.plane import marks
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.moves import Cut
from corta_el_plano.plane.picture import Picture
from corta_el_plano.plane.points import PointSet
from ensembles import GradientBoostingClassifier
from ensembles.arrays import Floats

say = Catalog(__name__)

SIZES = (30, 18, 12)  # unequal, so that the starting scores differ
FOLLOWED = 50  # a point of the scarcest class, which takes two rounds to win
ROUNDS = 3


@dataclass(frozen=True, eq=False)
class Journey:
    """Both are indexed by the number of rounds, from 0."""

    points: PointSet
    scores: Floats  # the followed point's, by class
    cuts: list[list[Cut]]  # each class's stump

    def picture(self, rounds: int) -> Picture:
        picture = Picture(self.points, say("plane"))
        for cut, style in zip(self.cuts[rounds], palette.CLASSES, strict=False):
            picture.lines.append(marks.across(self.points, [cut], style.colour, 3))
        picture.add_points(faint=True)
        picture.add_chosen_point(FOLLOWED)
        return picture


@cache
def journey() -> Journey:
    every = shipped_points("tres")
    kept = np.concatenate([np.flatnonzero(every.y == code)[:n] for code, n in enumerate(SIZES)])
    points = replace(every, X=every.X[kept], y=every.y[kept])
    model = GradientBoostingClassifier(
        n_estimators=ROUNDS, max_depth=1, learning_rate=1, leaf_values="mean"
    ).fit(points.X, points.y)
    stages = model.staged_decision_function(points.X[[FOLLOWED]])
    cuts = [
        [Cut(0, 1 if t.feature[0] else 0, float(t.threshold[0])) for t in ts] for ts in model.trees_
    ]
    return Journey(points, np.vstack([model.initial_scores_, *stages]), [[], *cuts])
