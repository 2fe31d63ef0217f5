"""Boosting with classes, from scores to probabilities; and with many rows, in bins."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Text
from corta_el_plano.language.numbers import decimal, signed
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Move, Number, Step
from corta_el_plano.lesson.scenes.softmax import program, variants
from corta_el_plano.lesson.scenes.softmax.variants import BINS, ROUNDS, Binned, journey
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.wave import wave
from ensembles.arrays import Floats
from ensembles.boosting.losses import class_probabilities

say = Catalog(__name__)

OCHRE, GOAL = 2, 0.9
NOTCH, TOP = 0.25, 16  # a score moves in notches, up to TOP either side of zero
OTHERS = (1.0, -1.0)  # the scores that stay still
SLACK = 1.1  # times the error with no bins: that is almost as good
# Exponentials of the scores. In each, the usual mistakes all lead to different numbers.
EXERCISES = ((2, 3, 15), (3, 2, 20), (15, 3, 2), (20, 2, 3), (2, 6, 12), (14, 4, 2), (2, 16, 2))


class Scores(Struct, frozen=True, omit_defaults=True):
    rounds: Annotated[int, Meta(ge=0, le=ROUNDS)] = 0
    score: Annotated[int, Meta(ge=-TOP, le=TOP)] = 0
    reached: bool = False
    bins: Annotated[int, Meta(ge=0, lt=len(BINS))] = len(BINS) - 1  # a position in BINS


def softmax(scores: Sequence[float] | Floats) -> Floats:
    shares: Floats = class_probabilities(np.array([scores]))[0]
    return shares


class SoftmaxScene(Scene[Scores]):
    name, minutes, questions, explore = "softmax", 8, 2, "boosting"
    title = say("title")
    optional = True
    state_type = Scores

    def example(self) -> Scores:
        return Scores(rounds=2, score=14, reached=True, bins=BINS.index(16))

    def long_work(self) -> Sequence[Computation[list[Binned]]]:
        return [Computation(variants.binned_fits)]

    def actions(self) -> Actions:
        return offer(self.add, self.push)

    def add(self) -> None:
        self.change(rounds=min(self.state.rounds + 1, ROUNDS))

    def push(self, value: Annotated[int, Meta(ge=-TOP, le=TOP)]) -> None:
        share = softmax([*OTHERS, NOTCH * value])[OCHRE]
        self.change(score=value, reached=self.state.reached or bool(share > GOAL))

    def exercise(self) -> tuple[int, int, int]:
        return EXERCISES[self.random("scores").randint(len(EXERCISES))]

    def crowd(self) -> tuple[int, int]:
        """So many points, in so many bins."""
        return len(wave().x) + len(wave().x_new), int(self.random("bins").choice([5, 7, 10, 14]))

    def steps(self) -> Iterator[Step]:
        state = self.state
        done = int(journey().scores[state.rounds].argmax()) == OCHRE
        yield Move(key="rondas", text=say("rounds", rounds=state.rounds), uses=["add"], done=done)
        text = say("push", goal=GOAL, whole=1)
        yield Move(key="empuja", text=text, uses=["push"], done=state.reached)
        yield self._work_one_out()
        fits = self.result(Computation(variants.binned_fits))
        limit = round(SLACK * fits[-1].new_error, 3)
        fewest = next(at for at, fit in enumerate(fits) if fit.new_error <= limit)
        few, every = len(fits[fewest].edges), len(fits[-1].edges)
        text = say("fewest-bins", limit=limit, too_few=state.bins < fewest, few=few, every=every)
        yield Move(key="cajas", text=text, uses=["bins"], done=state.bins == fewest)
        points, bins = self.crowd()
        yield Number(
            key="umbrales",
            text=say("count-thresholds", points=points, bins=bins, answer=bins - 1),
            answer=bins - 1,
            mistakes={"huecos": points - 1, "por-caja": points / bins, "cajas": bins},
            about_own_work=True,  # freezes the earlier moves: undoing them would hide it
        )

    def _work_one_out(self) -> Number:
        weights = self.exercise()
        own, total, scores = weights[OCHRE], sum(weights), np.log(weights)
        return Number(
            key="calcula",
            text=say("work-out", own=own, total=total, answer=own / total),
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
        if moment.step == "calcula":
            return program.of_softmax(np.log(self.exercise()).tolist(), moment.done)
        return program.of_bins(BINS[state.bins]) if moment.step == "cajas" else None

    def view(self, moment: StepOnShow) -> View:
        state, step = self.state, moment.step
        if step == "rondas":
            scores, plane = journey().scores, journey().picture(state.rounds)
            before, now = scores[max(state.rounds - 1, 0)], scores[state.rounds]
            stumps = [signed(each) if state.rounds else "" for each in now - before]
            columns = {say("stump"): stumps, say("score"): [*map(signed, now)]}
            shown = View({"plane": plane, "most_rounds": ROUNDS}, {"plano": plane})
            return shown | _table(columns, softmax(now))
        if step in ("empuja", "calcula"):
            asked = step == "calcula"
            now = np.log(self.exercise()) if asked else np.array([*OTHERS, NOTCH * state.score])
            weights = [decimal(each, 0 if asked else 2) for each in np.exp(now)]
            columns = {say("score"): [*map(signed, now)], say("weight"): weights}
            slider = View({"top": TOP, "score": signed(NOTCH * state.score)})
            return slider | _table(columns, None if asked and not moment.done else softmax(now))
        if step == "cajas":
            fit = self.result(Computation(variants.binned_fits))[state.bins]
            chart, points, bins = variants.binned_picture(fit), len(wave().x), BINS[state.bins]
            figures = [
                (say("thresholds", count=len(fit.edges)), str(len(fit.edges))),
                (say("new-error"), decimal(fit.new_error)),
            ]
        else:
            points, bins = self.crowd()
            chart = variants.crowd_picture(bins if moment.mistake or moment.done else None)
            figures = [(say("points"), str(points)), (say("bins"), str(bins))]
        context = {"chart": chart, "figures": figures, "points": points, "bins": bins}
        return View(context | {"last_stop": len(BINS) - 1}, {"onda": chart})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        scores = sorted({NOTCH * play.state.score for play in plays if play.state != Scores()})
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
