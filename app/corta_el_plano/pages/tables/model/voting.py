"""Step 4: trees grown on bootstrap samples, and what drawing columns does to them."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from corta_el_plano.common.ranking import lead
from corta_el_plano.live.jobs.steps import InSteps, Steps, step
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare, recipes, scores
from corta_el_plano.pages.tables.model.budget import budget
from corta_el_plano.pages.tables.model.prepare import Part
from corta_el_plano.pages.tables.model.recipes import Model, Recipe
from ensembles import RandomForestClassifier, RandomForestRegressor
from ensembles.arrays import Bools, Ints, Labels
from ensembles.forest.votes import VOTING, count_votes
from ensembles.ties import is_tied, winners

SEEDS = range(10)
DRAWS = ("split", "tree")
_TREES_COMPARED, _TREES_A_SEED = 100, 50


@dataclass(frozen=True, eq=False)
class Jury:
    """A few trees, and what they say of the validation rows."""

    rows: Ints
    truth: Labels
    votes: Labels  # (n_trees, n_rows)
    verdict: Labels  # their majority, or for a number their mean
    tied: Bools
    distinct: list[int]  # the different rows in each tree's sample
    alone: list[float]  # each tree's score
    together: float

    @property
    def beaten(self) -> int:
        """How many of the trees do worse alone than their vote does."""
        return sum(lead(alone, self.together) < 0 for alone in self.alone)

    @property
    def disputed(self) -> Ints:
        return np.flatnonzero((self.votes != self.votes[0]).any(axis=0))

    @property
    def disagreement(self) -> float:
        return len(self.disputed) / len(self.truth)


def five_trees(table: Table) -> Jury:
    splits = table.splits
    part = prepare.divided(table, splits.inner)
    trees = [recipes.tree(table).fit(part.X[rows], part.y[rows]) for rows in splits.bootstraps]
    votes = np.array([tree.predict(part.X_new) for tree in trees])
    if table.is_numeric:
        verdict, tied = votes.mean(axis=0), np.zeros(len(part.y_new), bool)
    else:
        tally = count_votes(votes, len(table.classes))
        verdict, tied = winners(tally), is_tied(tally)
    distinct = [len(np.unique(rows)) for rows in splits.bootstraps]
    *alone, together = (scores.score(table, part.y_new, said) for said in (*votes, verdict))
    rows = splits.train[splits.inner[1]]
    return Jury(rows, part.y_new, votes, verdict, tied, distinct, alone, together)


def first_questions(table: Table, draws_columns: bool) -> list[int]:
    """How many trees of a forest, or of bagging, start with each column."""
    part, features = prepare.whole(table), prepare.features(table)
    kind: Model = "forest" if draws_columns else "bagging"
    recipe = Recipe(kind, 1, trees=trees_compared(table), drawn=recipes.usual_draw(table))
    stumps = recipes.forest(table, recipe)
    model = stumps.fit(part.X, part.y)
    roots = Counter(features[tree.feature[0]].column for tree in model.trees_ if tree.n_nodes > 1)
    return [roots[column] for column in range(len(table.columns))]


def trees_compared(table: Table) -> int:
    return min(_TREES_COMPARED, budget(table).voters)


def trees_a_seed(table: Table) -> int:
    return max(1, min(_TREES_A_SEED, budget(table).voters // 4))


def features_drawn(table: Table) -> int:
    width = len(prepare.features(table))
    tree = recipes.tree(table, max_features=_forest(table, 0).max_features)
    return tree.growth_rules(len(table.y), width).max_features or width


@InSteps
def draw_scores(table: Table, seed: int) -> Steps[dict[tuple[str, str], float]]:
    """The cross-validated score by (when the features are drawn, voting rule)."""
    n_folds = len(table.splits.folds)
    means = {(draw, rule): 0.0 for draw in DRAWS for rule in VOTING}
    for index in range(n_folds):
        fold = prepare.fold(table, index)
        for draw in DRAWS:
            model = _forest(table, seed).set_params(feature_draw=draw)
            by_rule = yield from step(index / n_folds, _score_by_rule, model, fold)
            for rule, score in by_rule.items():
                means[draw, rule] += score / n_folds
    return means


def _forest(table: Table, seed: int) -> RandomForestClassifier | RandomForestRegressor:
    recipe = Recipe("forest", trees=trees_a_seed(table), drawn=recipes.usual_draw(table))
    return recipes.forest(table, recipe, seed)


def _score_by_rule(
    model: RandomForestClassifier | RandomForestRegressor, fold: Part
) -> dict[str, float]:
    model.fit(fold.X, fold.y)
    if isinstance(model, RandomForestRegressor):  # numbers are only ever averaged
        return dict.fromkeys(VOTING, model.score(fold.X_new, fold.y_new))
    return {rule: model.set_params(voting=rule).score(fold.X_new, fold.y_new) for rule in VOTING}
