"""The scene's programs: the student's tree and the greedy one."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.plane.partition import Partition

say = Catalog(__name__)


def of_tree(partition: Partition) -> Program:
    return Program(data.of_points(POINTS), parts.by_hand(partition, new=True), "tree", POINTS)


def of_greedy() -> Program:
    cuts = printed(say("code-cuts"), "model.get_n_leaves() - 1")
    body: list[parts.Part] = [parts.model("DecisionTreeClassifier"), f"model.fit(X, y)\n{cuts}"]
    return Program(data.of_points(POINTS, new=False), body, "tree", POINTS)
