"""A real tree, read for a made-up passenger: a leaf's probability, and why units do not matter."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self, get_args

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import percent
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Number, Step
from corta_el_plano.lesson.scenes.passenger import program
from corta_el_plano.lesson.scenes.passenger.cards import diagram
from corta_el_plano.lesson.scenes.passenger.model import (
    AGE,
    FARE,
    REWRITES,
    counts_at,
    grown,
    moved_by,
)
from corta_el_plano.lesson.shared.tables import four_names, ticket_name, titanic
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

say = Catalog(__name__)

OLDEST, DEAREST = 70, 100
TOLERANCE = 0.0051
# Sex, ticket, age and fare. Between them they reach every leaf.
EXERCISES = (
    (0, 2, 8, 30), (0, 3, 6, 15), (0, 3, 24, 8), (0, 2, 41, 13), (0, 1, 35, 52), (0, 2, 19, 37),
    (1, 1, 58, 80), (1, 2, 11, 21), (1, 3, 9, 28), (1, 3, 31, 8),
)  # fmt: skip

Unit = Literal["libras", "chelines", "peniques"]
Rarity = Literal["él", "ella"]  # a male who survives, a female who dies; stored, not shown
HE, SHE = get_args(Rarity)


class Invented(Struct, frozen=True, omit_defaults=True):
    woman: bool = False
    ticket: Annotated[int, Meta(ge=1, le=3)] = 2
    age: Annotated[int, Meta(ge=1, le=OLDEST)] = 30
    fare: Annotated[int, Meta(ge=5, le=DEAREST)] = 15
    found: frozenset[Rarity] = frozenset()
    unit: Unit = "libras"
    rescaled: bool = False


class PassengerScene(Scene[Invented]):
    name, minutes, questions, explore = "pasajero", 5, 2, "tablas"
    title = say("title")
    varied = ("probabilidad", "cambio")
    formula = Formula(
        say("formula"),
        r"\hat{p} = \frac{n_1}{n_0 + n_1}",
        r"x \le t \; \iff \; g(x) \le g(t)",
        {"probabilidad": r"\hat{p} = \frac{@survived}{@died + @survived} = @answer"},
    )
    state_type = Invented

    def example(self) -> Invented:
        return Invented(True, 3, 8, 15, frozenset({HE, SHE}), "peniques", rescaled=True)

    def actions(self) -> Actions:
        return offer(self.sex, self.ticket, self.age, self.fare, self.rescale)

    def sex(self, value: bool) -> None:
        self._invent(woman=value)

    def ticket(self, value: int) -> None:
        self._invent(ticket=value)

    def age(self, value: int) -> None:
        self._invent(age=value)

    def fare(self, value: int) -> None:
        self._invent(fare=value)

    def rescale(self, value: Unit) -> None:
        self.change(unit=value, rescaled=self.state.rescaled or value != "libras")

    def _invent(self, **traits: int) -> None:
        self.change(**traits)
        if self.survives() != self.state.woman:
            self.change(found=self.state.found | {SHE if self.state.woman else HE})

    def leaf(self) -> int:
        state = self.state
        return grown()[0].path([state.woman, state.ticket, state.age, state.fare])[-1]

    def survives(self) -> bool:
        return bool(grown()[0].majority[self.leaf()])

    def exercise(self) -> tuple[int, int, int, int]:
        return EXERCISES[self.random("exercise").randint(len(EXERCISES))]

    def exercise_leaf(self) -> int:
        return grown()[0].path(self.exercise())[-1]

    def rewrites(self) -> list[str]:
        """One that loses the order, then two that keep it."""
        random = self.random("rewrites")
        kinds = (("decenas", "redondeo"), ("meses", "suma"), ("cuadrado", "raiz"))
        return [pair[random.randint(2)] for pair in kinds]

    def outcome(self) -> str:
        return "igual"  # only the order of a column's values counts

    def steps(self) -> Iterator[Step]:
        found = self.state.found
        who = "man" if HE in found else "woman" if found else "nobody"
        yield Move(
            key="inventa",
            text=say("invent", people=len(titanic().y), found=who),
            uses=["sex", "ticket", "age", "fare"],
            done=len(found) == 2,
        )
        yield self._read_a_leaf()
        yield Guess(key="apuesta", text=say("bet"), options=("mas", "igual", "menos"))
        yield Move(key="unidad", text=say("rescale"), uses=["rescale"], done=self.state.rescaled)
        keys = self.rewrites()
        labels = {key: REWRITES[key].label for key in keys}
        yield Choice(key="cambio", text=say("rewrite"), options=keys, labels=labels, right=keys[0])

    def _read_a_leaf(self) -> Number:
        woman, ticket, age, fare = self.exercise()
        died, survived = counts = counts_at(self.exercise_leaf())
        total, (few, many) = died + survived, sorted(counts)
        mistakes = {"morir": died / total, "certeza": float(survived > died)}
        # In a nearly pure leaf, this one cannot be told from the first.
        if abs(few / many - died / total) > TOLERANCE:
            mistakes["cociente"] = few / many
        text = say(
            "read-leaf",
            who=(("man", "woman") if age > 17 else ("boy", "girl"))[woman],
            age=age,
            ticket=ticket,
            fare=fare,
            died=died,
            survived=survived,
            total=total,
            few=few,
            many=many,
            answer=survived / total,
        )
        return Number(
            key="probabilidad",
            text=text,
            answer=survived / total,
            as_percent=True,
            tolerance=TOLERANCE,
            is_share=True,
            mistakes=mistakes,
        )

    def program(self, moment: StepOnShow) -> Program:
        state, person = self.state, None
        if moment.step == "inventa":
            person = int(state.woman), state.ticket, state.age, state.fare
        elif moment.step == "probabilidad" and moment.done:
            person = self.exercise()
        return program.of_passenger(self._rewrite(moment), person)

    def _rewrite(self, moment: StepOnShow) -> str | None:
        """Of the tree on show, in the steps that rewrite a column."""
        if moment.step == "cambio":
            key = self.rewrites()[0] if moment.done else moment.mistake
            return key if key in REWRITES else None
        return self.state.unit if moment.step == "unidad" else None

    def view(self, moment: StepOnShow) -> View:
        rewrite, leaf, figures = self._rewrite(moment) or "libras", None, []
        if moment.step == "inventa":
            leaf = self.leaf()
        elif moment.step == "probabilidad" and (moment.done or moment.mistake):
            leaf = self.exercise_leaf()
        if leaf is not None and not moment.mistake:
            died, survived = counts_at(leaf)
            total = died + survived
            figures = [
                (say("survivors", survived=survived, total=total), percent(survived / total))
            ]
        elif moment.step == "unidad" or rewrite != "libras":
            moved = moved_by(rewrite)
            figures = [(say("moved", people=moved), "?" if rewrite == "libras" else str(moved))]
        # The question that the words talk about stands out.
        column = REWRITES[rewrite].column if moment.step == "cambio" else FARE
        marked = moment.step in ("apuesta", "unidad") or rewrite != "libras"
        asked = np.flatnonzero(grown(rewrite)[0].feature == column).tolist() if marked else []
        shown = {"diagram": diagram(rewrite), "leaf": leaf, "asked": asked, "figures": figures}
        choices = {
            "units": [(unit, REWRITES[unit].label) for unit in get_args(Unit)],
            "tickets": [(ticket, ticket_name(ticket)) for ticket in (1, 2, 3)],
        }
        return View(shown | choices | {"oldest": OLDEST, "dearest": DEAREST})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        active = [play for play in plays if play.state != Invented()]
        dots = []
        for code, style in enumerate(palette.CLASSES[:2]):
            people = [play.state for play in active if play.survives() == code]
            ages, fares = [each.age for each in people], [each.fare for each in people]
            dots.append(markers(ages, fares, style.colour, size=18 - 8 * code, hollow=not code))
        saved = sum(play.survives() for play in active)
        remark = say("class-people", people=len(active), saved=saved) if active else ""
        chart = Chart((0, OLDEST + 2), (0, DEAREST + 5), dots=dots)
        return ClassMoves(chart, (four_names()[AGE], four_names()[FARE]), remark)
