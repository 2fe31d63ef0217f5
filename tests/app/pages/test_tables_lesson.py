"""Lesson A's Titanic figures, through the tasks that the page runs."""

from dataclasses import replace

import numpy as np
import pytest

from corta_el_plano.pages.tables.hand import trials
from corta_el_plano.pages.tables.model import (
    cuts,
    importance,
    models,
    prepare,
    pruning,
    recipes,
    scores,
    voting,
)
from corta_el_plano.pages.tables.model.budget import SHUFFLES, budget
from corta_el_plano.pages.tables.model.shipped import shipped
from corta_el_plano.pages.tables.steps.rows import tree_diagram
from ensembles import permutation_importance
from tests.ensembles.figures import FIGURES

TABLE = shipped("titanic")
NAMES = [str(column.label) for column in TABLE.columns]
FOLDS = range(5)


def check(name, value):
    if name in FIGURES["a_exact"]:
        assert value == pytest.approx(FIGURES["a_exact"][name], abs=1e-9), name
    else:
        low, high = FIGURES["a_band"][name]
        assert low <= value <= high, name


def test_the_titanic_gets_the_lessons_full_sizes():
    sizes = budget(TABLE)
    assert (sizes.curve, sizes.voters, sizes.rounds) == (1000, 200, 100)
    assert (models.histogram_leaf(TABLE), voting.features_drawn(TABLE)) == (20, 3)


def filled():
    """The lesson fills gaps before it cuts."""
    typical = prepare.typical(TABLE, TABLE.splits.train)
    both = zip(TABLE.columns, typical, strict=True)
    columns = (replace(each, values=np.nan_to_num(each.values, nan=fill)) for each, fill in both)
    return replace(TABLE, columns=tuple(columns))


def test_each_columns_best_first_cut():
    features = {"sexo": "sexo_mujer", "puerto": "puerto_C"}
    for at, name in enumerate(NAMES):
        best, gain = trials.best_of_column(filled(), TABLE.splits.train, at)
        check(f"root.{features.get(name, name)}.gain", gain)
        if name not in features:
            check(f"root.{name}.threshold", best.at)


def test_among_men_the_best_question_is_about_age():
    table, train = filled(), TABLE.splits.train
    men = train[table.columns[NAMES.index("sexo")].values[train] == 0]
    (best, gain), *others = trials.ranking(table, men)
    assert (NAMES[best.column], best.at, len(others)) == ("edad", 13, len(NAMES) - 2)
    check("men.gain", gain)
    check("men.left_rows", best.says_yes(table, men).sum())


def test_the_opening_tree_reads_as_in_the_lesson():
    cards = tree_diagram(TABLE, cuts.read_tree(TABLE, 2), ()).cards
    questions = [card.title for card in cards if not card.is_leaf]
    assert questions == ["¿es hombre?", "¿edad ≤ 13?", "¿clase ≤ 2,5?"]
    leaves = [card.detail for card in cards if card.is_leaf]
    assert leaves == ["17 de 30", "340 de 403", "126 de 133", "52 de 102"]


@pytest.mark.parametrize(
    ("name", "depth", "leaf"),
    [(f"max_depth_{depth}", depth, 1) for depth in (1, 2, 3, 4, 6, 8, None)]
    + [(f"min_samples_leaf_{leaf}", None, leaf) for leaf in (5, 10, 20)],
)
def test_limited_trees(name, depth, leaf):
    pruned = pruning.prune(TABLE, depth, leaf)
    check(f"tree.{name}.train", pruned.training)
    check(f"tree.{name}.cv", pruned.validation)


def test_five_trees():
    jury = voting.five_trees(TABLE)
    for index in range(5):
        check(f"five_trees.tree_{index + 1}.distinct_rows", jury.distinct[index])
        check(f"five_trees.tree_{index + 1}.validation", jury.alone[index])
    check("five_trees.disagreement", jury.disagreement)
    check("five_trees.vote", jury.together)


def test_accuracy_by_number_of_trees():
    """The lesson fills the gaps before it makes the folds, so here they come filled."""
    fill = prepare.typical(TABLE, TABLE.splits.train)
    columns = (
        replace(column, values=np.nan_to_num(column.values, nan=value))
        for column, value in zip(TABLE.columns, fill, strict=True)
    )
    table = replace(TABLE, columns=tuple(columns))
    forest = np.mean([models.forest_curve(table, index, 0) for index in FOLDS], axis=0)
    boosting = np.mean([models.boosting_curve(table, index) for index in FOLDS], axis=0)
    for at, trees in enumerate(models.tree_counts(TABLE)):
        check(f"curve.forest_{trees}", forest[at])
        check(f"curve.boosting_{trees}", boosting[at])


def test_another_seed_gives_another_forest():
    assert not np.array_equal(*(models.forest_curve(TABLE, 0, seed) for seed in (0, 1)))


@pytest.mark.parametrize("model", models.candidates(TABLE))
def test_the_comparison(model):
    recipe = models.candidates(TABLE)[model]
    folds = scores.cross_scores(TABLE, [recipes.validate(TABLE, recipe, at) for at in FOLDS])
    name = "hist" if model == "histogram" else model
    check(f"compare.{name}.cv", np.mean(folds))
    check(f"compare.{name}.cv_std", np.std(folds))


def test_the_final_test():
    exam = recipes.examine(TABLE, models.candidates(TABLE)["forest"])
    assert np.array_equal(exam.rows, TABLE.splits.test)
    check("final.test", scores.score(TABLE, *exam.marked(TABLE)))


def test_importance():
    measured = importance.measure(TABLE, False)
    assert sum(each.gini for each in measured) == pytest.approx(1)
    for name, each in zip(NAMES, measured, strict=True):
        check(f"permutation.{name}", each.drop)


def with_rows_changed(rows):
    """The table with other ages and ports in these rows, enough to move any median or mode."""
    columns = list(TABLE.columns)
    for name, value in (("edad", 99), ("puerto", 1)):
        values = columns[NAMES.index(name)].values.copy()
        values[rows] = value
        columns[NAMES.index(name)] = replace(columns[NAMES.index(name)], values=values)
    return replace(TABLE, columns=tuple(columns))


@pytest.mark.parametrize("index", FOLDS)
def test_a_fold_learns_nothing_from_its_validation_rows_or_the_test(index):
    splits = TABLE.splits
    changed = with_rows_changed([*splits.train[splits.folds[index][1]], *splits.test])
    before, after = prepare.fold(TABLE, index), prepare.fold(changed, index)
    assert np.array_equal(before.X, after.X)
    assert not np.array_equal(before.X_new, after.X_new)


@pytest.mark.parametrize("index", FOLDS)
def test_nor_does_a_fold_of_the_curves_by_number_of_trees(index):
    changed = with_rows_changed(TABLE.splits.train[TABLE.splits.shuffled_folds[index][1]])
    assert np.array_equal(models._fold(TABLE, index).X, models._fold(changed, index).X)


def test_nothing_is_learnt_from_the_test_rows():
    changed, inner = with_rows_changed(TABLE.splits.test), TABLE.splits.inner
    assert np.array_equal(prepare.whole(TABLE).X, prepare.whole(changed).X)
    before, after = (prepare.divided(table, inner) for table in (TABLE, changed))
    assert np.array_equal(before.X, after.X)
    assert np.array_equal(before.X_new, after.X_new)


@pytest.mark.parametrize("key", ["titanic", "vidrio", "hormigon"])
def test_a_column_falls_as_far_as_permutation_importance_says(key):
    table = shipped(key)
    part, groups = prepare.whole(table), prepare.groups(table)
    model = recipes.forest(table, models.candidates(table)["forest"]).fit(part.X, part.y)
    expected = permutation_importance(
        model, part.X_new, part.y_new, n_repeats=SHUFFLES, random_state=0, groups=groups[:2]
    )
    measured = importance.measure(table, False)[:2]
    assert [each.drop for each in measured] == pytest.approx(expected.importances_mean)
    assert [each.spread for each in measured] == pytest.approx(expected.importances_std)
