"""Two scenes as one. The lesson has them apart, but tasks and rooms were stored with this one."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import asdict

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.engine.scene import Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Step
from corta_el_plano.lesson.scenes.histograms.scene import Bins, HistogramsScene, Position
from corta_el_plano.lesson.scenes.probabilities.scene import ProbabilitiesScene, Scores
from corta_el_plano.live.visit.view import View

say = Catalog(__name__)

SHARES: dict[type[Scene[Any]], tuple[str, ...]] = {
    ProbabilitiesScene: ("rondas", "empuja", "calcula"),
    HistogramsScene: ("cajas", "umbrales"),
}


class Both(Scores, frozen=True, omit_defaults=True):
    bins: Position = Bins().bins


class SoftmaxScene(ProbabilitiesScene):
    name, minutes, questions = "softmax", 8, 2
    title = say("title")
    varied = ("calcula", "umbrales")
    state_type = Both
    state: Both

    @property
    def _second(self) -> HistogramsScene:
        return HistogramsScene(Bins(self.state.bins), self.setting)

    def example(self) -> Both:
        return Both(**asdict(super().example()), bins=self._second.example().bins)

    def steps(self) -> Iterator[Step]:
        yield from super().steps()
        yield from self._second.steps()

    def program(self, moment: StepOnShow) -> Program | None:
        is_second = moment.step in SHARES[HistogramsScene]
        return self._second.program(moment) if is_second else super().program(moment)

    def view(self, moment: StepOnShow) -> View:
        is_second = moment.step in SHARES[HistogramsScene]
        return self._second.view(moment) if is_second else super().view(moment)
