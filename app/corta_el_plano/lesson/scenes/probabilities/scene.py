"""Boosting with classes, from scores to probabilities."""

from collections.abc import Iterator, Sequence
from typing import Annotated, ClassVar, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Text
from corta_el_plano.language.numbers import decimal, signed
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Move, Number, Step
from corta_el_plano.lesson.scenes.probabilities import program
from corta_el_plano.lesson.scenes.probabilities.followed import ROUNDS, journey
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from ensembles.arrays import Floats
from ensembles.boosting.losses import class_probabilities

say = Catalog(__name__)

OCHRE, GOAL = 2, 0.9
NOTCH, TOP = 0.25, 16  # a score moves in notches, up to TOP either side of zero
OTHERS = (1.0, -1.0)  # the scores that stay still
# Exponentials of the scores. In each, the usual mistakes all lead to different numbers.
EXERCISES = ((2, 3, 15), (3, 2, 20), (15, 3, 2), (20, 2, 3), (2, 6, 12), (14, 4, 2), (2, 16, 2))


class Scores(Struct, frozen=True, omit_defaults=True):
    rounds: Annotated[int, Meta(ge=0, le=ROUNDS)] = 0
    score: Annotated[int, Meta(ge=-TOP, le=TOP)] = 0
    reached: bool = False


def softmax(scores: Sequence[float] | Floats) -> Floats:
    shares: Floats = class_probabilities(np.array([scores]))[0]
    return shares


class ProbabilitiesScene(Scene[Scores]):
    name, minutes, questions, explore = "probabilidades", 4, 1, "boosting"
    part_of = "softmax"
    title = say("title")
    optional = True
    varied: ClassVar[tuple[str, ...]] = ("calcula",)
    formula = Formula(
        say("formula"),
        r"p_k = \frac{e^{z_k}}{\sum_j e^{z_j}}",
        r"L = -\ln\, p_y ;; -\frac{\partial L}{\partial z_k} = [y = k] - p_k",
        {"calcula": r"p_k = \frac{@own}{@total} = @answer"},
    )
    state_type = Scores

    def example(self) -> Scores:
        return Scores(rounds=2, score=14, reached=True)

    def actions(self) -> Actions:
        return offer(self.add, self.push)

    def add(self) -> None:
        self.change(rounds=min(self.state.rounds + 1, ROUNDS))

    def push(self, value: Annotated[int, Meta(ge=-TOP, le=TOP)]) -> None:
        share = softmax([*OTHERS, NOTCH * value])[OCHRE]
        self.change(score=value, reached=self.state.reached or bool(share > GOAL))

    def exercise(self) -> tuple[int, int, int]:
        return EXERCISES[self.random("scores").randint(len(EXERCISES))]

    def steps(self) -> Iterator[Step]:
        state = self.state
        done = int(journey().scores[state.rounds].argmax()) == OCHRE
        yield Move(key="rondas", text=say("rounds", rounds=state.rounds), uses=["add"], done=done)
        text = say("push", goal=GOAL, whole=1)
        yield Move(key="empuja", text=text, uses=["push"], done=state.reached)
        yield self._work_one_out()

    def _work_one_out(self) -> Number:
        weights = self.exercise()
        own, total, scores = weights[OCHRE], sum(weights), np.log(weights)
        return Number(
            key="calcula",
            text=say("work-out", weights=weights, own=own, total=total, answer=own / total),
            answer=float(softmax(scores)[OCHRE]),
            as_percent=True,
            tolerance=0.0051,
            is_share=True,
            mistakes={
                "puntuaciones": scores[OCHRE] / scores.sum(),
                "a-partes-iguales": 1 / len(weights),
            },
        )

    def program(self, moment: StepOnShow) -> Program | None:
        state = self.state
        if moment.step == "rondas":
            return program.of_three_classes(state.rounds)
        if moment.step == "empuja":
            return program.of_softmax([*OTHERS, NOTCH * state.score], known=True)
        return program.of_softmax(np.log(self.exercise()).tolist(), moment.done)

    def view(self, moment: StepOnShow) -> View:
        state, step = self.state, moment.step
        if step == "rondas":
            scores, plane = journey().scores, journey().picture(state.rounds)
            before, now = scores[max(state.rounds - 1, 0)], scores[state.rounds]
            stumps = [signed(each) if state.rounds else "" for each in now - before]
            columns = {say("stump"): stumps, say("score"): [*map(signed, now)]}
            shown = View({"plane": plane, "most_rounds": ROUNDS}, {"plano": plane})
            return shown | _table(columns, softmax(now))
        asked = step == "calcula"
        now = np.log(self.exercise()) if asked else np.array([*OTHERS, NOTCH * state.score])
        weights = [decimal(each, 0 if asked else 2) for each in np.exp(now)]
        columns = {say("score"): [*map(signed, now)], say("weight"): weights}
        slider = View({"top": TOP, "score": signed(NOTCH * state.score)})
        return slider | _table(columns, None if asked and not moment.done else softmax(now))

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        scores = sorted(
            {NOTCH * play.state.score for play in plays if play.state.score or play.state.rounds}
        )
        shares = [100 * softmax([*OTHERS, score])[OCHRE] for score in scores]
        dots = markers(scores, shares, palette.CLASSES[OCHRE].colour)
        across = (-NOTCH * (TOP + 1), NOTCH * (TOP + 1))
        every = np.linspace(*across, 60)
        curve = Curve(every, [100 * softmax([*OTHERS, at])[OCHRE] for at in every], width=1.5)
        chart = Chart(across, (-3, 103), [curve], [dots])
        axes = say("score-axis"), say("probability-axis")
        return ClassMoves(chart, axes, say("class-limit", whole=1))


def _table(columns: dict[Text, list[str]], shares: Floats | None) -> View:
    classes = journey().points.class_names
    known = [None] * len(classes) if shares is None else shares.tolist()
    rows = zip(classes, zip(*columns.values(), strict=True), known, strict=True)
    return View({"heads": list(columns), "rows": list(rows)})
