"""A model with its arguments, and what it says of rows that it has not seen."""

from dataclasses import replace
from typing import Annotated, Any, Literal

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.live.jobs import fitting
from corta_el_plano.live.jobs.steps import InSteps, Steps, step
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare
from corta_el_plano.pages.tables.model.prepare import Part
from corta_el_plano.pages.tables.model.scores import HeldOut
from ensembles import (
    DecisionTreeClassifier,
    DecisionTreeRegressor,
    GradientBoostingClassifier,
    GradientBoostingRegressor,
    HistGradientBoostingClassifier,
    RandomForestClassifier,
    RandomForestRegressor,
)
from ensembles.arrays import Floats
from ensembles.boosting.losses import class_probabilities
from ensembles.boosting.parts import AnyBoosting

Model = Literal["tree", "bagging", "forest", "histogram", "boosting"]
Drawn = Literal["sqrt", "half"]
Index = Annotated[int, Meta(ge=0, le=10_000)]
_MAX_FEATURES: dict[Drawn, str | float] = {"sqrt": "sqrt", "half": 0.5}


class Recipe(Struct, frozen=True, omit_defaults=True):
    """The bench keeps these in links, so the fields and their defaults are part of that format."""

    model: Model = "tree"
    depth: Annotated[int, Meta(ge=0, le=20)] = 0  # 0 is no limit
    leaf: Annotated[int, Meta(ge=1, le=50)] = 1
    trees: Annotated[int, Meta(ge=1, le=1000)] = 100  # or rounds
    rate: Annotated[float, Meta(gt=0, le=1)] = 0.1
    drawn: Drawn = "sqrt"  # a forest's columns at each cut
    without: Annotated[tuple[Index, ...], Meta(max_length=200)] = ()  # columns
    criterion: Literal["gini", "entropy"] = "gini"

    @property
    def is_boosting(self) -> bool:
        return self.model in ("histogram", "boosting")


def usual_draw(table: Table) -> Drawn:
    """For a number, the square root leaves a cut too few columns to choose from."""
    return "half" if table.is_numeric else "sqrt"


def tree(table: Table, **arguments: Any) -> DecisionTreeClassifier | DecisionTreeRegressor:
    return (DecisionTreeRegressor if table.is_numeric else DecisionTreeClassifier)(**arguments)


def forest(
    table: Table, recipe: Recipe, seed: int = 0
) -> RandomForestClassifier | RandomForestRegressor:
    """Bagging is the forest that draws no columns."""
    return (RandomForestRegressor if table.is_numeric else RandomForestClassifier)(
        recipe.trees,
        max_features=_MAX_FEATURES[recipe.drawn] if recipe.model == "forest" else None,
        random_state=seed,
        **limits(recipe),
    )


def boosting(table: Table, recipe: Recipe) -> AnyBoosting:
    if table.is_numeric:
        return GradientBoostingRegressor(learning_rate=recipe.rate, **limits(recipe))
    if recipe.model == "histogram":
        return HistGradientBoostingClassifier(learning_rate=recipe.rate, **limits(recipe))
    return GradientBoostingClassifier(learning_rate=recipe.rate, **limits(recipe))


def limits(recipe: Recipe) -> dict[str, Any]:
    chosen = {} if recipe.criterion == "gini" else {"criterion": recipe.criterion}
    return {"max_depth": recipe.depth or None, "min_samples_leaf": recipe.leaf, **chosen}


def kept_columns(table: Table, recipe: Recipe) -> list[int]:
    return [at for at in range(len(table.columns)) if at not in recipe.without]


def narrowed(table: Table, recipe: Recipe) -> Table:
    return replace(table, columns=tuple(table.columns[at] for at in kept_columns(table, recipe)))


@InSteps
def validate(table: Table, recipe: Recipe, index: int) -> Steps[HeldOut]:
    """On one fold."""
    rows = table.splits.train[table.splits.folds[index][1]]
    fold = prepare.fold(narrowed(table, recipe), index)
    return HeldOut(rows, (yield from _outputs(table, recipe, fold)))


@InSteps
def examine(table: Table, recipe: Recipe) -> Steps[HeldOut]:
    """On the test rows."""
    part = prepare.whole(narrowed(table, recipe))
    return HeldOut(table.splits.test, (yield from _outputs(table, recipe, part)))


@InSteps
def out_of_bag(table: Table, recipe: Recipe) -> Steps[float]:
    """The score of the forest that the test examines. NaN if every tree drew every row."""
    part = prepare.whole(narrowed(table, recipe))
    model = forest(table, recipe).set_params(oob_score=True)
    return float((yield from fitting.grow(model, part.X, part.y)).oob_score_)


def is_one_tree(recipe: Recipe, part: Part) -> bool:
    """A fold can lack a rare class. Boosting refuses it, but any model would say the only one."""
    return recipe.model == "tree" or bool((part.y == part.y[0]).all())


def for_every_class(table: Table, part: Part, outputs: Floats) -> Floats:
    """With a column of zeros for each class that the part's training rows lack."""
    if table.is_numeric:
        return outputs
    every = np.zeros((len(outputs), len(table.classes)))
    every[:, np.unique(part.y)] = outputs
    return every


def _outputs(table: Table, recipe: Recipe, part: Part) -> Steps[Floats]:
    data = part.X, part.y, part.X_new, [recipe.trees]
    if is_one_tree(recipe, part):
        outputs = yield from step(0, _tree_outputs, tree(table, **limits(recipe)), part)
    elif recipe.is_boosting:
        last = (yield from fitting.boost(boosting(table, recipe), *data)).last
        outputs = last if table.is_numeric else class_probabilities(last)
    else:
        (outputs,) = yield from fitting.vote(forest(table, recipe), *data)
    return for_every_class(table, part, outputs)


def _tree_outputs(model: DecisionTreeClassifier | DecisionTreeRegressor, part: Part) -> Floats:
    model.fit(part.X, part.y)
    if isinstance(model, DecisionTreeRegressor):
        return model.predict(part.X_new)[:, np.newaxis]
    return model.predict_proba(part.X_new)
