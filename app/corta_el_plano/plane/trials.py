"""Where a trial cut may stand in a region, and what it would achieve there."""

import math
from dataclasses import dataclass

import numpy as np

from corta_el_plano.plane import editing
from corta_el_plano.plane.moves import Axis, Criterion
from corta_el_plano.plane.partition import Partition, Region
from ensembles.arrays import Floats, Ints
from ensembles.growth.splits import best_split, gain_curve, side_counts
from ensembles.impurity import gain, impurity
from ensembles.tree import Tree

# No pointer tells more positions apart than this across a whole plane.
MOST_STOPS = 400
_FEWEST_STOPS = 8
_MOST_PREVIEWED = 60


@dataclass(frozen=True)
class Trials:
    thresholds: Floats
    counts: Floats  # (trial, side, class); side 0 holds the values up to the threshold
    impurities: Floats  # (trial, side)
    gains: Floats


@dataclass(frozen=True)
class Shifts:
    """Where a made cut may be moved to. Its present place is one of the trials."""

    axis: Axis
    region: Region  # all that the cut divides, as if it were not made
    trials: Trials
    X: Floats  # the region's points
    y: Ints

    def lost(self, tree: Tree, node: int) -> list[list[int]]:
        """For each trial, the nodes of the cuts beneath `node` that would go."""
        return editing.lost_at(tree, node, self.X, self.trials.thresholds)


def previewed(partition: Partition, selected: Region) -> set[int]:
    """The leaves whose trials are worked out in advance. In a huge tree, that takes too long
    for any but the selected one and the largest mixed ones."""
    if len(partition.regions) <= _MOST_PREVIEWED:
        return set(partition.regions)
    largest = sorted(partition.mixed, key=lambda region: -region.size)[:_MOST_PREVIEWED]
    return {region.node for region in (selected, *largest)}


def stops(partition: Partition, region: Region, axis: Axis, criterion: Criterion) -> Floats:
    """The positions that the pointer and the slider step through, in ascending order."""
    points = partition.points
    if points.step:
        low, high = (edge / points.step for edge in region.box[axis])
        steps = np.arange(math.floor(low + 1e-6) + 1, math.ceil(high - 1e-6))
        # Rounded, so that a stop at 0,3 equals a point at 0,3.
        return np.round(steps * points.step, 10)
    X, y = partition.contents(region)
    candidates = gain_curve(X[:, axis], y, criterion).thresholds
    allowed = max(_FEWEST_STOPS, min(MOST_STOPS, 2 * MOST_STOPS * len(y) // len(points.y)))
    best = best_split(X[:, axis], y, criterion) if len(candidates) > allowed else None
    if best is not None:
        thinned = candidates[np.linspace(0, len(candidates) - 1, allowed).astype(int)]
        candidates = np.union1d(thinned, [best.threshold])
    return np.array([points.rulers[axis].plain(each) for each in candidates.tolist()])


def try_cuts(
    partition: Partition, region: Region, axis: Axis, thresholds: Floats, criterion: Criterion
) -> Trials:
    X, y = partition.contents(region)
    left, right = side_counts(X[:, axis], y, thresholds, len(partition.points.class_names))
    counts = np.stack([left, right], axis=1).astype(float)
    return Trials(thresholds, counts, impurity(counts, criterion), gain(left, right, criterion))


def shifts(partition: Partition, node: int, criterion: Criterion) -> Shifts:
    """Every stop that leaves points on both sides of the cut at `node`."""
    tree = partition.tree
    axis: Axis = 1 if tree.feature[node] else 0
    uncut = Partition(partition.points, editing.removed(tree, node)[0])
    region = uncut.regions[node]
    X, y = uncut.contents(region)
    places = np.union1d(stops(uncut, region, axis, criterion), [tree.threshold[node]])
    places = places[(places >= X[:, axis].min()) & (places < X[:, axis].max())]
    trials = try_cuts(uncut, region, axis, places, criterion)
    return Shifts(axis, region, trials, X, y)


def gain_of(
    partition: Partition, region: Region, axis: Axis, threshold: float, criterion: Criterion
) -> float:
    return float(try_cuts(partition, region, axis, np.array([threshold]), criterion).gains[0])
