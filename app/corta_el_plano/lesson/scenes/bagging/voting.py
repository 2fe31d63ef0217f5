"""Trees that vote: each on its own, all on one plane, and how the vote scores as they join."""

from collections.abc import Sequence

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.common import palette
from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import accuracy
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.samples import TREES, Resampled
from corta_el_plano.lesson.shared.sketch import Sketch
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.forest import MAP_CELLS
from corta_el_plano.plane.picture import Picture
from ensembles import Tree
from ensembles.arrays import Floats
from ensembles.regions import vote_map


def apart(trees: Sequence[Tree]) -> list[Sketch]:
    """The student's own comes first."""
    names = ["El tuyo", *(f"Árbol {number}" for number in range(2, len(trees) + 1))]
    sketches = [Sketch(POINTS, name) for name in names]
    for sketch, tree in zip(sketches, trees, strict=True):
        sketch.add_regions(tree, strength=1)
    return sketches


def together(trees: Sequence[Tree]) -> Picture:
    plane = Picture(POINTS, f"El voto de {common.trees(len(trees))}")
    plane.add_vote(vote_map(trees, POINTS.bounds, MAP_CELLS) / len(trees))
    plane.add_points()
    return plane


def accuracy_chart(alone: Floats, voted: Floats, size: int, seen: int) -> Chart:
    """The vote's curve up to `seen` trees, with a dot at `size`, against the average tree."""
    alone, voted = 100 * alone, 100 * voted
    curves = [
        Curve((1, TREES), [alone.mean()] * 2, "un árbol cualquiera", palette.MUTED, "dashed"),
        Curve(range(1, seen + 1), voted[:seen], "el voto"),
    ]
    limits = (min(70, voted.min() - 2), 100)
    return Chart((-2, TREES + 3), limits, curves, [markers(size, voted[size - 1])], kind="whole x")


def on_moons(title: str, model: Resampled, voted: bool) -> Sketch:
    """The frontiers and errors of its trees, or else those of their vote."""
    points = shipped_points("lunas")
    figures = [
        ("un árbol", accuracy(model.accuracy)),
        ("su voto", accuracy(model.vote_accuracy) if voted else "?"),
    ]
    sketch = Sketch(points, title, figures, lit=voted)
    for frontier in [model.vote_frontier] if voted else model.frontiers:
        sketch.add_frontier(frontier, 1 if voted else 0.13)
    sketch.add_points(new=True)
    wrong = model.vote_wrong.astype(float) if voted else model.wrong.mean(axis=0)
    sketch.add_errors(points.X_new, wrong)
    return sketch
