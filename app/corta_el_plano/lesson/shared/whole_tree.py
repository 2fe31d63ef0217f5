"""Cutting until every leaf is pure, with «Mejor corte» as help."""

from msgspec.structs import replace

from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.shared.cuts import CUTTING, CuttingScene, State, StoredCut
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.plane import cutting
from corta_el_plano.plane.activity import Activity, on_plane
from corta_el_plano.plane.editing import cuts_in_order
from corta_el_plano.plane.moves import Grow, build
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)

BUILDING = (*CUTTING, "cut_best")


class WholeTreeScene(CuttingScene[State]):
    def actions(self) -> Actions:
        return super().actions() | offer(self.cut_best)

    def cut_best(self) -> None:
        if self.partition.mixed:
            self.cutter.play(_cut_best)

    def greedy_cuts(self) -> tuple[StoredCut, ...]:
        tree = build(self.points, (Grow("gini"),)).tree
        return tuple(
            (node, 1 if tree.feature[node] else 0, round(10 * tree.threshold[node]))
            for node in cuts_in_order(tree)
        )

    def what_is_left(self) -> Words:
        return say("mixed-leaves-left", leaves=len(self.partition.mixed)) if self.state.cuts else ""


def _cut_best(points: PointSet, state: Activity) -> cutting.Outcome:
    """In the selected region, or in another if that one needs no cut."""
    partition, region = on_plane(points, state)
    node = region.node if region.mixed else partition.mixed[0].node
    return cutting.cut_best(points, replace(state, selected=node))
