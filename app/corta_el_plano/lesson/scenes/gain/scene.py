"""A cut's gain: the Gini that it takes away, with each side weighed by its size."""

from collections.abc import Iterator, Sequence
from typing import Self

from msgspec import Struct

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog, Joined, Words
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Number, Step
from corta_el_plano.lesson.scenes.gain import program
from corta_el_plano.lesson.scenes.gain.balance import Balance
from corta_el_plano.lesson.shared.one_cut import HIGHEST, LOWEST, OneCut, Tenths, class_cuts
from corta_el_plano.lesson.shared.programs import of_cuts
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

say = Catalog(__name__)

SLIVER, BROAD = OneCut(0, 10), OneCut(0, 48)  # a tiny pure side, against no pure side
FEW_ERRORS, MORE_GAIN, HALVES = OneCut(0, 62), OneCut(0, 36), OneCut(0, 50)
# Ten points: a pure side, and one half and half. The sums can be done in one's head.
EXERCISES = (((6, 0), (2, 2)), ((4, 0), (3, 3)), ((2, 0), (4, 4)))


class Weighing(Struct, frozen=True, omit_defaults=True):
    at: Tenths = BROAD.tenths
    saw_sliver: bool = False
    sought: Tenths = FEW_ERRORS.tenths
    found: Tenths | None = None


def gains_more_with_more_errors(cut: OneCut) -> bool:
    """By the figures on screen."""
    return cut.errors > FEW_ERRORS.errors and round(cut.gain, 3) > round(FEW_ERRORS.gain, 3)


def _caption(step: str, cut: OneCut) -> Words:
    if step == "apuesta":
        return say("lettered-cut", letter="A" if cut == SLIVER else "B", cut=cut)
    if step == "porque":
        return say("errors-and-gain", cut=cut, errors=cut.errors, gain=cut.gain)
    return say("errors", errors=cut.errors) if step == "busca" else ""


class GainScene(Scene[Weighing]):
    name, minutes, questions, explore = "ganancia", 6, 2, "plano"
    title = say("title")
    varied = ("calcula",)
    formula = Formula(
        say("formula"),
        r"\Delta = G - \frac{n_L}{n} G_L - \frac{n_R}{n} G_R",
        r"\Delta = \frac{n_L n_R}{n^2} \sum_k (p_{k,L} - p_{k,R})^2 \ge 0",
        {
            "pesa": r"\Delta_A = @a_gain \quad \Delta_B = @b_gain",
            "calcula": r"\Delta = @before - @left - @right ;; = @gain",
        },
    )
    state_type = Weighing

    def example(self) -> Weighing:
        return Weighing(SLIVER.tenths, True, MORE_GAIN.tenths, MORE_GAIN.tenths)

    def actions(self) -> Actions:
        return offer(self.weigh, self.seek)

    def weigh(self, value: Tenths) -> None:
        reached = sum(OneCut(0, value).sides[0]) <= sum(SLIVER.sides[0])
        self.change(at=value, saw_sliver=self.state.saw_sliver or reached)

    def seek(self, value: Tenths) -> None:
        found = value if gains_more_with_more_errors(OneCut(0, value)) else self.state.found
        self.change(sought=value, found=found)

    def exercise(self) -> Balance:
        random = self.random("exercise")
        sides = EXERCISES[random.randint(len(EXERCISES))]
        side_order, class_order = (1 if random.randint(2) else -1 for _ in range(2))
        return Balance([side[::class_order] for side in sides[::side_order]], places=2)

    def outcome(self) -> str:
        return "a" if SLIVER.gain > BROAD.gain else "b"

    def steps(self) -> Iterator[Step]:
        yield Guess(key="apuesta", text=say("bet"), options=("a", "b"))
        text = say(
            "weigh",
            a=SLIVER,
            points=sum(SLIVER.sides[0]),
            a_gain=SLIVER.gain,
            b_gain=BROAD.gain,
            bet=self.guessed("apuesta"),
        )
        yield Move(key="pesa", text=text, uses=["weigh"], done=self.state.saw_sliver)
        yield self._work_one_out()
        found = OneCut(0, self.state.found or MORE_GAIN.tenths)
        text = say(
            "seek",
            errors=FEW_ERRORS.errors,
            gain=FEW_ERRORS.gain,
            found=found,
            found_errors=found.errors,
            found_gain=found.gain,
        )
        yield Move(key="busca", text=text, uses=["seek"], done=self.state.found is not None)
        pure, rest = map(sum, MORE_GAIN.sides)
        text = say(
            "why",
            best=MORE_GAIN,
            pure=pure,
            rest=rest,
            few_errors=FEW_ERRORS,
            sliver=SLIVER,
            sliver_gain=SLIVER.gain,
            halves=HALVES,
            halves_gain=HALVES.gain,
        )
        yield Choice(key="porque", text=text, options=("grande", "puro", "mitades"), right="grande")

    def _work_one_out(self) -> Number:
        cut = self.exercise()
        before, after, total, plain_mean = cut.before, cut.after, sum(cut.sizes), sum(cut.ginis) / 2
        left, right = (
            say("side-term", points=size, total=total, gini=gini)
            for size, gini in zip(cut.sizes, cut.ginis, strict=True)
        )
        text = say(
            "work-out",
            sides=Joined(("●" * ink + "■" * coral for ink, coral in cut.sides), " | "),
            total=total,
            before=before,
            left=left,
            right=right,
            after=after,
            gain=cut.gain,
        )
        return Number(
            key="calcula",
            text=text,
            answer=cut.gain,
            places=2,
            tolerance=0.002,
            mistakes={
                "sin-pesar": before - plain_mean,
                "media": plain_mean,
                "despues": after,
                "solo-puro": before,
            },
        )

    def _cuts_on_show(self, moment: StepOnShow) -> list[OneCut]:
        rival = {"puro": SLIVER, "mitades": HALVES}.get(moment.mistake or "", FEW_ERRORS)
        return {
            "apuesta": [SLIVER, BROAD],
            "pesa": [OneCut(0, self.state.at)],
            "calcula": [],
            "busca": [OneCut(0, self.state.sought)],
            "porque": [rival, MORE_GAIN],
        }[moment.step]

    def program(self, moment: StepOnShow) -> Program:
        if moment.step == "calcula":
            return program.of_sides(self.exercise().sides, moment.done)
        return of_cuts(self._cuts_on_show(moment), known=moment.step != "apuesta")

    def view(self, moment: StepOnShow) -> View:
        cuts = self._cuts_on_show(moment)
        planes = [
            (name, cut.picture(ring_errors=moment.step == "busca"), _caption(moment.step, cut))
            for name, cut in zip(("plano", "otro"), cuts, strict=False)
        ]
        balance = Balance(cuts[0].sides) if cuts else self.exercise()
        lit = {"despues": "after", "solo-puro": "before", None: ""}.get(moment.mistake, "widths")
        context = {"planes": planes, "cuts": cuts, "balance": balance, "lit": lit}
        pictures = {name: picture for name, picture, _ in planes}
        return View(context | {"ends": (LOWEST, HIGHEST)}, pictures)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        cuts = [OneCut(0, play.state.found) for play in plays if play.state.found]
        return class_cuts(cuts, say("class-cuts", cut=FEW_ERRORS))
