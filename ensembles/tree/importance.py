"""Importance by impurity: a feature is credited with what its cuts gained on the training rows.

It favours features with many values, which offer more cuts that gain by luck. Permutation
importance measures it on unseen rows instead.
"""

import numpy as np

from ensembles.arrays import Floats
from ensembles.impurity import gain
from ensembles.tree import LEAF, Tree


def feature_importances(tree: Tree, n_features: int, criterion: str) -> Floats:
    """Each feature's share of the tree's gains, each weighted by the rows of its node."""
    gains, is_cut = cut_gains(tree, criterion), tree.feature != LEAF
    totals = np.zeros(n_features)
    np.add.at(totals, tree.feature[is_cut], gains[is_cut])
    return as_shares(totals)


def cut_gains(tree: Tree, criterion: str) -> Floats:
    """Each cut's gain times the weight of its node; 0 at a leaf."""
    if criterion == "squared_error":
        return squared_error_gains(tree)
    gains = tree.weight * gain(tree.value[tree.left], tree.value[tree.right], criterion)
    return np.where(tree.feature == LEAF, 0.0, gains)


def squared_error_gains(tree: Tree) -> Floats:
    """How much each cut lowers the summed squared error, from its two sides' sizes and means."""
    # At a leaf both sides are -1, the same node, so the gap is 0.
    gap: Floats = tree.value[tree.left, 0] - tree.value[tree.right, 0]
    return tree.weight[tree.left] * tree.weight[tree.right] / tree.weight * gap**2


def as_shares(totals: Floats) -> Floats:
    """Scaled to add up to 1; all zeros if nothing was gained."""
    return totals / (float(totals.sum()) or 1.0)
