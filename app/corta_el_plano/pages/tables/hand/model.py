"""The moves that build a tree on a table, and the tree that they build.

The structs are part of the link. A node is named by its path: «s» and «n» for each answer.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, NamedTuple

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model.recipes import Index
from ensembles.arrays import Bools, Floats, Ints, Labels
from ensembles.ties import winners
from ensembles.tree import LEAF
from ensembles.tree.missing import TreeWithMissing

YES, NO = "s", "n"
MOST_CUTS, MOST_MOVES, MOST_LOOKS = 40, 120, 50
Path = Annotated[str, Meta(pattern=r"\A[sn]*\Z", max_length=MOST_CUTS)]


class Question(NamedTuple):
    column: Index
    at: float  # a threshold, or a category's position
    gaps_say_yes: bool

    def says_yes(self, table: Table, rows: Ints) -> Bools:
        column = table.columns[self.column]
        values = column.values[rows]
        known = values == self.at if column.categories else values <= self.at
        return np.where(np.isnan(values), self.gaps_say_yes, known)


class Ask(Struct, frozen=True, array_like=True, tag="c"):
    """Cuts a leaf, or changes a question and keeps those under it."""

    path: Path
    question: Question


class Prune(Struct, frozen=True, array_like=True, tag="x"):
    path: Path


class Overrule(Struct, frozen=True, array_like=True, tag="d"):
    path: Path
    label: Index


Move = Ask | Prune | Overrule


class Hand(Struct, frozen=True, omit_defaults=True):
    moves: Annotated[tuple[Move, ...], Meta(max_length=MOST_MOVES)] = ()
    at: Path = ""  # the node in hand
    column: Index | None = None
    gaps_say_yes: bool = False
    is_ranked: bool = False  # «Mejor corte» has been pressed for this node
    cell: tuple[Index, Index] | None = None  # real and said, to list its rows
    sheet: Index = 0
    # The checksum of each tree that has met the held-out rows.
    looks: Annotated[tuple[int, ...], Meta(max_length=MOST_LOOKS)] = ()
    first_score: float | None = None  # of the first of them

    def anew(self, moves: tuple[Move, ...] = ()) -> "Hand":
        """What it has seen of the test cannot be unseen."""
        return Hand(moves, looks=self.looks, first_score=self.first_score)


@dataclass(frozen=True, eq=False)
class Node:
    rows: Ints  # of the table: the training rows that come here
    question: Question | None = None
    sides: tuple["Node", ...] = ()
    label: int | None = None  # a leaf's answer, if the student has overruled it

    def walk(self, path: str = "") -> Iterator[tuple[str, "Node"]]:
        yield path, self
        for answer, side in zip((YES, NO), self.sides, strict=False):
            yield from side.walk(path + answer)


class HandTree:
    """Raises ValueError if a move is impossible."""

    def __init__(self, table: Table, moves: tuple[Move, ...]) -> None:
        self.table, root = table, Node(table.splits.train)
        for move in moves:
            root = self._moved(root, move, move.path)
        # Level by level, which is how a `Tree` numbers its nodes.
        self.nodes = dict(sorted(root.walk(), key=lambda each: len(each[0])))
        self.paths = list(self.nodes)
        self.cuts = len(self.nodes) // 2
        if self.cuts > MOST_CUTS:
            raise ValueError("too many cuts")

    @property
    def moves(self) -> tuple[Move, ...]:
        """The fewest that build it."""
        asks = [Ask(path, node.question) for path, node in self.nodes.items() if node.question]
        said = ((path, node.label) for path, node in self.nodes.items())
        return *asks, *(Overrule(path, label) for path, label in said if label is not None)

    @cached_property
    def checksum(self) -> int:
        return zlib.crc32(repr([(move.path, *_details(move)) for move in self.moves]).encode())

    @cached_property
    def tree(self) -> TreeWithMissing:
        """Each question is a feature of its own, which `encoded` gives."""
        table, nodes = self.table, list(self.nodes.values())
        is_cut = np.array([bool(node.question) for node in nodes])
        feature = np.where(is_cut, is_cut.cumsum() - 1, LEAF)
        left = np.where(is_cut, 2 * feature + 1, LEAF)
        threshold, missing_left = np.full(len(nodes), np.nan), np.zeros(len(nodes), bool)
        for at, question in zip(np.flatnonzero(is_cut), self._questions, strict=True):
            threshold[at] = 0.5 if table.columns[question.column].categories else question.at
            missing_left[at] = question.gaps_say_yes
        value = np.array([summary(table, node.rows) for node in nodes], float)
        weight = np.array([len(node.rows) for node in nodes], float)
        right = np.where(is_cut, left + 1, LEAF)
        return TreeWithMissing(feature, threshold, left, right, value, weight, missing_left)

    @cached_property
    def answers(self) -> Labels:
        """Each node's."""
        if self.table.is_numeric:
            return self.tree.value[:, 0]
        labels = (node.label for node in self.nodes.values())
        most = winners(self.tree.value)
        return np.array(
            [usual if own is None else own for own, usual in zip(labels, most, strict=True)]
        )

    def encoded(self, rows: Ints) -> Floats:
        """A category is 0 for the rows that have it, so that «sí» is always on the left."""
        X = np.zeros((len(rows), len(self._questions)))
        for feature, (at, category, _) in enumerate(self._questions):
            column = self.table.columns[at]
            values = column.values[rows]
            X[:, feature] = abs(np.sign(values - category)) if column.categories else values
        return X

    def predict(self, rows: Ints) -> Labels:
        return self.answers[self.tree.apply(self.encoded(rows))]

    @property
    def _questions(self) -> list[Question]:
        return [node.question for node in self.nodes.values() if node.question]

    def _moved(self, node: Node, move: Move, left: str) -> Node:
        if left:
            if not node.sides:
                raise ValueError("no such node")
            sides = list(node.sides)
            sides[left[0] == NO] = self._moved(sides[left[0] == NO], move, left[1:])
            return replace(node, sides=tuple(sides))
        if isinstance(move, Prune):
            return Node(node.rows)
        if isinstance(move, Overrule):
            if node.sides or move.label >= len(self.table.classes):
                raise ValueError("only a leaf has an answer, and it is a class")
            is_usual = move.label == winners(summary(self.table, node.rows))
            return Node(node.rows, label=None if is_usual else move.label)
        question = move.question
        if question.column >= len(self.table.columns) or not np.isfinite(question.at):
            raise ValueError("no such question")
        categories = self.table.columns[question.column].categories
        if categories and question.at not in range(len(categories)):
            raise ValueError("no such category")
        if len(set(question.says_yes(self.table, node.rows))) < 2:
            raise ValueError("a cut leaves one side empty")
        sides = list(node.sides) or [Node(node.rows)] * 2
        return self._refilled(Node(node.rows, question, tuple(sides)), node.rows)

    def _refilled(self, node: Node, rows: Ints) -> Node:
        """A cut that is left with an empty side goes, and its other side takes its place."""
        if node.question is None:
            return replace(node, rows=rows)
        is_yes = node.question.says_yes(self.table, rows)
        both = zip(node.sides, (rows[is_yes], rows[~is_yes]), strict=True)
        sides = tuple(self._refilled(side, own) for side, own in both if len(own))
        return Node(rows, node.question, sides) if len(sides) == 2 else sides[0]


def summary(table: Table, rows: Ints) -> Floats:
    """Their count of each class, or their mean."""
    y = table.y[rows]
    if table.is_numeric:
        return np.array([y.mean()])
    return np.bincount(y, minlength=len(table.classes)).astype(float)


def verify(table: Table, hand: Hand) -> None:
    if hand.at not in HandTree(table, hand.moves).nodes:
        raise ValueError("no such node")
    if (hand.column or 0) >= len(table.columns) or (
        hand.cell and max(hand.cell) >= len(table.classes)
    ):
        raise ValueError("no such column or class")


def _details(move: Move) -> tuple[float, ...]:
    if isinstance(move, Ask):
        return tuple(map(float, move.question))
    return (move.label,) if isinstance(move, Overrule) else ()
