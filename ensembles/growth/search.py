"""The one split search: the best cut of many nodes at once.

For each node and each of its candidate features:

1. sort the node's rows by the feature (`layout` does that);
2. keep a running sum of the objective's statistics (for classes, their counts);
3. wherever the value changes there is a cut, and the running sum describes its left side;
4. the cut whose two sides have the lowest total loss wins.
"""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ensembles.arrays import Floats, Ints, pick
from ensembles.growth.layout import Layout, Table, in_blocks
from ensembles.growth.nodes import Nodes
from ensembles.growth.objectives import Objective
from ensembles.ties import TIE_TOLERANCE
from ensembles.tree import LEAF

NO_CUT = np.full((3, 1), LEAF)


def best_cuts(
    table: Table,
    objective: Objective,
    nodes: Nodes,
    features: Ints,
    min_samples_leaf: int = 1,
    least_share: Floats | None = None,
) -> Ints:
    """Each node's best cut, as `locate` describes it: (3, n_nodes), all -1 where it has no cut.

    `features` is (n_nodes, n_candidate_features). A tie goes to the feature listed first, then
    to the lowest threshold. A cut that gains nothing is still a cut: XOR needs one.
    `least_share` is the share of each node's weight that both sides must have.
    """
    statistics = objective.statistics(nodes)
    classes = objective.classes(nodes)
    # Weights other than repeats have been scaled to below 1: see `Nodes.rescaled`.
    are_counts = classes is not None and nodes.weight.min() >= 1
    pairs = _in_pairs(statistics, are_counts)
    # The tolerance is for gains, which are per row. These losses are sums over a node's rows.
    tolerance = TIE_TOLERANCE * nodes.total_weight
    lowest = np.full(nodes.count, np.inf)
    finalists = []  # the cuts that tie with their node's lowest loss so far
    # A cut inside a stretch of one class is worse than one at an end of it (Fayyad and Irani).
    # But a limit may rule that end out, and very light rows may make the two a tie.
    if not are_counts or min_samples_leaf > 1 or least_share is not None:
        classes = None
    for block in in_blocks(features, len(nodes.row)):
        cuts = table.lay_out(nodes, block, min_samples_leaf, classes)
        left, right = _side_sums(cuts, pairs, len(statistics))
        loss = objective.loss(left)
        loss += objective.loss(right)
        if least_share is not None:
            (lighter,) = np.minimum(*side_sums(cuts, nodes.weight[np.newaxis]))
            loss[lighter < (least_share * nodes.total_weight - tolerance)[cuts.node]] = np.inf
        np.minimum.at(lowest, cuts.node[cuts.firsts], np.minimum.reduceat(loss, cuts.firsts))
        (tied,) = (loss <= pick(lowest + tolerance, cuts.node)).nonzero()
        finalists.append((cuts.node[tied], loss[tied], locate(nodes, block, cuts, tied)))

    node, loss, found = finalists[0]
    if len(finalists) > 1:
        node, loss, found = (np.concatenate(part, axis=-1) for part in zip(*finalists, strict=True))
    (tied,) = ((loss <= (lowest + tolerance)[node]) & (loss < np.inf)).nonzero()
    winner = np.full(nodes.count, len(node))  # points at NO_CUT, appended below
    np.minimum.at(winner, node[tied], tied)
    return np.concatenate([found, NO_CUT], axis=1).take(winner, axis=1)


def side_sums(cuts: Layout, statistics: Floats) -> tuple[Floats, Floats]:
    """The sums of the entries' statistics left and right of every cut: (n_statistics, n_cuts)."""
    return _side_sums(cuts, _in_pairs(statistics), len(statistics))


def _side_sums(cuts: Layout, pairs: NDArray[Any], n_statistics: int) -> tuple[Floats, Floats]:
    # One running sum crosses all runs; a side's sum is the difference between its two ends.
    running = np.empty((len(pairs), cuts.order.size + 1), dtype=pairs.dtype)
    running[:, 0] = 0
    pick(pairs, cuts.order.ravel(), axis=1).cumsum(axis=1, out=running[:, 1:])
    at_edge = running.take(cuts.edges, axis=1)
    left = pick(running, cuts.position + 1, axis=1)
    right = at_edge[:, 1:].repeat(cuts.n_cuts, axis=1)
    right -= left
    left -= at_edge[:, :-1].repeat(cuts.n_cuts, axis=1)
    return _apart(left, n_statistics), _apart(right, n_statistics)


def _in_pairs(lines: Floats, are_counts: bool = False) -> NDArray[Any]:
    """Two lines as the two halves of one, which NumPy moves and adds nearly as fast: complex
    numbers or, for counts, integers, whose running sum is several times quicker."""
    part, pair = (np.int32, np.int64) if are_counts else (np.float64, np.complex128)
    half = (len(lines) + 1) // 2
    halves = np.zeros((half, lines.shape[1], 2), part)
    halves[..., 0], halves[: len(lines) - half, :, 1] = lines[:half], lines[half:]
    return halves.view(pair)[..., 0]


def _apart(pairs: NDArray[Any], n_lines: int) -> Floats:
    part = np.int32 if pairs.dtype == np.int64 else np.float64
    halves: NDArray[Any] = pairs[..., np.newaxis].view(part)
    if n_lines == 2:  # the usual case
        return np.asarray(halves[0].T, dtype=np.float64)
    return np.concatenate([halves[..., 0], halves[: n_lines - len(pairs), :, 1]], dtype=np.float64)


def locate(nodes: Nodes, features: Ints, cuts: Layout, chosen: Ints) -> Ints:
    """Some of the cuts, (3, n_chosen): their feature, the row just below and the row just above."""
    position = cuts.position[chosen]
    feature = features[cuts.node[chosen], position // len(nodes.row)]
    below, above = cuts.order.take(position), cuts.order.take(position + 1)
    return np.array([feature, nodes.row[below], nodes.row[above]])


def thresholds_of(X: Floats, located: Ints) -> Floats:
    """The threshold of each located cut; NaN where there is no cut."""
    feature, below, above = located
    return np.where(feature == LEAF, np.nan, midpoint(X[below, feature], X[above, feature]))


def midpoint(below: Floats, above: Floats) -> Floats:
    """A threshold with `below` on its left and `above` on its right."""
    middle = below / 2 + above / 2  # halved first, since the sum can overflow
    # Between neighbouring floats the middle may round up, which would send both left.
    return np.where(middle < above, middle, below)
