"""Greedy growth: give every mixed leaf its best cut, one level at a time, in many trees at once."""

from dataclasses import dataclass, replace
from itertools import pairwise
from math import ceil

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints, Seeds
from ensembles.base.checks import as_column, as_table
from ensembles.base.draws import child_seeds, shuffled_features
from ensembles.growth import gaps
from ensembles.growth.layout import Table
from ensembles.growth.nodes import Nodes
from ensembles.growth.objectives import ClassImpurity, Objective, SquaredError
from ensembles.growth.search import NO_CUT, best_cuts, thresholds_of
from ensembles.tree import LEAF, Tree, pruning
from ensembles.tree.importance import cut_gains
from ensembles.tree.missing import TreeWithMissing

# Trees grow together up to about this many (row, candidate feature) pairs: enough to spread the
# cost of each NumPy call, few enough to stay in the processor's cache. No result depends on it.
BATCH_SIZE = 150_000
# Drawing features reads every column, so a batch also holds up to about this many table cells.
_BATCH_VALUES = 3_000_000


@dataclass(frozen=True)
class Rules:
    """When a node may be cut, and along which features. None means no limit."""

    max_depth: int | None = None
    min_samples_leaf: int = 1  # distinct rows, however often each was drawn
    max_features: int | None = None
    feature_draw: str = "split"  # or "tree": one draw serves all of a tree's nodes
    min_samples_split: int = 2  # distinct rows too
    min_weight_fraction_leaf: float = 0.0
    # These three compare gains, so they are applied to the grown tree.
    max_leaf_nodes: int | None = None
    min_impurity_decrease: float = 0.0
    ccp_alpha: float = 0.0

    @property
    def trims(self) -> bool:
        return bool(self.max_leaf_nodes or self.min_impurity_decrease or self.ccp_alpha)


def grow_trees(
    table: Table, objective: Objective, repeats: Ints | Floats, seeds: Seeds, rules: Rules
) -> list[Tree]:
    """One tree per seed. `repeats[t, i]` is how much tree t counts row i."""
    n_rows, n_features = table.X.shape
    n_pairs = n_rows * (rules.max_features or n_features)
    usual = max(1, min(BATCH_SIZE // n_pairs, _BATCH_VALUES // table.X.size))
    # A few trees left over join the others, since a small batch makes as many calls as a full one.
    per_batch = ceil(len(seeds) / max(1, round(len(seeds) / usual)))
    trees = []
    for first in range(0, len(seeds), per_batch):
        batch = slice(first, first + per_batch)
        roots, weighted = Nodes.roots(repeats[batch]), repeats.dtype.kind == "f"
        trees += _one_tree_per_root(
            *_grow(table, objective, roots, seeds[batch], rules, weighted=weighted)
        )
    return [_trim(tree, objective.criterion, rules) for tree in trees] if rules.trims else trees


def grow_tree(
    table: Table, objective: Objective, seed: Seeds, rules: Rules, weights: Floats | None = None
) -> tuple[Tree, Ints]:
    """One tree that counts every row once, or by its weight, and the leaf that each lands in."""
    n_rows = len(table.X)
    if weights is not None or rules.trims:
        counts = np.ones(n_rows, dtype=np.intp) if weights is None else weights
        (tree,) = grow_trees(table, objective, counts[np.newaxis], seed, rules)
        return tree, tree.apply(table.X)
    root = Nodes(np.arange(n_rows), np.zeros(n_rows, dtype=np.intp), np.ones(n_rows), 1)
    leaf_of_row = np.empty(n_rows, dtype=np.intp)
    tree, _ = _grow(table, objective, root, seed, rules, leaf_of_row)
    return tree, leaf_of_row


def grow_on(tree: Tree, X: ArrayLike, y: ArrayLike, criterion: str = "gini") -> Tree:
    """Keep cutting `tree` until every leaf is pure or holds only identical points.

    X and y (class codes) are the rows that `tree` was made from. Its nodes keep their numbers.
    New cuts come level by level, and from left to right within a level.
    """
    X = as_table(X)
    codes = as_column(y, len(X)).astype(np.intp, casting="same_kind")
    objective = ClassImpurity(codes, tree.value.shape[1], criterion)
    leaves = np.array(tree.leaves())
    place = np.empty(tree.n_nodes, dtype=np.intp)
    place[leaves] = np.arange(len(leaves))
    roots = Nodes(np.arange(len(X)), place[tree.apply(X)], np.ones(len(X)), len(leaves))
    unused_seeds = np.zeros(len(leaves), dtype=np.uint64)
    grown, _ = _grow(Table.of(X), objective, roots, unused_seeds, Rules())
    return _replace_leaves(tree, leaves, grown)


def _grow(
    table: Table,
    objective: Objective,
    nodes: Nodes,
    seeds: Seeds,
    rules: Rules,
    leaf_of_row: Ints | None = None,
    weighted: bool = False,
) -> tuple[Tree, Ints]:
    """Grow from each of `nodes`. Returns all nodes, level after level, and the root of each.

    If `leaf_of_row` is given, it is filled with the leaf that each row ends in.
    """
    n_roots, n_above = nodes.count, 0
    root = np.arange(n_roots)
    levels: list[tuple[Ints, Floats, Floats, Ints, Ints]] = []
    variances = []
    least_weight = rules.min_weight_fraction_leaf * nodes.total_weight
    most_cuts = rules.max_leaf_nodes and rules.max_leaf_nodes - 1
    while nodes.count:
        value = objective.values(nodes)
        cuts = NO_CUT.repeat(nodes.count, axis=1)
        levels.append((cuts.T, value, nodes.total_weight, nodes.sizes, root))
        if isinstance(objective, SquaredError):
            variances.append(objective.variances(nodes, value))
        if leaf_of_row is not None:
            leaf_of_row[nodes.row] = n_above + nodes.node
        n_above += nodes.count
        if len(levels) - 1 in (rules.max_depth, most_cuts):
            break

        (mixed,) = objective.is_mixed(nodes, value).nonzero()
        if rules.min_samples_split > 2:
            mixed = mixed[nodes.sizes[mixed] >= rules.min_samples_split]
        if len(mixed) == 0:
            break
        nodes = nodes.select(mixed)
        least = None
        if rules.min_weight_fraction_leaf:
            least = least_weight[root[mixed]] / nodes.total_weight
        searched = nodes.rescaled() if weighted else nodes
        cuts[:, mixed] = _choose_cuts(table, objective, searched, seeds[mixed], rules, least)

        feature, below, _ = cuts
        (has_cut,) = (feature[mixed] != LEAF).nonzero()
        parents = mixed[has_cut]
        nodes = nodes.select(has_cut).children(table.ranks, feature[parents], below[parents])
        if table.has_gaps:
            feature[parents] = gaps.for_future_gaps(table.X, feature[parents], nodes)
        root = root[parents].repeat(2)
        per_split = rules.feature_draw == "split"
        seeds = child_seeds(seeds[parents]) if per_split else seeds[parents].repeat(2)

    cuts, value, weight, sizes, root = map(np.concatenate, zip(*levels, strict=True))
    measures = {"n_node_samples": sizes.astype(np.min_scalar_type(len(table.X)))}
    if variances:
        measures["impurity"] = np.concatenate(variances)
    # Children were made in pairs, in their parents' order, straight after the roots.
    feature = cuts[:, 0].copy()
    is_cut = feature != LEAF
    left = np.where(is_cut, n_roots + 2 * (np.cumsum(is_cut) - 1), LEAF)
    rest = left, np.where(is_cut, left + 1, LEAF), value, weight
    if table.has_gaps:
        asked, threshold = gaps.questions(table.X, cuts.T)
        gaps_left = feature >= table.X.shape[1]
        return TreeWithMissing(asked, threshold, *rest, gaps_left, measures=measures), root
    return Tree(feature, thresholds_of(table.X, cuts.T), *rest, measures=measures), root


def _trim(tree: Tree, criterion: str, rules: Rules) -> Tree:
    gains = cut_gains(tree, criterion) / tree.weight[0]
    kept = (tree.feature != LEAF) & pruning.gaining_enough(gains, rules.min_impurity_decrease)
    if rules.max_leaf_nodes:
        kept = pruning.best_first(tree, gains, kept, rules.max_leaf_nodes)
    if rules.ccp_alpha:
        kept = pruning.worth_their_cost(tree, gains, kept, rules.ccp_alpha)
    return pruning.keep_cuts(tree, kept)


def _choose_cuts(
    table: Table,
    objective: Objective,
    nodes: Nodes,
    seeds: Seeds,
    rules: Rules,
    least_share: Floats | None = None,
) -> Ints:
    """Draw each node's candidate features, and find the best cut among them."""
    n_features, n_drawn = table.X.shape[1], rules.max_features

    def search(nodes: Nodes, features: Ints, least_share: Floats | None) -> Ints:
        if table.has_gaps:
            features = gaps.both_orders(features, n_features)
        return best_cuts(table, objective, nodes, features, rules.min_samples_leaf, least_share)

    if n_drawn is None or n_drawn >= n_features:
        every = np.arange(n_features)[np.newaxis].repeat(nodes.count, axis=0)
        return search(nodes, every, least_share)

    shuffled = shuffled_features(seeds, n_features)
    cuts = search(nodes, shuffled[:, :n_drawn], least_share)
    (uncut,) = (cuts[0] == LEAF).nonzero()
    if len(uncut) and rules.feature_draw == "split":
        # The drawn features may all be constant in a node: keep drawing until one is not.
        nodes = nodes.select(uncut)
        varying = _first_varying(table, nodes, shuffled[uncut])
        least = None if least_share is None else least_share[uncut]
        cuts[:, uncut] = search(nodes, varying, least)
    return cuts


def _first_varying(table: Table, nodes: Nodes, features: Ints) -> Ints:
    """The first of each node's features that is not constant in it, if any: (n_nodes, 1)."""
    varies = nodes.varies(table.ranks[: table.X.shape[1]].take(nodes.row, axis=1).T)
    first = np.take_along_axis(varies, features, axis=1).argmax(axis=1, keepdims=True)
    return np.take_along_axis(features, first, axis=1)


def _one_tree_per_root(grown: Tree, root: Ints) -> list[Tree]:
    """Sort nodes that grew together into one tree per root."""
    if not root.any():
        return [grown]
    order = np.argsort(root, kind="stable")
    edges = np.concatenate([[0], np.cumsum(np.bincount(root))])
    number = np.empty_like(order)
    number[order] = np.arange(len(order)) - edges[root[order]]
    by_root = _renumber(grown, number)._only(order)
    return [by_root._only(slice(a, b)) for a, b in pairwise(edges.tolist())]


def _replace_leaves(tree: Tree, leaves: Ints, grown: Tree) -> Tree:
    """Put the roots of `grown` in place of these leaves, and its other nodes at the end."""
    n_new = grown.n_nodes - len(leaves)
    number = np.concatenate([leaves, tree.n_nodes + np.arange(n_new)])
    fields = []
    for old, new in zip(tree.arrays(), _renumber(grown, number).arrays(), strict=True):
        field = np.concatenate([old, new[len(leaves) :]])
        field[leaves] = new[: len(leaves)]
        fields.append(field)
    return Tree(*fields)


def _renumber(tree: Tree, number: Ints) -> Tree:
    """The same nodes, pointing at their children by their new numbers."""
    left, right = (np.where(side == LEAF, LEAF, number[side]) for side in (tree.left, tree.right))
    return replace(tree, left=left, right=right)
