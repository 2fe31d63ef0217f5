"""Where a trial cut may stand in a region, and what it would achieve there."""

import math
from dataclasses import dataclass, replace

import numpy as np
from cachetools import LRUCache

from corta_el_plano.common.thresholds import Ruler
from corta_el_plano.plane.moves import Axis, Criterion
from corta_el_plano.plane.partition import Partition, Region
from ensembles.arrays import Bools, Floats, Ints
from ensembles.growth.search import midpoint
from ensembles.growth.splits import side_counts
from ensembles.impurity import sides_and_gain
from ensembles.ties import TIE_TOLERANCE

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

    def only(self, kept: Ints | Bools | slice) -> "Trials":
        return Trials(*(each[kept] for each in vars(self).values()))


@dataclass(frozen=True)
class Shifts:
    """Where a made cut may be moved to. Its present place is one of the trials."""

    axis: Axis
    region: Region  # all that the cut divides, as if it were not made
    trials: Trials
    X: Floats  # the region's points
    y: Ints


def previewed(partition: Partition, selected: Region) -> set[int]:
    """The leaves whose trials are worked out in advance. In a huge tree, that takes too long
    for any but the selected one and the largest mixed ones."""
    if len(partition.regions) <= _MOST_PREVIEWED:
        return set(partition.regions)
    largest = sorted(partition.mixed, key=lambda region: -region.size)[:_MOST_PREVIEWED]
    return {region.node for region in (selected, *largest)}


def stops(partition: Partition, region: Region, axis: Axis, criterion: Criterion) -> Floats:
    """The positions that the pointer and the slider step through, in ascending order."""
    return at_stops(partition, region, axis, criterion).thresholds


def at_stops(partition: Partition, region: Region, axis: Axis, criterion: Criterion) -> Trials:
    return along_both(partition, region, criterion)[axis]


def along_both(partition: Partition, region: Region, criterion: Criterion) -> list[Trials]:
    """By axis. The latest are kept, since a cut is previewed, made, and then offered to move."""
    caches = partition.points.caches
    if along_both not in caches:
        # A sample is one student's. Other points may be a whole class's.
        caches[along_both] = LRUCache(250_000 if partition.points.drawn_from else 4_000_000, _bytes)
    if (key := (region.box, criterion)) not in caches[along_both]:
        caches[along_both][key] = _along_both(partition, region, criterion)
    trials: list[Trials] = caches[along_both][key]
    return trials


def _bytes(by_axis: list[Trials]) -> int:
    return sum(200 + each.nbytes for trials in by_axis for each in vars(trials).values())


def _along_both(partition: Partition, region: Region, criterion: Criterion) -> list[Trials]:
    points, (X, y) = partition.points, partition.contents(region)
    if points.step:
        places = [_on_grid(low, high, points.step) for low, high in region.box]
    else:
        places = [midpoint(values[:-1], values[1:]) for values in map(np.unique, X.T)]
    # Scored together, since a NumPy call costs more than the arithmetic in it.
    classes, first = len(points.class_names), len(places[0])
    sides = [side_counts(x, y, along, classes) for x, along in zip(X.T, places, strict=True)]
    both = _scored(np.concatenate(places), np.concatenate(sides, axis=1, dtype=float), criterion)
    by_axis = [both.only(slice(first)), both.only(slice(first, None))]
    if points.step:
        return by_axis
    allowed = max(_FEWEST_STOPS, min(MOST_STOPS, 2 * MOST_STOPS * region.size // len(points.y)))
    return [_thinned(*each, allowed) for each in zip(by_axis, points.rulers, strict=True)]


def _on_grid(low: float, high: float, step: float) -> Floats:
    steps = np.arange(math.floor(low / step + 1e-6) + 1, math.ceil(high / step - 1e-6))
    stops: Floats = np.round(steps * step, 10)  # so that a stop at 0,3 equals a point at 0,3
    return stops


def _thinned(trials: Trials, ruler: Ruler, allowed: int) -> Trials:
    """About that many, the best among them, with thresholds short enough to show."""
    is_kept = np.full(len(gains := trials.gains), len(gains) <= allowed)
    if len(gains) > allowed:
        is_kept[np.linspace(0, len(gains) - 1, allowed).astype(int)] = True
        is_kept[np.argmax(gains >= gains.max() - TIE_TOLERANCE)] = True
    trials = trials.only(is_kept.nonzero()[0])  # a copy, so that the rest can be let go
    return replace(trials, thresholds=ruler.all_plain(trials.thresholds))


def try_cuts(
    partition: Partition, region: Region, axis: Axis, thresholds: Floats, criterion: Criterion
) -> Trials:
    X, y = partition.contents(region)
    sides = side_counts(X[:, axis], y, thresholds, len(partition.points.class_names))
    return _scored(thresholds, np.array(sides, float), criterion)


def _scored(thresholds: Floats, sides: Floats, criterion: Criterion) -> Trials:
    impurities, gains = sides_and_gain(sides[0], sides[1], criterion)
    return Trials(thresholds, sides.swapaxes(0, 1), impurities.T, gains)


def shifts(partition: Partition, node: int, criterion: Criterion) -> Shifts:
    """Every stop that leaves points on both sides of the cut at `node`."""
    tree = partition.tree
    axis: Axis = 1 if tree.feature[node] else 0
    region = partition.region_under(node)
    X, y = partition.contents(region)
    trials = at_stops(partition, region, axis, criterion)
    if tree.threshold[node] not in trials.thresholds:
        places = np.union1d(trials.thresholds, [tree.threshold[node]])
        trials = try_cuts(partition, region, axis, places, criterion)
    divides = trials.counts.sum(axis=2).min(axis=1) > 0
    return Shifts(axis, region, trials.only(divides), X, y)


def gain_of(
    partition: Partition, region: Region, axis: Axis, threshold: float, criterion: Criterion
) -> float:
    return float(try_cuts(partition, region, axis, np.array([threshold]), criterion).gains[0])
