"""The scene's programs: three ways to score a forest."""

from collections.abc import Sequence

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import PENDING
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.scenes.out_of_bag import juries
from corta_el_plano.plane.datasets import shipped_points

WITH_ALL = 'print("Con trampa:", modelo.score(X, y))'
ON_NEW = 'print("Puntos nuevos:",\n      modelo.score(X_nuevos, y_nuevos))'


def out_of_bag(shown: Sequence[str]) -> Program:
    forest = parts.voters(juries.TREES, juries.SEED, oob_score=True)
    scores = "\n".join(["modelo.fit(X, y)", *shown])
    points = data.of_points(shipped_points("lunas"), new=ON_NEW in shown)
    return Program(points, [forest, scores if shown else PENDING], "bagging")
