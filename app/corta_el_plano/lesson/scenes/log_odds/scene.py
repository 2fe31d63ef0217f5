"""With two classes, one score is enough."""

from collections.abc import Iterator
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers, upright
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import decimal, percent, signed
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Move, Number, Step
from corta_el_plano.live.visit.view import View
from ensembles.arrays import Floats
from ensembles.boosting.losses import class_probabilities

say = Catalog(__name__)

CORAL = 1
NOTCH, TOP = 0.25, 16  # the score moves in notches, up to TOP either side of zero
ODDS = (3, 4, 7, 9)  # in each, the usual mistakes all lead to different numbers


class Score(Struct, frozen=True, omit_defaults=True):
    score: Annotated[int, Meta(ge=-TOP, le=TOP)] = 10  # in notches


def chance(scores: Floats) -> Floats:
    """Coral's, where ink's score is 0."""
    return class_probabilities(np.column_stack([np.zeros_like(scores), scores]))[:, CORAL]


class LogOddsScene(Scene[Score]):
    name, minutes, questions, explore = "log-odds", 3, 1, "boosting"
    title = say("title")
    optional = True
    varied = ("calcula",)
    formula = Formula(
        say("formula"),
        r"z = \ln\, \frac{p}{1 - p}",
        r"e^z = \frac{p}{1 - p} \; \Rightarrow \; p = \frac{e^z}{e^z + 1}",
        {
            "empate": r"p = \frac{e^0}{e^0 + 1} = @half",
            "calcula": r"p = \frac{e^{@score}}{e^{@score} + 1} = \frac{@odds}{@total} = @answer",
        },
    )
    state_type = Score

    def example(self) -> Score:
        return Score(0)

    @property
    def odds(self) -> int:
        return int(self.random("odds").choice(ODDS))

    def steps(self) -> Iterator[Step]:
        text = say("tie", half=0.5)
        yield Move(key="empate", text=text, uses=["score"], done=self.state.score == 0)
        odds = self.odds
        answer = odds / (odds + 1)
        yield Number(
            key="calcula",
            text=say("work-out", score=np.log(odds), odds=odds, total=odds + 1, answer=answer),
            answer=answer,
            places=1,
            as_percent=True,
            tolerance=0.0051,
            is_share=True,
            mistakes={"tinta": 1 - answer, "sin-sumar": 1 - 1 / odds},
            about_own_work=True,  # freezes the score: moving it would hide the question
        )

    def view(self, moment: StepOnShow) -> View:
        is_asked = moment.step == "calcula"
        score = float(np.log(self.odds)) if is_asked else NOTCH * self.state.score
        [share] = chance(np.array([score]))
        across, up = (-NOTCH * (TOP + 1), NOTCH * (TOP + 1)), (-3, 103)
        every, colour = np.linspace(*across, 60), palette.CLASSES[CORAL].colour
        is_known = moment.done or not is_asked
        curves = [Curve(every, 100 * chance(every), width=1.5)] * bool(is_known or moment.mistake)
        dots = [markers([score], [100 * share], colour)] * is_known
        chart = Chart(across, up, curves, dots, lines=[upright(score, up, colour)])
        figures = [
            (say("score"), signed(score)),
            (say("weight"), decimal(np.exp(score), 2)),
            (say("chance"), percent(share, 1) if is_known else "?"),
        ]
        context = {"chart": chart, "figures": figures, "top": TOP, "notch": NOTCH}
        return View(context, {"curva": chart})
