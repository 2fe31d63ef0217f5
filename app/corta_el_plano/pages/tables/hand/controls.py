"""What the controls of a tree on a table do. It reads a state, and hands back the next."""

from collections.abc import Callable
from contextlib import suppress

import numpy as np
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Words, shared
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.hand import model, race, trials
from corta_el_plano.pages.tables.hand.model import (
    NO,
    YES,
    Ask,
    Hand,
    HandTree,
    Move,
    Overrule,
    Path,
    Prune,
    Question,
)
from corta_el_plano.pages.tables.hand.wording import asked, gain_written
from corta_el_plano.pages.tables.model.recipes import Index

say = Catalog(__name__)

PREFIX = "hand_"


class HandControls:
    def __init__(
        self, read: Callable[[], tuple[Table, Hand]], keep: Callable[[Hand, Words], None]
    ) -> None:
        self._read, self._keep = read, keep

    def actions(self) -> Actions:
        looking = self.take, self.column, self.gaps, self.rank, self.list_rows
        changing = self.cut, self.prune, self.overrule, self.undo, self.test
        return offer(*looking, *changing, prefix=PREFIX)

    @property
    def _hand(self) -> Hand:
        return self._read()[1]

    @property
    def _tree(self) -> HandTree:
        return HandTree(self._read()[0], self._hand.moves)

    def take(self, node: Index) -> None:
        """By its number in the diagram."""
        if paths := self._tree.paths[node : node + 1]:
            self._adopt(_holding(self._hand, self._tree, paths[0]))

    def column(self, value: Index) -> None:
        table, hand = self._read()
        hand = replace(hand, column=value)
        self._adopt(hand)
        if hand.is_ranked and (
            best := trials.best_of_column(table, self._tree.nodes[hand.at].rows, value)
        ):
            self._adopt(replace(hand, gaps_say_yes=best[0].gaps_say_yes))

    def gaps(self, value: bool) -> None:
        self._adopt(replace(self._hand, gaps_say_yes=value))

    def rank(self, path: Path, question: Question) -> None:
        """`question` is the student's own try."""
        table, hand = self._read()
        if path != hand.at or question.column != hand.column:
            return
        rows = self._tree.nodes[path].rows
        own = trials.Trials.of(table, rows, question.column, question.gaps_say_yes)
        if len(own.places):
            best, most = trials.ranking(table, rows)[0]
            tried = gain_written(table, own.gains[own.position_of(question, rows)])
            best_gain = gain_written(table, most)
            said = say(
                "ranked",
                own=tried,
                column=table.columns[best.column].label,
                gain=best_gain,
                is_best=tried == best_gain,
            )
            chosen = replace(hand, column=best.column, gaps_say_yes=best.gaps_say_yes)
            self._adopt(replace(chosen, is_ranked=True), said)

    def list_rows(self, cell: tuple[Index, Index] | None = None, sheet: Index = 0) -> None:
        self._adopt(replace(self._hand, cell=cell, sheet=sheet))

    def cut(self, path: Path, question: Question) -> None:
        before = self._tree
        node = before.nodes.get(path)
        if node and node.question == question:  # a double click
            return
        if node and not node.question and before.cuts == model.MOST_CUTS:
            raise RefusalError(say("too-many-cuts", most=model.MOST_CUTS))
        hand, tree = self._after(Ask(path, question))
        table, sides = tree.table, [path + YES, path + NO]
        if node and node.question:
            self._adopt(_holding(hand, tree, path), say("moved", lost=before.cuts - tree.cuts))
        else:
            leaves = [each for each, leaf in tree.nodes.items() if not leaf.sides]
            worse = max(sides, key=lambda side: _mixture(table, tree, side))
            if not _mixture(table, tree, worse):
                worse = max([worse, *leaves], key=lambda leaf: _mixture(table, tree, leaf))
            self._adopt(
                _holding(hand, tree, worse), say("cut-made", question=asked(table, question))
            )

    def prune(self, path: Path) -> None:
        if (node := self._tree.nodes.get(path)) and node.question:
            self._adopt(_holding(*self._after(Prune(path)), path), say("pruned"))

    def overrule(self, path: Path, value: Index) -> None:
        self._adopt(self._after(Overrule(path, value))[0])

    def undo(self) -> None:
        table, hand = self._read()
        if hand.moves:
            earlier = replace(hand, moves=hand.moves[:-1])
            tree = HandTree(table, earlier.moves)
            self._adopt(_holding(earlier, tree, hand.moves[-1].path), say("undone"))

    def test(self) -> None:
        hand, tree = self._hand, self._tree
        if tree.cuts and len(tree.table.splits.test) and tree.checksum not in hand.looks:
            if len(hand.looks) == model.MOST_LOOKS:
                raise RefusalError(say("test-spent"))
            first = hand.first_score if hand.looks else race.own_score(tree)
            self._adopt(replace(hand, looks=(*hand.looks, tree.checksum), first_score=first))

    def _after(self, move: Move) -> tuple[Hand, HandTree]:
        table, hand = self._read()
        earlier = hand.moves if len(hand.moves) < model.MOST_MOVES else self._tree.moves
        try:
            return replace(hand, moves=(*earlier, move)), HandTree(table, (*earlier, move))
        except ValueError as error:
            raise RefusalError(shared("bad-request")) from error

    def _adopt(self, hand: Hand, said: Words = "") -> None:
        try:
            model.verify(self._read()[0], hand)
        except ValueError as error:
            raise RefusalError(shared("bad-request")) from error
        self._keep(hand, said)


def along_best_cuts(table: Table, path: str, column: int | None) -> Hand:
    """For a link from when step 1 walked down the automatic tree: the same walk, as cuts."""
    hand = Hand()
    for answer in path[: model.MOST_CUTS]:
        tree = HandTree(table, hand.moves)
        best = trials.ranking(table, tree.nodes[hand.at].rows)
        if not (best and _mixture(table, tree, hand.at)):
            break
        hand = Hand((*hand.moves, Ask(hand.at, best[0][0])), hand.at + answer)
    return replace(hand, column=column)


def carried_over(table: Table, hand: Hand) -> Hand:
    """To other rows of the same table, without the cuts that divide none of them."""
    moves: tuple[Move, ...] = ()
    for move in hand.moves:
        with suppress(ValueError):
            moves = HandTree(table, (*moves, move)).moves
    return hand.anew(moves)


def _holding(hand: Hand, tree: HandTree, path: str) -> Hand:
    """A question comes to hand as it stands, ready to be moved."""
    column, _, gaps_say_yes = tree.nodes[path].question or (None, 0, False)
    return replace(hand.anew(hand.moves), at=path, column=column, gaps_say_yes=gaps_say_yes)


def _mixture(table: Table, tree: HandTree, path: str) -> float:
    """What its rows lose by sharing one answer."""
    y = table.y[tree.nodes[path].rows]
    return float(len(y) * y.var() if table.is_numeric else len(y) - np.bincount(y).max())
