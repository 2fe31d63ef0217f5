"""One tree under limits of depth, leaf size and pruning, and how much it depends on its sample."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

import numpy as np
from msgspec import Meta, Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from corta_el_plano.common.ranking import lead, leaders
from corta_el_plano.plane.forest import LARGEST_LEAF, MAP_CELLS, LeafSize
from corta_el_plano.plane.moves import Index
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.scores import Comparison, Scores, tree_scores
from ensembles import BaggingClassifier, DecisionTreeClassifier, Tree
from ensembles.arrays import Floats
from ensembles.regions import frontier, vote_map
from ensembles.ties import winners

DEEPEST = 15
RESAMPLED_TREES = 5
# Pruning is `ccp_alpha` in thousandths: the Gini that each extra leaf must remove.
PRUNE_STEP, MOST_PRUNING = 2, 50
# The guess compares these two depths, as the lesson does.
SHALLOW, DEEP = 3, 10

Limit = Literal["depth", "leaf", "prune"]
Freedom = Literal["too-little", "right", "too-much", "different"]


class Overfitting(Struct, frozen=True, omit_defaults=True):
    depth: Annotated[int, Meta(ge=1, le=DEEPEST)] = 1
    leaf: LeafSize = 1
    along: Limit = "depth"  # the curves' axis: the slider moved last
    guess: Comparison | None = None
    point: Index | None = None
    resampled: bool = False
    seed: Index = 0
    prune: Annotated[int, Meta(ge=0, le=MOST_PRUNING, multiple_of=PRUNE_STEP)] = 0

    @property
    def limits(self) -> tuple[int, int, int]:
        return self.depth, self.leaf, self.prune

    @property
    def stops(self) -> range:
        """The values of the slider that the curves follow."""
        if self.along == "prune":
            return range(0, MOST_PRUNING + 1, PRUNE_STEP)
        return range(1, (DEEPEST if self.along == "depth" else LARGEST_LEAF) + 1)

    def sweep(self) -> list[tuple[int, int, int]]:
        """The limits of each tree on the curves."""
        return [replace(self, **{self.along: stop}).limits for stop in self.stops]


@dataclass(frozen=True)
class Fitted:
    tree: Tree
    scores: Scores

    @property
    def validation(self) -> float:
        return self.scores.validation or 0.0


@dataclass(frozen=True)
class Verdict:
    best: int  # the slider's stop, counted from 1, where validation peaks
    top: float
    freedom: Freedom  # of the chosen tree
    # A larger tree that beats the whole curve, by its depth and accuracy, with no other limit.
    beyond: tuple[int, float] | None = None


@dataclass(frozen=True)
class Resampled:
    frontiers: Floats
    disputed: NDArray[np.bool_]  # over the new points, or the training ones if there are none


def alpha(prune: int) -> float:
    return prune / 1000


def _limited(depth: int, leaf: int, prune: int) -> DecisionTreeClassifier:
    return DecisionTreeClassifier(max_depth=depth, min_samples_leaf=leaf, ccp_alpha=alpha(prune))


def fit(points: PointSet, depth: int, leaf: int, prune: int = 0) -> Fitted:
    tree = _limited(depth, leaf, prune).fit(points.X, points.y).tree_
    return Fitted(tree, tree_scores(points, tree))


def resample(points: PointSet, depth: int, leaf: int, seed: int, prune: int = 0) -> Resampled:
    member = _limited(depth, leaf, prune)
    model = BaggingClassifier(member, RESAMPLED_TREES, random_state=seed).fit(points.X, points.y)
    maps = (winners(vote_map([tree], points.bounds, MAP_CELLS)) for tree in model.trees_)
    votes = model.tree_votes(points.X_new if len(points.y_new) else points.X)
    return Resampled(
        np.vstack([frontier(classes, points.bounds) for classes in maps]),
        np.any(votes != votes[0], axis=0),
    )


def judge(along: Limit, chosen: int, curve: Sequence[Fitted], free: Sequence[Fitted]) -> Verdict:
    """How the tree at `chosen`, counted from 1, stands to the best. `free` holds the trees by
    depth with no other limit, since another slider may be what holds the curve down."""
    peaks = leaders(each.validation for each in curve)
    # Among equals, the simplest tree: the shallowest, or else the most limited.
    best = peaks[0] if along == "depth" else peaks[-1]
    top, size = curve[best].validation, curve[chosen - 1].tree.n_leaves
    deep = leaders(each.validation for each in free)[0]
    if lead(free[deep].validation, top) > 0 and free[deep].tree.n_leaves > size:
        return Verdict(best + 1, top, "too-little", (deep + 1, free[deep].validation))
    if chosen - 1 in peaks:
        return Verdict(best + 1, top, "right")
    # A tighter limit can lead to more leaves. Then the tree is neither the freer nor the simpler.
    is_freer, extra = (chosen - 1 > best) == (along == "depth"), size - curve[best].tree.n_leaves
    if extra and is_freer == (extra > 0):
        return Verdict(best + 1, top, "too-much" if is_freer else "too-little")
    return Verdict(best + 1, top, "different")
