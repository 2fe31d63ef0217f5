"""Importance by shuffling a column, Gini importance's taste for noise, and why neither is cause."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Any, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog, Joined, Text
from corta_el_plano.language.numbers import accuracy, decimal, percent
from corta_el_plano.lesson.engine.answers import Count
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Move, Step
from corta_el_plano.lesson.scenes.importance import program, shuffling
from corta_el_plano.lesson.scenes.importance.sheet import SheetColumn, columns_on_show
from corta_el_plano.lesson.scenes.importance.shuffling import (
    COLUMNS,
    PRESS_IS_RIGHT,
    REPEATS,
    SHOWN_ROWS,
    SHUFFLES,
)
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View

say = Catalog(__name__)

BY_HAND = Computation(shuffling.by_hand)
WITH = {extra: Computation(shuffling.importances, extra) for extra in ("", "rifa", "prensa")}

Column = Annotated[int, Meta(ge=0, le=3)]


class Shuffles(Struct, frozen=True, omit_defaults=True):
    times: tuple[Count, Count, Count, Count] = (0, 0, 0, 0)  # that each column was shuffled
    last: Column | None = None
    raffle: Annotated[int, Meta(ge=0, le=2)] = 0  # 1: added. 2: also measured with Gini
    press: bool = False


class ImportanceScene(Scene[Shuffles]):
    name, minutes, questions, explore = "importancia", 6, 2, "tablas"
    title = say("title")
    has_own_draws = True
    formula = Formula(
        say("formula"),
        r"I_j = a - \frac{1}{R} \sum_{r=1}^{R} a_{j,r}",
        r"G_j \propto \sum_{t \,:\, j_t = j} n_t \, \Delta_t \ge 0",
        {"rifa": r"G_j = @raffle > @ticket"},
    )
    state_type = Shuffles

    def example(self) -> Shuffles:
        return Shuffles((1, 1, 1, 1), last=0, raffle=2, press=True)

    def long_work(self) -> Sequence[Computation[Any]]:
        return BY_HAND, *WITH.values()

    def actions(self) -> Actions:
        return offer(self.shuffle, self.add_raffle, self.add_gini, self.add_press)

    def shuffle(self, column: Column) -> None:
        times = tuple(each + (place == column) for place, each in enumerate(self.state.times))
        self.change(times=times, last=column)

    def add_raffle(self) -> None:
        self.change(raffle=self.state.raffle or 1)

    def add_gini(self) -> None:
        self.change(raffle=2 if self.state.raffle else 0)

    def add_press(self) -> None:
        self.change(press=True)

    def shuffle_of(self, column: int) -> int:
        first = int(self.random(f"{column}", own=True).randint(SHUFFLES))
        return (first + self.state.times[column]) % SHUFFLES

    def fall(self, column: int) -> float | None:
        """Of the accuracy, in this student's last shuffle of it."""
        if not self.state.times[column]:
            return None
        right = self.result(BY_HAND)
        shuffled = right.shuffled[column, self.shuffle_of(column)]
        return float(right.untouched.mean() - shuffled.mean())

    def steps(self) -> Iterator[Step]:
        state = self.state
        text = say("shuffle", people=len(shuffling.rows()[1]))
        yield Move(key="baraja", text=text, uses=["shuffle"], done=all(state.times))
        _, ticket, *_, raffle = self.result(WITH["rifa"]).gini
        added = state.raffle > 0
        text = say("try-raffle", repeats=REPEATS, added=added, raffle=raffle, ticket=ticket)
        yield Move(key="rifa", text=text, uses=["add_raffle", "add_gini"], done=state.raffle == 2)
        options = ("memoriza", "pista", "escala")
        yield Choice(key="ruido", text=say("why-noise"), options=options, right="memoriza")
        before, after = (self.result(WITH[extra]).accuracy for extra in ("", "prensa"))
        text = say("try-press", right=PRESS_IS_RIGHT, before=before, after=after)
        yield Move(key="prensa", text=text, uses=["add_press"], done=state.press)
        options = ("apoyo", "causa", "antes")
        yield Choice(key="causa", text=say("conclude"), options=options, right="apoyo")

    def program(self, moment: StepOnShow) -> Program:
        state = self.state
        if moment.step == "baraja":
            return program.of_one_shuffle(state.last, self.shuffle_of(state.last or 0))
        if moment.step in ("rifa", "ruido"):
            return program.of_importances("rifa" if state.raffle else "", gini=state.raffle == 2)
        return program.of_importances("prensa" if state.press else "", gini=False)

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "baraja":
            return self._by_hand()
        state, step = self.state, moment.step
        raffle = state.raffle if step in ("rifa", "ruido") else 0
        extra = (
            "rifa" if raffle else "prensa" if state.press and step in ("prensa", "causa") else ""
        )
        lines = 3 if raffle == 2 or step in ("rifa", "causa") else SHOWN_ROWS
        measured = self.result(WITH[extra])
        figures = [(say("accuracy"), accuracy(measured.accuracy))] if step == "prensa" else []
        if moment.mistake == "antes":
            figures = [(say("accuracy-before"), accuracy(measured.with_last_blank))]
        bands = [_falls(measured.falls.tolist())]
        if raffle == 2:
            bands.append((say("gini"), [(share / 0.3, percent(share)) for share in measured.gini]))
        columns = columns_on_show(extra, lines, moment.mistake)
        return View({"columns": columns, "bands": bands, "figures": figures})

    def _by_hand(self) -> View:
        """The table with the last column chosen shuffled, and the forest's mark on each row."""
        right, last = self.result(BY_HAND), self.state.last
        columns = columns_on_show("", SHOWN_ROWS, None)
        marks, figures = right.untouched, [(say("untouched"), accuracy(right.untouched.mean()))]
        if last is not None:
            shuffle, times = self.shuffle_of(last), self.state.times[last]
            origins = shuffling.order(shuffle)[:SHOWN_ROWS].tolist()
            cells = [columns[last].cells[row] for row in origins]
            columns[last] = columns[last]._replace(cells=cells, origins=origins, round=times)
            marks = right.shuffled[last, shuffle]
            figures.append((say("shuffled"), accuracy(marks.mean())))
        cells = [say("hit" if mark else "miss") for mark in marks[:SHOWN_ROWS]]
        columns.append(SheetColumn("forest", say("forest"), cells))
        bands = [_falls([self.fall(place) for place in range(len(COLUMNS))])]
        return View({"columns": columns, "bands": bands, "figures": figures})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        dots, means, ticks = [], [], []
        for column, name in enumerate(shuffling.names().values()):
            falls = [100 * fall for play in plays if (fall := play.fall(column)) is not None]
            across = column + 1 + np.linspace(-0.3, 0.3, len(falls) + 2)[1:-1]
            dots.append(markers(across, falls))
            means += [say("class-fall", fall=np.mean(falls), name=name)] if falls else []
            ticks.append(say("numbered", number=column + 1, name=name))
        chart = Chart((0.5, 4.5), (-3, 30), dots=dots, kind="whole x")
        remark = say("class-falls", falls=means) if means else ""
        return ClassMoves(chart, (Joined(ticks, " · "), say("fall-axis")), remark)


def _falls(falls: Sequence[float | None]) -> tuple[Text, list[tuple[float, str] | None]]:
    bars = [None if fall is None else (fall / 0.25, decimal(100 * fall, 0)) for fall in falls]
    return say("falls"), bars
