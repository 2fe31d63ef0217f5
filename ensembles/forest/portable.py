"""A forest whose every random draw can be replayed, in any language, from one seed."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ensembles.arrays import Floats, Ints
from ensembles.base.checks import as_integer, as_table, encode_labels
from ensembles.forest.voters import Voters, count_repeats
from ensembles.growth.grow import Rules
from ensembles.growth.splits import best_split_among
from ensembles.ties import compare_scores
from ensembles.tree import LEAF, Tree
from ensembles.tree.estimators import DecisionTreeClassifier

_64_BITS = 2**64 - 1


class XorShift64:
    """Marsaglia's xorshift generator, with the shifts 13, 7 and 17."""

    def __init__(self, seed: int) -> None:
        # From a state of zero, every output would be zero.
        self.state = (as_integer("seed", seed, 0) & _64_BITS) or 1

    def next(self) -> int:
        """The next 64-bit number, which is also the new state."""
        self.state ^= (self.state << 13) & _64_BITS
        self.state ^= self.state >> 7
        self.state ^= (self.state << 17) & _64_BITS
        return self.state

    def below(self, n: int) -> int:
        """A number from 0 to n − 1."""
        n = as_integer("n", n, 1)
        return self.next() % n

    def bootstrap(self, n: int) -> Ints:
        """n numbers below n, with replacement."""
        return np.array([self.below(n) for _ in range(as_integer("n", n, 1))])

    def choose(self, k: int, n: int) -> list[int]:
        """k different numbers below n: the first k steps of a Fisher–Yates shuffle."""
        if as_integer("k", k, 0) > as_integer("n", n, 1):
            raise ValueError(f"cannot choose {k} different numbers out of {n}")
        items = list(range(n))
        for i in range(k):
            j = i + self.below(n - i)
            items[i], items[j] = items[j], items[i]
        return items[:k]


class PortableForestClassifier(Voters):
    """A random forest grown one node at a time from one `XorShift64`, with one vote per tree.

    Each tree draws its sample and then grows depth first, left child first. Every mixed node
    above the depth limit draws its features once, and stays a leaf if none of them gains.
    The `oob_` attributes are always computed, and mean the same as a `RandomForestClassifier`'s.
    """

    voting = "hard"

    def __init__(
        self,
        n_estimators: int = 100,
        max_depth: int | None = None,
        max_features: int | float | str | None = "sqrt",
        seed: int = 42,
    ) -> None:
        self.n_estimators = n_estimators
        self.max_depth = max_depth
        self.max_features = max_features
        self.seed = seed

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        rows = as_table(X)
        classes, codes = encode_labels(y, len(rows))
        base = DecisionTreeClassifier(max_depth=self.max_depth, max_features=self.max_features)
        rules, generator = base.growth_rules(*rows.shape), XorShift64(self.seed)
        trees, samples = [], []
        for _ in range(as_integer("n_estimators", self.n_estimators, 1)):
            samples.append(sample := generator.bootstrap(len(rows)))
            trees.append(_grow(rows[sample], codes[sample], len(classes), rules, generator))

        self._start_fit(X, rows.shape[1])
        self.classes_, self.trees_ = classes, tuple(trees)
        self.estimators_samples_ = np.array(samples)
        self._score_out_of_bag(rows, codes, count_repeats(self.estimators_samples_))
        return self


def _grow(X: Floats, y: Ints, n_classes: int, rules: Rules, generator: XorShift64) -> Tree:
    n_features, capacity = X.shape[1], 2 * len(X) - 1  # at most one leaf per row
    feature, left, right = np.full((3, capacity), LEAF)
    threshold, counts = np.full(capacity, np.nan), np.zeros((capacity, n_classes))
    size, pending = 1, [(0, 0, np.arange(len(X)))]
    while pending:
        node, depth, rows = pending.pop()
        counts[node] = np.bincount(y[rows], minlength=n_classes)
        if depth == rules.max_depth or np.count_nonzero(counts[node]) == 1:
            continue
        # In the order drawn, because a tie goes to the first.
        candidates = generator.choose(rules.max_features or n_features, n_features)
        split = best_split_among(X[rows], y[rows], candidates)
        if split is None or compare_scores(split.gain, 0) <= 0:
            continue
        feature[node], threshold[node] = split.feature, split.threshold
        left[node], right[node] = size, size + 1
        goes_left = X[rows, feature[node]] <= threshold[node]
        # The left child goes on the stack last, so it is grown first.
        pending += (size + 1, depth + 1, rows[~goes_left]), (size, depth + 1, rows[goes_left])
        size += 2
    fields: list[NDArray[Any]] = [feature, threshold, left, right, counts, counts.sum(axis=1)]
    return Tree(*(field[:size].copy() for field in fields))
