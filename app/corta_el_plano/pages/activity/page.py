"""«Plano»: the main activity."""

from collections.abc import Mapping
from typing import ClassVar

import numpy as np

from corta_el_plano.code.program import Program
from corta_el_plano.common import phrases
from corta_el_plano.language import Catalog, Words, sentences
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.embed import Control
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.points_page import PointsPage
from corta_el_plano.pages.activity import challenges, pictures
from corta_el_plano.pages.activity.comparison import compare
from corta_el_plano.pages.activity.program import program
from corta_el_plano.plane import cutting
from corta_el_plano.plane.activity import (
    ALL_PURE,
    CHALLENGES,
    COMPARE_WITH_BEST,
    MOST_TREES,
    NARROW_REGIONS,
    ONE_AGAINST_MANY,
    Activity,
    on_plane,
    replay_length,
    verify,
)
from corta_el_plano.plane.cutter.cutter import Cutter
from corta_el_plano.plane.downloads import TreeDownloads
from corta_el_plano.plane.exports import ForestOnShow
from corta_el_plano.plane.forest import Forest, Recipe
from corta_el_plano.plane.moves import Axis, Index, build, since_restart

say = Catalog(__name__)

# The controls that a challenge cannot be met without.
_NEEDS = {
    COMPARE_WITH_BEST: ("mejor",),
    NARROW_REGIONS: ("automatico", "nuevos"),
    ONE_AGAINST_MANY: ("bosque",),
}


def _has_begun(state: Activity) -> bool:
    """Until then, the screen has only what a first cut needs."""
    asked = state.trees or state.forests_seen or state.new_points or state.curve or state.challenge
    return bool(state.moves or asked)


def _is_first_cut(state: Activity) -> bool:
    """A comparison with «Mejor corte» is no first cut, and fills the notice."""
    return len(state.moves) == 1 and not state.trees and COMPARE_WITH_BEST not in state.met


def _shows_forest_controls(state: Activity) -> bool:
    """Once used they stay, unless the table of new points needs their room."""
    is_wanted = state.trees or state.challenge == ONE_AGAINST_MANY
    return bool(is_wanted or (state.forests_seen and not state.new_points))


class ActivityPage(PointsPage[Activity]):
    slug = "plano"
    title = say("title")
    state_type = Activity
    options = frozenset({"criterion", "curve", "new_points", "trees", "challenge"})
    quiet = frozenset({"aim", "curve", "new_points", "challenge"})
    withholdable: ClassVar = {
        "mejor": Control(say("cut-best"), ("cut_best",)),
        "curva": Control(say("gain-curve"), ("curve",)),
        "automatico": Control(say("grow"), ("grow", "replay")),
        "nuevos": Control(say("new-points"), ("new_points",)),
        "bosque": Control(say("forest"), ("trees", "resample")),
    }
    example = "plano"

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._cutter = Cutter(lambda: (self.points, self.state), self._take)
        self._downloads = TreeDownloads(
            visit, lambda: build(self.points, self.state.done), self._voters
        )

    def actions(self) -> Actions:
        own = offer(self.set, self.click, self.cut_best, self.grow, self.replay, self.resample)
        own |= offer(self.undo)
        return self._cutter.actions() | own | offer(self._downloads.export) | self.data.actions()

    def verify(self, state: Activity) -> None:
        verify(self.points, state)

    def open(self, link: SavedWork) -> None:
        super().open(link)
        if self.state.challenge not in self._challenges:
            self.change(challenge=self._challenges[0])
        if not self.gives("bosque"):  # a forest on show would keep the student from cutting
            self.change(trees=0)

    @property
    def _challenges(self) -> list[int]:
        return [each for each in range(CHALLENGES) if all(map(self.gives, _NEEDS.get(each, ())))]

    def progress(self) -> dict[str, object]:
        partition = build(self.points, self.state.done)
        return {
            "cuts": len(partition.regions) - 1,
            "accuracy": float(1 - partition.misclassified.mean()),
            "challenges": sorted(each + 1 for each in self.state.met),
            "done": ALL_PURE in self.state.met,
        }

    def perform(self, name: str, args: Mapping[str, object], move: str = "") -> None:
        met = self.state.met
        super().perform(name, args)
        self.state = challenges.notice_progress(self.points, self.state)
        if self.state.challenge in self.state.met - met:
            self._congratulate()

    def _congratulate(self) -> None:
        """On a phone the challenge may have scrolled away, and the notice stays in sight."""
        state, result = self.state, self.notice
        if state.challenge in (NARROW_REGIONS, ONE_AGAINST_MANY):
            result = challenges.line(self.points, state, self._forest())
        self.notice = sentences(say("earned", number=state.challenge + 1), result)

    def undo(self) -> None:
        """The forest hides the cuts, so it goes first."""
        if self.state.trees:
            self.change(trees=0)
        else:
            self._cutter.undo()

    def _take(self, state: Activity, notice: Words) -> None:
        self.param.update(state=state, notice=notice or self.notice)

    def click(self, x: float, y: float, axis: Axis, touch: bool) -> None:
        if not self.state.trees:
            self._cutter.click(x, y, axis, touch)
        elif forest := self._forest():
            votes = forest.ballots_at(np.array([x, y]), self.state.trees).sum(axis=0).tolist()
            self.notice = say("votes-here", tally=phrases.tally(votes, self.points.class_names))

    def cut_best(self) -> None:
        self._cutter.play(cutting.cut_best)

    def grow(self) -> None:
        self._cutter.play(cutting.grow)

    def replay(self, value: Index) -> None:
        self._take(*cutting.replay(self.points, self.state, value))

    def resample(self) -> None:
        self.change(seed=(self.state.seed + 1) % 2**32)
        self.notice = say("new-samples")

    def view(self) -> View:
        points, state = self.points, self.state
        partition, _ = on_plane(points, state)
        needs_forest = state.trees or state.new_points or state.challenge == ONE_AGAINST_MANY
        forest = self._forest() if needs_forest else None
        picture = pictures.plane(points, state, forest)
        votes = forest.verdicts(state.trees)[0] if forest and state.trees else None
        context = {
            "points": points,
            "picture": picture,
            "errors": None if votes is None else int((votes != points.y).sum()),
            "lone": {region.node for region in partition.lone if state.growth},
            "replay_length": replay_length(points, state),
            "can_restart": bool(since_restart(state.done) or state.trees),
            "challenge_task": challenges.TASKS[state.challenge],
            "challenge": challenges.line(points, state, forest),
            "challenges": self._challenges,
            "gives": self.gives,
            "has_rings": pictures.has_rings(state),
            "begun": _has_begun(state),
            "has_forest": _shows_forest_controls(state),
            "first_cut": _is_first_cut(state) and len(partition.regions) == 2,
            "most_trees": MOST_TREES,
            "comparison": compare(points, state, forest) if state.new_points else None,
        }
        own = View(context, {"plano": picture}, downloads=self._downloads.tiles())
        return own | self._cutter.view(active=not state.trees)

    def program(self) -> Program:
        return program(self.points, self.state)

    def _voters(self) -> ForestOnShow | None:
        if not self.state.trees:
            return None
        forest = self._forest()
        return ForestOnShow(self.points, forest.trees[: self.state.trees] if forest else ())

    def _forest(self) -> Forest | None:
        task = Computation(Forest, self.points, Recipe(self.state.seed, self.state.criterion))
        return self.jobs.result(task, quick=self.points.are_few)
