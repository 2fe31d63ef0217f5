"""A tree that gets every training point right, and then meets new ones."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Self

import numpy as np

from corta_el_plano.charts.columns import segments
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Words, shared
from corta_el_plano.language.numbers import accuracy, decimal
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Number, Step
from corta_el_plano.lesson.scenes.new_points import program
from corta_el_plano.lesson.shared.cuts import (
    POINTS,
    HandCuts,
    StoredCut,
    cut_lines,
    regions_of,
    restored,
)
from corta_el_plano.lesson.shared.programs import of_questions
from corta_el_plano.lesson.shared.sketch import Sketch, tested
from corta_el_plano.lesson.shared.whole_tree import BUILDING, WholeTreeScene
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import automatic, build
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.picture import Picture
from corta_el_plano.plane.trials import gain_of
from ensembles import Tree
from ensembles.arrays import Ints

say = Catalog(__name__)

NEW, TRAINING = len(POINTS.y_new), len(POINTS.y)
# Found by trying every tree: none with fewer cuts leaves all its leaves pure.
SHORTEST: tuple[StoredCut, ...] = (
    (0, 0, 32), (2, 0, 60), (3, 1, 9), (4, 1, 31), (6, 1, 60), (10, 1, 80), (12, 1, 92),
)  # fmt: skip
CROWDS = (400, 600, 800, 1000, 2000)


class HandedIn(HandCuts, frozen=True, omit_defaults=True):
    handed_in: bool = False


@lru_cache(1024)  # a board asks again for every student
def errors(tree: Tree) -> int:
    """On the new points."""
    return int(np.sum(tree.predict(POINTS.X_new) != POINTS.y_new))


class NewPointsScene(WholeTreeScene[HandedIn]):
    name, minutes, questions, explore = "puntos-nuevos", 7, 2, "plano"
    title = say("title")
    shows_work = True
    varied = ("promete",)
    formula = Formula(
        say("formula"),
        r"\hat{e} = \frac{1}{m} \sum_{i=1}^{m} [f(x_i) \ne y_i]",
        r"E[\hat{e}] = e \qquad \sigma = \sqrt{\frac{e (1 - e)}{m}}",
        {
            "entrega": r"1 - \hat{e} = 1 - \frac{@wrong}{@new} = @accuracy",
            "promete": r"@crowd \times \frac{@wrong}{@new} \approx @expected",
        },
    )
    state_type = HandedIn

    def example(self) -> HandedIn:
        return HandedIn(self.greedy_cuts(), handed_in=True)

    def actions(self) -> Actions:
        return super().actions() | offer(self.hand_in)

    def hand_in(self) -> None:
        self.change(handed_in=True)

    def crowd(self) -> int:
        return CROWDS[self.random("crowd").randint(len(CROWDS))]

    def steps(self) -> Iterator[Step]:
        cuts = len(self.state.cuts)
        yield Move(
            key="construye",
            text=say("build", what_is_left=self.what_is_left(), cuts=cuts, training=TRAINING),
            # Once the student has bet on it, the tree cannot be tuned against the new points.
            uses=() if self.guessed("apuesta") else BUILDING,
            done=not self.partition.mixed,
        )
        yield Guess(key="apuesta", text=say("bet", new=NEW), options=("100", "95", "85", "50"))
        wrong = errors(self.partition.tree)
        yield Move(
            key="entrega",
            text=say("hand-in", wrong=wrong, new=NEW, accuracy=1 - wrong / NEW),
            uses=["hand_in"],
            is_surprise=True,
            done=self.state.handed_in,
        )
        greedy = automatic(POINTS, "gini").tree
        yield self._promise(wrong, greedy)
        yield Choice(
            key="voraz",
            text=say("greedy", greedy=greedy.n_leaves - 1, fewest=len(SHORTEST)),
            options=("optimo", "peor-corte", "mezcladas"),
            right="peor-corte",
        )

    def _promise(self, wrong: int, greedy: Tree) -> Number:
        crowd, short = self.crowd(), errors(greedy.first_cuts(2))
        expected = wrong * crowd // NEW
        rival, rival_wrong = ("short", short) if short < wrong else ("greedy", errors(greedy))
        text = say(
            "promise",
            crowd=crowd,
            training=TRAINING,
            new=NEW,
            wrong=wrong,
            expected=expected,
            rival=rival,
            rival_accuracy=1 - rival_wrong / NEW,
        )
        return Number(
            key="promete",
            text=text,
            about_own_work=True,
            answer=expected,
            tolerance=crowd / 100,
            mistakes={"entrenamiento": 0, "sin-escalar": wrong, "aciertos": crowd - expected},
        )

    def program(self, moment: StepOnShow) -> Program:
        if moment.step == "voraz":
            return program.of_greedy()
        if moment.step in ("entrega", "promete") and self.state.handed_in:
            return program.of_tree(self.partition)
        return of_questions(self.partition)

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "voraz":
            sketches = [_whole(automatic(POINTS, "gini"), say("greedy-tree"))]
            if moment.done or moment.mistake:
                sketches.append(_whole(build(POINTS, restored(SHORTEST)), say("other-tree")))
            return View({"sketches": sketches})
        partition, building = self.partition, moment.step == "construye"
        cuts, right = len(self.state.cuts), TRAINING - int(partition.misclassified.sum())
        figures: list[tuple[Words, Words]] = [
            (say("cuts", cuts=cuts), str(cuts)),
            (say("classified"), shared("part-of", part=right, whole=TRAINING)),
        ]
        plane = regions_of(partition, ring_errors=True)
        if moment.step in ("entrega", "promete") and self.state.handed_in:
            verdicts = partition.tree.predict(POINTS.X_new)
            figures = [
                (say("in-training"), accuracy(right / TRAINING)),
                (say("with-new"), accuracy(1 - errors(partition.tree) / NEW)),
            ]
            if moment.mistake != "entrenamiento":
                plane = _examined(plane, verdicts, only_errors=moment.mistake is not None)
        # A plot of its own, without the lines that the cutter leaves on its plane.
        plot = "plano" if building and not self.guessed("apuesta") else "examen"
        view = View(
            {"sketches": [], "plot": plot, "plane": plane, "figures": figures}, {plot: plane}
        )
        return view | self.cutter.view(blind=True) if plot == "plano" else view

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        """Everyone's cuts, darker where they agree."""
        plane = Picture(POINTS, say("class-cuts"))
        plane.add_points()
        built = [play.partition for play in plays if play.state.cuts]
        colour = f"{palette.ACTION}{max(12, round(200 / (len(built) or 1) ** 0.5)):02x}"
        for partition in built:
            plane.lines.append(segments(cut_lines(partition), colour))
        scores = [1 - errors(each.tree) / NEW for each in built if not each.mixed]
        remark = say("class-unfinished")
        if scores:
            remark = say("class-scores", trees=len(scores), mean=np.mean(scores), best=max(scores))
        return ClassMoves(plane, POINTS.axes, remark)


def _examined(plane: Picture, verdicts: Ints, only_errors: bool) -> Picture:
    """The same regions, with the new points in place of the training ones."""
    wrong, size = verdicts != POINTS.y_new, 0.6 * marks.dot_size(POINTS)
    shown = wrong | (not only_errors)
    return Picture(
        POINTS,
        say("examined", wrong=wrong.sum(), new=NEW),
        boxes=plane.boxes,
        dots=[marks.dots(POINTS.X_new[shown], POINTS.y_new[shown], size, hollow=True)],
        rings=[marks.rings(POINTS.X_new[wrong], size)],
    )


def _whole(partition: Partition, title: Words) -> Sketch:
    tree, uncut = partition.tree, build(POINTS, ())
    first = gain_of(uncut, uncut.regions[0], 1 if tree.feature[0] else 0, tree.threshold[0], "gini")
    sketch = tested(POINTS, tree, title, new=False)
    sketch.add_frontier(cut_lines(partition))
    sketch.figures = [
        (say("cut-count"), str(tree.n_leaves - 1)),
        (say("first-gain"), decimal(first)),
    ]
    return sketch
