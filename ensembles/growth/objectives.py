"""What a tree tries to predict, in the terms that the split search needs.

The search knows nothing of classes or means. It adds up some statistics over each side of a
cut, and asks the objective for the loss of a side with those sums.
"""

from dataclasses import dataclass
from functools import reduce
from typing import Protocol

import numpy as np

from ensembles.arrays import Bools, Floats, Ints, pick
from ensembles.base.checks import check_choice
from ensembles.growth.nodes import Nodes
from ensembles.impurity import CRITERIA


class Objective(Protocol):
    @property
    def criterion(self) -> str:
        """The name of its impurity."""

    def values(self, nodes: Nodes) -> Floats:
        """What each node stores as its `Tree.value`: (n_nodes, n_outputs)."""

    def is_mixed(self, nodes: Nodes, values: Floats) -> Bools:
        """Whether each node has anything left to separate."""

    def classes(self, nodes: Nodes) -> Ints | None:
        """Each entry's class, if it has any."""

    def statistics(self, nodes: Nodes) -> Floats:
        """What each entry adds to its side of a cut: (n_statistics, n_entries)."""

    def loss(self, sums: Floats) -> Floats:
        """The loss of each side, from its sums (n_statistics, n_sides). Roughly 1 per row."""


@dataclass(frozen=True)
class ClassImpurity:
    """Classification: a side's loss is its number of rows times its impurity."""

    codes: Ints
    n_classes: int
    criterion: str

    def __post_init__(self) -> None:
        check_choice("criterion", self.criterion, CRITERIA)

    def values(self, nodes: Nodes) -> Floats:
        cell = nodes.node * self.n_classes + self.classes(nodes)
        counts = np.bincount(cell, nodes.weight, nodes.count * self.n_classes)
        return np.asarray(counts, dtype=np.float64).reshape(nodes.count, self.n_classes)

    def is_mixed(self, nodes: Nodes, values: Floats) -> Bools:
        mixed: Bools = np.sign(values) @ np.ones(self.n_classes) > 1  # classes present
        return mixed

    def classes(self, nodes: Nodes) -> Ints:
        return pick(self.codes, nodes.row)

    def statistics(self, nodes: Nodes) -> Floats:
        is_class: Bools = self.classes(nodes) == np.arange(self.n_classes)[:, np.newaxis]
        return is_class * nodes.weight

    def loss(self, sums: Floats) -> Floats:
        # The formulas of `impurity` multiplied through by n, which avoids most divisions.
        n: Floats = reduce(np.add, sums)  # line by line, however they lie in memory
        if self.criterion == "gini":
            squares: Floats = reduce(np.add, map(np.square, sums))
            return n - squares / n
        by_class: Floats = (sums * np.log2(np.where(sums > 0, sums, 1))).sum(axis=0)
        return n * np.log2(n) - by_class


@dataclass(frozen=True)
class SquaredError:
    """Regression: a side's loss is its summed squared distance to its own mean."""

    targets: Floats
    criterion = "squared_error"

    def values(self, nodes: Nodes) -> Floats:
        return _mean(nodes, self.targets[nodes.row])[:, np.newaxis]

    def variances(self, nodes: Nodes, values: Floats) -> Floats:
        with np.errstate(over="ignore", invalid="ignore"):  # a variance may pass any float
            return _mean(nodes, (self.targets[nodes.row] - values[:, 0][nodes.node]) ** 2)

    def is_mixed(self, nodes: Nodes, values: Floats) -> Bools:
        targets, example = self.targets[nodes.row], np.empty(nodes.count)
        example[nodes.node] = targets  # one target from each node, no matter which
        return np.bincount(nodes.node, targets != example[nodes.node]) > 0

    def classes(self, nodes: Nodes) -> None:
        return None

    def statistics(self, nodes: Nodes) -> Floats:
        # Centring and scaling a node's targets does not move its best cut. It keeps small
        # differences from being rounded away beside a large mean, and makes ties independent of
        # the target's unit.
        targets = self.targets[nodes.row]
        centred = targets - _mean(nodes, targets)[nodes.node]
        spread = _mean(nodes, np.abs(centred))
        scaled = centred / np.where(spread > 0, spread, 1)[nodes.node]
        return np.array([nodes.weight, nodes.weight * scaled])

    def loss(self, sums: Floats) -> Floats:
        # Σ (y − mean)² = Σ y² − (Σ y)² / n, and over both sides Σ y² is the same for every cut.
        loss: Floats = -(sums[1] ** 2) / sums[0]
        return loss


def _mean(nodes: Nodes, values: Floats) -> Floats:
    return nodes.total(nodes.weight * values) / nodes.total_weight
