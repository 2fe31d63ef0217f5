"""Lesson B's figures: a portable forest and boosted stumps on the timings of CI jobs.

The table has no licence, so it is read from the path in JOBS_CSV. Without it, the figures that
need it are skipped.
"""

import csv
import os
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from ensembles import (
    DecisionTreeClassifier,
    GradientBoostingClassifier,
    PortableForestClassifier,
    XorShift64,
    confusion_matrix,
)
from tests.ensembles.figures import FIGURES, Computations

COLUMNS = ["queue_s", "setup_s", "checkout_s", "post_checkout_s", "complete_s"]
CLASSES = ["ubuntu", "windows", "macos"]  # numbered in this order, which decides tied votes
figure = Computations()


@pytest.mark.parametrize("name", FIGURES["b_exact"])
def test_exact(name):
    expected = np.array(FIGURES["b_exact"][name], dtype=object)
    computed = np.array(figure.compute(name), dtype=object)
    # As objects, so that the generator's 64-bit numbers keep every digit.
    assert computed.shape == expected.shape
    assert np.max(np.abs(computed - expected)) <= 1e-9


@cache
def jobs(part):
    """Every fifth row is for testing."""
    if not os.environ.get("JOBS_CSV"):
        pytest.skip("JOBS_CSV is not set")
    with Path(os.environ["JOBS_CSV"]).open(encoding="utf-8", newline="") as file:
        rows = [r for i, r in enumerate(csv.DictReader(file)) if (i % 5 == 0) == (part == "test")]
    X = np.array([[row[column] for column in COLUMNS] for row in rows], dtype=float)
    return X, np.array([CLASSES.index(row["os"]) for row in rows])


@cache
def forest(trees=50, depth=4, features=3):
    return PortableForestClassifier(trees, depth, features, seed=42).fit(*jobs("train"))


@cache
def boosting():
    model = GradientBoostingClassifier(
        n_estimators=50, learning_rate=0.3, max_depth=1, leaf_values="mean", prior_smoothing=1
    )
    return model.fit(*jobs("train"))


@figure.of(r"generator\.first_outputs")
def first_outputs():
    generator = XorShift64(42)
    return [generator.next() for _ in range(5)]


@figure.of(r"bootstrap\.(\w+)")
def first_bootstrap(fact):
    rows = XorShift64(42).bootstrap(148)
    left_out = np.bincount(rows, minlength=len(rows)) == 0
    return {
        "rows": rows,
        "distinct": len(set(rows)),
        "left_out": left_out.sum(),
        "left_out_share": left_out.mean(),
    }[fact]


@figure.of(r"tree\.depth_(\d+)\.test")
def single_tree(depth):
    return DecisionTreeClassifier(max_depth=depth).fit(*jobs("train")).score(*jobs("test"))


@figure.of(r"forest\.(trees|depth)_(\d+)\.(test|oob)")
def forest_score(setting, value, part):
    model = forest(**{setting: value})
    return model.oob_score_ if part == "oob" else model.score(*jobs("test"))


@figure.of(r"forest\.(bagging|one_feature)\.(test|oob)")
def score_by_features(kind, part):
    return forest_score("features", len(COLUMNS) if kind == "bagging" else 1, part)


@figure.of(r"bagging\.root_columns")
def root_columns():
    roots = [tree.feature[0] for tree in forest(features=len(COLUMNS)).trees_]
    return np.bincount(roots, minlength=len(COLUMNS))


@figure.of(r"forest\.(confusion|wrong_test_rows)")
def mistakes(fact):
    X, y = jobs("test")
    predicted = forest().predict(X)
    if fact == "confusion":
        return confusion_matrix(y, predicted)
    return [[row, y[row], predicted[row]] for row in np.flatnonzero(predicted != y)]


@figure.of(r"boosting\.correct_by_round")
def correct_by_round():
    X, y = jobs("test")
    return [np.sum(predicted == y) for predicted in boosting().staged_predict(X)]


@figure.of(r"boosting\.rounds_(\d+)\.test")
def boosting_score(rounds):
    return correct_by_round()[rounds - 1] / len(jobs("test")[1])


@figure.of(r"boosting\.initial_score\.(\w+)")
def initial_score(label):
    return boosting().initial_scores_[CLASSES.index(label)]


@figure.of(r"boosting\.round_1\.(\w+)\.(feature|threshold|left_leaf|right_leaf)")
def first_stump(label, fact):
    stump = boosting().trees_[0][CLASSES.index(label)]
    return {
        "feature": stump.feature[0],
        "threshold": stump.threshold[0],
        "left_leaf": stump.value[stump.left[0], 0],
        "right_leaf": stump.value[stump.right[0], 0],
    }[fact]


@figure.of(r"boosting\.round_1\.first_test_row_probability\.(\w+)")
def first_probability(label):
    return next(boosting().staged_predict_proba(jobs("test")[0]))[0, CLASSES.index(label)]
