"""Cutting until every leaf is pure, with «Mejor corte» as help."""

from msgspec.structs import replace

from corta_el_plano.language.numbers import count
from corta_el_plano.lesson.shared.cuts import CUTTING, CuttingScene, State, StoredCut
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.plane import cutting
from corta_el_plano.plane.activity import Activity, on_plane
from corta_el_plano.plane.editing import cuts_in_order
from corta_el_plano.plane.moves import Grow, build
from corta_el_plano.plane.points import PointSet

BUILDING = (*CUTTING, "cut_best")
CONTROLS = """
    {% import "lesson/shared/cuts.html" as cuts %}
    {% if "cut" in uses %}
      {{ cuts.controls(cutter, uses, state.cuts) }}
      {{ ui.button("Mejor corte", "cut_best", cutter.partition.mixed) }}
    {% endif %}"""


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

    def what_is_left(self) -> str:
        if not self.state.cuts:
            return ""
        mixed = len(self.partition.mixed)
        leaves = count(mixed, "hoja mezclada", "hojas mezcladas")
        return (
            f"{'Queda' if mixed == 1 else 'Quedan'} {leaves}: "
            "busca los aros, que marcan los fallos. Sigue cortando tú, o deja que «Mejor corte» "
            "haga el siguiente."
        )


def _cut_best(points: PointSet, state: Activity) -> cutting.Outcome:
    """In the selected region, or in another if that one needs no cut."""
    partition, region = on_plane(points, state)
    node = region.node if region.mixed else partition.mixed[0].node
    return cutting.cut_best(points, replace(state, selected=node))
