"""One student in a room: their sample, their cuts, and the server's score for them."""

import dataclasses
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

import numpy as np
from msgspec import Struct
from msgspec.structs import replace

from app.classroom import texts
from app.common.errors import RefusalError
from app.plane.activity import Activity, verify
from app.plane.moves import Cut, Grow, build
from app.plane.partition import Partition
from app.plane.points import PointSet
from app.plane.scores import Scores, score
from app.plane.trials import gain_of
from ensembles.arrays import Ints
from ensembles.base.draws import bootstrap_samples, first_seed
from ensembles.forest.voters import count_repeats

UPDATES_A_SECOND = 5
BURST = 60  # a phone that was offline sends all its moves at once


class Round(IntEnum):
    WAITING = 0
    FIRST_CUT = 1
    OWN_TREE = 2
    FOREST = 3


class Notebook(Struct, frozen=True, omit_defaults=True):
    """A student's work. Their browser keeps a copy: the fields are a released format."""

    first_cut: Cut | None = None
    own_tree: Activity = Activity()
    forest_tree: Activity = Activity()


@dataclass(frozen=True, eq=False)
class Entry:
    """A tree handed in. It is scored on the room's points, whatever sample it grew on."""

    partition: Partition
    on_training: Ints
    on_new: Ints
    scores: Scores


class Seat:
    def __init__(self, ticket: str, number: int, points: PointSet, seed: int) -> None:
        self.ticket, self.number, self.alias = ticket, number, texts.alias(number)
        self.notebook = Notebook()
        self.first_gain = 0.0
        self.entries: dict[Round, Entry] = {}  # only for the rounds with a cut
        self.tabs: set[Callable[[], None]] = set()
        # A move whose reply was lost comes again on the next connection.
        self.recent_moves: deque[str] = deque(maxlen=8)
        self._points, self._seed = points, seed
        self._allowance, self._counted_at = float(BURST), 0.0

    @cached_property
    def repeats(self) -> Ints:
        """How many times this student's bootstrap sample drew each point."""
        sample = bootstrap_samples(first_seed(self._seed), len(self._points.y))
        return count_repeats(sample).ravel()

    @cached_property
    def sample(self) -> PointSet:
        points = self._points
        rows = np.repeat(np.arange(len(points.y)), self.repeats)
        return dataclasses.replace(points, X=points.X[rows], y=points.y[rows], drawn_from=points)

    @property
    def has_work(self) -> bool:
        notebook = self.notebook
        return bool(notebook.first_cut or notebook.own_tree.moves or notebook.forest_tree.moves)

    def points_in(self, round: Round) -> PointSet:
        return self.sample if round == Round.FOREST else self._points

    def tree_in(self, round: Round) -> Activity:
        return self.notebook.forest_tree if round == Round.FOREST else self.notebook.own_tree

    def spend_update(self, now: float) -> None:
        earned = (now - self._counted_at) * UPDATES_A_SECOND
        self._allowance, self._counted_at = min(BURST, self._allowance + max(earned, 0)), now
        if self._allowance < 1:
            raise RefusalError(texts.too_fast(UPDATES_A_SECOND))
        self._allowance -= 1

    def hand_in_first_cut(self, cut: Cut) -> None:
        whole = build(self._points, ())
        self.first_gain = gain_of(whole, whole.regions[0], cut.axis, cut.threshold, "gini")
        self.notebook = replace(self.notebook, first_cut=cut)

    def hand_in_tree(self, round: Round, state: Activity) -> None:
        field = "forest_tree" if round == Round.FOREST else "own_tree"
        # The main page's memory of earlier attempts has no use here.
        self.notebook = replace(self.notebook, **{field: replace(state, attempts=(), hand_tree=())})
        partition, points = build(self.points_in(round), state.done), self._points
        if partition.tree.n_leaves == 1:
            self.entries.pop(round, None)
        elif round not in self.entries or self.entries[round].partition is not partition:
            verdicts = partition.tree.predict(points.X), partition.tree.predict(points.X_new)
            self.entries[round] = Entry(partition, *verdicts, score(points, *verdicts))

    def restore(self, notebook: Notebook) -> None:
        """Replay what a browser kept. Raises ValueError, changing nothing, if it is impossible."""
        trees = {Round.OWN_TREE: notebook.own_tree, Round.FOREST: notebook.forest_tree}
        for round, state in trees.items():
            if any(isinstance(move, Grow) for move in state.moves):
                raise ValueError("a room's trees are cut by hand")
            verify(self.points_in(round), state)
        if notebook.first_cut:
            build(self._points, (notebook.first_cut,))
            self.hand_in_first_cut(notebook.first_cut)
        for round, state in trees.items():
            self.hand_in_tree(round, state)
