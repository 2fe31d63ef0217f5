"""What becomes of the tree beneath a cut, at each place that the cut can be dragged to."""

import math

import numpy as np

from corta_el_plano.plane.trials import Shifts
from ensembles.arrays import Bools, Ints
from ensembles.ties import winners
from ensembles.tree import LEAF, Tree

EMPTY = -1  # the class of a leaf that is left with no point


class Drag:
    def __init__(self, tree: Tree, node: int, options: Shifts) -> None:
        X, self._y, self._classes = options.X, options.y, tree.value.shape[1]
        self._places = len(options.trials.thresholds)
        self._children = list(zip(tree.left.tolist(), tree.right.tolist(), strict=True))
        self._sides = [self._under(child) for child in self._children[node]]
        # Every point starts on the right, and changes side at the first place that passes it.
        self._passed = options.trials.thresholds.searchsorted(X[:, options.axis])
        # The leaf that it would reach on the left, and on the right.
        rows, starts = np.arange(2 * len(X)) % len(X), np.repeat(self._children[node], len(X))
        self._reached = tree.descend(X, rows, starts).reshape(2, -1)

    def lost(self) -> tuple[list[int], Bools]:
        """The cuts beneath, and whether each has an empty side at each place, and so would go."""
        # A leaf on the left has points from some place on, and one on the right up to some place.
        # With the right's places negated, both have them from their lowest number on.
        lowest = np.full(len(self._children), self._places + 1)
        np.minimum.at(lowest, self._reached[0], self._passed)
        np.minimum.at(lowest, self._reached[1], 1 - self._passed)
        since, needs = lowest.tolist(), {}
        for sign, nodes in zip((1, -1), self._sides, strict=True):
            for node in reversed(nodes):
                left, right = self._children[node]
                if left != LEAF:
                    since[node], both = sorted((since[left], since[right]))
                    needs[node] = sign, both
        cuts = sorted(needs)
        signs, first = np.array([needs[cut] for cut in cuts]).reshape(-1, 2).T
        return cuts, np.arange(self._places)[:, np.newaxis] * signs < first

    def majorities(self) -> tuple[list[int], Ints]:
        """The leaves beneath, and their classes at each place."""
        leaves = sorted(at for side in self._sides for at in side if self._children[at][0] == LEAF)
        left, right = np.searchsorted(leaves, self._reached)
        shape = self._places + 1, len(leaves), self._classes

        def counted(place: Ints | int, leaf: Ints) -> Ints:
            cells = (place * shape[1] + leaf) * shape[2] + self._y
            return np.bincount(cells, minlength=math.prod(shape)).reshape(shape)

        changes = counted(0, right) - counted(self._passed, right) + counted(self._passed, left)
        counts = changes[:-1].cumsum(axis=0)
        return leaves, np.where(counts.any(axis=-1), winners(counts), EMPTY)

    def _under(self, top: int) -> list[int]:
        """It and the nodes beneath it, each before its children."""
        nodes = [top]
        for node in nodes:
            nodes += [child for child in self._children[node] if child != LEAF]
        return nodes
