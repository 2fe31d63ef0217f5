"""A tree or a forest as files to take away. In each, users' names stay text."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from corta_el_plano.common.phrases import tally
from corta_el_plano.common.python import name, remark, translated
from corta_el_plano.common.spreadsheet import as_plain_text, spreadsheet
from corta_el_plano.language import Catalog, Text, Words, shared
from corta_el_plano.language.numbers import for_spreadsheet
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet
from ensembles import Tree
from ensembles.arrays import Floats, Ints
from ensembles.forest.votes import cast_votes
from ensembles.regions import boxes
from ensembles.ties import winners

say = Catalog(__name__)

WORK_FILE = say("export-work")["file"]
DEEPEST_NESTED = 98  # Python allows 99 indentations, and the function takes one
_INDENT = "    "
_ARGUMENTS = ("x", "y")

Limits = tuple[int, float | None, float | None]  # an axis, and the region's open and closed ends


class ForestOnShow(NamedTuple):
    points: PointSet
    trees: Sequence[Tree]  # none while they grow
    soft: bool = False  # whether they add up their leaves' shares, instead of casting a vote each

    def partitions(self) -> list[Partition]:
        return [Partition(self.points, tree) for tree in self.trees]


def rules(partition: Partition) -> str:
    points = partition.points

    def interval(axis: int, above: float | None, up_to: float | None) -> Text:
        low, high = ("" if end is None else points.position(axis, end) for end in (above, up_to))
        ends = "both" if low and high else "low" if low else "high"
        return say("export-interval", column=points.axes[axis], ends=ends, low=low, high=high)

    lines = (
        say(
            "export-rule",
            region=region.number,
            has_cuts=bool(conditions),
            conditions=[interval(*each) for each in conditions],
            verdict=points.classes[region.majority],
            tally=tally(region.counts, points.classes),
        )
        for region, conditions in zip(partition.regions.values(), limits(partition), strict=True)
    )
    return "".join(f"{line}\n" for line in lines)


def forest_rules(forest: ForestOnShow) -> str:
    each = (
        f"{say('export-tree-number', number=number)}\n{rules(tree)}"
        for number, tree in enumerate(forest.partitions(), start=1)
    )
    return "\n".join([f"{say('export-forest-title', soft=forest.soft)}\n", *each])


def python(partition: Partition) -> str:
    heading = _heading(say("export-tree-title"), partition.points)
    return translated(f"{heading}\n{function(partition)}\n")


def forest_python(forest: ForestOnShow) -> str:
    stem = name("tree")
    trees = {f"{stem}_{n}": tree for n, tree in enumerate(forest.partitions(), start=1)}
    functions = [function(tree, called, forest.soft) for called, tree in trees.items()]
    totals = "[votes.count(label) for label in CLASSES]"
    if forest.soft:
        totals = "[round(sum(of_one_class), 9) for of_one_class in zip(*votes)]"
    listed = "".join(f"    {called},\n" for called in trees)
    vote = f"""CLASSES = {list(map(str, forest.points.classes))!r}
TREES = [
{listed}]


def predict(x, y):
    votes = [tree(x, y) for tree in TREES]
    totals = {totals}
    return CLASSES[totals.index(max(totals))]  {remark(say("export-tie"))}
"""
    heading = _heading(say("export-forest-title", soft=forest.soft), forest.points)
    return "\n\n\n".join([heading, *functions, translated(vote)])


def function(partition: Partition, called: str = "predict", shares: bool = False) -> str:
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

    lines = [f"def {called}({', '.join(_ARGUMENTS)}):"]
    if tree.depth <= DEEPEST_NESTED:
        return "\n".join(lines + nested(0, _INDENT))
    *others, (last, _) = zip(regions, limits(partition), strict=True)
    lines.append(f"    {remark(say('export-too-deep'))}")
    for leaf, conditions in others:
        test = " and ".join(_comparison(*each) for each in conditions)
        lines += [f"    if {test}:", f"        {verdict(leaf)}"]
    return "\n".join([*lines, f"    {verdict(last)}"])


def _heading(title: Words, points: PointSet) -> str:
    """No name goes in the first two lines, where Python would read «coding: …» as an order."""
    columns = zip(_ARGUMENTS, points.axes, strict=True)
    lines = (say("export-argument", letter=each, column=repr(column)) for each, column in columns)
    return "\n".join([remark(title), "#", *map(remark, lines)])


def predictions(partition: Partition) -> str:
    return _predictions(partition.points, partition.tree.predict)


def forest_predictions(forest: ForestOnShow) -> str:
    trees, voting = forest.trees, "soft" if forest.soft else "hard"
    return _predictions(
        forest.points, lambda X: winners(np.sum(list(cast_votes(trees, X, voting)), 0))
    )


def _predictions(points: PointSet, predict: Callable[[Floats], Ints]) -> str:
    headers = say("export-headers")
    rows: list[list[Words]] = [
        [*map(as_plain_text, points.axes), headers["actual"], headers["predicted"], headers["part"]]
    ]
    classes = [as_plain_text(name) for name in points.classes]
    for X, y, part in (
        (points.X, points.y, shared("training")),
        (points.X_new, points.y_new, shared("validation")),
    ):
        for place, label, verdict in zip(X, y, predict(X), strict=True):
            cells = map(for_spreadsheet, place)
            rows.append([*cells, classes[label], classes[verdict], part])
    return spreadsheet(rows)


def _comparison(axis: int, above: float | None, up_to: float | None) -> str:
    letter = _ARGUMENTS[axis]
    if up_to is None:
        return f"{letter} > {above!r}"
    return f"{letter} <= {up_to!r}" if above is None else f"{above!r} < {letter} <= {up_to!r}"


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
