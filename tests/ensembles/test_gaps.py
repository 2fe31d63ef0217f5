"""Trees and forests place a missing value as scikit-learn's do."""

import pickle

import numpy as np
import pytest
import sklearn.ensemble
import sklearn.tree
from hypothesis import given
from numpy.testing import assert_allclose

import ensembles
from tests.ensembles.released import samples
from tests.ensembles.strategies import seeds, tables

DICE = np.random.default_rng(0)
WHOLE = DICE.normal(size=(300, 3)).astype(np.float32).astype(float)
GAPS = DICE.random(WHOLE.shape) < [0.2, 0.3, 0]
NUMBER = WHOLE[:, 0] + WHOLE[:, 2] + 2 * GAPS[:, 1] + DICE.normal(size=300) / 2
CLASS = np.digitize(NUMBER, [0, 1.5])
HOLED = np.where(GAPS, np.nan, WHOLE)
NEW = np.where(DICE.random(WHOLE.shape) < 0.4, np.nan, DICE.normal(size=WHOLE.shape))
UNDRAWN = {"n_estimators": 2, "bootstrap": False}


@pytest.mark.parametrize("X", [HOLED, WHOLE], ids=["fitted with gaps", "fitted without"])
@pytest.mark.parametrize("weights", [None, DICE.uniform(0.2, 3, 300)], ids=["plain", "weighted"])
@pytest.mark.parametrize(
    ("name", "arguments"),
    [
        # Large nodes, where no two cuts tie: scikit-learn would choose at random.
        ("DecisionTreeClassifier", {"max_depth": 3, "min_samples_leaf": 12}),
        ("DecisionTreeClassifier", {"criterion": "entropy", "max_leaf_nodes": 6}),
        ("DecisionTreeRegressor", {"min_samples_leaf": 8}),
        ("DecisionTreeRegressor", {"ccp_alpha": 0.02, "min_weight_fraction_leaf": 0.04}),
        ("RandomForestClassifier", UNDRAWN | {"max_features": None, "max_depth": 2}),
        ("RandomForestRegressor", UNDRAWN | {"min_samples_leaf": 8}),
    ],
)
def test_the_answers_are_scikit_learns(name, arguments, weights, X):
    y, method = (CLASS, "predict_proba") if "Classifier" in name else (NUMBER, "predict")
    ours, theirs = (
        getattr(library, name)(random_state=0, **arguments).fit(X, y, weights)
        for library in (ensembles, sklearn.tree if "Tree" in name else sklearn.ensemble)
    )
    ours = pickle.loads(pickle.dumps(ours))
    assert_allclose(getattr(ours, method)(NEW), getattr(theirs, method)(NEW), atol=1e-9)
    assert_allclose(ours.feature_importances_, theirs.feature_importances_, atol=1e-9)


def test_drawn_rows_and_columns_score_like_scikit_learns():
    ours, theirs = (
        library.RandomForestRegressor(60, max_features=1, oob_score=True, random_state=0)
        .fit(HOLED, NUMBER)
        .oob_score_
        for library in (ensembles, sklearn.ensemble)
    )
    assert ours == pytest.approx(theirs, abs=0.03)


@given(tables(), seeds)
def test_training_rows_land_where_they_were_counted_and_all_that_differ_are_parted(table, seed):
    X, y = table
    X[np.random.default_rng(seed).random(X.shape) < 0.4] = np.nan
    model = ensembles.DecisionTreeClassifier(max_features=1, random_state=seed).fit(X, y)
    assert (model.decision_path(X).toarray().sum(axis=0) == model.tree_.weight).all()
    as_a_value = np.nan_to_num(X, nan=99)
    best = ensembles.DecisionTreeClassifier().fit(as_a_value, y).score(as_a_value, y)
    assert model.score(X, y) == best


@pytest.mark.parametrize("X", [HOLED, WHOLE], ids=["fitted with gaps", "fitted without"])
def test_every_way_down_a_tree_agrees(X):
    forest = ensembles.BaggingClassifier(n_estimators=2, random_state=0).fit(X, CLASS)
    member, leaves = forest.estimators_[0], forest.apply(NEW)[:, 0]
    assert leaves.tolist() == member.apply(NEW).tolist() == [member.path(r)[-1] for r in NEW]
    assert forest.decision_path(NEW)[0].toarray()[np.arange(len(NEW)), leaves].all()
    assert (forest.tree_votes(NEW)[0] == member.predict(NEW)).all()


def test_a_tie_sends_gaps_right_and_the_text_says_so():
    model = ensembles.DecisionTreeClassifier(max_depth=1)
    model.fit([[1], [2], [np.nan], [np.nan]], ["a", "b", "a", "b"])
    assert model.predict([[np.nan]]) == ["b"]
    lines = ensembles.export_text(model, feature_names=["x"]).splitlines()
    assert lines[::2] == ["|--- x <= 1.5", "|--- x >  1.5 or missing"]


def test_a_released_pickle_takes_gaps():
    old = pickle.loads(samples.PICKLES.read_bytes())["models"]["regression tree"]
    new = samples.fit_models()["regression tree"]
    assert (old.predict(samples.WITH_GAPS) == new.predict(samples.WITH_GAPS)).all()
