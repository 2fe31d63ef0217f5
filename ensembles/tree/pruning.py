"""Smaller trees inside a grown one. `gains` is how much each node's cut lowers the whole tree's
impurity: its own gain times its share of the rows, and 0 at a leaf."""

import heapq
from dataclasses import dataclass, replace

import numpy as np

from ensembles.arrays import Bools, Floats
from ensembles.tree import LEAF, Tree

# A limit within this share of a gain counts as equal to it.
_SAME = 1e-9


@dataclass(frozen=True, eq=False)
class PruningPath:
    """The `ccp_alpha` at which each branch goes, rising, and the leaves' impurity once it has."""

    ccp_alphas: Floats
    impurities: Floats

    def __getitem__(self, name: str) -> Floats:
        return {"ccp_alphas": self.ccp_alphas, "impurities": self.impurities}[name]


def gaining_enough(gains: Floats, least: float) -> Bools:
    return gains >= least * (1 - _SAME)


def best_first(tree: Tree, gains: Floats, allowed: Bools, n_leaves: int) -> Bools:
    """The cuts made by always cutting the leaf that gains most, until there are `n_leaves`."""
    chosen, waiting = np.zeros(tree.n_nodes, dtype=np.bool_), [(0.0, 0)]
    while waiting and n_leaves > 1:
        _, node = heapq.heappop(waiting)
        if allowed[node]:
            chosen[node], n_leaves = True, n_leaves - 1
            for child in int(tree.left[node]), int(tree.right[node]):
                heapq.heappush(waiting, (-gains[child], child))
    return chosen


def worth_their_cost(tree: Tree, gains: Floats, allowed: Bools, alpha: float) -> Bools:
    """The cuts of the smallest tree with the lowest impurity + alpha × leaves."""
    profit = np.zeros(tree.n_nodes)  # of the best branch under each node; 0 if that is a leaf
    for nodes in reversed(tree.cuts_by_level(np.array([0]))):
        below = profit[tree.left[nodes]] + profit[tree.right[nodes]]
        profit[nodes] = np.maximum(gains[nodes] - alpha * (1 + _SAME) + below, 0) * allowed[nodes]
    return profit > 0


def keep_cuts(tree: Tree, kept: Bools) -> Tree:
    """Every other cut becomes a leaf, and loses what hung from it."""
    reached = np.arange(tree.n_nodes) == 0
    for nodes in tree.cuts_by_level(np.array([0])):
        reached[tree.left[nodes]] = reached[tree.right[nodes]] = reached[nodes] & kept[nodes]
    number, is_cut = np.cumsum(reached, dtype=np.intp) - 1, kept & (tree.feature != LEAF)
    return replace(
        tree,
        feature=np.where(is_cut, tree.feature, LEAF),
        threshold=np.where(is_cut, tree.threshold, np.nan),
        left=np.where(is_cut, number[tree.left], LEAF),
        right=np.where(is_cut, number[tree.right], LEAF),
    )._only(np.flatnonzero(reached))


def pruning_path(tree: Tree, gains: Floats) -> PruningPath:
    """Again and again, remove the branch that gains least for each of its cuts."""
    standing = tree.feature != LEAF
    gained, n_cuts = tree.add_up(gains), tree.add_up(standing)
    left, right = tree.left.tolist(), tree.right.tolist()
    parent = {side[n]: n for n in np.flatnonzero(standing).tolist() for side in (left, right)}
    alphas, rises = [0.0], [float((tree.impurity * tree.weight)[~standing].sum() / tree.weight[0])]
    while standing[0]:
        per_cut = np.where(standing, gained / np.maximum(n_cuts, 1), np.inf)
        weakest = int(per_cut.argmin())
        alphas.append(max(per_cut[weakest], alphas[-1]))  # rounding must not make them fall
        rises.append(gained[weakest])
        branch, above = [weakest], weakest
        for node in branch:
            if standing[node]:
                standing[node] = False
                branch += left[node], right[node]
        while above:
            above = parent[above]
            gained[above] -= gained[weakest]
            n_cuts[above] -= n_cuts[weakest]
    return PruningPath(np.array(alphas), np.cumsum(rises))
