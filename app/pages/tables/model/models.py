"""Steps 5 and 6: the lesson's models, by number of trees, over the folds and on the test rows."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from app.live import fitting
from app.live.steps import InSteps, Steps, step
from app.own_data.table import Table
from app.pages.tables.model import prepare
from app.pages.tables.model.budget import TREE_COUNTS, budget
from app.pages.tables.model.prepare import Part
from ensembles import (
    BaggingClassifier,
    DecisionTreeClassifier,
    GradientBoostingClassifier,
    HistGradientBoostingClassifier,
    RandomForestClassifier,
    confusion_matrix,
)
from ensembles.arrays import Floats, Ints

Model = Literal["tree", "bagging", "forest", "histogram"]
MODELS: tuple[Model, ...] = ("tree", "bagging", "forest", "histogram")
TREE_DEPTH, FOREST_LEAF, BOOSTING_DEPTH = 4, 3, 3
CURVE_RATE, HISTOGRAM_RATE = 0.1, 0.05
_HISTOGRAM_LEAF = 20


@dataclass(frozen=True, eq=False)
class Exam:
    accuracy: float
    confusion: Ints
    wrong_rows: Ints
    wrong_answers: Ints


def tree_counts(table: Table) -> list[int]:
    most = budget(table).curve
    return [trees for trees in TREE_COUNTS if trees <= most]


@InSteps
def forest_curve(table: Table, index: int, seed: int) -> Steps[Floats]:
    """One fold's accuracy at each of `tree_counts`."""
    n_folds = len(table.splits.shuffled_folds)
    model = RandomForestClassifier(budget(table).curve, random_state=seed * n_folds + index)
    return (yield from _curve(table, index, model))


@InSteps
def boosting_curve(table: Table, index: int) -> Steps[Floats]:
    model = GradientBoostingClassifier(learning_rate=CURVE_RATE, max_depth=BOOSTING_DEPTH)
    return (yield from _curve(table, index, model))


def forest(table: Table) -> RandomForestClassifier:
    trees = budget(table).voters
    return RandomForestClassifier(trees, min_samples_leaf=FOREST_LEAF, random_state=0)


def histogram_leaf(table: Table) -> int:
    """The usual 20 rows a leaf would leave a short table without a single cut."""
    return max(1, min(_HISTOGRAM_LEAF, len(table.splits.train) // 10))


@InSteps
def fold_score(table: Table, model: Model, index: int) -> Steps[float]:
    fold = prepare.fold(table, index)
    answers = yield from _answers(table, model, fold)
    return float(np.mean(answers == fold.y_new))


@InSteps
def examine(table: Table, model: Model) -> Steps[Exam]:
    part = prepare.whole(table)
    answers = yield from _answers(table, model, part)
    confusion = confusion_matrix(part.y_new, answers, labels=np.arange(len(table.classes)))
    wrong = np.flatnonzero(answers != part.y_new)
    wrong = wrong[np.argsort(table.splits.test[wrong])]
    accuracy = float(np.mean(answers == part.y_new))
    return Exam(accuracy, confusion, table.splits.test[wrong], answers[wrong])


def _answers(table: Table, model: Model, part: Part) -> Steps[Ints]:
    """What the model says of the part's new rows."""
    if model == "tree" or _one_class(part):
        return (yield from step(0, _tree_answers, part))
    sizes = budget(table)
    if model == "histogram":
        boosting = HistGradientBoostingClassifier(
            learning_rate=HISTOGRAM_RATE,
            max_depth=BOOSTING_DEPTH,
            min_samples_leaf=histogram_leaf(table),
        )
        fitted = yield from fitting.boost(boosting, part.X, part.y, part.X_new, [sizes.rounds])
        return fitted.answers[0]
    bagging = BaggingClassifier(n_estimators=sizes.voters, random_state=0)
    voters = forest(table) if model == "forest" else bagging
    return (yield from fitting.vote(voters, part.X, part.y, part.X_new, [sizes.voters]))[0]


def _tree_answers(part: Part) -> Ints:
    return DecisionTreeClassifier(max_depth=TREE_DEPTH).fit(part.X, part.y).predict(part.X_new)


def _curve(
    table: Table, index: int, model: RandomForestClassifier | GradientBoostingClassifier
) -> Steps[Floats]:
    fold = prepare.prepared_once(table, table.splits.shuffled_folds[index])
    counts = tree_counts(table)
    if _one_class(fold):
        answers = [(yield from step(0, _tree_answers, fold))] * len(counts)
    elif isinstance(model, RandomForestClassifier):
        answers = yield from fitting.vote(model, fold.X, fold.y, fold.X_new, counts)
    else:
        answers = (yield from fitting.boost(model, fold.X, fold.y, fold.X_new, counts)).answers
    return np.array([np.mean(said == fold.y_new) for said in answers])


def _one_class(part: Part) -> bool:
    """A fold can lack a rare class. Boosting refuses it, but any model would say the only one."""
    return bool((part.y == part.y[0]).all())
