"""Steps 5 and 6: the lesson's models, and their scores by number of trees."""

import numpy as np

from corta_el_plano.live.jobs import fitting
from corta_el_plano.live.jobs.steps import InSteps, Steps, step
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare, recipes, scores
from corta_el_plano.pages.tables.model.budget import TREE_COUNTS, budget
from corta_el_plano.pages.tables.model.prepare import Part
from corta_el_plano.pages.tables.model.recipes import Model, Recipe
from ensembles.arrays import Floats, Labels

TREE_DEPTH, FOREST_LEAF, BOOSTING_DEPTH = 4, 3, 3
CURVE_RATE, HISTOGRAM_RATE = 0.1, 0.05
_HISTOGRAM_LEAF = 20


def candidates(table: Table) -> dict[Model, Recipe]:
    """The four models of step 6."""
    sizes, leaf = budget(table), 1 if table.is_numeric else FOREST_LEAF
    boosting = (
        Recipe("boosting", BOOSTING_DEPTH, 1, sizes.rounds, CURVE_RATE)
        if table.is_numeric
        else Recipe(
            "histogram", BOOSTING_DEPTH, histogram_leaf(table), sizes.rounds, HISTOGRAM_RATE
        )
    )
    return {
        "tree": Recipe("tree", TREE_DEPTH),
        "bagging": Recipe("bagging", trees=sizes.voters),
        "forest": Recipe("forest", leaf=leaf, trees=sizes.voters, drawn=recipes.usual_draw(table)),
        boosting.model: boosting,
    }


def histogram_leaf(table: Table) -> int:
    """The usual 20 rows a leaf would leave a short table without a single cut."""
    return max(1, min(_HISTOGRAM_LEAF, len(table.splits.train) // 10))


def tree_counts(table: Table, most: int = TREE_COUNTS[-1]) -> list[int]:
    most = min(most, budget(table).curve)
    return [trees for trees in TREE_COUNTS if trees <= most]


@InSteps
def forest_curve(table: Table, index: int, seed: int, most: int = TREE_COUNTS[-1]) -> Steps[Floats]:
    """One fold's score at each of `tree_counts`."""
    fold, counts = _fold(table, index), tree_counts(table, most)
    recipe = Recipe("forest", trees=counts[-1], drawn=recipes.usual_draw(table))
    model = recipes.forest(table, recipe, seed * len(table.splits.shuffled_folds) + index)
    stages = yield from fitting.vote(model, fold.X, fold.y, fold.X_new, counts)
    outputs = (recipes.for_every_class(table, fold, stage) for stage in stages)
    return _scores(table, fold, [scores.answers(table, each) for each in outputs])


@InSteps
def boosting_curve(table: Table, index: int, most: int = TREE_COUNTS[-1]) -> Steps[Floats]:
    fold, counts = _fold(table, index), tree_counts(table, most)
    recipe = Recipe("boosting", BOOSTING_DEPTH, rate=CURVE_RATE)
    if recipes.is_one_tree(recipe, fold):
        said = [np.full(len(fold.y_new), fold.y[0])] * len(counts)
        return (yield from step(0, _scores, table, fold, said))
    model = recipes.boosting(table, recipe)
    fitted = yield from fitting.boost(model, fold.X, fold.y, fold.X_new, counts)
    return _scores(table, fold, fitted.answers)


def _fold(table: Table, index: int) -> Part:
    return prepare.divided(table, table.splits.shuffled_folds[index])


def _scores(table: Table, fold: Part, answers: list[Labels]) -> Floats:
    return np.array([scores.score(table, fold.y_new, said) for said in answers])
