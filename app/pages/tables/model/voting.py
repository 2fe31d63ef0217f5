"""Step 4: trees grown on bootstrap samples, and what drawing columns does to them."""

from collections import Counter
from dataclasses import dataclass

import numpy as np

from app.common.ranking import lead
from app.live.steps import InSteps, Steps, step
from app.own_data.table import Table
from app.pages.tables.model import prepare
from app.pages.tables.model.budget import budget
from app.pages.tables.model.prepare import Part
from ensembles import DecisionTreeClassifier, RandomForestClassifier
from ensembles.arrays import Bools, Ints
from ensembles.forest.votes import VOTING, count_votes
from ensembles.ties import is_tied, winners

SEEDS = range(10)
DRAWS = ("split", "tree")
_TREES_COMPARED, _TREES_A_SEED = 100, 50


@dataclass(frozen=True, eq=False)
class Jury:
    """A few trees, and what they say of the validation rows."""

    rows: Ints
    truth: Ints
    votes: Ints  # (n_trees, n_rows)
    verdict: Ints
    tied: Bools
    distinct: list[int]  # the different rows in each tree's sample

    @property
    def accuracies(self) -> list[float]:
        return [float(np.mean(votes == self.truth)) for votes in self.votes]

    @property
    def accuracy(self) -> float:
        return float(np.mean(self.verdict == self.truth))

    @property
    def beaten(self) -> int:
        """How many of the trees do worse alone than their vote does."""
        return sum(lead(alone, self.accuracy) < 0 for alone in self.accuracies)

    @property
    def disputed(self) -> Ints:
        return np.flatnonzero((self.votes != self.votes[0]).any(axis=0))

    @property
    def disagreement(self) -> float:
        return len(self.disputed) / len(self.truth)


def five_trees(table: Table) -> Jury:
    splits = table.splits
    part = prepare.prepared_once(table, splits.inner)
    trees = [DecisionTreeClassifier().fit(part.X[rows], part.y[rows]) for rows in splits.bootstraps]
    votes = np.array([tree.predict(part.X_new) for tree in trees])
    tally = count_votes(votes, len(table.classes))
    verdict, tied = winners(tally), is_tied(tally)
    distinct = [len(np.unique(rows)) for rows in splits.bootstraps]
    return Jury(splits.train[splits.inner[1]], part.y_new, votes, verdict, tied, distinct)


def first_questions(table: Table, draws_columns: bool) -> list[int]:
    """How many trees of a forest, or of bagging, start with each column."""
    part, features = prepare.whole(table), prepare.features(table)
    drawn = "sqrt" if draws_columns else None
    stumps = RandomForestClassifier(
        trees_compared(table), max_depth=1, max_features=drawn, random_state=0
    )
    model = stumps.fit(part.X, part.y)
    roots = Counter(features[tree.feature[0]].column for tree in model.trees_ if tree.n_nodes > 1)
    return [roots[column] for column in range(len(table.columns))]


def trees_compared(table: Table) -> int:
    return min(_TREES_COMPARED, budget(table).voters)


def trees_a_seed(table: Table) -> int:
    return max(1, min(_TREES_A_SEED, budget(table).voters // 4))


def features_drawn(table: Table) -> int:
    width = len(prepare.features(table))
    rules = DecisionTreeClassifier(max_features="sqrt").growth_rules(len(table.y), width)
    return rules.max_features or width


@InSteps
def draw_scores(table: Table, seed: int) -> Steps[dict[tuple[str, str], float]]:
    """Cross-validated accuracy by (when the features are drawn, voting rule)."""
    n_folds, trees = len(table.splits.folds), trees_a_seed(table)
    scores = {(draw, rule): 0.0 for draw in DRAWS for rule in VOTING}
    for index in range(n_folds):
        fold = prepare.fold(table, index)
        for draw in DRAWS:
            model = RandomForestClassifier(trees, feature_draw=draw, random_state=seed)
            by_rule = yield from step(index / n_folds, _score_by_rule, model, fold)
            for rule, accuracy in by_rule.items():
                scores[draw, rule] += accuracy / n_folds
    return scores


def _score_by_rule(model: RandomForestClassifier, fold: Part) -> dict[str, float]:
    model.fit(fold.X, fold.y)
    return {rule: model.set_params(voting=rule).score(fold.X_new, fold.y_new) for rule in VOTING}
