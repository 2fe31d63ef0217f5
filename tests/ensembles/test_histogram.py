"""Histogram boosting: its bins, its trees and its missing values."""

import pickle

import numpy as np
import pytest
import sklearn.ensemble
from numpy.testing import assert_allclose
from sklearn.datasets import make_classification

from ensembles import HistGradientBoostingClassifier
from ensembles.boosting.bins import bin_edges
from ensembles.tree import Tree, stack

NAN = np.nan


def table(n_classes=2, missing=0.0, seed=0):
    X, y = make_classification(
        900, 5, n_informative=3, n_classes=n_classes, flip_y=0.2, random_state=seed
    )
    return np.where(np.random.default_rng(seed).random(X.shape) < missing, NAN, X), y


def stump(x, y):
    model = HistGradientBoostingClassifier(
        max_iter=1, learning_rate=1, max_depth=1, min_samples_leaf=1
    )
    return model.fit(np.reshape(x, (-1, 1)), y)


def test_few_values_get_a_bin_each_and_many_share_them_evenly():
    assert bin_edges(np.array([3.0, 1, 1, 8]), 255).tolist() == [2, 5.5]
    values = np.random.default_rng(0).exponential(size=2550)
    assert np.bincount(bin_edges(values, 255).searchsorted(values)).tolist() == [10] * 255


@pytest.mark.parametrize("x", [[1.0000000000000002, 1.0000000000000004], [1e308, 1.6e308]])
def test_extreme_neighbours_are_separated(x):
    assert stump(x, [0, 1]).predict(np.reshape(x, (-1, 1))).tolist() == [0, 1]


def test_cuts_fall_only_on_bin_edges():
    X, y = table()
    model = HistGradientBoostingClassifier(max_iter=5, max_bins=4).fit(X, y)
    for (tree,) in model.trees_:
        for feature, column in enumerate(X.T):
            assert set(tree.threshold[tree.feature == feature]) <= set(bin_edges(column, 4))


@pytest.mark.parametrize("missing", [0, 0.2])
@pytest.mark.parametrize("n_classes", [2, 3])
@pytest.mark.parametrize(
    "settings",
    [{"max_leaf_nodes": 6}, {"max_depth": 2, "max_bins": 16, "l2_regularization": 3.0}],
    ids=str,
)
def test_it_agrees_with_scikit_learn(settings, n_classes, missing):
    X, y = table(n_classes, missing)
    ours = HistGradientBoostingClassifier(max_iter=8, **settings).fit(X, y)
    theirs = sklearn.ensemble.HistGradientBoostingClassifier(max_iter=8, **settings).fit(X, y)
    # scikit-learn keeps its residuals in float32.
    assert_allclose(ours.predict_proba(X), theirs.predict_proba(X), atol=1e-6)


def test_the_limits_hold_and_every_node_counts_its_rows():
    X, y = table(missing=0.2)
    model = HistGradientBoostingClassifier(max_iter=4, max_leaf_nodes=9, max_depth=4).fit(X, y)
    for (tree,) in model.trees_:
        sizes = np.bincount(tree.apply(X), minlength=tree.n_nodes)[tree.leaves()]
        assert (sizes == tree.weight[tree.leaves()]).all()
        assert sizes.min() >= 20
        assert tree.n_leaves <= 9
        assert tree.depth <= 4


def test_counting_a_few_rows_at_a_time_changes_no_tree(monkeypatch):
    model, data = HistGradientBoostingClassifier(max_iter=3), table(missing=0.1)
    at_once = model.fit(*data).trees_
    monkeypatch.setattr("ensembles.boosting.bins._BLOCK_SIZE", 37)
    assert model.fit(*data).trees_ == at_once


def test_the_best_leaf_is_cut_first():
    X, y = table(missing=0.2)
    small, large = (
        HistGradientBoostingClassifier(max_iter=1, max_leaf_nodes=n).fit(X, y).trees_[0][0]
        for n in (5, None)
    )
    assert large.first_cuts(4) == small != large


def test_a_tie_goes_to_the_first_feature_and_the_lowest_threshold():
    x = np.arange(1.0, 9)
    model = HistGradientBoostingClassifier(max_iter=1, max_depth=1, min_samples_leaf=1)
    (tree,) = model.fit(np.column_stack([x, x]), [0, 0, 1, 0, 0, 1, 0, 0]).trees_[0]
    assert (tree.feature[0], tree.threshold[0]) == (0, 2.5)
    assert model.feature_importances_.tolist() == [1, 0]


@pytest.mark.parametrize(
    "y",
    [[0, 0, 1, 1, 0, 0], [0, 0, 1, 1, 1, 1], [0, 0, 0, 0, 1, 1]],
    ids=["left", "right", "apart"],
)
def test_missing_values_go_to_the_better_side(y):
    x = [1, 2, 3, 4, NAN, NAN]
    assert stump(x, y).predict(np.reshape(x, (-1, 1))).tolist() == y


def test_a_cut_on_being_missing_keeps_new_numbers_with_the_numbers():
    model = stump([1, 2, NAN, NAN], [0, 0, 1, 1])
    assert model.predict([[-1e9], [1e9], [NAN]]).tolist() == [0, 0, 1]


@pytest.mark.parametrize(("y", "majority"), [([0, 0, 0, 1], 0), ([0, 1, 1, 1], 1)])
def test_a_first_missing_value_follows_the_larger_side(y, majority):
    assert stump([1, 2, 3, 4], y).predict([[NAN]]).tolist() == [majority]


@pytest.mark.filterwarnings("error")
def test_empty_and_constant_columns_are_never_cut():
    X, y = table()
    padded = np.column_stack([np.full(len(y), NAN), np.ones(len(y)), X])
    model = HistGradientBoostingClassifier(max_iter=3)
    expected = model.fit(X, y).predict_proba(X)
    assert_allclose(model.fit(padded, y).predict_proba(padded), expected)
    assert model.feature_importances_[:2].tolist() == [0, 0]


@pytest.mark.filterwarnings("error")
def test_separable_classes_keep_finite_scores():
    model = HistGradientBoostingClassifier(max_iter=60, learning_rate=1, min_samples_leaf=1)
    stages = np.array(list(model.fit([[0], [1]], [0, 1]).staged_decision_function([[0], [1]])))
    assert stages[0].tolist() == [-2, 2]
    assert np.isfinite(stages).all()


def test_paths_and_pickles_keep_the_side_of_missing_values():
    X, y = table(missing=0.3)
    (tree,) = HistGradientBoostingClassifier(max_iter=1).fit(X, y).trees_[0]
    copy = pickle.loads(pickle.dumps(tree))
    assert tree.missing_left.any()
    assert len({tree, copy}) == 1
    assert [copy.path(row)[-1] for row in X] == tree.apply(X).tolist()


def test_stacked_trees_keep_the_side_of_missing_values():
    X, y = table(missing=0.3)
    trees = [tree for (tree,) in HistGradientBoostingClassifier(max_iter=3).fit(X, y).trees_]
    nodes, roots = stack(trees)
    for tree, root in zip(trees, roots, strict=True):
        leaves = nodes.descend(X, np.arange(len(X)), np.full(len(X), root))
        assert (leaves - root).tolist() == tree.apply(X).tolist()
    with pytest.raises(ValueError, match="missing values"):
        stack([Tree.single_leaf([0], 1), *trees])
