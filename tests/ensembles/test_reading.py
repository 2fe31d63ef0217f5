"""Reading a fitted tree: its importances, a row's path and its rules as text."""

import numpy as np
import pandas as pd
import pytest
import sklearn.tree

import ensembles
from ensembles import DecisionTreeClassifier, NotFittedError, RandomForestClassifier, export_text
from tests.ensembles.datasets import titanic

STUMP = DecisionTreeClassifier().fit([[0, 1], [0, 2]], ["no", "sí"])


@pytest.mark.parametrize("criterion", ["gini", "entropy", "squared_error"])
def test_importances_and_text_are_scikit_learns(criterion):
    name = "DecisionTreeRegressor" if criterion == "squared_error" else "DecisionTreeClassifier"
    ours, theirs = (
        getattr(library, name)(criterion=criterion, max_depth=3, min_samples_leaf=20)
        .set_params(random_state=0)
        .fit(*titanic())
        for library in (ensembles, sklearn.tree)
    )
    assert ours.feature_importances_ == pytest.approx(theirs.feature_importances_)
    assert export_text(ours, decimals=2) == sklearn.tree.export_text(theirs)
    brief = {"max_depth": 1, "decimals": 1}
    assert export_text(ours, **brief) == sklearn.tree.export_text(theirs, **brief)
    counted = {"show_weights": True, "decimals": 0}
    assert export_text(ours, **counted) == sklearn.tree.export_text(theirs, **counted)


def test_a_forest_averages_the_importances_of_its_samples_trees():
    X, y = titanic()
    forest = RandomForestClassifier(3, max_features=None, random_state=0).fit(X, y)
    trees = [DecisionTreeClassifier().fit(X[rows], y[rows]) for rows in forest.estimators_samples_]
    expected = np.mean([tree.feature_importances_ for tree in trees], axis=0)
    assert forest.feature_importances_ == pytest.approx(expected)


@pytest.mark.parametrize("model", [DecisionTreeClassifier(), RandomForestClassifier(2)], ids=repr)
def test_no_cut_gives_no_importance(model):
    assert model.fit([[0], [1]], [1, 1]).feature_importances_.tolist() == [0]


def test_a_value_equal_to_the_written_threshold_goes_left():
    model = DecisionTreeClassifier().fit([[1.0000000000000002], [1.0000000000000004]], [0, 1])
    question, verdict, *_ = export_text(model).splitlines()
    written = float(question.partition("<=")[2])
    assert written == model.tree_.threshold[0]
    assert model.path([written]) == [0, 1]
    assert verdict.endswith(f"class: {model.predict([[written]])[0]}")


def test_names_come_from_a_data_frame_unless_given():
    model = DecisionTreeClassifier().fit(pd.DataFrame({"edad": [1, 2]}), ["no", "sí"])
    assert export_text(model).startswith("|--- edad <= 1.5\n|   |--- class: no\n")
    renamed = export_text(model, feature_names=["x"], class_names=["a", "b"])
    assert renamed.endswith("|--- x >  1.5\n|   |--- class: b\n")


def test_a_very_deep_tree_is_written_whole():
    model = DecisionTreeClassifier().fit(np.arange(1200)[:, np.newaxis], np.arange(1200) % 2)
    assert export_text(model).count("class:") == 1200


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: export_text(STUMP, feature_names=["x"]), "feature_names must hold 2"),
        (lambda: export_text(STUMP, class_names=["x"]), "class_names must hold 2"),
        (lambda: export_text(STUMP, decimals=-1), "decimals"),
        (lambda: export_text(RandomForestClassifier()), "decision trees"),
        (lambda: STUMP.path([0]), "1 columns"),
        (lambda: STUMP.path([[0, 1]]), "1-D"),
        (lambda: STUMP.path([0, np.inf]), "infinity"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


@pytest.mark.parametrize(
    "read", [export_text, lambda model: model.path([0]), lambda model: model.feature_importances_]
)
def test_the_tree_must_be_fitted(read):
    with pytest.raises(NotFittedError):
        read(DecisionTreeClassifier())
