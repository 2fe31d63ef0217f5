"""What the pages that work on a plane have in common."""

from collections.abc import Mapping
from typing import ClassVar

from corta_el_plano.live.visit.page import Page, State
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.own_data.chooser import DataChooser
from corta_el_plano.own_data.sources import point_sets
from corta_el_plano.plane.points import PointSet


class PointsPage(Page[State]):
    may_be_framed = True
    example: ClassVar[str] = "lunas"  # the shipped points that it shows until others are chosen
    data: DataChooser[PointSet]

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.data = DataChooser(self, point_sets(self.example), self.points_chosen)

    @property
    def points(self) -> PointSet:
        return self.data.current

    def points_chosen(self, changed: bool) -> None:
        """Runs after each choice under «Datos», even of the points already on show."""
