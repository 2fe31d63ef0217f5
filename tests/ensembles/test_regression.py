"""Forests and cuts for a numeric target, scores and folds, against scikit-learn."""

import pickle

import numpy as np
import pytest
from sklearn import base, ensemble, metrics, model_selection, tree

import ensembles
from ensembles import BaggingRegressor, DecisionTreeRegressor, RandomForestRegressor
from ensembles.forest.parts import fit_part, join_parts

DICE = np.random.default_rng(0)
X = DICE.random((300, 4)).astype(np.float32).astype(float)
Y = 10 * X[:, 0] * X[:, 1] + 3 * X[:, 2] + DICE.normal(0, 0.3, 300)


def test_each_tree_is_scikit_learns_on_the_same_sample():
    member = DecisionTreeRegressor(max_depth=3, min_samples_leaf=5)
    ours = BaggingRegressor(member, 8, oob_score=True, random_state=0).fit(X, Y)
    repeats = np.array([np.bincount(rows, minlength=300) for rows in ours.estimators_samples_])
    theirs = [
        tree.DecisionTreeRegressor(max_depth=3, min_samples_leaf=5).fit(X, Y, sample_weight=each)
        for each in repeats
    ]
    said = np.array([each.predict(X) for each in theirs])
    assert ours.predict(X) == pytest.approx(said.mean(axis=0))
    assert ours.estimators_[3].predict(X) == pytest.approx(said[3])
    shares = np.mean([each.feature_importances_ for each in theirs], axis=0)
    assert ours.feature_importances_ == pytest.approx(shares)
    judged = (repeats == 0).any(axis=0)
    unseen = np.average(said[:, judged], axis=0, weights=repeats[:, judged] == 0)
    assert ours.oob_count_ == judged.sum() < 300
    assert ours.oob_prediction_[judged] == pytest.approx(unseen)
    assert ours.oob_score_ == pytest.approx(metrics.r2_score(Y[judged], unseen))


@pytest.mark.parametrize("drawn", [1.0, "sqrt"])
def test_a_forest_scores_as_scikit_learns(drawn):
    ours, theirs = (
        model_selection.cross_val_score(kind(30, max_features=drawn, random_state=0), X, Y, cv=3)
        for kind in (RandomForestRegressor, ensemble.RandomForestRegressor)
    )
    assert ours.mean() == pytest.approx(theirs.mean(), abs=0.02)


def test_a_forest_is_the_same_in_parts_cloned_and_pickled():
    model = RandomForestRegressor(6, max_features=2, random_state=3)
    whole = base.clone(model).fit(X, Y)
    joined = join_parts([fit_part(model, X, Y, trees) for trees in (range(2), range(2, 6))])
    assert pickle.loads(pickle.dumps(joined)).trees_ == whole.trees_
    first_two = model.set_params(n_estimators=2).fit(X, Y).predict(X)
    assert np.array_equal(list(whole.staged_predict(X))[1], first_two)


@pytest.mark.parametrize(
    ("model", "y", "cause"),
    [
        (RandomForestRegressor(criterion="gini"), Y, "criterion"),
        (RandomForestRegressor(), ["a"] * 300, "only numbers"),
        (BaggingRegressor(ensembles.DecisionTreeClassifier()), Y, "DecisionTreeRegressor"),
    ],
)
def test_bad_input_is_named(model, y, cause):
    with pytest.raises(ValueError, match=cause):
        model.fit(X, y)


def test_a_cut_gains_the_variance_that_it_removes():
    stump = tree.DecisionTreeRegressor(max_depth=1).fit(X, Y).tree_
    split = ensembles.best_split(X, Y, "squared_error")
    fall = stump.impurity[0] - np.average(stump.impurity[1:], weights=stump.n_node_samples[1:])
    assert split.feature == stump.feature[0]
    assert (split.threshold, split.gain) == pytest.approx((stump.threshold[0], fall))
    x = X[:, 2].round(1)
    curve = ensembles.gain_curve(x, Y, "squared_error")
    left = [
        sum(Y[side].var() * side.mean() for side in (x <= at, x > at)) for at in curve.thresholds
    ]
    assert curve.gains == pytest.approx(Y.var() - np.array(left))


@pytest.mark.parametrize("name", ["r2_score", "mean_absolute_error", "mean_squared_error"])
def test_scores_of_numbers(name):
    for pair in ((Y, Y[::-1]), (Y, Y + X[:, 3]), ([2, 2], [2, 2]), ([2, 2], [1, 2])):
        assert getattr(ensembles, name)(*pair) == pytest.approx(getattr(metrics, name)(*pair))
    with pytest.raises(ValueError, match="number of rows"):
        getattr(ensembles, name)([1, 2], [1])


@pytest.mark.parametrize("name", ["recall_score", "precision_score"])
@pytest.mark.parametrize("zero", [0.0, 1.0, np.nan])
def test_scores_of_classes(name, zero):
    dice, ours, theirs = np.random.default_rng(1), getattr(ensembles, name), getattr(metrics, name)
    real, said = dice.choice(list("abc"), 40), dice.choice(list("abd"), 40)
    assert ensembles.accuracy_score(real, said) == metrics.accuracy_score(real, said)
    cases = [((real == "a", said == "b"), {}), ((real == "a", said == "z"), {})]
    cases += [
        ((real, said), {"average": average, "labels": labels})
        for average in (None, "macro", "weighted")
        for labels in (None, ["c", "z", "a"])
    ]
    for pair, options in cases:
        expected = theirs(*pair, **options, zero_division=zero)
        assert ours(*pair, **options, zero_division=zero) == pytest.approx(expected, nan_ok=True)
    with pytest.raises(ValueError, match="choose an average"):
        ours(real, said)


@pytest.mark.parametrize(("name", "arguments"), [("KFold", (4,)), ("LeaveOneOut", ())])
def test_folds(name, arguments):
    ours, theirs = (
        [[side.tolist() for side in fold] for fold in getattr(each, name)(*arguments).split(X[:14])]
        for each in (ensembles, model_selection)
    )
    assert ours == theirs
