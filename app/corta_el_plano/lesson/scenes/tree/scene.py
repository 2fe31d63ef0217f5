"""Cuts are questions, and questions in a chain are a tree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Self

import numpy as np
from msgspec import Meta

from corta_el_plano.charts.columns import segments
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Move, Step
from corta_el_plano.lesson.shared.cuts import (
    POINTS,
    CuttingScene,
    HandCuts,
    StoredCut,
    Tenths,
    cut_lines,
    regions_of,
    stored,
)
from corta_el_plano.lesson.shared.one_cut import OneCut, bare_plane, best_cut
from corta_el_plano.lesson.shared.programs import of_questions
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.moves import Axis, Index
from corta_el_plano.plane.partition import Region
from ensembles.arrays import Floats
from ensembles.tree import LEAF

say = Catalog(__name__)

_CUTTING = ("aim", "click", "cut", "shift", "undo")


class Growing(HandCuts, frozen=True, omit_defaults=True):
    cuts: Annotated[tuple[StoredCut, ...], Meta(min_length=1)] = stored([best_cut().cut])
    aim: tuple[Index, Axis, Tenths | None] = (2, 1, 60)
    has_dragged: bool = False
    answered: Annotated[int, Meta(ge=0, le=2)] = 0  # questions, by the point being led down


class TreeScene(CuttingScene[Growing]):
    name, minutes, questions, explore = "arbol", 5, 1, "plano"
    title = say("title")
    most_cuts = 2
    shows_work = True
    varied = ("cuantas",)
    formula = Formula(
        say("formula"),
        r"f(x) = \sum_{m=1}^{M} c_m \, [x \in R_m]",
        r"M = s + 1 \le 2^D",
        {"cuantas": r"f(@point) = @leaf"},
    )
    state_type = Growing

    def example(self) -> Growing:
        return Growing(((0, 0, 36), (2, 1, 43)), has_dragged=True, answered=2)

    def actions(self) -> Actions:
        return super().actions() | offer(self.reply)

    def undo(self) -> None:
        if len(self.state.cuts) > 1:
            super().undo()
            self.change(answered=0)

    def keep(self, activity: Activity, said: Words) -> None:
        before = self.state
        super().keep(activity, said)
        if self.state.cuts != before.cuts:
            self.change(answered=0, has_dragged=before.has_dragged or self.state.moved is not None)
        if self.state.moved is not None and len(self.state.cuts) < len(before.cuts):
            raise RefusalError(say("nothing-to-separate"))

    def reply(self, yes: bool) -> None:
        point, way = self.arrival("guia")
        if self.state.answered >= len(way) - 1:
            return
        cut = self._cut_at(way[self.state.answered])
        axis, value = POINTS.axes[cut.axis], point[cut.axis]
        if yes == (value <= cut.cut.threshold):
            self.change(answered=self.state.answered + 1)
        else:
            self.notice = say("wrong-branch", cut=cut, axis=axis, value=value, is_beyond=yes)

    def arrival(self, step: str) -> tuple[Floats, list[int]]:
        """A new point and its way down: past both questions if it is led, else as the seed says."""
        tree, random = self.partition.tree, self.random(step)
        is_deep = step == "guia" or bool(self.random("lado").randint(2))
        regions = [
            region
            for region in self.partition.regions.values()
            if (self._second in diagram.path_to(tree, region.node)) == is_deep
        ]
        regions = [region for region in regions if np.diff(region.box).min() >= 1] or regions
        region = regions[random.randint(len(regions))]
        low, high = np.array(region.box).T
        margin = np.minimum(0.7, (high - low) / 2)
        spots = np.round(random.uniform(low + margin, high - margin, (6, 2)), 1)
        spots = np.clip(spots, np.round(low + 0.1, 1), high)  # on its lower edge, it would be out
        # The one furthest from any training point, so that it hides none.
        point = spots[np.linalg.norm(spots[:, None] - POINTS.X, axis=2).min(axis=1).argmax()]
        return point, list(tree.path(point))

    def _cut_at(self, node: int) -> OneCut:
        return next(OneCut(axis, at) for each, axis, at in self.state.cuts if each == node)

    def _class_at(self, leaf: int) -> Words:
        return POINTS.class_names[self.partition.regions[leaf].majority]

    def steps(self) -> Iterator[Step]:
        state = self.state
        text = say("second-cut", moved_first=state.cuts[0] != Growing().cuts[0])
        yield Move(key="otro", text=text, uses=_CUTTING, done=len(state.cuts) > 1)
        is_tied = any(len(set(leaf.counts)) == 1 for leaf in self.partition.regions.values())
        text = say("drag", tied=is_tied)
        yield Move(key="arrastra", text=text, uses=["aim", "shift"], done=state.has_dragged)
        point, way = self.arrival("guia")
        arrived = way[state.answered] == way[-1]
        text = say(
            "lead",
            point=_coordinates(point),
            answered=state.answered,
            arrived=arrived,
            cut="" if arrived else self._cut_at(way[state.answered]),
            leaf=self._class_at(way[-1]),
        )
        yield Move(key="guia", text=text, uses=["reply"], done=arrived)
        point, (*asked, leaf) = self.arrival("cuantas")
        text = say(
            "how-many",
            point=_coordinates(point),
            questions=len(asked),
            first=self._cut_at(0),
            second=self._cut_at(self._second),
            leaf=self._class_at(leaf),
        )
        options = ("una", "dos", "tres")
        right = options[len(asked) - 1]
        yield Choice(key="cuantas", text=text, options=options, right=right, about_own_work=True)

    @property
    def _second(self) -> int:
        return self.state.cuts[1][0]

    def program(self, moment: StepOnShow) -> Program:
        return of_questions(self.partition)

    def view(self, moment: StepOnShow) -> View:
        partition, tags, traveller = self.partition, [], None
        picture, limits = regions_of(partition), partition.boxes.tolist()
        cutting = moment.step in ("otro", "arrastra") and "cuantas" not in self.setting.tries
        if not cutting:
            picture.lines.append(segments(cut_lines(partition), palette.INK, 2))
        if moment.step in ("guia", "cuantas"):
            point, way = self.arrival(moment.step)
            tags.append((*point.tolist(), "?"))
            answered = self.state.answered if moment.step == "guia" else -1 if moment.done else 0
            if traveller := way[answered]:
                reached = Region(traveller, 0, limits[traveller], (), 0)
                picture.lines.append(marks.outline(reached, palette.ACTION))
        if moment.mistake in ("una", "dos"):
            picture.hatched = marks.edges([Region(self._second, 0, limits[self._second], (), 0)])
        context = {
            "picture": picture,
            "tags": tags,
            "traveller": traveller,
            "lit": LEAF if traveller is None else traveller,  # no node has that number
            "dashed": partition.regions if moment.mistake == "tres" else (),
        }
        return View(context, {"plano": picture}) | self.cutter_view(cutting)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        made = [play for play in plays if len(play.state.cuts) > 1]
        picture = bare_plane()
        lines = Counter(tuple(line) for play in made for line in cut_lines(play.partition).tolist())
        for line, times in lines.items():
            width = 1.5 + 6 * times / max(len(made), 8)
            picture.lines.append(segments(np.array(line), palette.ACTION, width))
        return ClassMoves(picture, POINTS.axes, say("class-trees") if made else "")


def _coordinates(point: Floats) -> Text:
    return say("coordinates", x=point[0], y=point[1])
