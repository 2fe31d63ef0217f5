"""«Boosting»: trees that correct one another, on a wave and on the plane."""

from typing import Any

from app.charts.chart import Chart
from app.live.link import Link
from app.live.page import View, action
from app.own_data.sources import PlanePage
from app.pages.boosting import texts
from app.pages.boosting.model import DEEPEST, RATES, Boosting
from app.pages.boosting.plane_view import PlaneView
from app.pages.boosting.wave import wave
from app.pages.boosting.wave_view import WaveView

# What setting an option brings along: a guess earns the new points, and other residuals have
# another best stump to look for.
_CONSEQUENCES = {
    "guess": {"new_points": True},
    "plane_guess": {"plane_new_points": True},
    **{option: {"compared": False} for option in ("rounds", "rate", "depth", "by_hand")},
}


class BoostingPage(PlanePage[Boosting]):
    slug = "boosting"
    title = texts.TITLE
    example = "lunas"
    state_type = Boosting
    options = frozenset(Boosting.__struct_fields__)
    assets = ("boosting.css",)

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        curves = Chart("curvas", whole_x=True)  # shared, since every figure slows the page's load
        self._wave = WaveView(self.jobs, curves)
        self._plane = PlaneView(self.jobs, curves)
        self.plots = [*self._wave.figures, *self._plane.figures, curves.figure]

    @property
    def section(self) -> str:
        """One for every point set: the wave does not depend on them."""
        return self.slug

    def verify(self, state: Boosting) -> None:
        if state.stump >= len(wave().gaps):
            raise ValueError("the stump is past the last point")

    @action
    def set(self, option: str, value: Any) -> None:
        super().set(option, value)
        self.change(**_CONSEQUENCES.get(option, {}))

    @action
    def choose_points(self, key: str) -> None:
        before = self.points
        super().choose_points(key)
        self.change(view="plane")
        if self.points is not before:
            self.change(plane_guess=None, plane_new_points=False, tree_class=0)

    @action
    def place_stump(self, x: float) -> None:
        self.change(by_hand=True, stump=wave().gap_near(x))

    def view(self) -> View:
        if self.state.view == "wave":
            context = self._wave.show(self.state)
        else:
            context = self._plane.show(self.state, self.points)
        return View({**context, "texts": texts, "rates": RATES, "deepest": DEEPEST})
