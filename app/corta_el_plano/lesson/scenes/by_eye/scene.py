"""One cut by eye, with no numbers, and the need for a measure."""

from collections.abc import Iterator, Sequence
from typing import Self

from msgspec import Struct

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog, shared
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Step
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import HIGHEST, LOWEST, OneCut, Tenths, class_cuts
from corta_el_plano.lesson.shared.programs import of_questions
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import Axis

say = Catalog(__name__)

# For a cut along each axis, a fair one along the other.
RIVALS = (OneCut(1, 44), OneCut(0, 48))
EXERCISES = (20, 30, 40, 60, 70, 80)


class ByEye(Struct, frozen=True, omit_defaults=True):
    axis: Axis = 0
    at: Tenths = 12
    made: bool = False


class ByEyeScene(Scene[ByEye]):
    name, minutes, questions, explore = "a-ojo", 3, 1, "plano"
    title = say("title")
    shows_work = True
    varied = ("lee",)
    formula = Formula(
        say("formula"),
        r"L = \{ i : x_{ij} \le t \} ;; R = \{ i : x_{ij} > t \}",
        r"|L| + |R| = n",
        {"lee": r"L = \{ i : @axis \le @at \} ;; |L| = @points"},
    )
    state_type = ByEye

    def example(self) -> ByEye:
        return ByEye(0, 40, made=True)

    def actions(self) -> Actions:
        return offer(self.make)

    def make(self) -> None:
        self.change(made=True)

    @property
    def own(self) -> OneCut:
        return OneCut(self.state.axis, self.state.at)

    def exercise(self) -> OneCut:
        random = self.random("exercise")
        return OneCut(1 if random.randint(2) else 0, EXERCISES[random.randint(len(EXERCISES))])

    def steps(self) -> Iterator[Step]:
        is_tied = any(ink == coral for ink, coral in self.own.sides)
        text = say("cut", cut=self.own, tied=is_tied)
        yield Move(key="corta", text=text, uses=["axis", "at", "make"], done=self.state.made)
        cut = self.exercise()
        text = say(
            "read",
            direction=cut.direction,
            axis=POINTS.axes[cut.axis],
            other_axis=POINTS.axes[1 - cut.axis],
            at=cut.cut.threshold,
            points=sum(cut.sides[0]),
        )
        yield Choice(key="lee", text=text, options=("bien", "otro-eje", "igual"), right="bien")
        yield Guess(key="duelo", text=say("duel"), options=("mio", "otro", "duda"))

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step != "lee":
            return of_questions(self.own.partition, "asking")
        return of_questions(self.exercise().partition, "asking") if moment.done else None

    def view(self, moment: StepOnShow) -> View:
        picture, rival, tags = self.own.picture(tinted=self.state.made), None, []
        if moment.step == "duelo":
            rival = RIVALS[self.state.axis].picture()
        elif moment.step == "lee":
            cut = self.exercise()
            picture, at = cut.picture(tinted=False), cut.cut.threshold
            picture.description = say("cut-to-read", direction=cut.direction, at=at)
            answers = shared("no" if moment.mistake == "igual" else "yes"), shared("no")
            for along, answer in zip((at - 1, at + 1), answers, strict=True):
                tags.append((10, along, answer) if cut.axis else (along, 10, answer))
            if moment.mistake == "otro-eje":
                crossed = OneCut(0 if cut.axis else 1, cut.tenths)
                picture.hatched = marks.edges([crossed.partition.regions[1]])
                picture.lines.append(marks.across(POINTS, [crossed.cut], "#b97a14", 3))
        context = {"picture": picture, "rival": rival, "tags": tags, "own": self.own}
        pictures = {"plano": picture} | ({"otro": rival} if rival else {})
        return View(context | {"ends": (LOWEST, HIGHEST)}, pictures)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        cuts = [play.own for play in plays if play.state.made]
        return class_cuts(cuts, say("class-cuts", cuts=len(set(cuts))))
