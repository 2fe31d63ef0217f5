"""Where the cuts are: each node's rows, sorted by each of its candidate features.

None of this depends on what the tree predicts. The sorted entries form a grid with one line per
candidate feature; along every line, a node's entries form one run, always in the same place.
"""

from dataclasses import dataclass

import numpy as np

from ensembles.arrays import Bools, Floats, Ints, Ranks, pick
from ensembles.growth.nodes import Nodes

# Features are searched in blocks of about this many (row, feature) pairs, so that the sums stay
# in the processor's cache and a wide table needs little memory. No result depends on it.
BLOCK_SIZE = 32_000
# About how many (row, feature) pairs `Table.layouts` may hold. No result depends on it.
_MOST_CACHED_PAIRS = 1_000_000


@dataclass(frozen=True)
class Layout:
    """Runs and cuts both come line by line, then node by node. Positions count along the grid."""

    order: Ints  # (n_lines, n_entries): the entries, by node and then by value
    edges: Ints  # (n_runs + 1,): where each run starts, and where the last one stops
    n_cuts: Ints  # (n_runs,)
    firsts: Ints  # the first cut of each run that has any
    position: Ints  # (n_cuts,): where each cut's left side ends
    node: Ints  # (n_cuts,)


@dataclass(frozen=True)
class Table:
    """The training rows, with each value's rank in its column: integers sort faster.

    If X has gaps, `ranks` holds every feature twice: all with NaN last, then all with NaN first.
    """

    X: Floats  # (n_rows, n_features)
    ranks: Ranks  # (n_features, n_rows); equal values share a rank
    # An optional cache of sorted nodes, for boosting, which meets the same ones round after round.
    layouts: dict[object, Layout] | None = None

    @classmethod
    def of(cls, X: Floats) -> "Table":
        # The narrower the ranks, the more of them stay in the processor's cache.
        narrow = np.uint16 if len(X) < 2**16 else np.uint32
        ranks = np.array([np.unique(each, return_inverse=True)[1].astype(narrow) for each in X.T])
        if (gaps := np.isnan(X.T)).any():
            ranks = np.concatenate([ranks, np.where(gaps, 0, ranks + 1)])
        return cls(np.ascontiguousarray(X), ranks)

    @property
    def has_gaps(self) -> bool:
        return bool(len(self.ranks) > self.X.shape[1])

    def lay_out(
        self, nodes: Nodes, features: Ints, min_samples_leaf: int = 1, classes: Ranks | None = None
    ) -> Layout:
        """The cuts of each node along its own features, (n_nodes, n_lines).

        Given the entries' `classes`, it may leave out the cuts inside a stretch of one class.
        """
        # Of a large table, a layout would be dropped before the next round could use it.
        if self.layouts is None or classes is not None or self.X.size > _MOST_CACHED_PAIRS // 4:
            return _lay_out(self, nodes, features, min_samples_leaf, classes)
        key = nodes.row.tobytes(), nodes.node.tobytes(), features.tobytes(), min_samples_leaf
        # Taken out and put back, so that the first in the dict is the one unused for longest.
        layout = self.layouts.pop(key, None) or _lay_out(self, nodes, features, min_samples_leaf)
        self.layouts[key] = layout
        largest_block = min(self.X.size, max(BLOCK_SIZE, len(self.X)))
        if len(self.layouts) * largest_block > _MOST_CACHED_PAIRS:
            del self.layouts[next(iter(self.layouts))]
        return layout


def in_blocks(features: Ints, n_entries: int) -> list[Ints]:
    """The columns of `features`, in order, as many at a time as fit in a block."""
    width = max(1, BLOCK_SIZE // n_entries)
    return [features[:, first : first + width] for first in range(0, features.shape[1], width)]


def _lay_out(
    table: Table, nodes: Nodes, features: Ints, min_samples_leaf: int, classes: Ranks | None = None
) -> Layout:
    order, is_cut = _sort_entries(table, nodes, features)
    # Where most values repeat, too few cuts would go to pay for the search.
    if classes is not None and 2 * np.count_nonzero(is_cut) > is_cut.size:
        in_order, marks = pick(classes, order).ravel(), is_cut.ravel()
        # Two neighbours of one class, neither of which shares its value with another entry.
        marks[1:-1] &= ~((in_order[1:-1] == in_order[2:]) & marks[:-2] & marks[2:])
    sizes = nodes.sizes
    run_sizes = np.concatenate([[0], *[sizes] * len(order)])
    edges = run_sizes.cumsum()

    if min_samples_leaf > 1:
        n_left = np.arange(1, len(nodes.row) + 1) - edges[: nodes.count].repeat(sizes)
        is_cut &= np.minimum(n_left, sizes.repeat(sizes) - n_left) >= min_samples_leaf
    is_cut.put(edges[1:] - 1, False)  # after a run's last entry comes another node
    (position,) = is_cut.ravel().nonzero()

    cuts_before = position.searchsorted(edges)
    n_cuts = cuts_before[1:] - cuts_before[:-1]
    node = np.arange(nodes.count)[np.newaxis].repeat(len(order), axis=0).repeat(n_cuts)
    return Layout(order, edges, n_cuts, cuts_before[n_cuts.nonzero()], position, node)


def _sort_entries(table: Table, nodes: Nodes, features: Ints) -> tuple[Ints, Bools]:
    """Sort by node, then by value, once per candidate feature; and mark each value's last entry."""
    n_rows, n_entries = len(table.X), len(nodes.row)
    cells = pick(features.T * n_rows, nodes.node, axis=1)
    cells += nodes.row
    # A key is node × n_rows + rank. It needs 64 bits even where an index has only 32.
    keys = cells.astype(np.int64, copy=False)
    np.add(pick(table.ranks, cells), np.multiply(nodes.node, n_rows, dtype=np.int64), out=keys)

    bits = n_entries.bit_length()
    if (nodes.count * n_rows).bit_length() + bits < 64:
        # Sorting is much faster than argsort, so each key carries its entry in its low bits.
        keys <<= bits
        keys |= np.arange(n_entries)
        keys.sort(axis=1)
        order = (keys & ((1 << bits) - 1)).astype(np.intp, copy=False)
        keys >>= bits
    else:
        order = np.argsort(keys, axis=1, kind="stable")
        keys = np.take_along_axis(keys, order, axis=1)

    value_changes = np.zeros(keys.shape, dtype=np.bool_)
    np.not_equal(keys[:, :-1], keys[:, 1:], out=value_changes[:, :-1])
    return order, value_changes
