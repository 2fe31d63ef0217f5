"""The state of «Bosque»: a random forest, seen tree by tree."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from corta_el_plano.plane.activity import MOST_TREES
from corta_el_plano.plane.forest import LeafSize, Recipe, Voting
from corta_el_plano.plane.moves import Index
from corta_el_plano.plane.scores import Comparison

NO_DEPTH_LIMIT = 11  # the slider's last stop
SHELF = 8  # trees in the gallery at a time

TreeIndex = Annotated[int, Meta(ge=0, lt=MOST_TREES)]


class ForestState(Struct, frozen=True, omit_defaults=True):
    # The defaults are the lesson's forest on the two moons.
    trees: Annotated[int, Meta(ge=1, le=MOST_TREES)] = MOST_TREES
    depth: Annotated[int, Meta(ge=1, le=NO_DEPTH_LIMIT)] = NO_DEPTH_LIMIT
    leaf: LeafSize = 5
    voting: Voting = "soft"
    seed: Index = 0
    along: Literal["trees", "depth"] = "trees"
    guess: Comparison | None = None
    shelf: TreeIndex = 0
    member: TreeIndex | None = None
    point: Index | None = None
    coverage: bool = False  # whether its curve is drawn

    def recipe(self, depth: int) -> Recipe:
        limit = None if depth == NO_DEPTH_LIMIT else depth
        return Recipe(self.seed, "gini", self.voting, "sqrt", limit, self.leaf)

    @property
    def shown_member(self) -> int | None:
        """The chosen tree, unless the forest has shrunk past it."""
        return self.member if self.member is not None and self.member < self.trees else None

    @property
    def shelves(self) -> int:
        return -(-self.trees // SHELF)

    @property
    def on_shelf(self) -> range:
        first = min(self.shelf, self.shelves - 1) * SHELF
        return range(first, min(first + SHELF, self.trees))
