"""Cross-validation: a tie on the Titanic, a clear win on the glass, and a test opened once."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve
from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog, Text
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Step
from corta_el_plano.lesson.scenes.folds import contest, program
from corta_el_plano.lesson.scenes.folds.contest import (
    BOOSTING,
    FOREST,
    KEYS,
    MODELS,
    NAMES,
    TREE,
    Contest,
)
from corta_el_plano.lesson.scenes.folds.glass import glass
from corta_el_plano.lesson.shared.tables import FOLDS, titanic
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

say = Catalog(__name__)

TITANIC, GLASS = Computation(contest.on_the_titanic), Computation(contest.on_the_glass)
LEADS = Computation(contest.other_leads)


class Turns(Struct, frozen=True, omit_defaults=True):
    turns: Annotated[int, Meta(ge=0, le=FOLDS)] = 0
    glass: bool = False
    model: Annotated[int, Meta(ge=0, le=2)] | None = None
    opened: bool = False


def wins(scores: Contest, model: int, rival: int) -> list[int]:
    """The folds in which it does strictly better."""
    return [fold for fold in range(FOLDS) if scores.folds[model, fold] > scores.folds[rival, fold]]


def losses(scores: Contest, model: int) -> list[int]:
    """The folds in which some other model does better."""
    return [fold for fold in range(FOLDS) if scores.folds[model, fold] < max(scores.folds[:, fold])]


class FoldsScene(Scene[Turns]):
    name, minutes, questions, explore = "pliegues", 6, 2, "tablas"
    title = say("title")
    formula = Formula(
        say("formula"),
        r"\bar{a} = \frac{1}{K} \sum_{k=1}^{K} a_k",
        r"\sigma = \sqrt{\frac{a (1 - a)}{m}}",
        {
            "abre": r"a = \frac{@right}{@size} = @score ;; "
            r"\sigma = \sqrt{\frac{@score \, (1 - @score)}{@size}}"
        },
    )
    state_type = Turns

    def example(self) -> Turns:
        return Turns(FOLDS, glass=True, model=FOREST, opened=True)

    def long_work(self) -> Sequence[Computation[Any]]:
        return TITANIC, GLASS, LEADS

    def verify(self) -> None:
        if self.state.opened and self.state.model is None:
            raise ValueError("the test was opened with no model")

    def actions(self) -> Actions:
        return offer(self.turn, self.try_glass, self.choose, self.open_test)

    def turn(self) -> None:
        self.change(turns=min(self.state.turns + 1, FOLDS))

    def try_glass(self) -> None:
        self.change(glass=True)

    def choose(self, value: int) -> None:
        if not self.state.opened:
            self.change(model=value)

    def open_test(self) -> None:
        self.change(opened=self.state.model is not None)

    def steps(self) -> Iterator[Step]:
        state = self.state
        bets = ("arbol", "bosque", "boosting", "empate")
        yield Guess(key="apuesta", text=say("bet"), options=bets)
        yield Move(key="turnos", text=say("take-turns"), uses=["turn"], done=state.turns == FOLDS)
        yield self._judge_the_titanic()
        # Only once it is tried, so that the steps so far do not wait for the glass's models.
        verdict = self._about_the_glass() if state.glass else ""
        columns, classes = len(glass().columns), len(glass().classes)
        text = say("try-glass", columns=columns, classes=classes, verdict=verdict)
        yield Move(key="vidrio", text=text, uses=["try_glass"], done=state.glass)
        size, model, test = len(glass().y_test), state.model or 0, self.result(GLASS).test
        score = float(test[model])
        text = say("open-test", size=size, model=KEYS[model], right=score * size, score=score)
        yield Move(key="abre", text=text, uses=["choose", "open_test"], done=state.opened)
        leads = self.result(LEADS)
        text = say(
            "report",
            size=size,
            model=KEYS[model],
            score=score,
            lead=100 * (test[FOREST] - test[TREE]),
            repeats=len(leads),
            least=100 * min(leads),
            most=100 * max(leads),
        )
        options = ("aproximada", "exacta", "otra-vez")
        yield Choice(key="informe", text=text, options=options, right="aproximada")

    def _judge_the_titanic(self) -> Choice:
        scores = self.result(TITANIC)
        means = 100 * np.round(scores.means, 3)  # as they are shown
        text = say(
            "judge",
            lead=means[BOOSTING] - means[TREE],
            swing=100 * np.ptp(scores.folds[BOOSTING]),
            beaten=len(losses(scores, BOOSTING)),
            tree_wins=len(wins(scores, TREE, FOREST)),
            folds=FOLDS,
            spread=np.ptp(means),
        )
        options = ("empate", "media", "ensambles")
        return Choice(key="veredicto", text=text, options=options, right="empate")

    def _about_the_glass(self) -> Text:
        scores = self.result(GLASS)
        won, lost = len(wins(scores, FOREST, TREE)), len(wins(scores, TREE, FOREST))
        lead = 100 * (scores.means[FOREST] - scores.means[TREE])
        return say("glass-verdict", won=won, lost=lost, lead=lead)

    def program(self, moment: StepOnShow) -> Program:
        state = self.state
        if moment.step in ("abre", "informe") and state.opened:
            return program.of_test(glass(), state.model or 0)
        if moment.step in ("vidrio", "abre"):
            return program.of_contest(glass(), known=state.glass)
        return program.of_contest(titanic(), moment.step != "apuesta" and state.turns == FOLDS)

    def view(self, moment: StepOnShow) -> View:
        state, testing = self.state, moment.step in ("abre", "informe")
        on_glass = testing or moment.step == "vidrio"
        table, scores = (
            glass() if on_glass else titanic(),
            self.result(GLASS if on_glass else TITANIC),
        )
        turns = FOLDS * state.glass if on_glass else 0 if moment.step == "apuesta" else state.turns
        tested = [state.model or 0] if state.opened and testing else []
        band, marked = None, []
        if moment.mistake == "otra-vez":
            tested = list(MODELS)
        elif moment.mistake == "exacta" or (moment.step == "informe" and moment.done):
            score = scores.test[tested[0]]
            reach = 2 * np.sqrt(score * (1 - score) / len(table.y_test))  # two standard errors
            band = score - reach, score + reach
        elif moment.mistake == "media":
            marked = losses(scores, BOOSTING)
        elif moment.mistake == "ensambles":
            marked = wins(scores, TREE, FOREST)
        shown = {
            "table": table,
            "names": NAMES,
            "scores": scores.folds.tolist(),
            "means": scores.means,
            "ticks": range(50, 91, 10) if on_glass else range(75, 91, 5),
            "turns": turns,
            "held_out": turns - 1 if moment.step == "turnos" and turns else None,
            "marked": marked,
            "tests": {model: scores.test[model] for model in tested},
            "band": band,
            "chosen": state.model if testing and len(tested) < 2 else None,
        }
        return View(shown)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        chosen = [play.state.model for play in plays if play.state.opened]
        votes = [chosen.count(model) for model in MODELS]
        bars = [Curve([model + 1] * 2, [0, votes[model]], width=60) for model in MODELS]
        chart = Chart((0.5, 3.5), (0, 1.1 * max(*votes, 1)), bars, kind="whole x")
        remark = say(
            "class-models", tree=votes[TREE], forest=votes[FOREST], boosting=votes[BOOSTING]
        )
        return ClassMoves(
            chart, (say("model-axis"), say("students-axis")), remark if chosen else ""
        )
