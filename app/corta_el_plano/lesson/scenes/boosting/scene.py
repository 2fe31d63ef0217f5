"""Boosting by hand: three stumps in a chain, each on what the others left."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers, upright
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Joined, sentences
from corta_el_plano.language.numbers import decimal, signed
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Move, Number, Step
from corta_el_plano.lesson.shared import chain as chains
from corta_el_plano.lesson.shared.chain import Chain
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.program import of_stumps
from corta_el_plano.pages.boosting.wave import SPAN, stump_condition, wave
from corta_el_plano.pages.boosting.wave_view import staircase
from ensembles import DecisionTreeRegressor
from ensembles.arrays import Floats

say = Catalog(__name__)

LENGTH, NOTCHES = 3, 120
WORTH_ADDING = 0.3  # of the best stump's gain: with less, the residuals would not be seen to shrink
_SIGNS = {1: "plus", 0: "zero", -1: "minus"}


class Stumps(Struct, frozen=True, omit_defaults=True):
    chain: Annotated[Chain, Meta(max_length=LENGTH)] = ()
    cut: Annotated[int, Meta(ge=0, le=NOTCHES)] = 24  # along x

    @property
    def gap(self) -> int:
        return wave().gap_near(SPAN[1] * self.cut / NOTCHES)


@cache
def stumps_apart() -> Floats:
    """What each stump says when, as in bagging, it has only a sample of its own."""
    X, y = wave().x[:, None], chains.residuals(())
    samples = np.random.RandomState(0).randint(len(y), size=(LENGTH, len(y)))
    stumps = (DecisionTreeRegressor(max_depth=1).fit(X[rows], y[rows]) for rows in samples)
    return np.array([stump.predict(X) for stump in stumps])


class BoostingScene(Scene[Stumps]):
    name, minutes, questions, explore = "boosting", 7, 3, "boosting"
    title = say("title")
    shows_work = True
    varied = ("suma",)
    formula = Formula(
        say("formula"),
        r"F_0 = \bar{y} \qquad F_m = F_{m-1} + h_m ;; r_i = y_i - F_{m-1}(x_i)",
        r"L = \frac{(y - F)^2}{2} ;; -\frac{\partial L}{\partial F} = y - F = r",
        {
            "primero": r"\operatorname{MSE}(F_0) = @before ;; \operatorname{MSE}(F_1) = @after",
            "suma": r"F_3 = @mean \; @terms ;; = @answer",
        },
    )
    state_type = Stumps

    def example(self) -> Stumps:
        return Stumps(chains.greedy(LENGTH))

    def actions(self) -> Actions:
        return offer(self.add, self.undo, self.clear)

    def add(self) -> None:
        chain, gap = self.state.chain, self.state.gap
        # After the first stump comes a question, which a double click must not run past.
        if len(chain) == LENGTH or (chain and not self.setting.tries.get("repetir")):
            return
        before, best = chains.error(chain), chains.best_gap(chain)
        own, least = (chains.next_stump(chain, at).error for at in (gap, best))
        if before - own < WORTH_ADDING * (before - least):
            self.notice = say("poor-cut", own=own, least=least, go_left=best < gap)
        else:
            self.change(chain=(*chain, gap))

    def undo(self) -> None:
        self.change(chain=self.state.chain[: max(1, len(self.state.chain) - 1)])

    def clear(self) -> None:
        self.change(chain=())

    def steps(self) -> Iterator[Step]:
        chain = self.state.chain
        text = say("first-stump", before=chains.error(()), after=chains.error(chain[:1]))
        yield Move(key="primero", text=text, uses=["cut", "add", "clear"], done=bool(chain))
        yield Choice(
            key="repetir",
            text=say("same-cut"),
            options=("baja", "igual", "sube"),
            right="igual",
            about_own_work=True,
        )
        own, best = chains.error(chain), chains.error(chains.greedy(LENGTH))
        text = say("more-stumps", stumps=len(chain), own=own, best=best)
        yield Move(key="cadena", text=text, uses=["cut", "add", "undo"], done=len(chain) == LENGTH)
        yield self._add_up()
        options = ("promedio", "suma", "no")
        yield Choice(key="a-la-vez", text=say("all-at-once"), options=options, right="no")

    def asked_point(self) -> tuple[int, list[float]]:
        """A point, with the mean and each stump's correction there, rounded as on screen."""
        chain = self.state.chain
        said = [chains.next_stump(chain[:at], gap).values for at, gap in enumerate(chain)]
        terms = np.round([chains.predictions(()), *said], 2).T
        # Where a slip would give the right number, the question would test nothing.
        results = np.sort([list(_ways_to_join(row).values()) for row in terms.tolist()])
        margin = np.minimum(np.diff(results).min(axis=1), 0.015)
        point = int(self.random("point").choice(np.flatnonzero(margin == margin.max())))
        return point, terms[point].tolist()

    def _add_up(self) -> Number:
        mean, first, second, third = terms = self.asked_point()[1]
        mistakes = _ways_to_join(terms)
        answer = mistakes.pop("suma")
        added = [say("term", sign=_SIGNS[np.sign(each)], size=abs(each)) for each in terms[1:]]
        text = say(
            "add-up",
            mean=mean,
            first=first,
            second=second,
            third=third,
            terms=Joined(added, " "),
            answer=answer,
        )
        return Number(
            key="suma",
            text=text,
            answer=answer,
            places=2,
            tolerance=0.005,
            mistakes=mistakes,
            about_own_work=True,
        )

    def _on_show(self, moment: StepOnShow) -> tuple[Chain, bool]:
        """The chain, and whether the student is placing its next stump."""
        if moment.step == "a-la-vez":  # a careless chain of one's own might lose to the friends
            return chains.greedy(LENGTH), False
        chain = self.state.chain[: 1 if moment.step in ("primero", "repetir") else LENGTH]
        return chain, moment.step in ("primero", "cadena") and not moment.done

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step == "suma":
            return None
        chain, placing = self._on_show(moment)
        return of_stumps(chain, self.state.gap if placing else None)

    def view(self, moment: StepOnShow) -> View:
        step, gap, answered = moment.step, self.state.gap, moment.mistake or moment.done
        chain, placing = self._on_show(moment)
        charts = {"onda": chains.wave_picture(chains.predictions(chain))}
        label = say("chained" if step == "a-la-vez" else "mse")
        figures = [(label, decimal(chains.error(chain)))]
        if step == "suma":
            charts["onda"] = self._asking(charts["onda"], moment)
            names = [say("mean"), *(say("ordinal", number=each + 1) for each in range(LENGTH))]
            figures = list(zip(names, map(signed, self.asked_point()[1]), strict=True))
        elif step == "a-la-vez" and answered:
            joined = stumps_apart().sum(0) if moment.mistake == "suma" else stumps_apart().mean(0)
            heights = chains.predictions(()) + joined
            charts["onda"] = chains.wave_picture(heights)
            figures.append((say("friends"), decimal(chains.error_of(heights))))
        elif step != "a-la-vez":
            tried = gap if placing else chain[0] if step == "repetir" and answered else None
            charts["residuos"] = chains.residual_picture(chain, tried)
            if step == "primero":  # the scale holds still, so that the residuals are seen to shrink
                limits = chains.residual_picture(()).y_limits
                charts["residuos"] = replace(charts["residuos"], y_limits=limits)
            if tried is not None:
                figures += [(say("if-added"), decimal(chains.next_stump(chain, tried).error))]
        context = {
            "charts": charts,
            "figures": figures,
            "length": len(chain),
            "placing": placing,
            "notches": NOTCHES,
            "condition": stump_condition(wave().gaps[gap]),
        }
        return View(context, charts)

    def _asking(self, chart: Chart, moment: StepOnShow) -> Chart:
        point, terms = self.asked_point()
        x, ways = wave().x[point], _ways_to_join(terms)
        dots = [markers(wave().x, wave().y, palette.tint(chains.POINT, 0.35), 5)]
        curves = [*chart.curves]
        if moment.mistake == "sin-media":
            curves += [Curve(chart.x_limits, [terms[0]] * 2, colour=palette.INK, dash="dashed")]
        elif moment.mistake in ways:
            dots += [markers(x, ways[moment.mistake], chains.RESIDUAL, 12, hollow=True)]
        if moment.mistake or moment.done:
            dots += [markers(x, ways["suma"], size=12)]
        line = upright(x, chart.y_limits, palette.INK)
        return replace(chart, curves=curves, dots=dots, lines=[line])

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        made = sorted({play.state.chain for play in plays} - {()})
        colour = palette.tint(palette.ACTION, 0.55)
        curves = [
            Curve(*staircase(chains.predictions(each)), "", colour, width=1.5) for each in made
        ]
        best = say("class-best", error=min(map(chains.error, made))) if made else None
        remark = sentences(say("class-computer", error=chains.error(chains.greedy(LENGTH))), best)
        chart = replace(chains.wave_picture(wave().y), curves=curves, lines=[])
        return ClassMoves(chart, ("x", "y"), remark)


def _ways_to_join(terms: Sequence[float]) -> dict[str, float]:
    """The right way to join the mean and the stumps, and the usual wrong ones."""
    mean, *said = terms
    return {
        "suma": mean + sum(said),
        "promedio": sum(said) / len(said),
        "ultimo": said[-1],
        "sin-media": sum(said),
    }
