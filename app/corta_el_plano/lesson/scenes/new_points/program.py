"""The scene's programs: the student's tree and the greedy one."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.plane.partition import Partition


def of_tree(partition: Partition) -> Program:
    return Program(data.of_points(POINTS), parts.by_hand(partition, new=True), "tree", POINTS)


def of_greedy() -> Program:
    cuts = 'modelo.fit(X, y)\nprint("Cortes:", modelo.get_n_leaves() - 1)'
    return Program(
        data.of_points(POINTS, new=False),
        [parts.model("DecisionTreeClassifier"), cuts],
        "tree",
        POINTS,
    )
