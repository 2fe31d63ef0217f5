"""The boosted models inside scikit-learn's tools, and their answers to bad input."""

import pickle

import numpy as np
import pandas as pd
import pytest
import sklearn.ensemble
from sklearn.base import clone, is_classifier, is_regressor
from sklearn.inspection import permutation_importance
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ensembles import (
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    HistGradientBoostingClassifier,
    NotFittedError,
)
from tests.ensembles.datasets import moons

REGRESSOR = GradientBoostingRegressor(n_estimators=8)
CLASSIFIER = GradientBoostingClassifier(n_estimators=8)
HISTOGRAM = HistGradientBoostingClassifier(max_iter=8)


@pytest.fixture(params=[REGRESSOR, CLASSIFIER, HISTOGRAM], ids=repr)
def model(request):
    return clone(request.param)


@pytest.fixture(params=[CLASSIFIER, HISTOGRAM], ids=repr)
def classifier(request):
    return clone(request.param)


def test_the_defaults_are_scikit_learns(model):
    ours = type(model)().get_params()
    theirs = getattr(sklearn.ensemble, type(model).__name__)().get_params()
    assert {name for name in ours if ours[name] != theirs.get(name)} <= {
        "leaf_values",
        "prior_smoothing",
    }


def test_pipelines_searches_importance_and_pickles(model):
    X, y = moons()
    steps, rate = make_pipeline(StandardScaler(), model), type(model).__name__.lower()
    search = GridSearchCV(steps, {f"{rate}__learning_rate": [0, 0.3]}, cv=3).fit(X, y)
    assert list(search.best_params_.values()) == [0.3]
    assert (pickle.loads(pickle.dumps(search)).predict(X) == search.predict(X)).all()
    assert (permutation_importance(search, X, y, random_state=0).importances_mean > 0).all()
    assert is_regressor(model) == isinstance(model, GradientBoostingRegressor)
    assert is_classifier(model) != is_regressor(model)


def test_frames_and_text_labels(classifier):
    X, y = moons()
    frame, labels = pd.DataFrame(X, columns=["a", "b"]), np.array(["sí", "no"])[y]
    classifier.fit(frame, labels)
    *_, last = classifier.staged_predict(frame)
    assert classifier.classes_.tolist() == ["no", "sí"]
    assert (last == classifier.predict(frame)).all()
    assert classifier.score(frame, labels) > 0.8
    assert next(classifier.staged_residuals(frame[:1], ["sí"]))[0] > 0
    with pytest.raises(ValueError, match="quizá"):
        next(classifier.staged_residuals(frame[:1], ["quizá"]))


def test_a_fitted_model_is_not_changed_through_its_stages_or_arguments():
    X, y = moons()
    model = clone(REGRESSOR).fit(X, y)
    expected = list(model.staged_predict(X))
    model.set_params(learning_rate=1)
    for stage, same in zip(model.staged_predict(X), expected, strict=True):
        assert (stage == same).all()
        stage[:] = 0


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        ([], [], "empty"),
        ([[0, 1], [1]], [0, 1], "ragged"),
        ([[0], [np.inf]], [0, 1], "infinity"),
        ([[0], [1]], [0, np.nan], "NaN"),
        ([[0], [1]], [0, 1, 1], "2 rows"),
    ],
)
def test_bad_data(model, X, y, cause):
    with pytest.raises(ValueError, match=cause):
        model.fit(X, y)


@pytest.mark.parametrize("model", [REGRESSOR, CLASSIFIER], ids=repr)
def test_gradient_boosting_names_the_column_with_a_gap(model):
    for gap in np.nan, None:
        with pytest.raises(ValueError, match=r"X contains NaN .* in column 1"):
            clone(model).fit([[0, 0], [1, gap]], [0, 1])
    with pytest.raises(ValueError, match="NaN"):
        clone(model).fit([[0], [1]], [0, 1]).predict([[np.nan]])


def test_one_class_is_refused(classifier):
    with pytest.raises(ValueError, match="at least 2 classes"):
        classifier.fit([[0], [1]], ["a", "a"])


def test_use_before_fit_or_with_other_columns(model):
    for use in (model.predict, model.staged_predict, lambda _: model.feature_importances_):
        with pytest.raises(NotFittedError):
            use([[0, 0]])
    with pytest.raises(ValueError, match="3 columns"):
        model.fit(*moons()).predict([[0, 0, 0]])


@pytest.mark.parametrize(
    ("model", "name", "value"),
    [
        (REGRESSOR, "n_estimators", -1),
        (REGRESSOR, "learning_rate", -0.1),
        (REGRESSOR, "learning_rate", np.nan),
        (REGRESSOR, "max_depth", 0),
        (REGRESSOR, "min_samples_leaf", 0),
        (REGRESSOR, "n_iter_no_change", 0),
        (REGRESSOR, "validation_fraction", 1.0),
        (REGRESSOR, "validation_fraction", None),
        (REGRESSOR, "tol", -1),
        (REGRESSOR, "random_state", "cero"),
        (CLASSIFIER, "leaf_values", "median"),
        (CLASSIFIER, "prior_smoothing", -1),
        (HISTOGRAM, "max_iter", 2.5),
        (HISTOGRAM, "max_leaf_nodes", 1),
        (HISTOGRAM, "max_bins", 256),
        (HISTOGRAM, "l2_regularization", -1),
        (HISTOGRAM, "early_stopping", "yes"),
        (HISTOGRAM, "validation_fraction", 0),
    ],
)
def test_a_bad_argument_is_named(model, name, value):
    with pytest.raises(ValueError, match=name):
        clone(model).set_params(**{name: value}).fit(*moons())
