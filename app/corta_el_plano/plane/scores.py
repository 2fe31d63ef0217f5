"""How often a model on a plane is right."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from corta_el_plano.common.ranking import lead
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Ints
from ensembles.tree import Tree

Comparison = Literal["more", "same", "less"]


@dataclass(frozen=True)
class Scores:
    training: float
    validation: float | None  # None where a point set holds nothing out


def score(points: PointSet, on_training: Ints, on_new: Ints) -> Scores:
    validation = float(np.mean(on_new == points.y_new)) if len(points.y_new) else None
    return Scores(float(np.mean(on_training == points.y)), validation)


def tree_scores(points: PointSet, tree: Tree) -> Scores:
    return score(points, tree.predict(points.X), tree.predict(points.X_new))


def compare(first: float, second: float) -> Comparison:
    ahead = lead(first, second)
    return "same" if ahead == 0 else "more" if ahead > 0 else "less"
