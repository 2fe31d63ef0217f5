"""How often a model on a plane is right."""

from dataclasses import dataclass

import numpy as np

from app.plane.points import PointSet
from ensembles.arrays import Ints
from ensembles.tree import Tree


@dataclass(frozen=True)
class Scores:
    training: float
    validation: float | None  # None where a point set holds nothing out


def score(points: PointSet, on_training: Ints, on_new: Ints) -> Scores:
    validation = float(np.mean(on_new == points.y_new)) if len(points.y_new) else None
    return Scores(float(np.mean(on_training == points.y)), validation)


def tree_scores(points: PointSet, tree: Tree) -> Scores:
    return score(points, tree.predict(points.X), tree.predict(points.X_new))
