"""Programs and exported functions run with English names, and hold no Spanish."""

import re

import pytest

from corta_el_plano.language import locale
from corta_el_plano.plane import exports
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.moves import automatic
from tests.app.tabs import Tab

SPANISH = re.compile(r"[áéíóúñ¿¡«]|\b(arbol|modelo|predecir|tinta|clase|de|la|el)\b")


@pytest.mark.parametrize(
    ("page", "options", "label"),
    [
        ("plano", {"trees": 3}, "Misclassified: "),
        ("sobreajuste", {"guess": "more"}, "Validation: "),
        ("bosque", {"trees": 5}, "Out-of-bag: "),
        ("boosting", {"rounds": 3}, "MSE: "),
        ("tablas", {"step": 7, "guess_column": 0}, "Gain from sex: "),
    ],
)
def test_a_pages_program_runs(page, options, label, capsys):
    tab = Tab(page, locale="en").set(**options).do("code_file", library="ensembles", kind="py")
    file = tab.data["file"]
    assert file["name"] == "program.py"
    assert not SPANISH.findall(file["text"])
    exec(file["text"], {})
    assert label in capsys.readouterr().out


def test_the_exported_functions_name_the_classes():
    points = shipped_points("plano")
    partition = automatic(points, "gini")
    forest = exports.ForestOnShow(points, [partition.tree] * 3)
    with locale.using("en"):
        sources = exports.python(partition), exports.forest_python(forest)
    for source in sources:
        assert not SPANISH.findall(source)
        exec(source, names := {})
        said = [names["predict"](*point) for point in points.X]
        assert said == [("ink", "coral")[code] for code in points.y]


@pytest.mark.parametrize("kind", ["diagram", "rules", "predictions"])
def test_an_export_holds_none_of_the_librarys_own_words(kind):
    """`ensembles` draws a tree in Spanish, and the app's diagram shares its layout."""
    file = Tab(locale="en").do("grow").do("export", kind=kind).data["file"]
    assert "ink" in file["text"]
    assert not SPANISH.findall(file["name"] + file["text"])
