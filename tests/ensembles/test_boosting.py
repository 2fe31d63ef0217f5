"""Gradient boosting against hand-written loops and scikit-learn."""

import numpy as np
import pytest
import sklearn.ensemble
from numpy.testing import assert_allclose
from sklearn.datasets import make_classification, make_regression

from ensembles import (
    DecisionTreeRegressor,
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    Tree,
    textbook,
)
from ensembles.growth import layout
from tests.ensembles.datasets import onda, titanic

# Leaves this large make ties unlikely, and scikit-learn breaks them at random.
NO_TIES = {"n_estimators": 15, "min_samples_leaf": 12, "learning_rate": 0.3}


def classes(n_classes, seed=0):
    X, y = make_classification(240, 5, n_informative=3, n_classes=n_classes, random_state=seed)
    return X.astype(np.float32), y  # scikit-learn would round to float32 anyway


def test_two_points_reach_two_in_one_round_and_stay_finite():
    X = [[0], [1]]
    with np.errstate(over="raise", divide="raise", invalid="raise"):
        model = GradientBoostingClassifier(n_estimators=60, learning_rate=1).fit(X, [0, 1])
        stages = np.array(list(model.staged_decision_function(X)))
    assert stages[0].tolist() == [-2, 2]
    assert np.isfinite(stages).all()
    assert model.predict(X).tolist() == [0, 1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("n_classes", [2, 3])
def test_a_huge_learning_rate_still_gives_probabilities(n_classes):
    X, y = classes(n_classes)
    model = GradientBoostingClassifier(n_estimators=15, learning_rate=500).fit(X, y)
    assert_allclose(model.predict_proba(X).sum(axis=1), 1)
    assert np.isfinite(list(model.staged_loss(X, y))).all()


def test_the_regressor_is_a_loop_of_trees_on_residuals():
    X, y = onda()
    model = GradientBoostingRegressor(n_estimators=20, max_depth=2).fit(X, y)
    stages = list(model.staged_predict(X))
    predicted = np.full(len(y), y.mean())
    assert_allclose(model.initial_scores_, [y.mean()])
    for (tree,), residuals, stage in zip(
        model.trees_, model.staged_residuals(X, y), stages, strict=True
    ):
        assert_allclose(residuals, y - predicted, atol=1e-12)
        by_hand = DecisionTreeRegressor(max_depth=2).fit(X, residuals)
        assert tree == by_hand.tree_
        predicted += 0.1 * by_hand.predict(X)
        assert_allclose(stage, predicted, atol=1e-12)
    assert (model.predict(X) == stages[-1]).all()


@pytest.mark.parametrize("seed", range(3))
def test_the_regressor_agrees_with_scikit_learn(seed):
    X, y = make_regression(200, 4, noise=20, random_state=seed)
    X = X.astype(np.float32)
    ours = GradientBoostingRegressor(**NO_TIES).fit(X, y)
    theirs = sklearn.ensemble.GradientBoostingRegressor(**NO_TIES, random_state=0).fit(X, y)
    assert_allclose(ours.predict(X), theirs.predict(X), atol=1e-9)
    assert_allclose(ours.feature_importances_, theirs.feature_importances_, atol=1e-9)
    assert_allclose(list(ours.staged_loss(X, y)), theirs.train_score_)


@pytest.mark.parametrize("n_classes", [2, 3])
def test_the_classifier_agrees_with_scikit_learn(n_classes):
    X, y = classes(n_classes)
    settings = NO_TIES | {"max_depth": 2}
    ours = GradientBoostingClassifier(**settings).fit(X, y)
    theirs = sklearn.ensemble.GradientBoostingClassifier(**settings, random_state=0).fit(X, y)
    assert_allclose(list(ours.staged_predict_proba(X)), list(theirs.staged_predict_proba(X)))
    assert_allclose(ours.feature_importances_, theirs.feature_importances_, atol=1e-9)
    # scikit-learn centres three or more initial scores, which moves all scores alike.
    shift = ours.initial_scores_.mean() if n_classes > 2 else 0
    assert_allclose(ours.decision_function(X) - shift, theirs.decision_function(X), atol=1e-9)


def textbook_stump(X, residuals):
    stump = textbook.grow_tree(X, residuals, textbook.variance, np.mean, max_depth=1)
    return textbook.predict_tree(stump, X)


@pytest.mark.parametrize("seed", range(3))
def test_mean_leaves_and_a_smoothed_prior_follow_the_hand_written_recipe(seed):
    rng = np.random.default_rng(seed)
    y = rng.choice(3, 60, p=[0.6, 0.25, 0.15])
    X = rng.poisson(2 + y[:, np.newaxis] * [0, 1, 2])
    model = GradientBoostingClassifier(
        n_estimators=8, learning_rate=0.3, max_depth=1, leaf_values="mean", prior_smoothing=1
    ).fit(X, y)

    scores = np.tile(np.log((np.bincount(y) + 1) / (60 + 3)), (60, 1))
    assert_allclose(model.initial_scores_, scores[0])
    stages = zip(model.staged_residuals(X, y), model.staged_decision_function(X), strict=True)
    for reported, stage in stages:
        residuals = np.eye(3)[y] - np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)
        assert_allclose(reported, residuals)
        scores += 0.3 * np.column_stack([textbook_stump(X, column) for column in residuals.T])
        assert_allclose(stage, scores)


def test_smoothing_reaches_both_of_two_classes():
    model = GradientBoostingClassifier(prior_smoothing=1).fit([[0], [1], [2], [3]], [0, 1, 1, 1])
    assert_allclose(model.initial_scores_, [np.log(4 / 2)])


@pytest.mark.parametrize(("n_classes", "n_columns"), [(2, 1), (3, 3)])
def test_scores_can_be_rebuilt_from_the_trees(n_classes, n_columns):
    X, y = classes(n_classes)
    model = GradientBoostingClassifier(n_estimators=4).fit(X, y)
    assert [len(trees) for trees in model.trees_] == [n_columns] * model.n_estimators_
    assert isinstance(model.trees_[0][0], Tree)
    leaves = np.array([[tree.value[tree.apply(X), 0] for tree in trees] for trees in model.trees_])
    scores = model.initial_scores_ + 0.1 * leaves.sum(axis=0).T
    assert_allclose(model.decision_function(X), scores.squeeze())


def test_no_rounds_predict_the_class_shares():
    X, y = [[0], [1], [2], [3]], ["b", "a", "b", "b"]
    model = GradientBoostingClassifier(n_estimators=0).fit(X, y)
    assert_allclose(model.predict_proba([[9]]), [[0.25, 0.75]])
    assert list(model.staged_predict(X)) == list(model.staged_residuals(X, y)) == []
    assert model.feature_importances_.tolist() == [0]


def test_a_constant_target_needs_no_cut():
    model = GradientBoostingRegressor(n_estimators=3).fit([[0], [1], [2]], [4, 4, 4])
    assert [tree.n_leaves for (tree,) in model.trees_] == [1, 1, 1]
    assert model.predict([[7]]).tolist() == [4]


def test_remembering_sorted_nodes_changes_no_tree(monkeypatch):
    def trees(memory):
        monkeypatch.setattr(layout, "_MOST_CACHED_PAIRS", memory)
        return GradientBoostingClassifier(n_estimators=25).fit(*titanic()).trees_

    assert trees(0) == trees(30_000) == trees(10**9)


def test_mean_leaves_on_two_classes_equal_a_score_per_class_at_half_the_rate():
    X, y = classes(2)
    targets = np.eye(2)[y]
    scores = np.tile(np.log(targets.mean(axis=0)), (len(y), 1))
    for _ in range(5):
        residuals = targets - np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)
        for k in range(2):
            tree = DecisionTreeRegressor(max_depth=1).fit(X, residuals[:, k])
            scores[:, k] += 0.3 * tree.predict(X)
    model = GradientBoostingClassifier(
        n_estimators=5, learning_rate=0.6, max_depth=1, leaf_values="mean"
    )
    assert_allclose(model.fit(X, y).decision_function(X), scores[:, 1] - scores[:, 0])
