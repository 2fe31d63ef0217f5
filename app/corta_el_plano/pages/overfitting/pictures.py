"""What «Sobreajuste» draws."""

from collections.abc import Sequence

from corta_el_plano.charts import chart
from corta_el_plano.charts.columns import segments
from corta_el_plano.common import palette
from corta_el_plano.language import Words, shared
from corta_el_plano.pages.overfitting.model import Resampled
from corta_el_plano.plane import marks
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.picture import Picture, with_regions
from corta_el_plano.plane.points import PointSet


def tree(points: PointSet, partition: Partition | None, chosen: int | None) -> Picture:
    leaves = partition.tree.n_leaves if partition else 0
    picture = Picture(points, with_regions(len(points.y), leaves))
    if partition is None:
        picture.add_points()
        return picture
    picture.boxes = marks.tinted(partition)
    picture.add_points(partition.tree.predict(points.X))
    if chosen is not None:
        picture.lines.append(marks.outline(partition.region_at(*points.X[chosen]), palette.ACTION))
        picture.add_chosen_point(chosen)
    return picture


def frontiers(points: PointSet, resampled: Resampled | None, description: Words) -> Picture:
    picture, new = Picture(points, description), len(points.y_new) > 0
    X, y = (points.X_new, points.y_new) if new else (points.X, points.y)
    size = 0.8 * marks.dot_size(points)
    picture.dots.append(marks.dots(X, y, size, hollow=new))
    if resampled:
        # Translucent, so that the frontier is darker where the trees agree on it.
        picture.lines.append(segments(resampled.frontiers, palette.ACTION + "80", 2.5))
        picture.rings.append(marks.rings(X[resampled.disputed], size))
    return picture


def accuracies(
    stops: range,
    chosen: int,
    training: Sequence[float],
    validation: Sequence[float],
    revealed: bool,
) -> chart.Chart:
    """`chosen` counts the stops from 1. The scores are empty until their trees have grown."""
    steps = stops[: len(training)]
    curves = [chart.Curve(steps, training, shared("training"), palette.INK, "dashed")]
    if revealed:
        curves.append(chart.Curve(steps, validation, shared("validation")))
    limits = chart.around(training, validation)
    dots = [
        chart.markers(stops[chosen - 1], scores[chosen - 1], curve.colour)
        for curve, scores in zip(curves, (training, validation), strict=False)
        if scores
    ]
    line = chart.upright(stops[chosen - 1], limits)
    across = stops[0] - stops.step / 2, stops[-1] + stops.step / 2
    return chart.Chart(across, limits, curves, dots, [line], "whole x").in_percent()
