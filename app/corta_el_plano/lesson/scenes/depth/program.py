"""The scene's programs: trees with limits."""

from collections.abc import Sequence

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import Part
from corta_el_plano.code.program import Program
from corta_el_plano.plane.points import PointSet


def of_limits(points: PointSet, limits: Sequence[tuple[int, int]], new: bool) -> Program:
    body: list[Part] = []
    for depth, leaf in limits:
        name = f"arbol_{depth}" if len(limits) > 1 else "modelo"
        tree = parts.model("DecisionTreeClassifier", name, max_depth=depth, min_samples_leaf=leaf)
        body += [tree, parts.scored(points, new, name)]
    return Program(data.of_points(points, new), body, "tree", points)
