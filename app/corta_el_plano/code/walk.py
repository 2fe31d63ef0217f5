"""`textbook.grow_tree`, a line at a time: what each one does to the points of a plane."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from corta_el_plano.common.phrases import tally
from corta_el_plano.language import Catalog, Words, sentences
from corta_el_plano.plane.moves import Criterion
from corta_el_plano.plane.points import PointSet, remembered
from ensembles import textbook
from ensembles.arrays import Bools, Floats

say = Catalog(__name__)

DEPTH = 2


@dataclass(frozen=True)
class Step:
    function: str
    line: str  # how the line begins
    words: Words
    box: Floats  # the part of the plane in question, as (axis, low or high)
    rows: Bools  # its points
    trial: Floats | None = None  # a cut's two ends
    cuts: tuple[Floats, ...] = ()  # those made so far
    leaves: tuple[tuple[Floats, int], ...] = ()  # each one's box and class


@remembered(2)
def steps(points: PointSet, criterion: Criterion, _locale: str) -> list[Step]:
    """They hold written thresholds, so each locale has its own."""
    return list(_Walk(points, criterion).grow(points.bounds, np.full(len(points.y), True), 0))


class _Walk:
    """Every figure and every choice comes from the textbook's own functions."""

    def __init__(self, points: PointSet, criterion: Criterion) -> None:
        self._points = points
        self._impurity = textbook.gini if criterion == "gini" else textbook.entropy
        self._cuts: tuple[Floats, ...] = ()
        self._leaves: tuple[tuple[Floats, int], ...] = ()

    def grow(self, box: Floats, rows: Bools, depth: int) -> Iterator[Step]:
        points = self._points
        X, y = points.X[rows], points.y[rows]

        def step(line: str, words: Words) -> Step:
            return Step("grow_tree", line, words, box, rows, None, self._cuts, self._leaves)

        is_pure = bool(np.all(y == y[0]))
        counts = tally(np.bincount(y, minlength=len(points.classes)), points.class_names)
        here = say("walk-group", is_first=depth == 0, depth=DEPTH, tally=counts)
        yield step("is_pure =", sentences(here, say("walk-is-pure", is_pure=is_pure)))
        cut = None if is_pure or depth == DEPTH else textbook.best_cut(X, y, self._impurity)
        if cut is None:
            verdict = int(textbook.majority(y))
            self._leaves += ((box, verdict),)
            why = "pure" if is_pure else "deep" if depth == DEPTH else "stuck"
            words = say("walk-leaf", why=why, depth=DEPTH, verdict=points.class_names[verdict])
            yield step("if cut is" if why == "stuck" else "if is_pure or", words)
            return
        if depth == 0:
            yield step("cut = best_cut", say("walk-must-cut"))
            yield from self._search(step("", ""), cut)
        ends = _across(box, cut)
        chosen = say("walk-chosen", condition=self._question(cut), gain=cut.gain)
        yield replace(step("cut = best_cut", chosen), trial=ends)
        self._cuts += (ends,)
        yes = points.X[:, cut.feature] <= cut.threshold
        left, right = rows & yes, rows & ~yes
        yield step("goes_left =", say("walk-divided", left=left.sum(), right=right.sum()))
        for line, side, end in ("left =", left, 1), ("right =", right, 0):
            half = box.copy()
            half[cut.feature, end] = cut.threshold
            words = say("walk-recursion", answer=side is left)
            yield replace(step(line, words), box=half, rows=side)
            yield from self.grow(half, side, depth + 1)
        yield step("return Branch", say("walk-done", is_root=depth == 0))

    def _search(self, start: Step, best: textbook.Cut) -> Iterator[Step]:
        """The very first cut in detail, then a few of those that take the lead."""
        X, y, mixed = self._points.X, self._points.y, self._impurity(self._points.y)
        every = list(textbook.all_cuts(X, y, self._impurity))

        def step(function: str, line: str, words: Words, cut: textbook.Cut) -> Step:
            trial = _across(start.box, cut)
            return replace(start, function=function, line=line, words=words, trial=trial)

        first = every[0]
        yes = X[:, first.feature] <= first.threshold
        left, right = self._impurity(y[yes]), self._impurity(y[~yes])
        detail = {
            "threshold =": say("walk-first-cut", condition=self._question(first)),
            "left, right =": say("walk-sides", left=yes.sum(), right=(~yes).sum()),
            "after =": say("walk-impurity", left=left, right=right, after=mixed - first.gain),
            "yield Cut": say("walk-gain", before=mixed, gain=first.gain),
        }
        for line, words in detail.items():
            yield step("all_cuts", line, words, first)
        leaders = [(1, first)]
        for number, cut in enumerate(every, start=1):
            if leaders[-1][1].gain < cut.gain < best.gain:
                leaders.append((number, cut))
            if cut == best:
                leaders.append((number, cut))
                break
        for number, cut in leaders[1:][::-1][:: max(1, len(leaders) // 3)][::-1]:
            words = say("walk-leader", number=number, cuts=len(every), gain=cut.gain)
            yield step("best_cut", "best = cut", words, cut)

    def _question(self, cut: textbook.Cut) -> str:
        return self._points.condition(cut.feature, cut.threshold)


def _across(box: Floats, cut: textbook.Cut) -> Floats:
    ends = box.copy()
    ends[cut.feature] = cut.threshold
    return ends
