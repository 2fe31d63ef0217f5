"""The scene's programs: three ways to score a forest."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import PENDING
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.scenes.out_of_bag import juries
from corta_el_plano.plane.datasets import shipped_points

say = Catalog(__name__)


def of_scores(with_all: bool = False, out_of_bag: bool = False, new: bool = False) -> Program:
    shown = []
    if with_all:
        shown.append(printed(say("code-with-all"), "model.score(X, y)"))
    if out_of_bag:
        shown.append(parts.out_of_bag())
    if new:
        shown.append(printed(say("code-new"), "model.score(X_new, y_new)", on_two_lines=True))
    forest = parts.voters(juries.TREES, juries.SEED, oob_score=True)
    scores = parts.joined("model.fit(X, y)", *shown)
    points = data.of_points(shipped_points("lunas"), new)
    return Program(points, [forest, scores if shown else PENDING], "bagging")
