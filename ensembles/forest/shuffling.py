"""A forest's vote with some columns shuffled, without sending every row down every tree again.

Shuffling changes nothing above the first question about those columns, so a row sets out from
there. Where its way to a leaf has no such question, its vote stays as it was.
"""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ensembles.arrays import Floats, Ints, pick
from ensembles.forest.votes import ballots
from ensembles.tree import LEAF, Tree


def shuffled_votes(
    nodes: Tree, roots: Ints, X: Floats, voting: str | None, columns: list[int], orders: Ints
) -> Iterator[Floats]:
    """The mean vote of a `stack` of trees, with these columns of X in each order in turn."""
    votes = nodes.value if voting is None else ballots(nodes.value, voting)

    def added_up(rows: Ints, leaves: Ints) -> Floats:
        return np.transpose([np.bincount(rows, pick(each, leaves), len(X)) for each in votes.T])

    asks = np.isin(nodes.feature, columns)
    above = replace(
        nodes,
        feature=np.where(asks, LEAF, nodes.feature),
        threshold=np.where(asks, np.nan, nodes.threshold),
    )
    rows = np.tile(np.arange(len(X)), len(roots))
    stops = above.descend(X, rows, roots.repeat(len(X)))
    goes_on = asks[stops]
    settled = added_up(rows[~goes_on], stops[~goes_on])

    # Either answer leads to the same next stop in every order, and that is often a leaf.
    rows, stops, shuffled = rows[goes_on], stops[goes_on], X.copy()
    children = np.column_stack([nodes.right[stops], nodes.left[stops]]).ravel()
    following = above.descend(X, rows.repeat(2), children)
    cells, if_right = rows * X.shape[1] + nodes.feature[stops], 2 * np.arange(len(rows))
    for order in orders:
        shuffled[:, columns] = X[:, columns][order]
        at = pick(following, if_right + nodes._goes_left(stops, pick(shuffled, cells)))
        (more,) = pick(asks, at).nonzero()
        at[more] = nodes.descend(shuffled, pick(rows, more), pick(at, more))
        yield (settled + added_up(rows, at)) / len(roots)
