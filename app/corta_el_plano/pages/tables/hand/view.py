"""What hand.html shows of a tree on a table."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from corta_el_plano.language import Words
from corta_el_plano.language.numbers import in_full, integer
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.hand import trials
from corta_el_plano.pages.tables.hand.model import YES, Hand, HandTree, Node, Question, summary
from corta_el_plano.pages.tables.hand.pictures import Along
from corta_el_plano.pages.tables.hand.trials import Trials
from corta_el_plano.pages.tables.hand.wording import asked, gain_written
from corta_el_plano.pages.tables.model import scores
from corta_el_plano.pages.tables.model.scores import HeldOut
from corta_el_plano.pages.tables.steps import report, rows
from corta_el_plano.pages.tables.wording import Wording
from corta_el_plano.plane.cards import Card
from corta_el_plano.plane.diagram import diagram
from ensembles.arrays import Ints

_MOST_STOPS = 120  # a finger cannot tell more apart
_SHEET_ROWS = 8


class Stop(NamedTuple):
    """One place of the trial cut, with all that hand.js shows for it."""

    question: Question
    x: float
    texts: list[str]  # for the read-out's slots, in their order
    shares: list[float]  # likewise for its bars: each side's classes, out of the whole node


class HandView:
    def __init__(self, table: Table, hand: Hand) -> None:
        self.table, self.state, self.words = table, hand, Wording(table)
        self.tree = HandTree(table, hand.moves)
        self.number, self.node = self.tree.paths.index(hand.at), self.tree.nodes[hand.at]

    def view(self) -> View:
        table = self.table
        context = {"table": table, "words": self.words, "numeric": table.is_numeric}
        data = {"hand": {"path": self.state.at, "stops": self.stops[0]}}
        return View(context | {"hand": self, "cell": rows.cell}, data=data)

    @property
    def key(self) -> str:
        """While it stays the same, the browser keeps the place of the trial cut."""
        state = self.state
        column = "" if state.column is None else state.column
        return f"{self.table.key}/{self.tree.checksum}/{state.at}/{column}/{state.is_ranked}"

    @property
    def trail(self) -> list[tuple[Words, bool]]:
        path = self.state.at
        questions = (self.tree.nodes[path[:at]].question for at in range(len(path)))
        return [
            (asked(self.table, each), answer == YES)
            for each, answer in zip(questions, path, strict=True)
            if each
        ]

    @property
    def counts(self) -> list[float]:
        return list(summary(self.table, self.node.rows))

    @cached_property
    def _ranking(self) -> list[tuple[Question, float]]:
        return trials.ranking(self.table, self.node.rows) if self.state.is_ranked else []

    @property
    def gallery(self) -> list[tuple[Along, str]]:
        """Each column, with its best gain once they are ranked."""
        gains = {each.column: gain_written(self.table, gain) for each, gain in self._ranking}
        order = dict.fromkeys([*gains, *range(len(self.table.columns))])
        return [(Along(self.table, self.node.rows, at), gains.get(at, "")) for at in order]

    @cached_property
    def along(self) -> Along | None:
        column = self.state.column
        return None if column is None else Along(self.table, self.node.rows, column)

    @property
    def ends(self) -> list[str]:
        """A numeric column's lowest and highest values."""
        ends = self.along.distinct[[0, -1]] if self.along else np.empty(0)
        return [in_full(float(f"{each:.6g}")) for each in ends]

    @cached_property
    def stops(self) -> tuple[list[Stop], int]:
        """And the one to start at: the best, or the question as it stands, or the middle."""
        table, state, along = self.table, self.state, self.along
        if along is None:
            return [], 0
        every = Trials.of(table, self.node.rows, along.column, state.gaps_say_yes)
        if not len(every.places):
            return [], 0
        known = (*(each for each, _ in self._ranking), self.node.question)
        marked = [
            every.position_of(each, self.node.rows)
            for each in known
            if each and each.column == along.column
        ]
        middle = 0 if table.columns[along.column].categories else (len(every.places) - 1) // 2
        spread = np.linspace(0, len(every.places) - 1, _MOST_STOPS).round().astype(int).tolist()
        kept = sorted({*spread, *marked, middle, int(every.gains.argmax())})
        places, impurities, gains = along.place(every.places), every.impurities, every.gains
        stops = []
        for at, question in zip(kept, every.questions(kept), strict=True):
            texts = [str(asked(table, question))]
            for side in range(2):
                texts += self._figures(every, at, side)
                texts.append(gain_written(table, impurities[at, side]))
            amounts = (every.sizes if table.is_numeric else every.sums)[at].ravel()
            shares = (100 * amounts / amounts.sum()).round(1).tolist()
            texts.append(gain_written(table, gains[at]))
            stops.append(Stop(question, round(float(places[at]), 1), texts, shares))
        return stops, kept.index([*marked, middle][0])

    def _figures(self, every: Trials, at: int, side: int) -> list[str]:
        size, total = every.sums[at, side, :2]
        if self.table.is_numeric:
            return [integer(round(size)), self.words.number(every.centre + total / size)]
        return [integer(round(each)) for each in every.sums[at, side]]

    def is_pure(self, node: Node) -> bool:
        return not np.ptp(self.table.y[node.rows])

    @property
    def is_all_pure(self) -> bool:
        return all(node.sides or self.is_pure(node) for node in self.tree.nodes.values())

    def summary_of(self, chosen: Ints) -> list[float]:
        return list(summary(self.table, chosen))

    def drawn(self) -> diagram.Diagram:
        table, tree, nodes = self.table, self.tree, list(self.tree.nodes.values())

        def describe(node: int) -> Card:
            if question := nodes[node].question:
                return Card(rows.clipped(asked(table, question)))
            card = rows.leaf_card(table, tree.tree, node, int(tree.answers[node]))
            card.title += " ✎" * (nodes[node].label is not None)
            card.spoken = f"{card.title} {card.detail}"
            return card

        return diagram.lay_out(tree.tree, describe, diagram.path_to(tree.tree, self.number))

    @cached_property
    def training(self) -> report.Report:
        return self.report_on(self.table.splits.train)

    def report_on(self, chosen: Ints) -> report.Report:
        said, classes = self.tree.predict(chosen), len(self.table.classes)
        outputs = np.eye(classes)[said] if classes else said[:, np.newaxis]
        return report.report(self.table, [HeldOut(chosen, outputs)], scores.EVEN)

    @property
    def is_tested(self) -> bool:
        return self.tree.checksum in self.state.looks and bool(len(self.table.splits.test))

    @property
    def listed(self) -> dict[str, object]:
        """One page of the rows of the chosen cell, or else of the node in hand."""
        chosen, cell = np.sort(self.node.rows), self.state.cell
        if cell:
            chosen = np.sort(self.table.splits.train)
            chosen = chosen[
                (self.table.y[chosen] == cell[0]) & (self.tree.predict(chosen) == cell[1])
            ]
        last = max(0, (len(chosen) - 1) // _SHEET_ROWS)
        sheet = min(self.state.sheet, last)
        shown = chosen[sheet * _SHEET_ROWS :][:_SHEET_ROWS]
        return {"count": len(chosen), "rows": shown, "sheet": sheet, "last": last}
