"""A trial's model, kept so that it can be asked about any rows."""

from dataclasses import dataclass

import numpy as np

from corta_el_plano.live.jobs import fitting
from corta_el_plano.live.jobs.jobs import Dataset
from corta_el_plano.live.jobs.steps import InSteps, Steps, part_of, step
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare, recipes, scores
from corta_el_plano.pages.tables.model.prepare import Part
from corta_el_plano.pages.tables.model.recipes import Recipe
from ensembles import Tree, permutation_importance
from ensembles.arrays import Floats, Labels
from ensembles.boosting.losses import class_probabilities
from ensembles.forest.votes import cast_votes

SHUFFLES = 3  # in each fold


@dataclass(frozen=True, eq=False)
class Fitted(Dataset):
    table: Table  # with only the recipe's columns
    recipe: Recipe
    part: Part
    trees: list[tuple[Tree, ...]]  # the voters, or boosting's trees for each of its score columns
    start: Floats | None = None  # boosting's scores before any round

    def outputs(self, X: Floats) -> Floats:
        numeric = self.table.is_numeric
        if self.start is None:
            outputs = _total(self.trees[0], X, None if numeric else "soft") / len(self.trees[0])
        else:
            steps = np.hstack([_total(trees, X, None) for trees in self.trees])
            outputs = self.start + self.recipe.rate * steps
            outputs = outputs if numeric else class_probabilities(outputs)
        return recipes.for_every_class(self.table, self.part, outputs)

    def score(self, X: Floats, y: Labels) -> float:
        return scores.score(self.table, y, scores.answers(self.table, self.outputs(X)))

    def of_cells(self, cells: Floats) -> Floats:
        """The outputs for rows as a table holds them, gaps included."""
        fill = prepare.typical(self.table, self.table.splits.train)
        return self.outputs(prepare.encode(self.table, cells, fill))


@InSteps
def on_training_rows(table: Table, recipe: Recipe) -> Steps[Fitted]:
    """The very model that the test examines."""
    table = recipes.narrowed(table, recipe)
    return (yield from _fit(table, recipe, prepare.whole(table)))


@InSteps
def falls(table: Table, recipe: Recipe, index: int) -> Steps[Floats]:
    """What one fold's score loses when each of the recipe's columns is shuffled."""
    table = recipes.narrowed(table, recipe)
    fitted = yield from part_of(0, 0.7, _fit(table, recipe, prepare.fold(table, index)))
    return (yield from step(0.7, _falls, fitted))


def _falls(fitted: Fitted) -> Floats:
    part, groups = fitted.part, prepare.groups(fitted.table)
    return permutation_importance(
        fitted, part.X_new, part.y_new, n_repeats=SHUFFLES, random_state=0, groups=groups
    ).importances_mean


def _fit(table: Table, recipe: Recipe, part: Part) -> Steps[Fitted]:
    if recipes.is_one_tree(recipe, part):
        tree = yield from step(0, recipes.tree(table, **recipes.limits(recipe)).fit, part.X, part.y)
        return Fitted(table, recipe, part, [(tree.tree_,)])
    if recipe.is_boosting:
        model = recipes.boosting(table, recipe)
        rounds = yield from fitting.boost(
            model, part.X, part.y, part.X[:1], [recipe.trees], keeps_trees=True
        )
        return Fitted(table, recipe, part, list(zip(*rounds.trees, strict=True)), rounds.start)
    forest = yield from fitting.grow(recipes.forest(table, recipe), part.X, part.y)
    return Fitted(table, recipe, part, [forest.trees_])


def _total(trees: tuple[Tree, ...], X: Floats, voting: str | None) -> Floats:
    return sum(cast_votes(trees, X, voting), np.zeros((len(X), 1)))
