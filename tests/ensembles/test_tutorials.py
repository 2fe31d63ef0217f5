"""What course notebooks do, on both libraries."""

import re
import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from sklearn import ensemble, metrics, model_selection, tree
from sklearn.datasets import load_wine, make_classification, make_friedman1

import ensembles

SKLEARN = SimpleNamespace(
    **{k: v for each in (ensemble, metrics, model_selection, tree) for k, v in vars(each).items()}
)
WINE = load_wine()
# In float32, as scikit-learn's trees see them. These have no tied cuts near the root.
CLASSES = [
    each.astype(np.float32) for each in make_classification(300, 5, flip_y=0.15, random_state=1)
]
NUMBERS = [each.astype(np.float32).astype(float) for each in make_friedman1(240, 5, random_state=1)]


def on_both(recipe):
    return recipe(ensembles), recipe(SKLEARN)


def wine_tree(library):
    return library.DecisionTreeClassifier(max_depth=2).fit(WINE.data, WINE.target)


def boxes_in(texts):
    """scikit-learn writes the same counts as 3 or 3.0, and wraps long lists."""
    texts = (re.sub(r"(?<=\d)\.0\b", "", each) for each in texts)
    return sorted(each for each in texts if each.strip() not in ("True", "False"))


OPTIONS = [
    {},
    {
        "feature_names": WINE.feature_names,
        "class_names": WINE.target_names,
        "filled": True,
        "rounded": True,
    },
    {"proportion": True, "impurity": False, "precision": 4, "class_names": True},
    {"max_depth": 1},
]


@pytest.mark.parametrize("options", OPTIONS)
def test_plot_tree_has_the_same_boxes_and_none_overlap(options):
    def recipe(library):
        return library.plot_tree(
            wine_tree(library), ax=FigureCanvasAgg(Figure()).figure.subplots(), **options
        )

    ours, theirs = on_both(recipe)
    assert boxes_in(each.get_text() for each in ours) == boxes_in(
        each.get_text().strip().replace("  ", "") for each in theirs
    )
    ours[0].figure.draw_without_rendering()
    frames = [each.get_bbox_patch().get_window_extent() for each in ours]
    assert [each.count_overlaps(frames) for each in frames] == [1] * len(frames)


@pytest.mark.parametrize("options", OPTIONS)
def test_export_graphviz_has_the_same_boxes_and_branches(options):
    def recipe(library):
        dot = library.export_graphviz(wine_tree(library), **options)
        labels = dict(re.findall(r'(?m)^(\d+) \[label="(.*?)"', dot))
        return boxes_in(labels[a] + "→" + labels[b] for a, b in re.findall(r"(\d+) -> (\d+)", dot))

    ours, theirs = on_both(recipe)
    assert (ours, len(ours)) == (theirs, 6)


def test_a_regression_tree_is_drawn_and_written_to_a_file(tmp_path):
    def recipe(library):
        model = library.DecisionTreeRegressor(max_depth=2).fit(*NUMBERS)
        library.export_graphviz(model, str(tmp_path / "tree.dot"), feature_names=[*"abcd", 'e"'])
        return boxes_in(
            re.findall(r'(?m)^\d+ \[label="(.*?[^\\])"', (tmp_path / "tree.dot").read_text())
        )

    ours, theirs = on_both(recipe)
    assert (ours, len(ours)) == (theirs, 7)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"target_names": WINE.target_names, "digits": 3},
        {"labels": [2, 0]},
        {"labels": [0, 1, 2, 7], "zero_division": 0},
    ],
)
def test_classification_report(options):
    said = wine_tree(ensembles).predict(WINE.data)
    ours, theirs = on_both(
        lambda library: library.classification_report(WINE.target, said, **options)
    )
    assert ours == theirs
    ours, theirs = on_both(
        lambda each: each.classification_report(WINE.target, said, output_dict=True, **options)
    )
    assert ours == {name: pytest.approx(row) for name, row in theirs.items()}


AVERAGED = [
    name + ending
    for name in ("precision", "recall", "f1")
    for ending in ("", "_macro", "_weighted")
]
ERRORS = [f"neg_{name}_error" for name in ("mean_absolute", "mean_squared", "root_mean_squared")]


@pytest.mark.parametrize(
    "scoring",
    [
        None,
        "accuracy",
        "balanced_accuracy",
        "roc_auc",
        *AVERAGED,
        "r2",
        *ERRORS,
        lambda m, X, y: m.get_depth(),
    ],
)
def test_scoring(scoring):
    is_numeric = scoring in ("r2", *ERRORS)

    def recipe(library):
        kind = library.DecisionTreeRegressor if is_numeric else library.DecisionTreeClassifier
        return library.cross_val_score(
            kind(max_depth=2), *(NUMBERS if is_numeric else CLASSES), scoring=scoring
        )

    assert np.allclose(*on_both(recipe))


def test_an_unknown_scoring_lists_the_known():
    with pytest.raises(ValueError, match="f1_macro"):
        ensembles.cross_val_score(ensembles.DecisionTreeClassifier(), *CLASSES, scoring="f2")


@pytest.mark.parametrize(
    "options", [{}, {"l2_regularization": 2, "max_depth": 3, "learning_rate": 0.3}]
)
def test_histogram_boosting_of_a_number_with_gaps(options):
    X, y = NUMBERS
    X = np.where(np.arange(X.size).reshape(X.shape) % 13 == 0, np.nan, X)

    def recipe(library):
        return library.HistGradientBoostingRegressor(max_iter=30, **options).fit(X, y).predict(X)

    ours, theirs = on_both(recipe)
    assert ours == pytest.approx(theirs, abs=1e-5)
    tiny = ensembles.HistGradientBoostingRegressor(max_iter=30, **options).fit(X, y * 1e-9)
    assert tiny.predict(X) * 1e9 == pytest.approx(ours)


def test_only_plot_tree_imports_matplotlib():
    check = "import sys, ensembles; print('matplotlib' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", check], text=True).strip() == "False"
