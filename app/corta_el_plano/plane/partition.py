"""A tree seen on the plane: its leaves as numbered regions."""

import zlib
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from corta_el_plano.common.thresholds import with_plain_thresholds
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Floats, Ints
from ensembles.regions import boxes
from ensembles.tree import Tree

Box = tuple[tuple[float, float], tuple[float, float]]


@dataclass(frozen=True)
class Region:
    node: int
    number: int  # from 1, in the diagram's left-to-right order
    box: Box
    counts: tuple[int, ...]
    majority: int

    @property
    def size(self) -> int:
        return sum(self.counts)

    @property
    def mixed(self) -> bool:
        return max(self.counts) < self.size


class Partition:
    def __init__(self, points: PointSet, tree: Tree) -> None:
        self.points = points
        self.tree = with_plain_thresholds(tree, points.rulers.__getitem__)

    @cached_property
    def boxes(self) -> Floats:
        """Of every node, as (node, axis, low or high end)."""
        return boxes(self.tree, self.points.bounds)

    @cached_property
    def regions(self) -> dict[int, Region]:
        """By leaf, in order."""
        limits = self.boxes.tolist()
        counts, majority = self.tree.value.astype(int).tolist(), self.tree.majority.tolist()
        return {
            leaf: Region(leaf, number, _box(limits[leaf]), tuple(counts[leaf]), majority[leaf])
            for number, leaf in enumerate(self.tree.leaves(), start=1)
        }

    @cached_property
    def leaf_of_point(self) -> Ints:
        return self.tree.apply(self.points.X)

    @cached_property
    def misclassified(self) -> NDArray[np.bool_]:
        return np.not_equal(self.tree.predict(self.points.X), self.points.y)

    @property
    def mixed(self) -> list[Region]:
        return [region for region in self.regions.values() if region.mixed]

    @property
    def lone(self) -> list[Region]:
        """The regions that hold a single point."""
        return [region for region in self.regions.values() if region.size == 1]

    def region_at(self, x: float, y: float) -> Region:
        return self.regions[self.tree.path(np.array([x, y]))[-1]]

    def contents(self, region: Region) -> tuple[Floats, Ints]:
        inside = self.leaf_of_point == region.node
        return self.points.X[inside], self.points.y[inside]

    def fingerprint(self, region: Region) -> int:
        """Equal for regions that hold the same points, however they were cut out."""
        return zlib.crc32(np.packbits(self.leaf_of_point == region.node).tobytes())


def _box(limits: list[list[float]]) -> Box:
    (left, right), (bottom, top) = limits
    return (left, right), (bottom, top)
