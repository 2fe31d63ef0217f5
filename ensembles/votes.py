"""How trees vote, and who wins."""

from collections.abc import Iterator, Sequence

import numpy as np

from ensembles.arrays import Bools, Floats, Ints
from ensembles.checks import check_choice
from ensembles.tree import Tree, stack

VOTING = ("soft", "hard")

# Sums of probabilities this close are a tie; they differ only by rounding.
_TIE_TOLERANCE = 1e-10
# About how many (tree, row) pairs walk down together.
_BATCH_SIZE = 50_000


def ballots(counts: Floats, voting: str) -> Floats:
    """The vote of leaves with these class counts, (n_leaves, n_classes). Each adds up to 1.

    A hard vote goes whole to the majority class; a soft one is shared like the leaf's rows.
    """
    check_choice("voting", voting, VOTING)
    if voting == "soft":
        shares: Floats = counts / counts.sum(axis=1, keepdims=True)
        return shares
    is_majority = counts.argmax(axis=1)[:, np.newaxis] == np.arange(counts.shape[1])
    return np.asarray(is_majority, dtype=np.float64)


def cast_votes(trees: Sequence[Tree], X: Floats, voting: str) -> Iterator[Floats]:
    """Each tree's vote on the rows of X in turn: (n_rows, n_classes)."""
    per_batch = max(1, _BATCH_SIZE // len(X))
    for first in range(0, len(trees), per_batch):
        nodes, roots = stack(trees[first : first + per_batch])
        leaves = nodes.descend(X, np.tile(np.arange(len(X)), len(roots)), roots.repeat(len(X)))
        yield from ballots(nodes.value, voting).take(leaves.reshape(len(roots), len(X)), axis=0)


def out_of_bag_shares(trees: Sequence[Tree], X: Floats, left_out: Bools, voting: str) -> Floats:
    """Each row's vote among the trees that left it out, (n_trees, n_rows); NaN if none did."""
    total = np.zeros((len(X), trees[0].value.shape[1]))
    for vote, is_left_out in zip(cast_votes(trees, X, voting), left_out, strict=True):
        total += vote * is_left_out[:, np.newaxis]
    n_voters = left_out.sum(axis=0)[:, np.newaxis]
    return total / np.where(n_voters > 0, n_voters, np.nan)


def winners(votes: Floats) -> Ints:
    """The class with most votes along the last axis; on a tie, the lowest."""
    best: Ints = np.argmax(votes >= votes.max(axis=-1, keepdims=True) - _TIE_TOLERANCE, axis=-1)
    return best
