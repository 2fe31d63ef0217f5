"""What becomes of the tree beneath a cut, at each place that the cut can be dragged to."""

import math

import numpy as np

from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.trials import Shifts
from ensembles.arrays import Bools, Ints
from ensembles.tree import LEAF

EMPTY = -1  # the class of a leaf that is left with no point


class Drag:
    def __init__(self, partition: Partition, node: int, options: Shifts) -> None:
        tree = partition.tree
        X, self._y, self._classes = options.X, options.y, tree.value.shape[1]
        self._places = len(options.trials.thresholds)
        self._children = partition.children
        self._sides = [partition.nodes_under(child) for child in self._children[node]]
        # Every point starts on the right, and changes side at the first place that passes it.
        self._passed = options.trials.thresholds.searchsorted(X[:, options.axis])
        # The leaf that it would reach on the left, and on the right.
        rows, starts = np.arange(2 * len(X)) % len(X), np.array(self._children[node]).repeat(len(X))
        self._reached = tree.descend(X, rows, starts).reshape(2, -1)

    def lost(self) -> tuple[list[int], Bools]:
        """The cuts beneath, and whether each has an empty side at each place, and so would go."""
        if all(len(side) == 1 for side in self._sides):
            return [], np.empty((self._places, 0), bool)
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
        # An extra class with no points comes first, so that an empty leaf ends as EMPTY.
        shape = self._places + 1, len(leaves), 1 + self._classes
        cells = np.array(leaves).searchsorted(self._reached) * shape[2] + (self._y + 1)
        joins, quits = cells + self._passed * (shape[1] * shape[2])
        size = math.prod(shape)
        changes = np.bincount(np.concatenate([cells[1], joins]), minlength=size)
        changes -= np.bincount(quits, minlength=size)
        return leaves, changes.reshape(shape)[:-1].cumsum(axis=0).argmax(axis=-1) - 1
