"""Trees that vote: each on its own, all on one plane, and how the vote scores as they join."""

from collections.abc import Sequence

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import accuracy
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.samples import TREES, Resampled, on_moons
from corta_el_plano.lesson.shared.sketch import Sketch
from corta_el_plano.plane.forest import MAP_CELLS
from corta_el_plano.plane.picture import Picture
from ensembles import Tree
from ensembles.arrays import Floats
from ensembles.regions import vote_map

say = Catalog(__name__)


def apart(trees: Sequence[Tree]) -> list[Sketch]:
    """The student's own comes first."""
    names = [say("own-tree"), *(say("tree", number=number) for number in range(2, len(trees) + 1))]
    sketches = [Sketch(POINTS, name) for name in names]
    for sketch, tree in zip(sketches, trees, strict=True):
        sketch.add_regions(tree, strength=1)
    return sketches


def together(trees: Sequence[Tree]) -> Picture:
    plane = Picture(POINTS, say("vote-of", trees=len(trees)))
    plane.add_vote(vote_map(trees, POINTS.bounds, MAP_CELLS) / len(trees))
    plane.add_points()
    return plane


def accuracy_chart(alone: Floats, voted: Floats, size: int, seen: int) -> Chart:
    """The vote's curve up to `seen` trees, with a dot at `size`, against the average tree."""
    alone, voted = 100 * alone, 100 * voted
    curves = [
        Curve((1, TREES), [alone.mean()] * 2, say("any-tree"), palette.MUTED, "dashed"),
        Curve(range(1, seen + 1), voted[:seen], say("the-vote")),
    ]
    limits = (min(70, voted.min() - 2), 100)
    return Chart((-2, TREES + 3), limits, curves, [markers(size, voted[size - 1])], kind="whole x")


def before_or_after(kind: str, model: Resampled, voted: bool) -> Sketch:
    """The frontiers and errors of its trees on the moons, or else those of their vote."""
    if voted:
        sketch = on_moons(kind, [model.vote_frontier], model.vote_wrong.astype(float))
    else:
        sketch = on_moons(kind, model.frontiers, model.wrong.mean(axis=0))
    sketch.lit = voted
    sketch.figures = [
        (say("one-tree"), accuracy(model.accuracy)),
        (say("their-vote"), accuracy(model.vote_accuracy) if voted else "?"),
    ]
    return sketch
