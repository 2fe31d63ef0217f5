import csv
import io
from functools import partial
from xml.etree import ElementTree

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from corta_el_plano.common.phrases import tally
from corta_el_plano.common.python import name
from corta_el_plano.language import shared
from corta_el_plano.plane import exports
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.moves import Cut, automatic, build
from corta_el_plano.plane.points import PointSet
from tests.app.points import made_up
from tests.app.tabs import Tab


def function_of(partition):
    names = {}
    exec(exports.python(partition), names)
    return names[name("predict")]


def named(axes, classes):
    X, y = np.array([[-1.5, 0], [2, 1e-7]]), np.array([0, 1])
    bounds = np.array([[-2, 3], [-1, 1.0]])
    return automatic(PointSet("own", axes, classes, bounds, X, y, X[:0], y[:0]), "gini")


@pytest.mark.parametrize("key", ["plano", "lunas", "tres"])
def test_the_function_agrees_on_every_point_and_on_the_thresholds(key):
    points = shipped_points(key)
    partition = automatic(points, "gini")
    edges = partition.tree.threshold[partition.tree.feature >= 0]
    places = np.vstack([points.X, points.X_new, [[x, y] for x in edges for y in edges]])
    predict = function_of(partition)
    expected = [points.classes[code] for code in partition.tree.predict(places)]
    assert [predict(*place) for place in places] == expected


def test_a_tree_deeper_than_python_can_indent_still_exports():
    points = made_up([[x, 0] for x in range(150)], np.arange(150) % 2)
    predict = function_of(automatic(points, "gini"))
    assert [predict(x, 0) for x in range(150)] == list("ab" * 75)


def test_rules_are_sentences_with_merged_intervals():
    partition = build(shipped_points("plano"), (Cut(0, 0, 3.6), Cut(2, 0, 5.0)))
    first, second, _ = exports.rules(partition).splitlines()
    interval = partial(exports.say, "export-interval", column="x")
    assert str(interval(ends="high", high="3,6")) in first
    classes = partition.points.classes
    assert second == str(
        exports.say(
            "export-rule",
            region=2,
            has_cuts=True,
            conditions=[interval(ends="both", low="3,6", high="5,0")],
            verdict=classes[1],
            tally=tally([3, 4], classes),
        )
    )


@given(st.text(), st.text())
def test_names_stay_text_in_python(axis, label):
    assert function_of(named((axis, "y"), (label, "b")))(-2, 0) == label


def test_names_stay_text_in_a_spreadsheet_and_a_picture():
    partition = named(("<b>x</b>", "@y"), ("=1+1", "a;b"))
    text = exports.predictions(partition)
    headers, training = exports.say("export-headers"), str(shared("training"))
    assert text.startswith("\ufeff")
    assert list(csv.reader(io.StringIO(text[1:]), delimiter=";")) == [
        ["<b>x</b>", "'@y", *(str(headers[each]) for each in headers.parts)],
        ["-1,5", "0", "'=1+1", "'=1+1", training],
        ["2", "0,0000001", "a;b", "a;b", training],
    ]
    assert "¿<b>x</b> ≤ 0,25?" in ElementTree.fromstring(diagram.svg(partition)).itertext()


@pytest.mark.parametrize(("depth", "is_nested"), [(98, True), (99, False)])
def test_ifs_are_nested_as_deep_as_python_allows(depth, is_nested):
    labels = np.arange(depth + 1) % 2
    partition = automatic(made_up([[x, 0] for x in range(depth + 1)], labels), "gini")
    assert partition.tree.depth == depth
    assert ("else:" in exports.python(partition)) == is_nested
    assert [function_of(partition)(x, 0) for x in range(depth + 1)] == ["ab"[n] for n in labels]


@pytest.mark.parametrize("page", ["plano", "bosque"])
def test_a_forest_on_show_is_what_is_exported(page):
    tab, names = Tab(page).set(trees=25), {}
    points, codes = tab.page.points, np.concatenate(tab.page._forest().verdicts(25))
    expected = [points.classes[code] for code in codes]

    def exported(kind):
        return tab.do("export", kind=kind).data["file"]["text"]

    exec(exported("python"), names)
    assert len(names[name("TREES")]) == exported("rules").count("\n\n") == 25
    assert [names[name("predict")](*at) for at in np.vstack([points.X, points.X_new])] == expected
    assert [row.split(";")[3] for row in exported("predictions").splitlines()[1:]] == expected
