"""A slow, obvious tree builder, sharing no code with `ensembles`: the oracle for its search."""

import math
from collections import Counter
from itertools import pairwise
from statistics import pvariance


def impurity(targets, criterion):
    if criterion == "squared_error":
        return pvariance(targets)
    shares = [count / len(targets) for count in Counter(targets).values()]
    if criterion == "gini":
        return 1 - sum(p * p for p in shares)
    return -sum(p * math.log2(p) for p in shares)


def cuts(X, y, criterion, min_samples_leaf=1):
    """Every (feature, threshold, gain), by feature and then by threshold."""
    for feature, column in enumerate(zip(*X, strict=True)):
        for below, above in pairwise(sorted(set(column))):
            left = [target for x, target in zip(column, y, strict=True) if x <= below]
            right = [target for x, target in zip(column, y, strict=True) if x > below]
            if min(len(left), len(right)) >= min_samples_leaf:
                after = sum(len(side) * impurity(side, criterion) for side in (left, right))
                yield feature, (below + above) / 2, impurity(y, criterion) - after / len(y)


def best_cut(X, y, criterion, min_samples_leaf=1):
    found = list(cuts(X, y, criterion, min_samples_leaf))
    best = max((gain for *_, gain in found), default=0)
    return next((cut for cut in found if cut[2] >= best - 1e-12), None)


def grow(X, y, criterion="gini", max_depth=None, min_samples_leaf=1):
    """A leaf is its number of rows; any other node is (feature, threshold, left, right)."""
    X, y = X.tolist(), y.tolist()

    def node(rows, depth):
        targets = [y[i] for i in rows]
        cut = best_cut([X[i] for i in rows], targets, criterion, min_samples_leaf)
        if cut is None or len(set(targets)) == 1 or depth == max_depth:
            return len(rows)
        feature, threshold, _ = cut
        left = [i for i in rows if X[i][feature] <= threshold]
        right = [i for i in rows if X[i][feature] > threshold]
        return feature, threshold, node(left, depth + 1), node(right, depth + 1)

    return node(range(len(y)), 0)


def nested(tree, node=0):
    """An `ensembles.Tree` in the form that `grow` returns."""
    if tree.feature[node] == -1:
        return tree.weight[node]
    sides = nested(tree, tree.left[node]), nested(tree, tree.right[node])
    return tree.feature[node], tree.threshold[node], *sides
