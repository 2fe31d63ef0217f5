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
from ensembles.tree import LEAF, Tree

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
        self._rows: dict[int, Ints] = {}

    @cached_property
    def boxes(self) -> Floats:
        """Of every node, as (node, axis, low or high end)."""
        return boxes(self.tree, self.points.bounds)

    @cached_property
    def regions(self) -> dict[int, Region]:
        """By leaf, in order."""
        limits = self.boxes.tolist()
        counts, majority = self.tree.value.astype(int).tolist(), self._majority.tolist()
        return {
            leaf: Region(leaf, number, _box(limits[leaf]), tuple(counts[leaf]), majority[leaf])
            for number, leaf in enumerate(self.tree.leaves(), start=1)
        }

    @cached_property
    def children(self) -> list[tuple[int, int]]:
        return list(zip(self.tree.left.tolist(), self.tree.right.tolist(), strict=True))

    def nodes_under(self, top: int) -> list[int]:
        """It and the nodes beneath it, each before its children."""
        nodes = [top]
        for node in nodes:
            if self.children[node][0] != LEAF:
                nodes += self.children[node]
        return nodes

    @cached_property
    def leaf_of_point(self) -> Ints:
        return self.tree.apply(self.points.X)

    @cached_property
    def verdicts(self) -> Ints:
        """The class that each point is given."""
        return self._majority[self.leaf_of_point]

    @cached_property
    def misclassified(self) -> NDArray[np.bool_]:
        return np.not_equal(self.verdicts, self.points.y)

    @cached_property
    def _majority(self) -> Ints:
        return self.tree.majority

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
        if region.node not in self._rows:
            is_under = np.zeros(self.tree.n_nodes, bool)
            is_under[self.nodes_under(region.node)] = True
            self._rows[region.node] = is_under[self.leaf_of_point].nonzero()[0]
        rows = self._rows[region.node]
        return self.points.X.take(rows, axis=0), self.points.y[rows]

    def region_under(self, node: int) -> Region:
        """All that a cut divides, as if it were not made. It has no number."""
        counts, box = self.tree.value[node].astype(int).tolist(), _box(self.boxes[node].tolist())
        return Region(node, 0, box, tuple(counts), counts.index(max(counts)))

    def fingerprint(self, region: Region) -> int:
        """Equal for regions that hold the same points, however they were cut out."""
        return zlib.crc32(np.packbits(self.leaf_of_point == region.node).tobytes())


def _box(limits: list[list[float]]) -> Box:
    (left, right), (bottom, top) = limits
    return (left, right), (bottom, top)
