"""What the programs of «Tablas» share: the table, its preparation, a model and its validation."""

import re
from collections.abc import Sequence
from textwrap import indent

import numpy as np

from corta_el_plano.code import parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.inside import Topic
from corta_el_plano.code.parts import REMARKS, Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog, Words, sentences
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare, recipes, scores
from corta_el_plano.pages.tables.model.recipes import Recipe
from ensembles.arrays import Floats, Ints
from ensembles.evaluation.partitions import Fold

say = Catalog(__name__)

_PREPARING = re.compile(r"prepare\(([\w\[\]~]+), [\w\[\]~]+\)")


def _preparation() -> str:
    words = say("code-prepare")
    return f"""def prepare(X, base):
    {remark(words["fill"])}
    prepared = []
    for n, kinds in enumerate(categories):
        x, gap = X[:, n], np.isnan(X[:, n])
        seen = base[~np.isnan(base[:, n]), n]
        if len(seen) == 0:
            seen = np.zeros(1)
        if not kinds:  {remark(words["numbers"])}
            x = np.where(gap, np.median(seen), x)
            prepared.append(x)
            continue
        mode = np.bincount(seen.astype(int)).argmax()
        x = np.where(gap, mode, x)
        {remark(words["one-hot"])}
        {remark(words["only-two"])}
        start = 1 if len(kinds) == 2 else 0
        for kind in range(start, len(kinds)):
            prepared.append(x == kind)
    return np.column_stack(prepared).astype(float)"""


def assembled(
    table: Table, models: Sequence[Part], then: Sequence[Part], topic: Topic, **more: object
) -> Program:
    """The test rows, and `prepare`, come in only if they are needed."""
    order = _order(table)
    columns = [table.columns[at] for at in order]
    is_tested = "X_test" in _source(then)
    values: dict[str, object] = {"columns": [str(column.label) for column in columns]}
    about: Words = say("code-table")
    if any(column.categories or np.isnan(column.values).any() for column in columns):
        about = sentences(about, say("code-categories"))
        then = [_preparation(), *then] if "prepare(" in _source(then) else then
    else:
        then = [_unprepared(part) for part in then]
    if "categories" in _source(then):
        values["categories"] = [list(map(str, column.category_labels)) for column in columns]
    if not table.is_numeric:
        values["classes"] = list(map(str, table.class_labels))
    for suffix, rows in (("", table.splits.train), ("_test", table.splits.test)):
        if not suffix or is_tested:
            values[f"X{suffix}"] = prepare.cells(table, rows)[:, order]
            values[f"y{suffix}"] = table.y[rows]
    return Program(Data(about, values | more), [*models, *then], topic)


def _source(then: Sequence[Part]) -> str:
    return "\n".join(parts.source(part, "ensembles") for part in then)


def _unprepared(part: Part) -> Part:
    """Each `prepare(rows, base)` becomes `rows`."""
    if isinstance(part, Either):
        return Either(*(_PREPARING.sub(r"\1", code) for code in map(str, parts.joined(part))))
    return _PREPARING.sub(r"\1", part) if isinstance(part, str) else part


def _order(table: Table) -> list[int]:
    """Numbers first, as `prepare.features` has them."""
    return sorted(range(len(table.columns)), key=lambda at: bool(table.columns[at].categories))


def groups(table: Table) -> str:
    own = prepare.groups(table)
    listed = [own[at] for at in _order(table)]
    return f"{remark(say('code-groups'))}\ngroups = {listed}"


def feature_names(table: Table) -> list[str]:
    return [
        str(table.columns[each.column].label)
        if each.category is None
        else f"{table.columns[each.column].label} = "
        f"{table.columns[each.column].category_labels[each.category]}"
        for each in prepare.features(table)
    ]


def model(table: Table, recipe: Recipe, variable: str = "model", **more: object) -> Either:
    """Written from the very estimator that the page fits."""
    settings = recipes.limits(recipe)
    if recipe.model == "tree":
        return parts.model(type(recipes.tree(table)).__name__, variable, **settings)
    if recipe.is_boosting:
        kind = type(recipes.boosting(table, recipe)).__name__
        rounds = {"max_iter" if kind.startswith("Hist") else "n_estimators": recipe.trees}
        return parts.model(kind, variable, **rounds, learning_rate=recipe.rate, **settings)
    forest = recipes.forest(table, recipe)
    settings |= {"max_features": forest.max_features, "random_state": forest.random_state, **more}
    return parts.model(type(forest).__name__, variable, n_estimators=recipe.trees, **settings)


def fold_numbers(table: Table, folds: Sequence[Fold]) -> Ints:
    numbers = np.zeros(len(table.splits.train), int)
    for number, (_, held_out) in enumerate(folds):
        numbers[held_out] = number
    return numbers


def score(table: Table) -> str:
    """Defines `score`."""
    formula = "r2_score(y, predicted)" if table.is_numeric else "np.mean(predicted == y)"
    which = remark(say("code-score", is_numeric=table.is_numeric))
    return f"def score(y, predicted):  {which}\n    return {formula}"


def answers(table: Table, threshold: int) -> str:
    """Sets `predicted` to what `model` says of the rows `P`."""
    if threshold == scores.EVEN or len(table.classes) != 2:
        return "predicted = model.predict(P)"
    rare = scores.rare_class(table)
    sign = ">" if rare else ">="  # a tie goes to the first class
    choice = f"np.where(p {sign} {threshold / 100}, {rare}, {1 - rare})"
    return f"""p = model.predict_proba(P)[:, {rare}]
predicted = {choice}  {remark(say("code-threshold"))}"""


def lacks_a_class(table: Table, folds: Sequence[Fold]) -> bool:
    """Whether some fold is left with one class to learn from, which boosting refuses."""
    y = table.y[table.splits.train]
    return not table.is_numeric and any(len(np.unique(y[kept])) < 2 for kept, _ in folds)


def validation(table: Table, threshold: int = scores.EVEN) -> str:
    """Defines `score` and `validate`. Rows held out one by one are scored all together."""
    start, end = "scores = []", "np.mean(scores)"
    keep = "scores.append(score(y[left_out], predicted))"
    if not len(table.splits.test):
        start, keep, end = "said = np.zeros(len(y))", "said[left_out] = predicted", "score(y, said)"
    judging = f"""model.fit(prepare(base, base), y[~left_out])
P = prepare(X[left_out], base)
{answers(table, threshold)}"""
    if lacks_a_class(table, table.splits.folds):
        judging = f"""if len(set(y[~left_out])) == 1:  {remark(say("code-one-class"))}
    predicted = np.full(left_out.sum(), y[~left_out][0])
else:
{indent(judging, " " * 4)}"""
    return f"""{score(table)}

def validate(model):
    {start}
    for k in np.unique(fold):
        {remark(REMARKS["fold"])}
        left_out = fold == k
        base = X[~left_out]
{indent(judging, " " * 8)}
        {keep}
    return {end}"""


def prediction(table: Table, row: Floats, threshold: int) -> str:
    """Of a row with no gaps, as the table holds it."""
    said = "predicted[0]" if table.is_numeric else "classes[predicted[0]]"
    return f"""row = np.array([{row[_order(table)].tolist()}])
model.fit(prepare(X, X), y)
P = prepare(row, X)
{answers(table, threshold)}
{printed(say("code-prediction"), said)}"""
