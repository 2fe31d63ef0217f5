"""Bias and variance: the mistakes that every sample repeats, and those that change with it."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from msgspec import Struct

from corta_el_plano.charts.columns import segments
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import accuracy, percent
from corta_el_plano.lesson.engine.answers import Count
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Step
from corta_el_plano.lesson.scenes.variance import program
from corta_el_plano.lesson.shared.samples import (
    DRAWN,
    KIND_NAMES,
    ON_MOONS,
    ONE_CUT,
    TREES,
    WHOLE,
    Resampled,
    on_moons,
)
from corta_el_plano.lesson.shared.sketch import Sketch, tested
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.picture import Picture

say = Catalog(__name__)

ENOUGH, ASKED = 3, 12  # samples to draw by hand; trees in each row of the exercise
_APART = 0.12  # of the plane, so that two points' letters do not collide
_TRAIL = 4  # earlier frontiers left on show


class Redraws(Struct, frozen=True, omit_defaults=True):
    drawn: Count = 0
    tested: Count = 0
    many: bool = False


class Row(NamedTuple):
    """A new point, and the kind of tree that answers about it."""

    name: str
    kind: str  # "sesgo", "varianza" or "bien"
    model: str
    point: int
    code: int
    answers: list[int]


class VarianceScene(Scene[Redraws]):
    name, minutes, questions, explore = "varianza", 5, 1, "sobreajuste"
    title = say("title")
    varied = ("cual",)
    formula = Formula(
        say("formula"),
        r"E[(\hat{f} - f)^2] = (\bar{f} - f)^2 + E[(\hat{f} - \bar{f})^2]",
        r"\hat{f} - f = (\bar{f} - f) + (\hat{f} - \bar{f}) ;; E[\hat{f} - \bar{f}] = 0",
        {"cien": r"e_1 = 1 - @simple \qquad e_\infty = 1 - @whole"},
    )
    state_type = Redraws

    def long_work(self) -> Sequence[Computation[Any]]:
        return list(ON_MOONS.values())

    def example(self) -> Redraws:
        return Redraws(ENOUGH, ENOUGH, many=True)

    def actions(self) -> Actions:
        return offer(self.redraw, self.retest, self.draw_many)

    def redraw(self) -> None:
        self.change(drawn=self.state.drawn + 1)

    def retest(self) -> None:
        self.change(tested=self.state.tested + 1)

    def draw_many(self) -> None:
        self.change(many=True)

    def model(self, name: str) -> Resampled:
        return self.result(ON_MOONS[name])

    def rows(self) -> list[Row]:
        random, points = self.random("rows"), shipped_points("lunas")
        classes, places = points.y_new, points.X_new / np.diff(points.bounds).T
        simple, whole = (self.model(name).wrong[:ASKED].sum(axis=0) for name in (ONE_CUT, WHOLE))
        cases = [
            # Whole trees get it right, so it is not just a stray point.
            ("sesgo", ONE_CUT, (simple == ASKED) & (whole <= 2)),
            ("varianza", WHOLE, abs(whole - ASKED / 2) <= 1),
            ("bien", WHOLE, whole == 0),
        ]
        rows, is_free = [], np.ones(len(classes), bool)
        for name, place in zip("ABC", random.permutation(3), strict=True):
            kind, model, fitting = cases[place]
            point = int(random.choice(np.flatnonzero(fitting & is_free)))
            is_free &= np.abs(places - places[point]).max(axis=1) > _APART
            answers = self.model(model).answers[:ASKED, point].tolist()
            rows.append(Row(name, kind, model, point, int(classes[point]), answers))
        return rows

    def asked(self) -> str:
        return "sesgo" if self.random("asked").randint(2) else "varianza"

    def outcome(self) -> str:
        simple, whole = (self.model(name).disagreement for name in ON_MOONS)
        return "completo" if whole > simple else "corte"

    def steps(self) -> Iterator[Step]:
        state, simple, whole = self.state, self.model(ONE_CUT), self.model(WHOLE)
        yield Guess(key="apuesta", text=say("bet"), options=("corte", "completo", "ninguno"))
        text = say("draw", samples=ENOUGH, left=_left_to_draw(state.drawn))
        yield Move(key="sortea", text=text, uses=["redraw"], done=state.drawn >= ENOUGH)
        text = say("test", samples=ENOUGH, left=_left_to_draw(state.tested))
        yield Move(key="fallos", text=text, uses=["retest"], done=state.tested >= ENOUGH)
        text = say("draw-many", samples=TREES, simple=simple.accuracy, whole=whole.accuracy)
        yield Move(key="cien", text=text, uses=["draw_many"], done=state.many)
        labels = {row.kind: say("in-row", name=row.name) for row in self.rows()}
        text = say("which-point", trees=ASKED, asked=self.asked())
        yield Choice(key="cual", text=text, options=list(labels), labels=labels, right=self.asked())

    def _frontiers(self, name: str, drawn: int) -> Sketch:
        """The latest sample's tree, over the frontiers of those before it."""
        model, now = self.model(name), drawn % DRAWN
        figures = [(say("sample"), str(now + 1))]
        if drawn:
            changed = float(np.mean(model.answers[now] != model.answers[(drawn - 1) % DRAWN]))
            figures.append((say("changed"), percent(changed)))
        sketch = Sketch(shipped_points("lunas"), KIND_NAMES[name], figures)
        sketch.add_regions(model.trees[now])
        for each in range(max(0, drawn - _TRAIL), drawn + 1):
            sketch.add_frontier(model.frontiers[each % DRAWN], 1 if each == drawn else 0.25)
        sketch.add_points(model.in_sample[now])
        return sketch

    def _errors(self, name: str, drawn: int) -> Sketch:
        """The latest sample's tree, on the new points."""
        model, now = self.model(name), drawn % DRAWN
        figures = [(say("errors"), str(model.wrong[now].sum()))]
        if drawn:
            repeated = np.sum(model.wrong[now] & model.wrong[(drawn - 1) % DRAWN])
            figures.append((say("repeated"), str(repeated)))
        sketch = tested(shipped_points("lunas"), model.trees[now], KIND_NAMES[name], new=True)
        sketch.figures = figures
        return sketch

    def _every_tree(self, name: str) -> Sketch:
        model = self.model(name)
        sketch = on_moons(name, model.frontiers, model.wrong.mean(axis=0))
        sketch.figures = [
            (say("disagreement"), percent(model.disagreement)),
            (say("mean-accuracy"), accuracy(model.accuracy)),
        ]
        return sketch

    def _sketch(self, name: str, step: str) -> Sketch:
        if step == "cien" and self.state.many:
            return self._every_tree(name)
        if step in ("fallos", "cien"):
            return self._errors(name, self.state.tested)
        return self._frontiers(name, self.state.drawn if step == "sortea" else 0)

    def program(self, moment: StepOnShow) -> Program | None:
        state, step = self.state, moment.step
        if step == "cual":
            return None
        if step == "cien" and state.many:
            return program.of_disagreement()
        turn = {"apuesta": 0, "sortea": state.drawn}.get(step, state.tested)
        now, before = turn % DRAWN, (turn - 1) % DRAWN if turn else None
        if step in ("fallos", "cien"):
            return program.of_errors(now, before)
        return program.of_changes(now, before)

    def view(self, moment: StepOnShow) -> View:
        if moment.step != "cual":
            return View({"sketches": [self._sketch(name, moment.step) for name in ON_MOONS]})
        points, rows = shipped_points("lunas"), self.rows()
        lit = self.asked() if moment.done else moment.mistake
        sketch = Sketch(points, say("asked-points"))
        sketch.add_points(new=True)
        for row in rows:
            if lit in (None, row.kind):
                sketch.add_pin(points.X_new[row.point], row.code, row.name)
            if lit == row.kind:
                sketch.title = say("frontiers-of", kind=KIND_NAMES[row.model], trees=ASKED)
                for frontier in self.model(row.model).frontiers[:ASKED]:
                    sketch.add_frontier(frontier, 0.3)
        return View({"sketches": [sketch], "rows": rows, "lit": lit, "classes": points.class_names})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        """The frontiers of every sample that someone has drawn."""
        seen = max(DRAWN if play.state.many else play.state.drawn + 1 for play in plays)
        picture = Picture(shipped_points("lunas"), say("class-frontiers"))
        picture.add_points(faint=True)
        simple, whole = (plays[0].model(name) for name in ON_MOONS)
        for model, colour in ((whole, palette.ACTION), (simple, palette.INK)):
            picture.lines.append(segments(np.vstack(model.frontiers[:seen]), colour + "50", 2.5))
        remark = say("class-disagreement", simple=simple.disagreement, whole=whole.disagreement)
        return ClassMoves(picture, picture.points.axes, remark)


def _left_to_draw(drawn: int) -> int:
    """0 before the first draw too, when the step's own words are enough."""
    return max(ENOUGH - drawn, 0) if drawn else 0
