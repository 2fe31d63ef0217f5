"""Splits, folds, cross-validation and the confusion matrix, against scikit-learn's."""

import numpy as np
import pandas as pd
import pytest
from sklearn import metrics, model_selection
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

import ensembles.tree
from ensembles import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    StratifiedKFold,
    confusion_matrix,
    cross_val_score,
    folds_from_ids,
    train_test_split,
)
from ensembles.evaluation.partitions import hold_out, stratified_sample

X = np.random.default_rng(0).normal(size=(83, 3))
y = np.digitize(X[:, 0] + X[:, 1] * X[:, 2], [-1, 0.5])
TREE = DecisionTreeClassifier(max_depth=3)


def listed(folds):
    return [(train.tolist(), validation.tolist()) for train, validation in folds]


@pytest.mark.parametrize("test_size", [0.1, 0.25, 0.9, 1, 40])
def test_a_stratified_split_shares_out_each_class(test_size):
    rows = np.arange(len(y))
    train, test, _, y_test = train_test_split(
        rows, y, test_size=test_size, stratify=y, random_state=0
    )
    assert sorted([*train, *test]) == rows.tolist()
    assert np.array_equal(y[test], y_test)
    assert len(test) == len(model_selection.train_test_split(rows, test_size=test_size)[1])
    fair = np.bincount(y) * len(test) / len(y)
    assert np.abs(np.bincount(y_test, minlength=3) - fair).max() < 1


def test_a_split_follows_its_seed_and_favours_no_row():
    tests = [train_test_split(range(8), random_state=seed)[1] for seed in range(800)]
    assert np.array_equal(tests[5], train_test_split(range(8), random_state=5)[1])
    assert np.bincount(np.concatenate(tests)) == pytest.approx(200, abs=50)


def test_a_split_keeps_lists_and_data_frames():
    frame = pd.DataFrame({"name": list("abcd")}, index=[9, 7, 5, 3])
    train, _, names, _ = train_test_split(frame, list("abcd"), random_state=0)
    assert train["name"].tolist() == names


@pytest.mark.parametrize("seed", range(10))
def test_unshuffled_folds_are_scikit_learns(seed):
    labels, k = np.random.default_rng(seed).choice(list("cab"), len(X)), 2 + seed % 5
    theirs = model_selection.StratifiedKFold(k).split(X, labels)
    assert listed(StratifiedKFold(k).split(X, labels)) == listed(theirs)


def test_shuffled_folds_follow_their_seed_and_stay_balanced():
    first, again, other = (
        listed(StratifiedKFold(shuffle=True, random_state=seed).split(X, y)) for seed in (0, 0, 1)
    )
    assert first == again != other
    assert sorted(row for _, rows in first for row in rows) == list(range(len(y)))
    assert np.ptp([np.bincount(y[rows]) for _, rows in first], axis=0).max() <= 1


@pytest.mark.parametrize(
    "cv",
    [
        4,
        StratifiedKFold(3, shuffle=True, random_state=1),
        model_selection.KFold(3),
        folds_from_ids(np.arange(len(y)) % 3),
    ],
)
@pytest.mark.parametrize(
    "model", [TREE, DecisionTreeRegressor(max_depth=2), make_pipeline(StandardScaler(), TREE)]
)
def test_cross_validation_agrees_with_scikit_learn(model, cv):
    theirs = model_selection.cross_val_score(model, X, y, cv=cv)
    assert cross_val_score(model, X, y, cv=cv) == pytest.approx(theirs)
    assert not hasattr(model, "n_features_in_")


@pytest.mark.parametrize("labels", [None, ["c", "a"], ["b", "z", "a", "c"]])
def test_the_confusion_matrix_agrees_with_scikit_learn(labels):
    true, predicted = list("aabbbca"), list("abbdbaa")
    theirs = metrics.confusion_matrix(true, predicted, labels=labels)
    assert np.array_equal(confusion_matrix(true, predicted, labels=labels), theirs)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: train_test_split([]), "empty"),
        (lambda: train_test_split(X, y[1:]), "number of rows"),
        (lambda: train_test_split(X, test_size=0), "test_size"),
        (lambda: train_test_split(X, test_size=1.0), "none of the 83 rows"),
        (lambda: StratifiedKFold(1), "n_splits"),
        (lambda: StratifiedKFold(random_state=0), "shuffle"),
        (lambda: folds_from_ids([0, 0]), "2 folds"),
        (lambda: cross_val_score(TREE, X, y, cv=84), "84 folds"),
        (lambda: cross_val_score(TREE, X, y, cv="five"), "cv must be"),
        (lambda: cross_val_score(TREE, X, y, cv=[]), "no folds"),
        (lambda: cross_val_score(TREE, X, y, cv=[0, 1, 0]), "pair"),
        (lambda: cross_val_score(TREE, X, y, cv=[([0], [83])]), "outside"),
        (lambda: confusion_matrix([0, 1], [0]), "number of rows"),
        (lambda: confusion_matrix([0, 1], ["0", "1"]), "sorted together"),
        (lambda: confusion_matrix(["a", np.nan], ["a", "a"]), "missing"),
        (lambda: confusion_matrix([0], [1], labels=[0, 0]), "labels"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_a_stratified_sample_keeps_the_shares_and_the_rarest_class():
    y = np.repeat([0, 1, 2], [750, 249, 1])
    rows = stratified_sample(y, 40)
    assert np.bincount(y[rows]).tolist() == [29, 10, 1]
    assert (np.diff(rows) > 0).all()
    assert stratified_sample(y, 1000).tolist() == list(range(1000))


def test_samples_that_links_rely_on_are_the_released_ones():
    y = np.array([0, 1] * 6 + [2])
    assert stratified_sample(y, 6).tolist() == [2, 5, 8, 10, 11, 12]
    assert [rows.tolist() for rows in hold_out(y, seed=0)] == [
        [5, 7, 10, 9, 0, 3, 1, 6, 4, 12],
        [11, 8, 2],
    ]


@pytest.mark.parametrize(
    "sizes", [{}, {"train_size": 0.8}, {"train_size": 9, "test_size": 0.3}, {"train_size": 0.33}]
)
def test_a_split_has_scikit_learns_sizes(sizes):
    rows, labels = list(range(41)), np.arange(41) % 3 == 0
    theirs = model_selection.train_test_split(rows, shuffle=False, **sizes)
    assert [*map(list, train_test_split(rows, shuffle=False, **sizes))] == theirs
    train, test = train_test_split(rows, stratify=labels, random_state=0, **sizes)
    assert [len(train), len(test)] == [*map(len, theirs)]
    assert not {*train} & {*test}
    assert abs(labels[train].sum() - labels.mean() * len(train)) <= 1


def test_the_trees_import_as_from_scikit_learns_module():
    assert ensembles.tree.DecisionTreeRegressor is DecisionTreeRegressor
