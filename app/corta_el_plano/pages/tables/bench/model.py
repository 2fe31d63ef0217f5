"""What the link keeps of the bench, and its rules. The fields and defaults are part of the link."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import models, recipes
from corta_el_plano.pages.tables.model.budget import budget
from corta_el_plano.pages.tables.model.recipes import Index, Model, Recipe
from corta_el_plano.pages.tables.model.scores import EVEN, Threshold

say = Catalog(__name__)

MODELS: tuple[Model, ...] = ("tree", "bagging", "forest", "boosting")
MOST_TRIALS, MOST_LOOKS = 12, 24
_DEEPEST_BOOSTING = 6


class Trial(Struct, frozen=True):
    number: Index
    recipe: Recipe


class OpenedTest(Struct, frozen=True):
    """One opening of the test. It outlives its trial."""

    trial: Trial
    threshold: Threshold


class Bench(Struct, frozen=True, omit_defaults=True):
    part: Literal["compare", "examine", "predict"] = "compare"
    draft: Recipe = Recipe("tree", 4)
    trials: Annotated[tuple[Trial, ...], Meta(max_length=MOST_TRIALS)] = ()
    made: Index = 0  # trials so far, so that no number is used twice
    chosen: Index | None = None  # a trial's number; by default the best
    threshold: Threshold = EVEN
    explained: bool = False
    rival: Index = 0  # a trial's number, to list the rows on which the two disagree
    looks: Annotated[tuple[OpenedTest, ...], Meta(max_length=MOST_LOOKS)] = ()
    earlier_looks: Index = 0  # before the file's reading was corrected

    def trial(self, number: int) -> Trial:
        for trial in self.trials:
            if trial.number == number:
                return trial
        raise RefusalError(say("no-such-trial"))

    def has_seen(self, trial: Trial) -> bool:
        seen = ((look.trial.recipe, look.threshold) for look in self.looks)
        return (trial.recipe, self.threshold) in seen

    def with_trial(self) -> "Bench":
        for trial in self.trials:
            if trial.recipe == self.draft:
                raise RefusalError(say("already-tried", number=trial.number))
        if len(self.trials) == MOST_TRIALS:
            raise RefusalError(say("too-many-trials", most=MOST_TRIALS))
        number = self.made + 1
        return replace(self, trials=(*self.trials, Trial(number, self.draft)), made=number)

    def without_trial(self, number: int) -> "Bench":
        trials = tuple(trial for trial in self.trials if trial.number != number)
        return replace(self, trials=trials, chosen=None if self.chosen == number else self.chosen)

    def with_look(self, number: int) -> "Bench":
        trial = self.trial(number)
        if self.has_seen(trial):
            return self
        if len(self.looks) == MOST_LOOKS:
            raise RefusalError(say("test-spent"))
        return replace(self, chosen=number, looks=(*self.looks, OpenedTest(trial, self.threshold)))


def usual(table: Table, model: Model, without: tuple[int, ...]) -> Recipe:
    """Where each model's arguments start."""
    depth = {"tree": models.TREE_DEPTH, "boosting": models.BOOSTING_DEPTH}.get(model, 0)
    drawn = recipes.usual_draw(table) if model == "forest" else "sqrt"
    return affordable(table, Recipe(model, depth, drawn=drawn, without=without))


def affordable(table: Table, recipe: Recipe) -> Recipe:
    """Within what `choices` offers, whatever a link says."""
    if recipe.model == "tree":
        return recipe
    depth = min(recipe.depth or _DEEPEST_BOOSTING, _DEEPEST_BOOSTING)
    trees = min(recipe.trees, budget(table).trial)
    return replace(recipe, trees=trees, depth=depth if recipe.is_boosting else recipe.depth)


def choices(table: Table, model: Model) -> dict[str, Sequence[float | str]]:
    """The arguments on offer for this model, and their values."""
    limits: dict[str, Sequence[float | str]] = {
        "depth": (1, 2, 3, 4, 5, 6, 8, 10, 15, 0),
        "leaf": (1, 2, 3, 5, 10, 20, 50),
    }
    if model != "boosting" and not table.is_numeric:
        limits["criterion"] = ("gini", "entropy")
    if model == "tree":
        return limits
    most = budget(table).trial
    limits = {"trees": [*(n for n in (1, 5, 10, 20, 50, 100, 200) if n < most), most], **limits}
    if model == "boosting":
        depths = range(1, _DEEPEST_BOOSTING + 1)
        return limits | {"depth": depths, "rate": (0.01, 0.03, 0.1, 0.3, 1.0)}
    return limits | {"drawn": ("sqrt", "half")} if model == "forest" else limits


def verify(table: Table, bench: Bench) -> None:
    numbers, columns = [trial.number for trial in bench.trials], set(range(len(table.columns)))
    if len(set(numbers)) < len(numbers) or max(numbers, default=0) > bench.made:
        raise ValueError("trials are numbered in turn")
    if bench.chosen is not None and bench.chosen not in numbers:
        raise ValueError("no such trial")
    for recipe in (bench.draft, *(trial.recipe for trial in bench.trials)):
        if recipe.model not in MODELS or not set(recipe.without) < columns:
            raise ValueError("no such model, or no column to learn from")
        if recipe.criterion != "gini" and "criterion" not in choices(table, recipe.model):
            raise ValueError("this model has no criterion to choose")
