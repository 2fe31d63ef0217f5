"""The end: voting beside correcting, in the student's own words, and all that they have done."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.scoring import Result
from corta_el_plano.lesson.engine.steps import Move, Step, Writing
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.model import LESSON_DEPTH, LESSON_RATE
from corta_el_plano.pages.boosting.program import on_plane
from corta_el_plano.pages.boosting.rivals import Boosted, Rival, Voters
from corta_el_plano.plane import marks
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.picture import Picture

say = Catalog(__name__)

WRITING = "diferencia"  # the step's key
TEAMS = {"votar": say("voting"), "corregir": say("correcting")}  # by the name of their plot
SIZES = (1, 2, 3, 5, 10, 20, 50, 100)
DOT = 6  # small, or on a phone the points would hide the vote beneath them
Size = Annotated[int, Meta(ge=0, lt=len(SIZES))]


@dataclass(frozen=True)
class Review:
    """One earlier scene: its first attempt, and its best."""

    chapter: Words
    scene: type[Scene[Any]]
    first: Result
    best: Result


class Teams(Struct, frozen=True, omit_defaults=True):
    size: Size = 0
    largest: Size = 0


class SummaryScene(Scene[Teams]):
    name, minutes, questions = "resumen", 6, 0
    title = say("title")
    formula = Formula(
        say("formula"),
        r"F(x) = \frac{1}{B} \sum_{b=1}^{B} f_b(x)",
        r"F(x) = F_0 + \eta \sum_{m=1}^{M} h_m(x)",
        {"equipos": r"B = M = @trees"},
    )
    state_type = Teams
    # Whoever holds the student's whole record sets these two.
    reviews: Callable[[], list[Review]] = list
    written = ""

    def example(self) -> Teams:
        return Teams(len(SIZES) - 1, len(SIZES) - 1)

    def actions(self) -> Actions:
        return offer(self.grow)

    def grow(self, value: Size) -> None:
        self.change(size=value, largest=max(value, self.state.largest))

    def long_work(self) -> Sequence[Computation[Rival]]:
        moons = shipped_points("lunas")
        boosted: Computation[Rival] = Computation(
            Boosted, moons, LESSON_RATE, LESSON_DEPTH, "newton"
        )
        return Computation(Voters, moons, 1), boosted

    def steps(self) -> Iterator[Step]:
        done = self.state.largest == len(SIZES) - 1
        yield Move(key="equipos", text=say("teams", trees=SIZES[-1]), uses=["grow"], done=done)
        yield Writing(key=WRITING, text=say("difference"))
        yield Move(key="hoja", text=say("sheet"), done=True)

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step == "hoja":
            return None
        moons, trees = shipped_points("lunas"), SIZES[self.state.size]
        return on_plane(moons, trees, LESSON_RATE, LESSON_DEPTH, "newton", new=True, training=False)

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "hoja":
            written = self.written or self.setting.tries[WRITING][0]
            reviews = self.reviews()  # none on a teacher's board, which has no player
            sheet = {"reviews": reviews, "written": written, "idea": self.idea}
            return View(sheet | {"notebook": bool(reviews)})
        moons, trees = shipped_points("lunas"), SIZES[self.state.size]
        maps, captions = {}, {}
        for (name, label), task in zip(TEAMS.items(), self.long_work(), strict=True):
            team = self.result(task)
            maps[name] = picture = Picture(moons, say("team-plane", team=label, trees=trees))
            picture.add_vote(team.shares(trees))
            picture.dots.append(marks.dots(moons.X, moons.y, DOT))
            right = np.mean(team.verdicts(trees)[1] == moons.y_new)
            captions[name] = say("team-score", team=label, accuracy=right)
        return View({"maps": maps, "captions": captions, "sizes": SIZES}, maps)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        sizes = sorted(SIZES[play.state.size] for play in plays if play.state != Teams())
        dots = markers(np.arange(1, len(sizes) + 1), sizes, palette.INK)
        chart = Chart((0, len(sizes) + 1), (0, 1.1 * SIZES[-1]), dots=[dots], kind="whole x")
        written = sum(WRITING in play.setting.tries for play in plays)
        remark = say("class-writings", answers=written)
        return ClassMoves(chart, (say("class-axis"), say("trees-axis")), remark)
