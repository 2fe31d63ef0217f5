"""Predicting a number: residuals, their mean square, and why a leaf holds a mean."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean, mode
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.charts.columns import segments
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Joined, sentences
from corta_el_plano.language.numbers import decimal
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Move, Number, Step
from corta_el_plano.lesson.scenes.regression import program
from corta_el_plano.lesson.shared.chain import POINT, RESIDUAL, error_of, wave_picture
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.wave import SPAN, wave

say = Catalog(__name__)

NOTCH, TOP, START = 0.05, 28, 24  # the line moves in notches, up to TOP either side of zero
# In each leaf, the mean, the commonest value and the middle of the range all differ.
LEAVES = ((1, 1, 2, 8), (1, 1, 3, 7), (2, 2, 3, 9), (2, 2, 5, 7), (9, 9, 8, 2), (8, 8, 7, 1))

Height = Annotated[int, Meta(ge=-TOP, le=TOP)]


class Lines(Struct, frozen=True, omit_defaults=True):
    by_eye: Height | None = None
    tuned: Height = START


class RegressionScene(Scene[Lines]):
    name, minutes, questions, explore = "regresion", 5, 2, "boosting"
    title = say("title")
    varied = ("residuo", "hoja")
    formula = Formula(
        say("formula"),
        r"\operatorname{MSE}(c) = \frac{1}{n} \sum_i (y_i - c)^2",
        r"-\frac{2}{n} \sum_i (y_i - c) = 0 \; \Rightarrow \; c = \bar{y}",
        {
            "residuo": r"y - c = @real - (@line) = @residual",
            "minimo": r"\operatorname{MSE}(@mean) = @least",
            "hoja": r"\bar{y} = \frac{@terms}{@points} = @mean",
        },
    )
    state_type = Lines

    def example(self) -> Lines:
        return Lines(by_eye=2, tuned=0)

    def marked(self) -> tuple[int, float, float]:
        """A point, its value as it is written, and the height of a line well above it."""
        random, y = self.random("point"), wave().y
        point = int(random.choice(np.flatnonzero((y < -0.25) & (y > -1.25))))
        return point, round(float(y[point]), 1), random.randint(3, 9) / 10

    def leaves(self) -> tuple[list[int], list[int]]:
        """The left one is asked about. The right one pulls the overall mean away from its own."""
        random = self.random("leaf")
        left = random.permutation(LEAVES[random.randint(len(LEAVES))]).tolist()
        return left, [9, 8, 10, 9] if np.mean(left) < 5 else [2, 1, 3, 2]

    def steps(self) -> Iterator[Step]:
        done = self.state.by_eye is not None
        yield Move(key="linea", text=say("place-line"), uses=["by_eye"], done=done)
        _, real, line = self.marked()
        yield Number(
            key="residuo",
            text=say("residual", real=real, line=line, residual=real - line),
            answer=real - line,
            places=1,
            tolerance=0.01,
            mistakes={"signo": line - real, "valor": real},
        )
        mean, height = float(wave().y.mean()), NOTCH * self.state.tuned
        text = say("tune-line", error=error_of(height), least=error_of(mean), mean=mean)
        yield Move(key="minimo", text=text, uses=["tuned"], done=abs(height - mean) < 2 * NOTCH)
        yield self._one_leaf()

    def _one_leaf(self) -> Number:
        left, right = self.leaves()
        mean, middle = fmean(left), (min(left) + max(left)) / 2
        above, below = (sum(max(0, way * (each - middle)) for each in left) for way in (1, -1))
        terms = Joined(map(str, left), " + ")
        return Number(
            key="hoja",
            text=say(
                "leaf",
                values=list(left),
                above=above,
                below=below,
                terms=terms,
                points=len(left),
                mean=mean,
            ),
            answer=mean,
            tolerance=0.01,
            mistakes={"repetido": mode(left), "centro": middle, "todos": fmean(left + right)},
            about_own_work=True,  # freezes the earlier moves: undoing them would hide it
        )

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step == "hoja":
            return program.of_leaves(*self.leaves()) if moment.done else None
        if moment.step == "residuo":
            return None
        by_eye = START if self.state.by_eye is None else self.state.by_eye
        tuning = moment.step == "minimo"
        return program.of_line(NOTCH * (self.state.tuned if tuning else by_eye), tuning)

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "hoja":
            return self._leaves_view(moment)
        by_eye = START if self.state.by_eye is None else self.state.by_eye
        notch = self.state.tuned if moment.step == "minimo" else by_eye
        height = self.marked()[2] if moment.step == "residuo" else NOTCH * notch
        chart = wave_picture(np.full_like(wave().y, height))
        charts = {"onda": self._marking(chart, moment) if moment.step == "residuo" else chart}
        if moment.step == "minimo":
            charts["valle"] = _valley(height, chart, whole=moment.done)
        shown = {"charts": charts, "points": len(wave().y), "real": self.marked()[1]}
        line = {"height": height, "error": error_of(height), "notch": notch}
        return View(shown | line | {"top": TOP, "reach": NOTCH * TOP}, charts)

    def _marking(self, chart: Chart, moment: StepOnShow) -> Chart:
        point, _, line = self.marked()
        x, y = wave().x[point], wave().y[point]
        ends = [[x, line, x, y]]
        if moment.mistake or moment.done:  # an arrowhead
            ends += [[x + side, y + 0.3, x, y + 0.08] for side in (-0.1, 0.1)]
        lines = [segments(np.array(ends), RESIDUAL, 4)]
        if moment.mistake == "valor":
            lines += [segments(np.array([[x, 0, x, y], [SPAN[0], 0, SPAN[1], 0]]), palette.INK, 3)]
        faint = markers(wave().x, wave().y, palette.tint(POINT, 0.35), 5)
        return replace(chart, lines=lines, dots=[faint, markers(x, y, POINT, 12)])

    def _leaves_view(self, moment: StepOnShow) -> View:
        left, right = self.leaves()
        line = fmean(left) if moment.done else self._one_leaf().mistakes.get(moment.mistake or "")
        error = "?" if line is None else decimal(fmean((each - line) ** 2 for each in left), 2)
        lines = line, fmean(right) if moment.done else None
        return View({"leaves": (left, right), "lines": lines, "error": error})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        heights = [NOTCH * play.state.by_eye for play in plays if play.state.by_eye is not None]
        times, mean = Counter(heights), float(wave().y.mean())
        most = max(times.values(), default=1)
        curves = [Curve(SPAN, [at, at], width=1 + 4 * n / most) for at, n in sorted(times.items())]
        curves.append(Curve(SPAN, [mean, mean], say("mean-line"), palette.INK, "dashed"))
        by_eye = say("class-by-eye", error=min(map(error_of, times))) if heights else None
        remark = sentences(say("class-best", mean=mean, error=error_of(mean)), by_eye)
        chart = replace(wave_picture(wave().y), curves=curves, lines=[])
        return ClassMoves(chart, ("x", "y"), remark)


def _valley(height: float, beside: Chart, whole: bool) -> Chart:
    """The error at each height, level with the wave. Until `whole`, only the way come so far."""
    heights = np.linspace(*((-NOTCH * TOP, NOTCH * TOP) if whole else (NOTCH * START, height)), 40)
    curve = Curve([error_of(each) for each in heights], heights, colour=RESIDUAL)
    here = markers(error_of(height), height)
    return Chart((0, 1.05 * error_of(NOTCH * TOP)), beside.y_limits, [curve], [here])
