"""«Boosting»: trees that correct one another, on a wave and on the plane."""

from collections.abc import Mapping
from typing import Any

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.points_page import PointsPage
from corta_el_plano.pages.boosting import plane_view, wave_view
from corta_el_plano.pages.boosting.model import DEEPEST, RATES, Boosting
from corta_el_plano.pages.boosting.program import program
from corta_el_plano.pages.boosting.rivals import Boosted, trees_per_round
from corta_el_plano.pages.boosting.wave import WaveFit, wave
from corta_el_plano.plane.downloads import PICTURE
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)

# What setting an option brings along: a guess earns the new points, and other residuals have
# another best stump to look for.
_CONSEQUENCES = {
    "guess": {"new_points": True},
    "plane_guess": {"plane_new_points": True},
    **{option: {"compared": False} for option in ("rounds", "rate", "depth", "by_hand")},
}


class BoostingPage(PointsPage[Boosting]):
    slug = "boosting"
    title = say("title")
    state_type = Boosting
    options = frozenset(Boosting.__struct_fields__)

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        # The last fits stay on show while the next are made.
        self._wave_fit: WaveFit | None = None
        self._plane_fits: dict[PointSet, Boosted] = {}

    def actions(self) -> Actions:
        return offer(self.set, self.place_stump) | self.data.actions()

    def section_for(self, data_key: str) -> str:
        """One for every point set: the wave does not depend on them."""
        return self.slug

    def verify(self, state: Boosting) -> None:
        if state.stump >= len(wave().gaps):
            raise ValueError("the stump is past the last point")

    def set(self, option: str, value: Any) -> None:
        super().set(option, value)
        self.change(**_CONSEQUENCES.get(option, {}))

    def place_stump(self, x: float) -> None:
        self.change(by_hand=True, stump=wave().gap_near(x))

    def points_chosen(self, changed: bool) -> None:
        self.change(view="plane")
        if changed:
            self.change(plane_guess=None, plane_new_points=False, tree_class=0)

    def catch_up(self) -> None:
        state, points = self.state, self.points
        if state.view == "wave":
            self._wave_fit = self.jobs.result(wave_view.fit_for(state)) or self._wave_fit
        elif trees_per_round(points) and (
            fit := self.jobs.result(plane_view.fit_for(state, points))
        ):
            self._plane_fits = {points: fit}

    def program(self) -> Program | None:
        return program(self.points, self.state)

    def view(self) -> View:
        state, points = self.state, self.points
        if state.view == "wave":
            shown = wave_view.wave_view(state, self.jobs, self._wave_fit)
        else:
            shown = plane_view.plane_view(state, points, self.jobs, self._plane_fits.get(points))
        return shown | View({"rates": RATES, "deepest": DEEPEST}, downloads=[PICTURE])
