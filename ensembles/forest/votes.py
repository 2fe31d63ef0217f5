"""How trees vote, on any rows or only on those that their samples left out."""

from collections.abc import Iterator, Sequence
from functools import reduce

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Bools, Floats, Ints, pick
from ensembles.base.checks import check_choice
from ensembles.ties import winners
from ensembles.tree import Tree, stack
from ensembles.tree.missing import ready_for

VOTING = ("soft", "hard")

# About how many (tree, row) pairs are sent down the trees in one call.
_BATCH_SIZE = 50_000
# A row goes down at least this many trees at once, while its values are in the processor's cache.
_FEWEST_TREES = 5


def ballots(counts: Floats, voting: str) -> Floats:
    """The vote of leaves with these class counts, (n_leaves, n_classes). Each adds up to 1.

    A hard vote goes whole to the majority class; a soft one is shared like the leaf's rows.
    """
    check_choice("voting", voting, VOTING)
    if voting == "soft":
        shares: Floats = counts / reduce(np.add, counts.T)[:, np.newaxis]  # `sum` is slower here
        return shares
    is_majority = winners(counts)[:, np.newaxis] == np.arange(counts.shape[1])
    return np.asarray(is_majority, dtype=np.float64)


def cast_votes(trees: Sequence[Tree], X: Floats, voting: str | None) -> Iterator[Floats]:
    """Each tree's vote on the rows of X in turn: (n_rows, n_classes).

    With no `voting`, its leaves' own values: a regression tree's means, (n_rows, 1).
    """
    X = np.ascontiguousarray(X)
    trees, per_batch = ready_for(X, trees), max(_FEWEST_TREES, _BATCH_SIZE // len(X))
    per_block = min(len(X), _BATCH_SIZE // _FEWEST_TREES)
    for first in range(0, len(trees), per_batch):
        nodes, roots = stack(trees[first : first + per_batch])
        rows, starts = np.arange(per_block).repeat(len(roots)), np.tile(roots, per_block)
        leaves = np.empty((len(roots), len(X)), dtype=np.intp)
        for top in range(0, len(X), per_block):
            block = X[top : top + per_block]
            pairs = slice(len(block) * len(roots))
            reached = nodes.descend(block, rows[pairs], starts[pairs])
            leaves[:, top : top + per_block] = reached.reshape(len(block), -1).T
        votes = nodes.value if voting is None else ballots(nodes.value, voting)
        yield from (pick(votes, each, axis=0) for each in leaves)


def out_of_bag_shares(
    trees: Sequence[Tree], X: Floats, left_out: Bools, voting: str | None
) -> Floats:
    """Each row's vote among the trees that left it out, (n_trees, n_rows); NaN if none did."""
    total = np.zeros((len(X), trees[0].value.shape[1]))
    for vote, is_left_out in zip(cast_votes(trees, X, voting), left_out, strict=True):
        total += vote * is_left_out[:, np.newaxis]
    n_voters = left_out.sum(axis=0)[:, np.newaxis]
    return total / np.where(n_voters > 0, n_voters, np.nan)


def staged_out_of_bag(votes: Floats, left_out: Bools, codes: Ints) -> tuple[Floats, Floats]:
    """The out-of-bag accuracy and coverage of the first tree, of the first two, and so on.

    `votes` is (n_trees, n_rows, n_classes) on the training rows. Coverage is the share of rows
    that some tree left out. Accuracy counts only those, and is NaN while there are none.
    """
    covered = np.logical_or.accumulate(left_out)
    predicted = winners((votes * left_out[..., np.newaxis]).cumsum(axis=0))
    n_right, n_covered = ((predicted == codes) & covered).sum(axis=1), covered.sum(axis=1)
    return n_right / np.where(n_covered > 0, n_covered, np.nan), covered.mean(axis=1)


def count_votes(predictions: ArrayLike, n_classes: int) -> Floats:
    """From each voter's classes, (n_voters, n_rows), to each row's votes, (n_rows, n_classes)."""
    votes: Floats = np.eye(n_classes).take(np.asarray(predictions), axis=0).sum(axis=0)
    return votes
