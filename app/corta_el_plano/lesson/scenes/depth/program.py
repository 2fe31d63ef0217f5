"""The scene's programs: trees with limits."""

from collections.abc import Sequence

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import Part
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import name
from corta_el_plano.plane.points import PointSet


def of_limits(points: PointSet, limits: Sequence[tuple[int, int]], new: bool) -> Program:
    body: list[Part] = []
    for depth, leaf in limits:
        tree = f"{name('tree')}_{depth}" if len(limits) > 1 else "model"
        body += [
            parts.model("DecisionTreeClassifier", tree, max_depth=depth, min_samples_leaf=leaf),
            parts.scored(points, new, tree),
        ]
    return Program(data.of_points(points, new), body, "tree", points)
