"""A tree as files to take away. In each, users' names stay text."""

import csv
import io
from collections.abc import Iterable, Sequence

import numpy as np

from app.common import texts as common
from app.common.numbers import for_spreadsheet
from app.plane import export_texts as texts
from app.plane.partition import Partition
from ensembles.regions import boxes

_ARGUMENTS = ("x", "y")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

Limits = tuple[int, float | None, float | None]  # an axis, and the region's open and closed ends


def rules(partition: Partition) -> str:
    points = partition.points

    def worded(axis: int, *ends: float | None) -> str:
        above, up_to = (None if end is None else points.position(axis, end) for end in ends)
        return texts.interval(points.axes[axis], above, up_to)

    return "".join(
        texts.rule(
            region.number,
            [worded(*limits) for limits in conditions],
            points.classes[region.majority],
            common.tally(region.counts, points.classes),
        )
        + "\n"
        for region, conditions in zip(partition.regions.values(), _limits(partition), strict=True)
    )


def python(partition: Partition) -> str:
    """One flat `if` a region: nested ones would pass Python's limit of 100 indentations."""
    points = partition.points
    lines = [f"# {texts.PYTHON_HEADING}"]
    lines += [
        f"# {texts.argument(letter, repr(name))}"
        for letter, name in zip(_ARGUMENTS, points.axes, strict=True)
    ]
    lines.append(f"def {texts.FUNCTION}({', '.join(_ARGUMENTS)}):")
    for region, conditions in zip(partition.regions.values(), _limits(partition), strict=True):
        verdict = f"return {points.classes[region.majority]!r}"
        if region.number == len(partition.regions):
            lines.append(f"    {verdict}")
        else:
            test = " and ".join(_comparison(*limits) for limits in conditions)
            lines += [f"    if {test}:", f"        {verdict}"]
    return "\n".join(lines) + "\n"


def predictions(partition: Partition) -> str:
    points = partition.points
    rows = [[*map(as_plain_text, points.axes), *texts.CSV_HEADERS]]
    classes = [as_plain_text(name) for name in points.classes]
    for X, y, part in (
        (points.X, points.y, common.TRAINING),
        (points.X_new, points.y_new, common.VALIDATION),
    ):
        for place, label, verdict in zip(X, y, partition.tree.predict(X), strict=True):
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


def _limits(partition: Partition) -> list[list[Limits]]:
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
