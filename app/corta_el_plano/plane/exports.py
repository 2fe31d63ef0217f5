"""A tree or a forest as files to take away. In each, users' names stay text."""

import csv
import io
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np

from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import for_spreadsheet
from corta_el_plano.plane import export_texts as texts
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet
from ensembles import Tree
from ensembles.arrays import Floats, Ints
from ensembles.forest.votes import cast_votes
from ensembles.regions import boxes
from ensembles.ties import winners

DEEPEST_NESTED = 98  # Python allows 99 indentations, and the function takes one
_INDENT = "    "
_ARGUMENTS = ("x", "y")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

Limits = tuple[int, float | None, float | None]  # an axis, and the region's open and closed ends


class ForestOnShow(NamedTuple):
    points: PointSet
    trees: Sequence[Tree]  # none while they grow
    soft: bool = False  # whether they add up their leaves' shares, instead of casting a vote each

    def partitions(self) -> list[Partition]:
        return [Partition(self.points, tree) for tree in self.trees]


def rules(partition: Partition) -> str:
    points = partition.points

    def worded(axis: int, *ends: float | None) -> str:
        above, up_to = (None if end is None else points.position(axis, end) for end in ends)
        return texts.interval(points.axes[axis], above, up_to)

    return "".join(
        texts.rule(
            region.number,
            [worded(*each) for each in conditions],
            points.classes[region.majority],
            common.tally(region.counts, points.classes),
        )
        + "\n"
        for region, conditions in zip(partition.regions.values(), limits(partition), strict=True)
    )


def forest_rules(forest: ForestOnShow) -> str:
    each = (
        f"{texts.tree(n)}\n{rules(tree)}" for n, tree in enumerate(forest.partitions(), start=1)
    )
    return "\n".join([texts.VOTES[forest.soft] + "\n", *each])


def python(partition: Partition) -> str:
    return f"{_heading(texts.PYTHON_HEADING, partition.points)}\n{function(partition)}\n"


def forest_python(forest: ForestOnShow) -> str:
    points = forest.points
    names = [texts.tree_function(n) for n in range(1, len(forest.trees) + 1)]
    functions = [
        function(*each, forest.soft) for each in zip(forest.partitions(), names, strict=True)
    ]
    vote = texts.vote_function(names, list(map(str, points.classes)), forest.soft)
    return "\n\n\n".join([_heading(texts.VOTES[forest.soft], points), *functions, vote])


def function(partition: Partition, name: str = texts.FUNCTION, shares: bool = False) -> str:
    """The tree as nested `if`s. It returns a class's name, or else each class's share."""
    tree, regions = partition.tree, partition.regions

    def verdict(leaf: int) -> str:
        region = regions[leaf]
        if shares:
            return f"return [{', '.join(f'{n} / {region.size}' for n in region.counts)}]"
        return f"return {str(partition.points.classes[region.majority])!r}"

    def nested(node: int, margin: str) -> list[str]:
        if node in regions:
            return [margin + verdict(node)]
        question = _comparison(tree.feature[node], None, float(tree.threshold[node]))
        yes, no = (nested(int(side[node]), margin + _INDENT) for side in (tree.left, tree.right))
        return [f"{margin}if {question}:", *yes, f"{margin}else:", *no]

    lines = [f"def {name}({', '.join(_ARGUMENTS)}):"]
    if tree.depth <= DEEPEST_NESTED:
        return "\n".join(lines + nested(0, _INDENT))
    *others, (last, _) = zip(regions, limits(partition), strict=True)
    lines.append(f"    # {texts.TOO_DEEP}")
    for leaf, conditions in others:
        test = " and ".join(_comparison(*each) for each in conditions)
        lines += [f"    if {test}:", f"        {verdict(leaf)}"]
    return "\n".join([*lines, f"    {verdict(last)}"])


def _heading(title: str, points: PointSet) -> str:
    """No name goes in the first two lines, where Python would read «coding: …» as an order."""
    columns = zip(_ARGUMENTS, points.axes, strict=True)
    lines = [f"# {texts.argument(letter, repr(name))}" for letter, name in columns]
    return "\n".join([f"# {title}", "#", *lines])


def predictions(partition: Partition) -> str:
    return _predictions(partition.points, partition.tree.predict)


def forest_predictions(forest: ForestOnShow) -> str:
    trees, voting = forest.trees, "soft" if forest.soft else "hard"
    return _predictions(
        forest.points, lambda X: winners(np.sum(list(cast_votes(trees, X, voting)), 0))
    )


def _predictions(points: PointSet, predict: Callable[[Floats], Ints]) -> str:
    rows = [[*map(as_plain_text, points.axes), *texts.CSV_HEADERS]]
    classes = [as_plain_text(name) for name in points.classes]
    for X, y, part in (
        (points.X, points.y, common.TRAINING),
        (points.X_new, points.y_new, common.VALIDATION),
    ):
        for place, label, verdict in zip(X, y, predict(X), strict=True):
            cells = map(for_spreadsheet, place)
            rows.append([*cells, classes[label], classes[verdict], part])
    return spreadsheet(rows)


def spreadsheet(rows: Iterable[Sequence[str]]) -> str:
    """CSV as a Spanish spreadsheet expects it, with a byte order mark and semicolons."""
    file = io.StringIO()
    csv.writer(file, delimiter=";").writerows(rows)
    return "\ufeff" + file.getvalue()


def as_plain_text(text: str) -> str:
    """A cell that no spreadsheet will run as a formula."""
    return "'" + text if text.lstrip().startswith(_FORMULA_STARTS) else text


def _comparison(axis: int, above: float | None, up_to: float | None) -> str:
    name = _ARGUMENTS[axis]
    if up_to is None:
        return f"{name} > {above!r}"
    return f"{name} <= {up_to!r}" if above is None else f"{above!r} < {name} <= {up_to!r}"


def limits(partition: Partition) -> list[list[Limits]]:
    """Each region's conditions, with the questions on one axis merged into an interval."""
    far = np.finfo(float).max
    every = boxes(partition.tree, np.array([[-far, far]] * 2)).tolist()
    return [
        [
            (axis, None if low == -far else low, None if high == far else high)
            for axis, (low, high) in enumerate(every[leaf])
            if (low, high) != (-far, far)
        ]
        for leaf in partition.regions
    ]
