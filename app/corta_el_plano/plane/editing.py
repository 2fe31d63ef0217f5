"""Changing a cut that is already made, and what becomes of the cuts beneath it."""

from dataclasses import replace

import numpy as np

from corta_el_plano.plane.points import PointSet
from ensembles.tree import LEAF, Tree

# The new tree, and the nodes of the old one whose cuts it keeps, in order.
Edited = tuple[Tree, list[int]]


def cuts_in_order(tree: Tree) -> list[int]:
    """The nodes that hold a cut, from the oldest cut to the newest."""
    inner = np.flatnonzero(tree.feature != LEAF)
    nodes: list[int] = inner[tree.left[inner].argsort()].tolist()
    return nodes


def is_cut(tree: Tree, node: int) -> bool:
    return node < tree.n_nodes and bool(tree.feature[node] != LEAF)


def shifted(points: PointSet, tree: Tree, node: int, threshold: float) -> Edited:
    """A cut beneath that is left with an empty side goes, and its other side takes its place."""
    thresholds = tree.threshold.copy()
    thresholds[node] = threshold
    moved = _counted(points, replace(tree, threshold=thresholds))
    if not (moved.weight[tree.left[node]] and moved.weight[tree.right[node]]):
        raise ValueError(f"a cut at {threshold} leaves one side empty")
    return _renumbered(moved)


def carried_over(points: PointSet, tree: Tree) -> Edited:
    """A tree that was fitted on other points, without the cuts that divide none of these."""
    return _renumbered(_counted(points, tree))


def removed(tree: Tree, node: int) -> Edited:
    """Without that cut and all those beneath it."""
    return _renumbered(tree, stop_at=node)


def _counted(points: PointSet, tree: Tree) -> Tree:
    counts = np.zeros((tree.n_nodes, len(points.class_names)))
    np.add.at(counts, (tree.apply(points.X), points.y), 1)
    counts = tree.add_up(counts)
    return replace(tree, value=counts, weight=counts.sum(axis=1))


def _renumbered(tree: Tree, stop_at: int | None = None) -> Edited:
    """Make the cuts again in their order, but for those that divide nothing."""
    places = {0: 0}  # each old node's new number
    sources, kept = [0], []
    for node in cuts_in_order(tree):
        if node not in places or node == stop_at:
            continue
        sides = [int(side) for side in (tree.left[node], tree.right[node]) if tree.weight[side]]
        if len(sides) == 1:
            places[sides[0]] = places[node]
        else:
            places |= {side: len(sources) + offset for offset, side in enumerate(sides)}
            sources += sides
            kept.append(node)

    feature, left, right = np.full((3, len(sources)), LEAF, dtype=np.intp)
    threshold = np.full(len(sources), np.nan)
    at = [places[node] for node in kept]
    feature[at], threshold[at] = tree.feature[kept], tree.threshold[kept]
    left[at], right[at] = np.arange(1, len(sources), 2), np.arange(2, len(sources), 2)
    return Tree(feature, threshold, left, right, tree.value[sources], tree.weight[sources]), kept
