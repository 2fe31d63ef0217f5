import pickle

import numpy as np
import pytest
import sklearn.tree
from hypothesis import given

from ensembles import DecisionTreeClassifier, DecisionTreeRegressor, textbook
from ensembles.growth.layout import Table, _sort_entries
from ensembles.growth.nodes import Nodes
from ensembles.growth.objectives import ClassImpurity
from ensembles.growth.search import best_cuts
from tests.ensembles.datasets import moons, titanic
from tests.ensembles.strategies import criteria, limits, seeds, tables

XOR = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]


@given(seeds, criteria, limits)
def test_no_cut_of_scikit_learns_gains_more(seed, criterion, limits):
    # Its ties are random, so compare node by node, on the rows of its own nodes.
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 30, (60, 3)).astype(float), rng.integers(0, 3, 60)
    model = sklearn.tree.DecisionTreeClassifier(criterion=criterion, random_state=0, **limits)
    theirs, reaches = model.fit(X, y).tree_, model.decision_path(X).toarray().T == 1
    stump = DecisionTreeClassifier(criterion=criterion, **limits | {"max_depth": 1})
    for node in np.flatnonzero(theirs.children_left >= 0):
        rows, labels = X[reaches[node]], y[reaches[node]]
        leaf = stump.fit(rows, labels).apply(rows)
        ours = sum(sum(leaf == k) * getattr(textbook, criterion)(labels[leaf == k]) for k in (1, 2))
        sides = [theirs.children_left[node], theirs.children_right[node]]
        assert ours == pytest.approx(theirs.impurity[sides] @ theirs.n_node_samples[sides])


@given(seeds, limits)
def test_a_regressor_predicts_like_scikit_learns(seed, limits):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 1000, (60, 3)), rng.normal(size=60)
    ours = DecisionTreeRegressor(**limits).fit(X, y)
    theirs = sklearn.tree.DecisionTreeRegressor(random_state=0, **limits).fit(X, y)
    assert ours.predict(X) == pytest.approx(theirs.predict(X))
    assert ours.score(X, y) == pytest.approx(theirs.score(X, y))


def test_the_lessons_depth_2_tree():
    tree = DecisionTreeClassifier(max_depth=2).fit(*titanic()).tree_
    assert tree.feature[:3].tolist() == [5, 1, 0]
    assert tree.threshold[:3].tolist() == [0.5, 13, 2.5]
    assert tree.value[tree.leaves()].tolist() == [[13, 17], [340, 63], [7, 126], [52, 50]]


@pytest.mark.parametrize(("depth", "leaves", "right"), [(1, 2, 117), (3, 6, 133)])
def test_the_lessons_moons(depth, leaves, right):
    model = DecisionTreeClassifier(max_depth=depth).fit(*moons())
    assert (model.get_n_leaves(), model.score(*moons(training=False))) == (leaves, right / 150)


def test_identical_rows_make_one_leaf():
    model = DecisionTreeClassifier().fit([[1], [1], [1]], [0, 1, 1])
    assert model.get_n_leaves() == 1
    assert model.predict_proba([[1]]).tolist() == [[1 / 3, 2 / 3]]


@pytest.mark.parametrize("x", [(1.0000000000000002, 1.0000000000000004), (1e308, 1.6e308)])
def test_extreme_values_are_separated(x):
    X = np.array(x)[:, np.newaxis]
    assert DecisionTreeClassifier().fit(X, [0, 1]).score(X, [0, 1]) == 1


def test_xor_is_cut_even_at_zero_gain():
    model = DecisionTreeClassifier().fit(*XOR)
    assert (model.get_n_leaves(), model.score(*XOR)) == (4, 1)


@given(tables(), seeds)
def test_features_are_drawn_until_one_varies(table, seed):
    drawn = DecisionTreeClassifier(max_features=1, random_state=seed).fit(*table)
    assert drawn.score(*table) == DecisionTreeClassifier().fit(*table).score(*table)


def test_a_tree_1199_deep_needs_no_recursion():
    X, y = np.arange(1200)[:, np.newaxis], np.arange(1200) % 2
    model = DecisionTreeClassifier().fit(X, y)
    copy = pickle.loads(pickle.dumps(model))
    assert (copy.get_depth(), copy.score(X, y), copy.tree_) == (1199, 1, model.tree_)
    assert len(copy.tree_.path([1199])) == len(copy.tree_.leaves()) == 1200


def test_a_tie_goes_to_the_feature_listed_first():
    table, objective = Table.of(np.eye(2)), ClassImpurity(np.array([0, 1]), 2, "gini")
    two_nodes = Nodes.roots(np.ones((2, 2), dtype=int))
    feature, _, _ = best_cuts(table, objective, two_nodes, np.array([[0, 1], [1, 0]]))
    assert feature.tolist() == [0, 1]


def test_tables_too_large_for_packed_keys_sort_the_same():
    table, features = Table.of(titanic()[0]), np.array([[4, 1]])
    nodes = Nodes.roots(np.ones((1, 668), dtype=int))
    as_if_huge = Nodes(nodes.row, nodes.node, nodes.weight, count=2**50)
    np.testing.assert_array_equal(
        _sort_entries(table, as_if_huge, features), _sort_entries(table, nodes, features)
    )
