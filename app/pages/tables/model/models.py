"""Steps 5 and 6: the lesson's models, by number of trees, over the folds and on the test rows."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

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
from ensembles.base.estimator import Classifier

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


def forest_curve(table: Table, index: int, seed: int) -> Floats:
    """One fold's accuracy at each of `tree_counts`."""
    n_folds = len(table.splits.shuffled_folds)
    model = RandomForestClassifier(budget(table).curve, random_state=seed * n_folds + index)
    return _curve(table, index, model)


def boosting_curve(table: Table, index: int) -> Floats:
    model = GradientBoostingClassifier(
        n_estimators=budget(table).curve, learning_rate=CURVE_RATE, max_depth=BOOSTING_DEPTH
    )
    return _curve(table, index, model)


def forest(table: Table) -> RandomForestClassifier:
    trees = budget(table).voters
    return RandomForestClassifier(trees, min_samples_leaf=FOREST_LEAF, random_state=0)


def histogram_leaf(table: Table) -> int:
    """The usual 20 rows a leaf would leave a short table without a single cut."""
    return max(1, min(_HISTOGRAM_LEAF, len(table.splits.train) // 10))


def fold_score(table: Table, model: Model, index: int) -> float:
    fold = prepare.fold(table, index)
    return _fitted(table, model, fold).score(fold.X_new, fold.y_new)


def examine(table: Table, model: Model) -> Exam:
    part = prepare.whole(table)
    answers = _fitted(table, model, part).predict(part.X_new)
    confusion = confusion_matrix(part.y_new, answers, labels=np.arange(len(table.classes)))
    wrong = np.flatnonzero(answers != part.y_new)
    wrong = wrong[np.argsort(table.splits.test[wrong])]
    accuracy = float(np.mean(answers == part.y_new))
    return Exam(accuracy, confusion, table.splits.test[wrong], answers[wrong])


def _fitted(table: Table, model: Model, part: Part) -> Classifier:
    if model == "tree" or _one_class(part):
        return DecisionTreeClassifier(max_depth=TREE_DEPTH).fit(part.X, part.y)
    if model == "forest":
        return forest(table).fit(part.X, part.y)
    if model == "bagging":
        bagging = BaggingClassifier(n_estimators=budget(table).voters, random_state=0)
        return bagging.fit(part.X, part.y)
    return HistGradientBoostingClassifier(
        max_iter=budget(table).rounds,
        learning_rate=HISTOGRAM_RATE,
        max_depth=BOOSTING_DEPTH,
        min_samples_leaf=histogram_leaf(table),
    ).fit(part.X, part.y)


def _curve(
    table: Table, index: int, model: RandomForestClassifier | GradientBoostingClassifier
) -> Floats:
    fold = prepare.prepared_once(table, table.splits.shuffled_folds[index])
    counts = tree_counts(table)
    if _one_class(fold):
        return np.full(len(counts), np.mean(fold.y_new == fold.y[0]))
    stages = enumerate(model.fit(fold.X, fold.y).staged_predict(fold.X_new), start=1)
    return np.array([np.mean(said == fold.y_new) for trees, said in stages if trees in counts])


def _one_class(part: Part) -> bool:
    """A fold can lack a rare class. Boosting refuses it, but any model would say the only one."""
    return bool((part.y == part.y[0]).all())
