"""«Programa tu árbol»: the solved copy runs, and each check explains a typical mistake."""

import ast
import json
import re
import sys

import matplotlib
import pytest

from corta_el_plano.code import course
from corta_el_plano.language import locale
from tests.app.hosts.component.students import Student
from tests.app.tabs import Tab

matplotlib.use("agg")

# The solution's words, what a student writes instead, and part of what the check then says.
MISTAKES = [
    ("return 1 - np.sum(p**2)", "return np.sum(p**2)", "restarlos de 1"),
    ("[1] / len(y)\n    return 1", "[1]\n    return 1", "proporciones"),
    (
        "(si.sum() * gini(y[si]) + (~si).sum() * gini(y[~si])) / len(y)",
        "(gini(y[si]) + gini(y[~si])) / 2",
        "pondera cada uno",
    ),
    (
        "for umbral in (valores[:-1] + valores[1:]) / 2",
        "for umbral in valores[:-1]",
        "medio camino",
    ),
    ("y[~si], profundidad - 1", "y[~si], profundidad + 1", "restas 1"),
    (
        "columna, umbral = corte\n    si = X[:, columna] <=",
        "columna, umbral = corte\n    si = X[:, columna] >",
        "«si» por «no»",
    ),
    ("azar.integers(n, size=n)", "azar.permutation(n)", "con reposición"),
    ("crecer(X[filas], y[filas]", "crecer(X, y", "otra muestra"),
    ("mayoria(de_una_fila)", "de_una_fila.mean()", "no es la media"),
    ("replace=False", "replace=True", "sin reposición"),
    ("y[si], profundidad - 1, elegir", "y[si], profundidad - 1", "en cada corte"),
    ("dice + tasa * predecir", "dice + predecir", "por la tasa"),
    ("residuos = y - dice", "residuos = y", "los residuos, no y"),
]


def cells(solved, language="es"):
    with locale.using(language):
        book = json.loads(course.file(solved)[1])
    return [cell["source"] for cell in book["cells"] if cell["cell_type"] == "code"]


@pytest.mark.parametrize(("language", "praise"), [("es", "¡Bien!\n"), ("en", "Well done!\n")])
def test_the_solved_copy_passes_its_checks_and_draws_each_plot(
    language, praise, capsys, monkeypatch
):
    import matplotlib.pyplot as plt

    drawn, names, book = [], {}, cells(solved=True, language=language)
    monkeypatch.setitem(sys.modules, "corta_el_plano", None)  # as in Colab
    monkeypatch.setattr(plt, "show", lambda: (drawn.append(plt.gca().has_data()), plt.close()))
    for cell in book:
        exec(cell, names)
    assert capsys.readouterr().out.count(praise) == 6
    assert drawn == [True] * 6
    assert set(re.findall(r"import (\w+)", "\n".join(book))) == {"matplotlib", "numpy", "Plane"}


@pytest.mark.parametrize(
    ("language", "name", "said"),
    [
        ("es", "plano", "Tu mano: x <= 4.3 gana 0.101\nTu código: x <= 3.6 gana 0.137\n"),
        ("en", "plane", "Your hand: x <= 4.3 gains 0.101\nYour code: x <= 3.6 gains 0.137\n"),
    ],
)
def test_a_student_compares_their_cut_with_their_codes(language, name, said, capsys):
    book = [cell for cell in cells(True, language) if "plt.show" not in cell]
    comparison, names = next(cell for cell in book if ".training" in cell), {}
    exec("\n".join(book[: book.index(comparison)]), names)
    Student(names[name]).click(4.3, 5)
    capsys.readouterr()
    exec(comparison, names)
    assert capsys.readouterr().out == said


@pytest.mark.parametrize("solved", [True, False])
def test_both_languages_have_the_same_code_but_for_names_and_words(solved):
    """So the mistakes below meet the same checks in English, and the gaps are the same."""

    def shape(language):
        source = re.sub(r'f"[^"]*"', '""', "\n".join(cells(solved, language)))
        nodes = list(ast.walk(ast.parse(source)))
        values = [node.value for node in nodes if isinstance(node, ast.Constant)]
        return list(map(type, nodes)), [each for each in values if not isinstance(each, str)]

    assert shape("en") == shape("es")


@pytest.mark.parametrize(("right", "wrong", "hint"), MISTAKES, ids=[each[2] for each in MISTAKES])
def test_a_check_names_the_mistake(right, wrong, hint):
    source = "\n".join(cell for cell in cells(solved=True) if "plt.show" not in cell)
    assert source.count(right) == 1
    with pytest.raises(AssertionError, match=hint):
        exec(source.replace(right, wrong), {})


def test_the_students_copy_has_gaps_for_the_solutions():
    source = "\n".join(cells(solved=False))
    assert not [right for right, *_ in MISTAKES if right in source]
    with pytest.raises(NotImplementedError, match=str(course.say("course-gap"))):
        exec(source, {})


def test_the_lesson_hands_out_both():
    tab = Tab("leccion")
    assert tab.do("notebook").data["file"]["name"] == str(course.say("course-file", solved=False))
    assert tab.do("notebook", solved=True).data["file"]["text"] == course.file(True)[1]
