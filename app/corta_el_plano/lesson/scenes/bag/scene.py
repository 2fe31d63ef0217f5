"""Gini impurity, as the chance that two points drawn from a bag differ."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import product
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, sentences
from corta_el_plano.lesson.engine.answers import Count
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Guess, Move, Number, Step, nearest_bet
from corta_el_plano.lesson.scenes.bag import program
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from ensembles.impurity import impurity

say = Catalog(__name__)

FIRST_BAG, MANY = (3, 1), 100
BETS = ("10", "25", "40", "75")
# In each of these, the usual mistakes all lead to different numbers.
EXERCISES = ((4, 1), (1, 4), (3, 2), (2, 3), (5, 1), (1, 5), (4, 2), (2, 4))

Coral = Annotated[int, Meta(ge=0, le=4)]


class Draws(Struct, frozen=True, omit_defaults=True):
    drawn: Annotated[int, Meta(ge=0, le=MANY)] = 0
    batch: Count = 0
    coral: Coral = 1
    seen: frozenset[Coral] = frozenset()


def gini(bag: Sequence[int]) -> float:
    return float(impurity(np.array(bag), "gini"))


class BagScene(Scene[Draws]):
    name, minutes, questions, explore = "bolsa", 5, 1, "plano"
    title = say("title")
    has_own_draws = True
    varied = ("calcula",)
    formula = Formula(
        say("formula"),
        r"G = \sum_k p_k (1 - p_k) = 1 - \sum_k p_k^2",
        r"H = \sum_k p_k \log_2 \frac{1}{p_k}",
        {
            "cien": r"\frac{@different}{@many} \approx G = @gini",
            "calcula": r"G = 1 - (@ink/@total)^2 - (@coral/@total)^2 = @gini",
        },
    )
    state_type = Draws

    def example(self) -> Draws:
        return Draws(drawn=MANY, batch=1, coral=2, seen=frozenset({0, 2}))

    def actions(self) -> Actions:
        return offer(self.draw, self.draw_many, self.fill)

    def draw(self) -> None:
        self.change(drawn=min(self.state.drawn + 1, MANY))

    def draw_many(self) -> None:
        self.change(drawn=MANY, batch=self.state.batch + 1)

    def fill(self, value: Coral) -> None:
        self.change(coral=value, seen=self.state.seen | {value})

    def pairs(self) -> list[list[int]]:
        return self._batch[: self.state.drawn] if self.state.drawn else []

    @cached_property
    def _batch(self) -> list[list[int]]:
        codes = np.repeat([0, 1], FIRST_BAG)
        drawn: list[list[int]] = (
            self.random(f"{self.state.batch}", own=True).choice(codes, (MANY, 2)).tolist()
        )
        return drawn

    def different(self) -> int:
        return sum(first != second for first, second in self.pairs())

    def exercise(self) -> tuple[int, int]:
        return EXERCISES[self.random("exercise").randint(len(EXERCISES))]

    def outcome(self) -> str:
        return nearest_bet(BETS, MANY * gini(FIRST_BAG))

    def steps(self) -> Iterator[Step]:
        drawn, seen = self.state.drawn, self.state.seen
        yield Move(key="una", text=say("draw-one", pairs=drawn), uses=["draw"], done=drawn > 0)
        yield Guess(key="apuesta", text=say("bet", many=MANY), options=BETS)
        different = self.different()
        text = say(
            "draw-many",
            bet=self.guessed("apuesta"),
            many=MANY,
            different=different,
            share=different / MANY,
            gini=gini(FIRST_BAG),
        )
        yield Move(key="cien", text=text, uses=["draw_many"], done=drawn == MANY)
        pure, half = bool(seen & {0, 4}), 2 in seen
        found = "least" if pure else "most" if half else "neither"
        text = say("extremes", found=found, least=gini((4, 0)), most=gini((2, 2)))
        yield Move(key="extremos", text=text, uses=["fill"], done=pure and half)
        yield self._work_one_out()

    def _work_one_out(self) -> Number:
        ink, coral = bag = self.exercise()
        total, mixed, answer = ink + coral, 2 * ink * coral, gini(bag)
        text = say(
            "work-out", ink=ink, coral=coral, total=total, mixed=mixed, pairs=total**2, gini=answer
        )
        return Number(
            key="calcula",
            text=text,
            answer=answer,
            places=3,
            tolerance=0.0051,
            is_share=True,
            mistakes={
                "escaso": min(bag) / total,
                "iguales": 1 - answer,
                "un-orden": mixed / 2 / total**2,
                "sin-devolver": mixed / (total * (total - 1)),
            },
        )

    def program(self, moment: StepOnShow) -> Program | None:
        state = self.state
        if moment.step == "extremos":
            return program.of_every_pair((4 - state.coral, state.coral))
        if moment.step == "calcula":
            return program.of_every_pair(self.exercise()) if moment.done else None
        return program.of_pairs(FIRST_BAG, self.seed(f"{state.batch}", own=True), state.drawn)

    def view(self, moment: StepOnShow) -> View:
        state, drawing = self.state, moment.step in ("una", "apuesta", "cien")
        chosen = (4 - state.coral, state.coral) if moment.step == "extremos" else self.exercise()
        bag = FIRST_BAG if drawing else chosen
        codes, pairs = np.repeat([0, 1], bag).tolist(), self.pairs()
        cells = list(product(range(len(codes)), repeat=2))
        mixed = {(a, b) for a, b in cells if codes[a] != codes[b]}
        by_mistake = {
            "iguales": set(cells) - mixed,
            "un-orden": {(a, b) for a, b in mixed if a < b},
            "sin-devolver": {(a, b) for a, b in cells if a == b},
            None: mixed if moment.done or moment.step == "extremos" else set(),
        }
        lit = None if drawing else by_mistake.get(moment.mistake, mixed)
        shown = {"codes": codes, "pairs": pairs, "lit": lit, "different": self.different()}
        return View(shown | {"gini": gini(bag), "many": MANY})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        shares = sorted(play.different() / MANY for play in plays if play.state.drawn == MANY)
        dots = markers(np.arange(1, len(shares) + 1), shares, palette.INK)
        across = (0, len(shares) + 1)
        level = Curve(across, [gini(FIRST_BAG)] * 2, say("gini-line"), dash="dashed")
        chart = Chart(across, (0, 0.6), [level], [dots], kind="whole x")
        mean = say("class-mean", mean=np.mean(shares)) if shares else None
        remark = sentences(say("class-gini", gini=gini(FIRST_BAG)), mean)
        return ClassMoves(chart, (say("class-axis"), say("share-axis")), remark)
