"""`textbook.grow_tree`, a line at a time: what each one does to the points of a plane."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import decimal
from corta_el_plano.plane.moves import Criterion
from corta_el_plano.plane.points import PointSet, remembered
from ensembles import textbook
from ensembles.arrays import Bools, Floats

DEPTH = 2


@dataclass(frozen=True)
class Step:
    function: str
    line: str  # how the line begins
    words: str
    box: Floats  # the part of the plane in question, as (axis, low or high)
    rows: Bools  # its points
    trial: Floats | None = None  # a cut's two ends
    cuts: tuple[Floats, ...] = ()  # those made so far
    leaves: tuple[tuple[Floats, int], ...] = ()  # each one's box and class


@remembered(2)
def steps(points: PointSet, criterion: Criterion) -> list[Step]:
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

        def step(line: str, words: str) -> Step:
            return Step("grow_tree", line, words, box, rows, None, self._cuts, self._leaves)

        is_pure = bool(np.all(y == y[0]))
        tally = common.tally(np.bincount(y, minlength=len(points.classes)), points.classes)
        answer = "Sí." if is_pure else "No."
        here = "Aquí" if depth else f"Un ejemplo, hasta profundidad {DEPTH}. Al empezar"
        yield step("is_pure =", f"{here} hay {tally}. ¿Son todos de la misma clase? {answer}")
        cut = None if is_pure or depth == DEPTH else textbook.best_cut(X, y, self._impurity)
        if cut is None:
            verdict = int(textbook.majority(y))
            self._leaves += ((box, verdict),)
            why = "No hay nada que separar" if is_pure else "No queda ningún corte posible"
            line = "if is_pure or" if is_pure or depth == DEPTH else "if cut is None"
            if depth == DEPTH and not is_pure:
                why = f"Hemos llegado a max_depth, que aquí es {DEPTH}"
            yield step(line, f"{why}: es una hoja, y dice «{points.classes[verdict]}».")
            return
        if depth == 0:
            yield step("cut = best_cut", "Hay que cortar. best_cut va a probar todos los cortes.")
            yield from self._search(step("", ""), cut)
        ends = _across(box, cut)
        chosen = f"Gana «{self._question(cut)}», con una ganancia de {decimal(cut.gain)}."
        yield replace(step("cut = best_cut", chosen), trial=ends)
        self._cuts += (ends,)
        yes = points.X[:, cut.feature] <= cut.threshold
        sizes = f"{common.points((rows & yes).sum())} a un lado y {(rows & ~yes).sum()} al otro"
        yield step("goes_left =", f"La pregunta reparte las filas: {sizes}.")
        for line, side, end, said in (("left =", yes, 1, "sí"), ("right =", ~yes, 0, "no")):
            half = box.copy()
            half[cut.feature, end] = cut.threshold
            words = f"grow se llama a sí misma, solo con las filas que responden «{said}»."
            yield replace(step(line, words), box=half, rows=rows & side)
            yield from self.grow(half, rows & side, depth + 1)
        done = "Ya está el árbol del ejemplo" if depth == 0 else "Esta rama está lista"
        yield step("return Branch", f"{done}: una pregunta, con lo que ha crecido a cada lado.")

    def _search(self, start: Step, best: textbook.Cut) -> Iterator[Step]:
        """The very first cut in detail, then a few of those that take the lead."""
        X, y, mixed = self._points.X, self._points.y, self._impurity(self._points.y)
        every = list(textbook.all_cuts(X, y, self._impurity))

        def step(function: str, line: str, words: str, cut: textbook.Cut) -> Step:
            trial = _across(start.box, cut)
            return replace(start, function=function, line=line, words=words, trial=trial)

        first = every[0]
        yes = X[:, first.feature] <= first.threshold
        left, right = (decimal(self._impurity(y[side])) for side in (yes, ~yes))
        for line, words in (
            ("threshold =", f"El primero, entre los dos valores menores: {self._question(first)}."),
            (
                "left, right =",
                f"Deja {common.points(yes.sum())} a un lado y {(~yes).sum()} al otro.",
            ),
            (
                "after =",
                f"La mezcla es {left} a un lado y {right} al otro. Pesando cada lado por sus "
                f"puntos, queda {decimal(mixed - first.gain)}.",
            ),
            ("yield Cut", f"Antes era {decimal(mixed)}: el corte gana {decimal(first.gain)}."),
        ):
            yield step("all_cuts", line, words, first)
        leaders = [(1, first)]
        for number, cut in enumerate(every, start=1):
            if leaders[-1][1].gain < cut.gain < best.gain:
                leaders.append((number, cut))
            if cut == best:
                leaders.append((number, cut))
                break
        for number, cut in leaders[1:][::-1][:: max(1, len(leaders) // 3)][::-1]:
            words = (
                f"El corte {number} de {len(every)} gana {decimal(cut.gain)}: el mejor por ahora."
            )
            yield step("best_cut", "best = cut", words, cut)

    def _question(self, cut: textbook.Cut) -> str:
        return self._points.condition(cut.feature, cut.threshold)


def _across(box: Floats, cut: textbook.Cut) -> Floats:
    ends = box.copy()
    ends[cut.feature] = cut.threshold
    return ends
