"""The bootstrap sample, drawn point by point, and the share of points that it leaves out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, cached_property
from math import exp
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, sentences
from corta_el_plano.lesson.engine.answers import Count
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import (
    Choice,
    Guess,
    Move,
    Number,
    Step,
    nearest_bet,
)
from corta_el_plano.lesson.scenes.bootstrap import program
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.thumbnail import thumbnail
from ensembles import DecisionTreeClassifier
from ensembles.arrays import Ints

say = Catalog(__name__)

POINTS = 44
BETS = ("5", "15", "30")
FIRST_REPEAT = range(4, 9)  # the draw on which it comes: soon, since each draw is a press
BY_HAND = 15  # any more would settle the bet before it is made
SIZES = (2, 3, 4, 6, 10, 20, POINTS, 100, 1000)
TABLES = range(2000, 10_000, 500)  # the exercise's numbers of rows

Stop = Annotated[int, Meta(ge=0, lt=len(SIZES))]


class Sampling(Struct, frozen=True, omit_defaults=True):
    drawn: Annotated[int, Meta(ge=0, le=POINTS)] = 0
    batch: Count = 0
    stop: Stop = 0
    furthest: Stop = 0


def left_out(rows: int, draws: int) -> float:
    """The chance that one row is in none of the draws."""
    return (1 - 1 / rows) ** draws


USUALLY_OUT, LIMIT = POINTS * left_out(POINTS, POINTS), exp(-1)


def first_repeat(sample: Sequence[int]) -> int:
    """How many draws it takes to see a point again."""
    return next((place + 1 for place, row in enumerate(sample) if row in sample[:place]), POINTS)


@cache
def three_trees(with_replacement: bool) -> list[list[tuple[str, str]]]:
    points, random = shipped_points("plano"), np.random.RandomState(3)
    samples = [random.choice(POINTS, POINTS, with_replacement) for _ in range(3)]
    trees = [DecisionTreeClassifier().fit(points.X[rows], points.y[rows]) for rows in samples]
    return [thumbnail(each.tree_, points.bounds) for each in trees]


class BootstrapScene(Scene[Sampling]):
    name, minutes, questions, explore = "bootstrap", 6, 2, "bosque"
    title = say("title")
    has_own_draws = True
    varied = ("calcula",)
    formula = Formula(
        say("formula"),
        r"q_n = \left(1 - \frac{1}{n}\right)^n",
        r"\ln\, q_n = n\, \ln\, \left(1 - \frac{1}{n}\right) ;; "
        r"= -1 - \frac{1}{2n} - \dots \to -1 ;; "
        r"q_n \to \frac{1}{e}",
        {
            "formula": r"\left(1 - \frac{1}{@few}\right)^{@few} = @with_few",
            "calcula": r"@points \times (1 - q_n) \approx @answer",
        },
    )
    state_type = Sampling

    def example(self) -> Sampling:
        return Sampling(drawn=POINTS, stop=len(SIZES) - 1, furthest=len(SIZES) - 1)

    def actions(self) -> Actions:
        return offer(self.draw, self.fill, self.resize)

    def draw(self) -> None:
        self.change(drawn=self.state.drawn + (self.state.drawn < BY_HAND))

    def fill(self) -> None:
        self.change(drawn=POINTS, batch=self.state.batch + (self.state.drawn == POINTS))

    def resize(self, value: Stop) -> None:
        self.change(stop=value, furthest=max(value, self.state.furthest))

    def sample(self) -> list[int]:
        """All its draws, made yet or not."""
        random = self.random(f"{self.state.batch}", own=True)
        while True:
            sample: list[int] = random.randint(POINTS, size=POINTS).tolist()
            if self.state.batch or first_repeat(sample) in FIRST_REPEAT:
                return sample

    def repeats(self) -> Ints:
        return np.bincount(np.array(self.sample()[: self.state.drawn], np.intp), minlength=POINTS)

    @cached_property
    def rows(self) -> int:
        return TABLES[self.random("exercise").randint(len(TABLES))]

    def outcome(self) -> str:
        return nearest_bet(BETS, USUALLY_OUT)

    def steps(self) -> Iterator[Step]:
        state, repeats = self.state, self.repeats()
        text = say("draw-one", points=POINTS)
        yield Move(key="uno", text=text, uses=["draw"], done=bool(repeats.max() > 1))
        yield Guess(key="apuesta", text=say("bet", points=POINTS), options=("0", *BETS))
        bet, out = self.guessed("apuesta"), np.sum(repeats == 0)
        text = say("fill-sample", bet=bet, bet_none=bet == "0", out=out, usual=USUALLY_OUT)
        yield Move(key="todos", text=text, uses=["fill"], done=state.drawn == POINTS)
        yield Choice(
            key="repetidos",
            text=say("no-replacement", points=POINTS),
            options=("iguales", "orden", "mejores"),
            right="iguales",
        )
        text = say(
            "chance-out",
            few=POINTS,
            with_few=left_out(POINTS, POINTS),
            many=SIZES[-1],
            with_many=left_out(SIZES[-1], SIZES[-1]),
            limit=LIMIT,
        )
        yield Move(key="formula", text=text, uses=["resize"], done=state.furthest == len(SIZES) - 1)
        rows, chance = self.rows, left_out(self.rows, self.rows)
        inside = round(rows * (1 - chance))
        yield Number(
            key="calcula",
            text=say("work-out", points=rows, out=chance, seen=1 - chance, answer=inside),
            answer=inside,
            tolerance=0.04 * rows,  # two thirds passes
            mistakes={"todos": rows, "fuera": rows * chance, "mitad": rows / 2},
        )

    def program(self, moment: StepOnShow) -> Program | None:
        state = self.state
        if moment.step == "formula":
            return program.of_left_out(SIZES[state.stop])
        if moment.step == "calcula":
            return program.of_left_out(self.rows, counted=True) if moment.done else None
        if moment.step == "repetidos":
            return None
        return program.of_sample(self.seed(f"{state.batch}", own=True), self.sample(), state.drawn)

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "formula":
            size = SIZES[self.state.stop]
            bars = min(size, 100)  # more would be thinner than a pixel
            chances = [left_out(size, size * (bar + 1) // bars) for bar in range(bars)]
            return View({"sizes": SIZES, "chances": chances, "limit": LIMIT})
        if moment.step == "calcula":
            never, once = left_out(self.rows, self.rows), left_out(self.rows, self.rows - 1)
            hundredths = [round(100 * share) for share in (never, once, 1 - never - once)]
            return View({"size": self.rows, "hundredths": hundredths})
        if moment.step == "repetidos" and (moment.done or moment.mistake):
            shelves = [three_trees(False), three_trees(True)]
            return View({"shelves": shelves if moment.done else shelves[:1]})
        points = shipped_points("plano")
        shown = {
            "places": ((points.X - points.bounds[:, 0]) / np.diff(points.bounds).T).tolist(),
            "codes": points.y.tolist(),
            "drawn": self.sample()[: self.state.drawn],
            "repeats": self.repeats().tolist(),
            "can_draw": self.state.drawn < BY_HAND,
        }
        return View(shown)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        outs = [int(np.sum(play.repeats() == 0)) for play in plays if play.state.drawn == POINTS]
        piles = Counter(outs)
        x = [out for out, many in piles.items() for _ in range(many)]
        y = [place + 1 for many in piles.values() for place in range(many)]
        dots = markers(x, y, palette.INK)
        chart = Chart((0, POINTS), (0, max([5, *y]) + 1), dots=[dots], kind="whole x")
        mean = say("class-mean", mean=np.mean(outs)) if outs else None
        remark = sentences(say("class-expected", out=USUALLY_OUT), mean)
        return ClassMoves(chart, (say("out-axis"), say("students-axis")), remark)
