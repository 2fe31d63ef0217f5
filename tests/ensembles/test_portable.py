"""The portable forest, against a replay in plain Python and exact arithmetic."""

import pickle
from collections import Counter
from fractions import Fraction
from itertools import pairwise

import numpy as np
import pytest
from sklearn.model_selection import GridSearchCV

from ensembles import NotFittedError, PortableForestClassifier, XorShift64


def table(seed, n_rows=30):
    """Few distinct values, so that gains tie and drawn features are often constant."""
    rng = np.random.default_rng(seed)
    return rng.integers(0, 3, (n_rows, 4)).tolist(), rng.integers(0, 3, n_rows).tolist()


def summed_gini(rows):
    counts = Counter(label for _, label in rows).values()
    return len(rows) - Fraction(sum(count**2 for count in counts), len(rows))


def replay(rows, depth, k, generator):
    counts = [sum(label == code for _, label in rows) for code in range(3)]
    if depth == 0 or max(counts) == len(rows):
        return counts
    features = list(range(4))
    for i in range(k):
        j = i + generator.next() % (4 - i)
        features[i], features[j] = features[j], features[i]
    best, lowest = None, summed_gini(rows)
    for feature in features[:k]:
        for low, high in pairwise(sorted({x[feature] for x, _ in rows})):
            left = [row for row in rows if row[0][feature] <= low]
            right = [row for row in rows if row[0][feature] > low]
            if (loss := summed_gini(left) + summed_gini(right)) < lowest:
                best, lowest = (feature, (low + high) / 2, left, right), loss
    if best is None:
        return counts
    return *best[:2], *(replay(side, depth - 1, k, generator) for side in best[2:])


def nested(tree, node=0):
    if tree.feature[node] < 0:
        return tree.value[node].tolist()
    children = nested(tree, tree.left[node]), nested(tree, tree.right[node])
    return tree.feature[node], tree.threshold[node], *children


def test_the_generator_gives_marsaglias_sequence():
    generator = XorShift64(88172645463325252)
    assert [generator.next() for _ in range(2)] == [8748534153485358512, 3040900993826735515]


def test_a_seed_of_zero_counts_as_one():
    assert XorShift64(0).next() == XorShift64(1).next() != 0


@pytest.mark.parametrize("seed", range(12))
def test_plain_python_replays_every_tree(seed):
    X, y = table(seed)
    k, depth = 1 + seed % 4, [2, 4, 50][seed % 3]
    forest, generator = PortableForestClassifier(4, depth, k, seed).fit(X, y), XorShift64(seed)
    for tree, sample in zip(forest.trees_, forest.estimators_samples_, strict=True):
        assert sample.tolist() == [generator.next() % len(X) for _ in X]
        assert nested(tree) == replay([(X[i], y[i]) for i in sample], depth, k, generator)


def test_a_smaller_forest_is_the_start_of_a_larger_one():
    X, y = table(0)
    small, large = (PortableForestClassifier(n).fit(X, y) for n in (3, 8))
    assert large.trees_[:3] == small.trees_
    assert np.array_equal(large.tree_votes(X)[:3], small.tree_votes(X))
    assert np.array_equal(list(large.staged_predict(X))[2], small.predict(X))


def test_out_of_bag_accuracy_counts_only_rows_that_were_left_out():
    X, y = table(1)
    forest = PortableForestClassifier(2, 3).fit(X, y)
    members = list(zip(forest.trees_, forest.estimators_samples_, strict=True))
    right = []
    for row, label in enumerate(y):
        if votes := [tree.predict(X)[row] for tree, sample in members if row not in sample]:
            right.append(np.bincount(votes).argmax() == label)
    assert forest.oob_count_ == len(right) < len(y)
    assert forest.oob_score_ == np.mean(right)


def test_one_row_has_no_out_of_bag_score():
    forest = PortableForestClassifier(2).fit([[1]], ["a"])
    assert forest.predict([[5]]).tolist() == ["a"]
    assert forest.oob_count_ == 0
    assert np.isnan(forest.oob_score_)


def test_it_works_in_a_grid_search_and_pickles():
    X, y = table(2)
    search = GridSearchCV(PortableForestClassifier(3), {"max_depth": [1, 2]}, cv=2)
    best = search.fit(X, np.array(list("abc"))[y]).best_estimator_
    assert np.array_equal(pickle.loads(pickle.dumps(best)).predict(X), best.predict(X))


@pytest.mark.parametrize("name", ["n_estimators", "max_depth", "max_features", "seed"])
def test_a_bad_argument_is_named(name):
    with pytest.raises(ValueError, match=name):
        PortableForestClassifier(**{name: -1}).fit(*table(0))


def test_impossible_draws_and_use_before_fit_are_refused():
    with pytest.raises(ValueError, match="n must be"):
        XorShift64(1).below(0)
    with pytest.raises(ValueError, match="cannot choose 3"):
        XorShift64(1).choose(3, 2)
    with pytest.raises(NotFittedError):
        PortableForestClassifier().predict([[0]])
