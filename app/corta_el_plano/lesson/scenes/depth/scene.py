"""Underfitting and overfitting, and the two limits that steer a tree between them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Any, NamedTuple, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers, upright
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Words
from corta_el_plano.language.numbers import accuracy
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Step
from corta_el_plano.lesson.scenes.depth import program
from corta_el_plano.lesson.shared.samples import frontier_of
from corta_el_plano.lesson.shared.sketch import Sketch, tested
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.overfitting.model import DEEP, SHALLOW, Fitted, fit
from corta_el_plano.plane.datasets import shipped_points
from ensembles.ties import best_scores

say = Catalog(__name__)

LARGEST_LEAF = 20
COMPARED = (1, SHALLOW, DEEP)
# How far each slider must have gone for the far side of its curve to show.
FAR_DEPTH, FAR_LEAF = 8, 16
ERRORS = (-1, 26)  # in per cent

Depth = Annotated[int, Meta(ge=1, le=DEEP)]
Leaf = Annotated[int, Meta(ge=1, le=LARGEST_LEAF)]


class Limits(Struct, frozen=True, omit_defaults=True):
    tested: bool = False
    depth: Depth = 1
    deepest: Depth = 1
    leaf: Leaf = 1
    largest: Leaf = 1


class Exercise(NamedTuple):
    """A tree's depth, and the two changes on offer."""

    depth: int
    deeper: int
    leaf: int


EXERCISES = tuple(
    Exercise(depth, deeper, leaf)
    for depth, deeper in ((1, 5), (1, 6), (7, 9), (8, 10))
    for leaf in (10, 12)
)
BY_DEPTH = [(depth, 1) for depth in range(1, DEEP + 1)]
BY_LEAF = [(DEEP, leaf) for leaf in range(1, LARGEST_LEAF + 1)]


def fit_all() -> dict[tuple[int, int], Fitted]:
    limits = {*BY_DEPTH, *BY_LEAF, *((each.depth, each.leaf) for each in EXERCISES)}
    return {each: fit(shipped_points("lunas"), *each) for each in limits}


TREES = Computation(fit_all)


class DepthScene(Scene[Limits]):
    name, minutes, questions, explore = "profundidad", 6, 1, "sobreajuste"
    title = say("title")
    varied = ("receta",)
    formula = Formula(
        say("formula"),
        r"D^* = \underset{D}{\text{arg min}} \; e_{\text{val}}(D)",
        r"e_{0}(D + 1) \le e_{0}(D)",
        {
            "prueba": r"1 - e_{\text{val}}(1) = @low ;; "
            r"1 - e_{\text{val}}(@shallow) = @middle ;; "
            r"1 - e_{\text{val}}(@deep) = @high",
            "fondo": r"D^* = @depth",
            "receta": r"e_{\text{val}} - e_0 = @trained - @before",
        },
    )
    state_type = Limits

    def long_work(self) -> Sequence[Computation[Any]]:
        return [TREES]

    def example(self) -> Limits:
        return Limits(True, self.best(BY_DEPTH)[0], DEEP, self.best(BY_LEAF)[0], LARGEST_LEAF)

    def actions(self) -> Actions:
        return offer(self.test, self.deepen, self.widen)

    def test(self) -> None:
        self.change(tested=True)

    def deepen(self, value: Depth) -> None:
        self.change(depth=value, deepest=max(value, self.state.deepest))

    def widen(self, value: Leaf) -> None:
        self.change(leaf=value, largest=max(value, self.state.largest))

    def scores(self, depth: int, leaf: int = 1) -> tuple[float, float]:
        scores = self.result(TREES)[depth, leaf].scores
        return scores.training, scores.validation or 0

    def best(self, sweep: Sequence[tuple[int, int]]) -> list[int]:
        """The slider's values that do best on new points."""
        return [place + 1 for place in best_scores(self.scores(*each)[1] for each in sweep)]

    def exercise(self) -> Exercise:
        return EXERCISES[self.random("exercise").randint(len(EXERCISES))]

    def outcome(self) -> str:
        return str(max(COMPARED, key=lambda depth: self.scores(depth)[1]))

    def steps(self) -> Iterator[Step]:
        state, depths = self.state, {str(depth): str(depth) for depth in COMPARED}
        low, middle, high = (self.scores(depth)[1] for depth in COMPARED)
        # Moving a slider off its best would take back the answer given after it.
        is_open = not self.setting.tries.get("receta")
        yield Guess(key="apuesta", text=say("bet"), options=list(depths), labels=depths)
        bet = self.guessed("apuesta")
        text = say("test", bet=bet, shallow=SHALLOW, deep=DEEP, low=low, middle=middle, high=high)
        yield Move(key="prueba", text=text, uses=["test"], done=state.tested)
        yield Move(
            key="fondo",
            text=say("deepen", depth=state.depth, nudge=_nudge(state.deepest, FAR_DEPTH)),
            uses=["deepen"] * is_open,
            done=state.deepest >= FAR_DEPTH and state.depth in self.best(BY_DEPTH),
        )
        nudge, score = _nudge(state.largest, FAR_LEAF), self.scores(DEEP, state.leaf)[1]
        yield Move(
            key="hoja",
            text=say("widen", deep=DEEP, leaf=state.leaf, accuracy=score, nudge=nudge),
            uses=["widen"] * is_open,
            done=state.largest >= FAR_LEAF and state.leaf in self.best(BY_LEAF),
        )
        yield self._treat_one()

    def _changes(self) -> dict[str, tuple[int, int]]:
        depth, deeper, leaf = self.exercise()
        return {"mas-fondo": (deeper, 1), "hojas-mayores": (depth, leaf), "nada": (depth, 1)}

    def _treat_one(self) -> Choice:
        depth, deeper, leaf = self.exercise()
        new = {key: self.scores(*limits)[1] for key, limits in self._changes().items()}
        right, (trained, before) = max(new, key=new.__getitem__), self.scores(depth)
        text = say(
            "treat",
            depth=depth,
            deeper=deeper,
            leaf=leaf,
            trained=trained,
            before=before,
            if_deeper=new["mas-fondo"],
            after=new[right],
            too_simple=right == "mas-fondo",
        )
        return Choice(key="receta", text=text, options=list(new), right=right)

    def _sketch(self, depth: int, leaf: int = 1, new: bool = False, scored: bool = True) -> Sketch:
        title = say("limits", depth=depth, leaf=leaf)
        points, tree = shipped_points("lunas"), self.result(TREES)[depth, leaf].tree
        sketch = tested(points, tree, title, new)
        sketch.add_frontier(frontier_of(points, [tree]), 0.8)
        trained, validated = map(accuracy, self.scores(depth, leaf))
        figures = [(say("accuracy-in-training"), trained), (say("accuracy-with-new"), validated)]
        sketch.figures = figures[: 1 + scored]
        return sketch

    def _errors(self, sweep: Sequence[tuple[int, int]], reached: int) -> list[Curve]:
        trained, new = 100 - 100 * np.array([self.scores(*each) for each in sweep[:reached]]).T
        stops = range(1, reached + 1)
        return [
            Curve(stops, trained, say("training-curve"), palette.INK, "dashed"),
            Curve(stops, new, say("new-curve")),
        ]

    def program(self, moment: StepOnShow) -> Program:
        state, new = self.state, True
        if moment.step == "receta":
            limits = [self._changes()[self._treatment(moment)]]
        elif moment.step in ("fondo", "hoja"):
            limits = [(state.depth, 1) if moment.step == "fondo" else (DEEP, state.leaf)]
        else:
            limits = [(depth, 1) for depth in COMPARED]
            new = moment.step == "prueba" and state.tested
        return program.of_limits(shipped_points("lunas"), limits, new)

    def _treatment(self, moment: StepOnShow) -> str:
        return self._treat_one().right if moment.done else moment.mistake or "nada"

    def view(self, moment: StepOnShow) -> View:
        state, shown = self.state, {"deep": DEEP, "largest": LARGEST_LEAF, "chart": None}
        if moment.step in ("apuesta", "prueba"):
            new = moment.step == "prueba" and state.tested
            sketches = [self._sketch(depth, new=new, scored=new) for depth in COMPARED]
            for sketch in sketches if new else ():
                sketch.figures = [
                    (say("accuracy"), " → ".join(str(each) for _, each in sketch.figures))
                ]
            return View(shown | {"sketches": sketches})
        if moment.step == "receta":
            # Left as it is, it shows the errors that the student overlooked.
            new = moment.done or (moment.mistake is not None and self.exercise().depth > 1)
            sketch = self._sketch(*self._changes()[self._treatment(moment)], new=new)
            sketch.lit = moment.mistake is not None
            return View(shown | {"sketches": [sketch]})
        sweep, at, reached, axis = (
            (BY_DEPTH, state.depth, state.deepest, say("depth-axis"))
            if moment.step == "fondo"
            else (BY_LEAF, state.leaf, state.largest, say("leaf-axis"))
        )
        curves = self._errors(sweep, max(at, reached))
        dots = [markers(at, np.asarray(curve.y)[at - 1], curve.colour) for curve in curves]
        chart = Chart(
            (0.5, len(sweep) + 0.5), ERRORS, curves, dots, [upright(at, ERRORS)], "whole x"
        )
        parts = {"sketches": [self._sketch(*sweep[at - 1])], "axes": (axis, say("error-axis"))}
        return View(shown | parts | {"chart": chart}, {"errores": chart})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        """A pile of students on each depth, beside both errors."""
        chosen = Counter(play.state.depth for play in plays if play.state.deepest > 1)
        gap = min(1.5, 22 / max(chosen.values(), default=1))
        piles = [markers([at] * size, 1 + gap * np.arange(size)) for at, size in chosen.items()]
        first = plays[0]
        chart = Chart(
            (0.5, DEEP + 0.5), ERRORS, first._errors(BY_DEPTH, DEEP), piles, kind="whole x"
        )
        best = first.best(BY_DEPTH)[0]
        score = first.scores(best)[1]
        remark = say("class-depths", depth=best, accuracy=score, students=chosen[best])
        return ClassMoves(chart, (say("depth-axis"), say("error-axis")), remark)


def _nudge(reached: int, far: int) -> Words:
    return say("come-back" if reached >= far else "keep-going") if reached > 1 else ""
