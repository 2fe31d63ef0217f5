"""A forest on a plane. Its trees are grown once; a forest of n trees is the first n."""

from typing import Annotated, Literal, NamedTuple

import numpy as np
from msgspec import Meta
from numpy.typing import NDArray

from corta_el_plano.live.jobs import fitting
from corta_el_plano.live.jobs.steps import BuiltInSteps, InSteps, Steps, finish, part_of, step
from corta_el_plano.plane.activity import MOST_TREES
from corta_el_plano.plane.moves import Criterion
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.scores import Scores, score
from ensembles import RandomForestClassifier
from ensembles.arrays import Floats, Ints
from ensembles.forest.voters import count_repeats
from ensembles.forest.votes import cast_votes, staged_out_of_bag
from ensembles.regions import vote_map
from ensembles.ties import winners

MAP_CELLS = 200
LARGEST_LEAF = 30

LeafSize = Annotated[int, Meta(ge=1, le=LARGEST_LEAF)]
Voting = Literal["hard", "soft"]


class Recipe(NamedTuple):
    """By default, bagging: whole trees that see both axes and cast one vote each."""

    seed: int
    criterion: Criterion = "gini"
    voting: Voting = "hard"
    max_features: str | None = None
    max_depth: int | None = None
    min_samples_leaf: int = 1


class Curves(NamedTuple):
    """One value for each number of trees, from 1. NaN where there is nothing to score."""

    validation: Floats
    out_of_bag: Floats
    coverage: Floats  # the share of training points that some tree left out
    alone: Floats  # each tree's own validation accuracy


class Forest(BuiltInSteps):
    def __init__(self, points: PointSet, recipe: Recipe) -> None:
        finish(self._build(points, recipe))

    def _build(self, points: PointSet, recipe: Recipe) -> Steps[None]:
        settings = recipe._asdict()
        model = RandomForestClassifier(MOST_TREES, random_state=settings.pop("seed"), **settings)
        model = yield from part_of(0, 0.8, fitting.grow(model, points.X, points.y))
        self.trees = model.trees_
        self._bounds, self._voting, self._rows = points.bounds, recipe.voting, len(points.y)
        self.repeats, self._verdicts, self.curves = yield from step(0.8, _count, model, points)

    def verdicts(self, trees: int) -> tuple[Ints, Ints]:
        """The winning class, for the training points and for the new ones."""
        every = self._verdicts[trees - 1].astype(np.intp)
        return every[: self._rows], every[self._rows :]

    def scores(self, points: PointSet, trees: int) -> Scores:
        return score(points, *self.verdicts(trees))

    def ballots_at(self, place: Floats, trees: int) -> Floats:
        """Each tree's vote on one place, as (tree, class)."""
        return np.vstack(list(cast_votes(self.trees[:trees], place[None], self._voting)))

    def shares(self, trees: int) -> Floats:
        """Each class's share of the vote, as (row, column, class)."""
        return vote_map(self.trees[:trees], self._bounds, MAP_CELLS, self._voting) / trees


@InSteps
def curves_of(points: PointSet, recipe: Recipe) -> Steps[Curves]:
    """The curves without the trees, which would crowd the cache."""
    return (yield from Forest.steps(points, recipe)).curves


def _count(
    model: RandomForestClassifier, points: PointSet
) -> tuple[NDArray[np.uint8], NDArray[np.int8], Curves]:
    """How often each tree drew each point, the verdicts of the first n trees, and their curves."""
    rows, repeats = len(points.y), count_repeats(model.estimators_samples_).astype(np.uint8)
    # (tree, point, class), the training points first.
    everyone = np.vstack([points.X, points.X_new])
    votes = np.array(list(cast_votes(model.trees_, everyone, model.voting)))
    verdicts = winners(votes.cumsum(axis=0)).astype(np.int8)
    with np.errstate(invalid="ignore"):  # there may be no new points
        curves = Curves(
            (verdicts[:, rows:] == points.y_new).sum(axis=1) / len(points.y_new),
            *staged_out_of_bag(votes[:, :rows], repeats == 0, points.y),
            (winners(votes[:, rows:]) == points.y_new).sum(axis=1) / len(points.y_new),
        )
    return repeats, verdicts, curves
