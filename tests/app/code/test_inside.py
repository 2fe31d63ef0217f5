import numpy as np
import pytest

from corta_el_plano.code import inside, walk
from corta_el_plano.hosts.site.archives import with_bytecode
from corta_el_plano.plane.datasets import shipped_points
from ensembles import textbook
from tests.app.points import made_up

STUCK = made_up([[0, 0], [0, 0]], [0, 1])


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
@pytest.mark.parametrize("points", [shipped_points("plano"), shipped_points("lunas"), STUCK])
def test_the_walk_follows_the_textbook_to_its_own_tree(points, criterion):
    steps = walk.steps(points, criterion, "es")
    for step in steps:
        lines = inside.functions()[step.function]
        assert sum(line.lstrip().startswith(step.line) for line in lines) == 1, step.line
    tree = textbook.grow_tree(points.X, points.y, getattr(textbook, criterion), max_depth=2)
    said = np.full(len(points.y), -1)
    for box, code in steps[-1].leaves:
        said[((box[:, 0] < points.X) & (box[:, 1] >= points.X)).all(axis=1)] = code
    assert said.tolist() == textbook.predict_tree(tree, points.X).tolist()


def test_every_function_explained_is_in_the_textbook():
    assert {name for each in inside.EXPLAINED.values() for name in each} <= set(inside.functions())


def test_the_static_site_keeps_the_textbook_as_source():
    files = {"ensembles/textbook.py": b"source", "ensembles/ties.py": b"source"}
    shipped = with_bytecode(files, {f"{name}c": b"compiled" for name in files})
    assert shipped == {"ensembles/textbook.py": b"source", "ensembles/ties.pyc": b"compiled"}
