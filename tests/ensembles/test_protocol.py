"""The models inside scikit-learn's tools, and their answers to bad input."""

import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import sklearn.tree
from sklearn.base import clone, is_classifier, is_regressor
from sklearn.inspection import permutation_importance
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from ensembles import (
    BaggingClassifier,
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    NotFittedError,
    RandomForestClassifier,
)
from tests.ensembles.datasets import moons, titanic

CLASSIFIERS = [
    DecisionTreeClassifier(),
    BaggingClassifier(DecisionTreeClassifier(max_depth=4), 5, random_state=0),
    RandomForestClassifier(5, random_state=0),
]


@pytest.fixture(params=[*CLASSIFIERS, DecisionTreeRegressor(max_depth=3)], ids=repr)
def model(request):
    return clone(request.param)


def test_numpy_is_the_only_import():
    script = (
        "import sys, numpy; before = set(sys.modules); import ensembles, ensembles.regions; "
        "print(*{name.split('.')[0] for name in set(sys.modules) - before})"
    )
    root = Path(__file__).parents[2]
    imported = subprocess.check_output([sys.executable, "-c", script], cwd=root, text=True).split()
    assert set(imported) - sys.stdlib_module_names <= {"ensembles", "numpy"}


def test_pipelines_importance_and_pickles(model):
    X, y = moons()
    pipeline = make_pipeline(StandardScaler(), model).fit(X, y)
    assert (pickle.loads(pickle.dumps(pipeline)).predict(X) == pipeline.predict(X)).all()
    assert (permutation_importance(pipeline, X, y, random_state=0).importances_mean > 0).all()
    assert is_regressor(model) == isinstance(model, DecisionTreeRegressor) != is_classifier(model)


def test_cross_validation_is_stratified_as_in_the_lesson():
    scores = cross_val_score(DecisionTreeClassifier(max_depth=1), *titanic(), cv=5)
    assert scores.mean() == pytest.approx(0.791863988329, abs=1e-9)


def test_grid_search_reaches_the_inner_tree():
    search = GridSearchCV(CLASSIFIERS[1], {"estimator__max_depth": [1, 3]}).fit(*titanic())
    assert {tree.depth for tree in search.best_estimator_.trees_} == {3}


@pytest.mark.parametrize("classifier", CLASSIFIERS, ids=repr)
def test_data_frames_and_text_labels(classifier):
    X, y = moons()
    frame, labels = pd.DataFrame(X, columns=["a", "b"]), pd.Series(np.array(["sí", "no"])[y])
    fitted = clone(classifier).fit(frame, labels)
    assert fitted.classes_.tolist() == ["no", "sí"]
    assert fitted.score(frame, labels) == fitted.score(X.tolist(), labels.tolist()) > 0.85
    with pytest.raises(ValueError, match="columns"):
        fitted.predict(frame[["b", "a"]])


@pytest.mark.parametrize(
    ("X", "y", "cause"),
    [
        ([], [], "empty"),
        ([[], []], [0, 1], "empty"),
        ([[1, 2], [3]], [0, 1], "ragged"),
        ([1, 2], [0, 1], "2-D"),
        ([[1], [np.inf]], [0, 1], "infinity"),
        ([[1], ["a"]], [0, 1], "only numbers"),
        ([[1], [1j]], [0, 1], "complex"),
        ([[1], [2]], [0], "2 rows, but y has 1"),
        ([[1], [2]], [[0, 1], [1, 0]], "1-D"),
        ([[1], [2]], [0, np.nan], "missing"),
        ([[1], [2]], [0, None], "missing"),
    ],
)
def test_bad_data_names_its_cause(model, X, y, cause):
    with pytest.raises(ValueError, match=cause):
        model.fit(X, y)


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("n_estimators", 0),
        ("n_estimators", 2.5),
        ("criterion", "gain"),
        ("max_depth", 0),
        ("max_depth", True),
        ("min_samples_leaf", 0),
        ("max_features", "half"),
        ("max_features", 1.5),
        ("random_state", -1),
        ("voting", "loud"),
        ("feature_draw", "leaf"),
        ("oob_score", "yes"),
        ("trees", 3),
    ],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises(ValueError, match=name):
        RandomForestClassifier().set_params(**{name: value}).fit(*moons())


@pytest.mark.parametrize(("y", "cause"), [([0.5, 1.2], "continuous"), (["a", np.nan], "missing")])
def test_labels_that_are_not_classes(y, cause):
    with pytest.raises(ValueError, match=cause):
        DecisionTreeClassifier().fit([[1], [2]], y)


def test_arguments_that_cannot_work_together():
    with pytest.raises(ValueError, match="bootstrap"):
        RandomForestClassifier(bootstrap=False, oob_score=True).fit(*moons())
    with pytest.raises(ValueError, match="not a sklearn"):
        BaggingClassifier(sklearn.tree.DecisionTreeClassifier()).fit(*moons())


def test_predicting_too_soon_or_on_other_columns(model):
    with pytest.raises(NotFittedError, match="call fit"):
        model.predict([[1]])
    with pytest.raises(ValueError, match="1 columns, but the model was fitted on 2"):
        model.fit(*moons()).predict([[1]])
