"""Cutting the activity's points by hand, inside a scene. cuts.html draws it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Annotated, ClassVar, TypeVar

import numpy as np
from msgspec import Meta, Raw, Struct, json

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.engine.scene import Scene
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.activity import Activity, own_cuts
from corta_el_plano.plane.cutter.cutter import Cutter
from corta_el_plano.plane.cutter.preview import NO_TRIALS
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.editing import cuts_in_order
from corta_el_plano.plane.moves import Axis, Cut, Index, Shift, build
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.picture import Picture, with_regions
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Floats
from ensembles.regions import boxes

say = Catalog(__name__)

POINTS = shipped_points("plano")
# What a step that lets the student cut `uses`.
CUTTING = ("aim", "click", "cut", "shift", "remove", "undo", "restart")

Tenths = Annotated[int, Meta(ge=0, le=100)]
StoredCut = tuple[Index, Axis, Tenths]  # the node that it divides, and where


class HandCuts(Struct, frozen=True, omit_defaults=True):
    """Only the tree as it stands: its history would not fit in a link. Scenes add their fields."""

    cuts: Annotated[tuple[StoredCut, ...], Meta(max_length=len(POINTS.y) - 1)] = ()
    aim: tuple[Index, Axis, Tenths | None] = (0, 0, None)
    moved: Index | None = None  # the cut just dragged, which stays in hand


State = TypeVar("State", bound=HandCuts)


def stored(cuts: Sequence[Cut]) -> tuple[StoredCut, ...]:
    return tuple((cut.node, cut.axis, round(10 * cut.threshold)) for cut in cuts)


def restored(cuts: Sequence[StoredCut]) -> tuple[Cut, ...]:
    return tuple(Cut(node, axis, tenths / 10) for node, axis, tenths in cuts)


def regions_of(partition: Partition, ring_errors: bool = False) -> Picture:
    points = partition.points
    description = with_regions(len(points.y), len(partition.regions))
    picture = Picture(points, description, boxes=marks.tinted(partition))
    picture.add_points(partition.tree.predict(points.X) if ring_errors else None)
    return picture


@lru_cache(1024)  # a board asks again for every student
def cut_lines(partition: Partition) -> Floats:
    """Each cut across the region that it divides, as x0, y0, x1, y1, from the oldest."""
    tree = partition.tree
    nodes = cuts_in_order(tree)
    ends = boxes(tree, partition.points.bounds)[nodes]
    ends[np.arange(len(nodes)), tree.feature[nodes]] = tree.threshold[nodes, np.newaxis]
    return ends.transpose(0, 2, 1).reshape(-1, 4)


class CuttingScene(Scene[State]):
    """Its view adds `self.cutter_view(active)`, and names the plane's picture «plano»."""

    most_cuts: ClassVar[int] = len(POINTS.y)

    @property
    def points(self) -> PointSet:
        """A scene may cut a sample of them instead."""
        return POINTS

    @property
    def cutter(self) -> Cutter:
        return Cutter(lambda: (self.points, self._activity()), self.keep)

    @property
    def partition(self) -> Partition:
        return build(self.points, restored(self.state.cuts))

    def cutter_view(self, active: bool) -> View:
        """Once no more cuts are allowed, it offers no trial cut: made ones can still be dragged."""
        view = self.cutter.view(active)
        if len(self.state.cuts) < self.most_cuts:
            return view
        closed = {
            key: json.decode(table) | {"trials": NO_TRIALS}
            for key, table in view.data.items()
            if "/region-" in key and isinstance(table, Raw)
        }
        return view | View({}, data=closed)

    def actions(self) -> Actions:
        return self.cutter.actions() | offer(self.undo)

    def verify(self) -> None:
        if len(self.state.cuts) > self.most_cuts:
            raise ValueError("too many cuts")
        build(self.points, self._activity().moves)

    def undo(self) -> None:
        """Take the newest cut away, and aim where it stood."""
        if cuts := self.state.cuts:
            self.change(cuts=cuts[:-1], aim=cuts[-1], moved=None)

    def keep(self, activity: Activity, _said: Words) -> None:
        """The cutter's own remarks are dropped: the step's words speak instead."""
        cuts, last = stored(own_cuts(self.points, activity)), next(reversed(activity.done), None)
        if len(cuts) > self.most_cuts:
            raise RefusalError(say("enough-cuts", most=self.most_cuts))
        at = None if activity.position is None else round(10 * min(max(activity.position, 0), 10))
        moved = last.node if isinstance(last, Shift) else None
        self.change(cuts=cuts, aim=(activity.selected, activity.axis, at), moved=moved)

    def _activity(self) -> Activity:
        cuts, (node, axis, at) = restored(self.state.cuts), self.state.aim
        held = [Shift(cut.node, cut.threshold) for cut in cuts if cut.node == self.state.moved]
        position = None if at is None else at / 10
        return Activity((*cuts, *held), selected=node, axis=axis, position=position)
