"""One tree under limits of depth and leaf size, and how much it depends on its sample."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct
from numpy.typing import NDArray

from app.plane.forest import LARGEST_LEAF, MAP_CELLS, LeafSize
from app.plane.moves import Index
from app.plane.points import PointSet
from app.plane.scores import Comparison, Scores, tree_scores
from ensembles import BaggingClassifier, DecisionTreeClassifier, Tree
from ensembles.arrays import Floats
from ensembles.regions import frontier, vote_map
from ensembles.ties import best_scores, winners

DEEPEST = 15
RESAMPLED_TREES = 5
# The guess compares these two depths, as the lesson does.
SHALLOW, DEEP = 3, 10

Limit = Literal["depth", "leaf"]
Freedom = Literal["too little", "right", "too much"]


class Overfitting(Struct, frozen=True, omit_defaults=True):
    depth: Annotated[int, Meta(ge=1, le=DEEPEST)] = 1
    leaf: LeafSize = 1
    along: Limit = "depth"  # the curves' axis: the slider moved last
    guess: Comparison | None = None
    point: Index | None = None
    resampled: bool = False
    seed: Index = 0

    def sweep(self) -> list[tuple[int, int]]:
        """The depth and leaf size of each tree on the curves."""
        if self.along == "depth":
            return [(depth, self.leaf) for depth in range(1, DEEPEST + 1)]
        return [(self.depth, leaf) for leaf in range(1, LARGEST_LEAF + 1)]


@dataclass(frozen=True)
class Fitted:
    tree: Tree
    scores: Scores


@dataclass(frozen=True)
class Resampled:
    frontiers: Floats
    disputed: NDArray[np.bool_]  # over the new points, or the training ones if there are none


def fit(points: PointSet, depth: int, leaf: int) -> Fitted:
    model = DecisionTreeClassifier(max_depth=depth, min_samples_leaf=leaf)
    tree = model.fit(points.X, points.y).tree_
    return Fitted(tree, tree_scores(points, tree))


def resample(points: PointSet, depth: int, leaf: int, seed: int) -> Resampled:
    member = DecisionTreeClassifier(max_depth=depth, min_samples_leaf=leaf)
    model = BaggingClassifier(member, RESAMPLED_TREES, random_state=seed).fit(points.X, points.y)
    maps = (winners(vote_map([tree], points.bounds, MAP_CELLS)) for tree in model.trees_)
    votes = model.tree_votes(points.X_new if len(points.y_new) else points.X)
    return Resampled(
        np.vstack([frontier(classes, points.bounds) for classes in maps]),
        np.any(votes != votes[0], axis=0),
    )


def judge(along: Limit, chosen: int, validation: Sequence[float]) -> tuple[int, Freedom]:
    """The best value of the slider, whose first is 1, and how the chosen one stands to it."""
    peaks = [position + 1 for position in best_scores(validation)]
    # Among equals, the simplest tree: the shallowest, or the one with the largest leaves.
    best = peaks[0] if along == "depth" else peaks[-1]
    if chosen in peaks:
        return best, "right"
    too_free = chosen > best if along == "depth" else chosen < best
    return best, "too much" if too_free else "too little"
