"""In a notebook, a fitted tree draws itself as the app's diagram."""

from xml.etree import ElementTree

import numpy as np
import pandas as pd

from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.partition import Partition
from ensembles import DecisionTreeClassifier, DecisionTreeRegressor, RandomForestClassifier
from tests.app.tabs import Tab
from tests.ensembles.datasets import moons


def written(svg):
    return sorted(text.text for text in ElementTree.fromstring(svg).findall(".//{*}text"))


def test_it_says_what_the_app_says():
    points = Tab("plano").page.points
    frame = pd.DataFrame(points.X, columns=points.axes)
    model = DecisionTreeClassifier(max_depth=3).fit(frame, points.y)
    model.classes_ = np.array(points.classes)
    assert written(model._repr_svg_()) == written(diagram.svg(Partition(points, model.tree_)))


def test_numbers_weights_and_names_with_markup():
    frame = pd.DataFrame({"<b>&": [0, 1, 1]})
    model = DecisionTreeRegressor().fit(frame, [-0.25, 12345.6, 12345.6])
    expected = ["¿<b>& ≤ 0,5?", "sí", "no", "−0,25", "1 punto", "12346", "2 puntos"]
    assert written(model._repr_svg_()) == sorted(expected)
    weighted = DecisionTreeClassifier(class_weight="balanced").fit(frame, ["a", "b", "b"])
    assert {"1,5●", "1,5■"} <= set(written(weighted._repr_svg_()))


def test_a_question_says_where_gaps_go():
    X = [[1], [2], [np.nan]]
    for y, question in ([0, 1, 0], "¿x[0] ≤ 1,5 o falta?"), ([0, 0, 1], "¿x[0] tiene dato?"):
        assert question in written(DecisionTreeClassifier().fit(X, y)._repr_svg_())


def test_unfitted_huge_many_classes_and_a_forests_member():
    assert DecisionTreeClassifier()._repr_svg_() is None
    X, y = moons()
    assert "…" in written(DecisionTreeClassifier().fit(X, np.arange(len(X)) % 9)._repr_svg_())
    member = RandomForestClassifier(1, max_depth=1).fit(X, y).estimators_[0]
    assert written(member._repr_svg_()).count("sí") == 1
