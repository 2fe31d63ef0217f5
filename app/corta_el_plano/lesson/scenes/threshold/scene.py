"""The computer tries a threshold in every gap, and keeps the one that gains most."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Number, Step
from corta_el_plano.lesson.scenes.threshold import program
from corta_el_plano.lesson.scenes.threshold.search import (
    AXES,
    GAINS,
    GAPS,
    candidates,
    close_up,
    gains,
    search_chart,
    staircase,
)
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import DIRECTIONS, OneCut, best_cut
from corta_el_plano.lesson.shared.programs import of_cuts
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import Axis, Cut
from corta_el_plano.plane.picture import Picture

say = Catalog(__name__)

FIRST, FAR_ENOUGH, LAST = 3, 25, 30  # in tenths: by hand, the threshold stops short of the peak
CHART_AXES = (say("threshold-axis"), say("gain-axis"))
_WRONG = "#b97a14"

ByHand = Annotated[int, Meta(ge=FIRST, le=LAST)]
Tried = Annotated[int, Meta(ge=0, le=2 * GAPS)]


class Search(Struct, frozen=True, omit_defaults=True):
    at: ByHand = FIRST
    furthest: ByHand = FIRST
    tried: Tried = 0
    saw_all: bool = False


class ThresholdScene(Scene[Search]):
    name, minutes, questions, explore = "umbral", 5, 2, "plano"
    title = say("title")
    varied = ("cuenta",)
    formula = Formula(
        say("formula"),
        r"(j^*, t^*) = \underset{j,\,t}{\text{arg max}} \; \Delta(j, t)",
        r"t_i = \frac{x_{(i)} + x_{(i+1)}}{2} ;; d \, (n - 1)",
        {
            "cuenta": r"n - 1 = @points - 1 = @gaps",
            "apuesta": r"2 \, (@points - 1) = @cuts",
            "todos": r"\Delta(@best) = @gain",
        },
    )
    state_type = Search

    def example(self) -> Search:
        return Search(FAR_ENOUGH, FAR_ENOUGH, 2 * GAPS, saw_all=True)

    def actions(self) -> Actions:
        return offer(self.slide, self.search)

    def slide(self, value: ByHand) -> None:
        self.change(at=value, furthest=max(value, self.state.furthest))

    def search(self, value: Tried) -> None:
        self.change(tried=value, saw_all=self.state.saw_all or value == 2 * GAPS)

    def exercise(self) -> Picture:
        """A few points, no two in line."""
        random = self.random("exercise")
        size = int(random.randint(5, 9))
        places = np.linspace(1.5, 8.5, size)
        X, y = np.column_stack([places, random.permutation(places)]), np.arange(size) % 2
        few = replace(POINTS, key="pocos", X=X, y=y)
        picture = Picture(few, say("few-points", points=size))
        picture.dots.append(marks.dots(X, y, 22))
        return picture

    def outcome(self) -> str:
        return best_cut().direction

    def steps(self) -> Iterator[Step]:
        state, best = self.state, best_cut()
        text = say("by-hand", until=FAR_ENOUGH / 10)
        yield Move(key="a-mano", text=text, uses=["slide"], done=state.furthest >= FAR_ENOUGH)
        size = len(self.exercise().points.y)
        yield Number(
            key="cuenta",
            text=say("count", points=size, gaps=size - 1),
            answer=2 * (size - 1),
            mistakes={
                "un-eje": size - 1,
                "por-punto": 2 * size,
                "por-punto-y-eje": size,
                "por-fuera": 2 * size + 2,
            },
        )
        text = say("bet", points=len(POINTS.y), gaps=GAPS, cuts=2 * GAPS)
        yield Guess(key="apuesta", text=text, options=DIRECTIONS)
        text = say("try-all", direction=best.direction, best=best, gain=best.gain)
        yield Move(key="todos", text=text, uses=["search"], done=state.saw_all)
        other = _fewest_errors()
        text = say(
            "sure",
            best=best,
            errors=best.errors,
            other=other,
            other_errors=other.errors,
            cuts=2 * GAPS,
        )
        yield Choice(key="seguro", text=text, options=("ahora", "fallos", "futuro"), right="ahora")

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step == "a-mano":
            return of_cuts([OneCut(0, self.state.at)])
        if moment.step == "cuenta":
            return None
        if moment.mistake == "fallos":
            return of_cuts([_fewest_errors()])
        return program.of_search(known=moment.step != "apuesta" and self.state.saw_all)

    def view(self, moment: StepOnShow) -> View:
        state, chart = self.state, None
        cut = OneCut(0, state.at)
        if moment.step == "cuenta":
            picture = self._counted(moment)
        elif moment.step == "a-mano":
            picture = close_up(cut, LAST / 10)
            now = markers(cut.cut.threshold, cut.gain)
            chart = Chart(
                (0, LAST / 10),
                (0, 0.11),
                [replace(staircase(0, state.furthest / 10), label="")],
                [now],
            )
        elif moment.step == "seguro":
            cut = _fewest_errors() if moment.mistake == "fallos" else best_cut()
            picture = cut.picture(ring_errors=moment.mistake == "fallos")
            if moment.mistake == "futuro":
                picture.hatched = marks.edges(cut.partition.mixed)
        else:
            tried = state.tried if moment.step == "todos" else 0
            cut = best_cut() if tried == 2 * GAPS else candidates()[max(tried, 1) - 1]
            picture, chart = cut.picture(tinted=tried == 2 * GAPS), search_chart(tried)
            if not tried:
                picture.lines = [marks.across(POINTS, [c.cut for c in candidates()], "#cfc6b0", 1)]
                picture.description = say("all-cuts", cuts=2 * GAPS)
                chart = chart if moment.step == "todos" else None
        fixed = {"chart_axes": CHART_AXES, "ends": (FIRST, LAST), "total": 2 * GAPS}
        own = View({"picture": picture, "chart": chart, "cut": cut, **fixed}, {"plano": picture})
        return own | View({}, {"curva": chart}) if chart else own

    def _counted(self, moment: StepOnShow) -> Picture:
        picture = self.exercise()
        places = picture.points.X[:, 0]
        between = (places[1:] + places[:-1]) / 2

        def draw(axes: Sequence[Axis], thresholds: Sequence[float], colour: str) -> None:
            cuts = [Cut(0, axis, threshold) for axis in axes for threshold in thresholds]
            picture.lines.append(marks.across(POINTS, cuts, colour, 2))

        if moment.done or moment.mistake == "un-eje":
            draw(AXES if moment.done else [0], between.tolist(), palette.ACTION)
        elif moment.mistake == "por-fuera":
            draw(AXES, [0.6, 9.4], _WRONG)
        elif moment.mistake in ("por-punto", "por-punto-y-eje"):
            draw([0], places.tolist(), _WRONG)
        elif moment.mistake:
            draw([0], between[:1].tolist(), palette.ACTION)
        return picture

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        """The curve as far as half the class has drawn it, and a dot where each one has got to."""
        reached = [2 * GAPS if play.state.saw_all else play.state.tried for play in plays]
        places = sorted({tried - 1 for tried in reached if tried})
        dots = markers(
            [candidates()[place].cut.threshold for place in places],
            [gains()[place] for place in places],
            palette.INK,
        )
        curves = search_chart(int(np.median(reached))).curves
        remark = say("class-peak", cut=best_cut(), gain=best_cut().gain)
        return ClassMoves(Chart((0, 10), GAINS, curves, [dots]), CHART_AXES, remark)


def _fewest_errors() -> OneCut:
    return min(candidates(), key=lambda cut: cut.errors)
