"""The one split search: the best cut of many nodes at once.

For each node and each of its candidate features:

1. sort the node's rows by the feature;
2. keep a running sum of the objective's statistics (for classes, their counts);
3. wherever the value changes there is a cut, and the running sum describes its left side;
4. the cut whose two sides lose least wins.
"""

from dataclasses import dataclass

import numpy as np

from ensembles.arrays import Bools, Floats, Ints
from ensembles.nodes import Nodes
from ensembles.objectives import Objective
from ensembles.tree import LEAF

# Gains this close count as equal, so that rounding never decides between two cuts.
TIE_TOLERANCE = 1e-12
# About how many (row, feature) pairs a table keeps sorted. No result depends on it.
_MEMORY = 1_000_000


@dataclass(frozen=True)
class Table:
    """The training rows, with each value's rank in its column: integers sort faster."""

    X: Floats  # (n_rows, n_features)
    ranks: Ints  # (n_features, n_rows); equal values share a rank
    # Boosting meets the same nodes round after round. Given a dict, it sorts them only once.
    layouts: "dict[object, _Layout] | None" = None

    @classmethod
    def of(cls, X: Floats) -> "Table":
        ranks = [np.unique(column, return_inverse=True)[1] for column in X.T]
        return cls(np.ascontiguousarray(X), np.array(ranks))


@dataclass(frozen=True)
class Candidates:
    """Possible cuts. A node's cuts come by candidate feature, then by rising threshold."""

    node: Ints  # (n_cuts,)
    left: Floats  # (n_statistics, n_cuts): the sums over each side
    right: Floats
    position: Ints  # (n_cuts,): where in the flattened `order` the left side ends
    order: Ints  # (n_candidate_features, n_entries): the entries, by node and then by value


@dataclass(frozen=True)
class _Layout:
    """Where the cuts are, which does not depend on what the tree predicts."""

    order: Ints  # these three as in `Candidates`
    node: Ints
    position: Ints
    start: Ints  # (n_cuts,): where in the flattened `order` the left side starts
    stop: Ints  # and one past where the right side ends


def best_cuts(
    table: Table, objective: Objective, nodes: Nodes, features: Ints, min_samples_leaf: int = 1
) -> tuple[Ints, Floats]:
    """Each node's best feature and threshold; -1 and NaN where it has no cut.

    `features` is (n_nodes, n_candidate_features). A tie goes to the feature listed first, then
    to the lowest threshold. A cut that gains nothing is still a cut: XOR needs one.
    """
    cuts = list_cuts(table, nodes, features, objective.statistics(nodes), min_samples_leaf)
    loss = objective.loss(cuts.left) + objective.loss(cuts.right)
    # A gain is a loss per row, so the tolerance grows with the node.
    winners = _first_lowest(loss, cuts.node, TIE_TOLERANCE * nodes.total_weight)

    feature, threshold = np.full(nodes.count, LEAF), np.full(nodes.count, np.nan)
    found = cuts.node[winners]
    feature[found], threshold[found] = locate(table, nodes, features, cuts, winners)
    return feature, threshold


def list_cuts(
    table: Table, nodes: Nodes, features: Ints, statistics: Floats, min_samples_leaf: int = 1
) -> Candidates:
    """Every cut of every node along its candidate features, with the sums on both sides."""
    layout = _recall_layout(table, nodes, features, min_samples_leaf)
    order = layout.order

    # One running sum crosses all runs; a side's sum is the difference between its two ends.
    running = np.empty((len(statistics), order.size + 1))
    running[:, 0] = 0
    for statistic, sums in zip(statistics, running, strict=True):
        statistic.take(order).cumsum(out=sums[1:])
    at_cut = running.take(layout.position + 1, axis=1)
    left = at_cut - running.take(layout.start, axis=1)
    right = running.take(layout.stop, axis=1) - at_cut
    return Candidates(layout.node, left, right, layout.position, order)


def locate(
    table: Table, nodes: Nodes, features: Ints, cuts: Candidates, chosen: Ints
) -> tuple[Ints, Floats]:
    """The feature and the threshold of some of the cuts."""
    position = cuts.position[chosen]
    feature = features[cuts.node[chosen], position // len(nodes.row)]
    below = table.X[nodes.row[cuts.order.take(position)], feature]
    above = table.X[nodes.row[cuts.order.take(position + 1)], feature]
    return feature, midpoint(below, above)


def midpoint(below: Floats, above: Floats) -> Floats:
    """A threshold with `below` on its left and `above` on its right."""
    middle = below / 2 + above / 2  # halved first, since the sum can overflow
    # Between neighbouring floats the middle may round up, which would send both left.
    return np.where(middle < above, middle, below)


def _recall_layout(table: Table, nodes: Nodes, features: Ints, min_samples_leaf: int) -> _Layout:
    if table.layouts is None:
        return _lay_out(table, nodes, features, min_samples_leaf)
    key = nodes.row.tobytes(), nodes.node.tobytes(), features.tobytes(), min_samples_leaf
    # Taken out and put back, so that the first in the dict is the one unused for longest.
    layout = table.layouts.pop(key, None) or _lay_out(table, nodes, features, min_samples_leaf)
    table.layouts[key] = layout
    if len(table.layouts) * table.X.size > _MEMORY:
        del table.layouts[next(iter(table.layouts))]
    return layout


def _lay_out(table: Table, nodes: Nodes, features: Ints, min_samples_leaf: int) -> _Layout:
    order, value_changes = _sort_entries(table, nodes, features)

    # Along each line of `order`, a node's entries form one run, always in the same place.
    sizes = nodes.sizes()
    ends = sizes.cumsum()
    node_at = np.arange(nodes.count).repeat(sizes)
    n_left = np.arange(1, len(node_at) + 1) - (ends - sizes)[node_at]
    has_room = (n_left >= min_samples_leaf) & (sizes[node_at] - n_left >= min_samples_leaf)
    position = np.flatnonzero(value_changes & has_room)
    place = position % len(node_at)
    node = node_at[place]
    start = position + 1 - n_left[place]
    return _Layout(order, node, position, start, start + sizes[node])


def _sort_entries(table: Table, nodes: Nodes, features: Ints) -> tuple[Ints, Bools]:
    """Sort by node, then by value, once per candidate feature; and mark each value's last entry."""
    n_rows, n_entries = len(table.X), len(nodes.row)
    keys = (features.T * n_rows).take(nodes.node, axis=1)
    keys += nodes.row
    keys = table.ranks.take(keys)
    keys += nodes.node * n_rows

    bits = n_entries.bit_length()
    if (nodes.count * n_rows).bit_length() + bits < 64:
        # Sorting is much faster than argsort, so each key carries its entry in its low bits.
        keys <<= bits
        keys |= np.arange(n_entries)
        keys.sort(axis=1)
        order = keys & ((1 << bits) - 1)
        keys >>= bits
    else:
        order = np.argsort(keys, axis=1, kind="stable")
        keys = np.take_along_axis(keys, order, axis=1)

    value_changes = np.zeros(keys.shape, dtype=np.bool_)
    np.not_equal(keys[:, :-1], keys[:, 1:], out=value_changes[:, :-1])
    return order, value_changes


def _first_lowest(loss: Floats, node: Ints, tolerance: Floats) -> Ints:
    """For each node that has cuts, the first one within its tolerance of its lowest loss."""
    lowest = np.full(len(tolerance), np.inf)
    np.minimum.at(lowest, node, loss)
    (tied,) = (loss <= (lowest + tolerance)[node]).nonzero()
    first = np.full(len(tolerance), len(loss))
    np.minimum.at(first, node[tied], tied)
    return first[first < len(loss)]
