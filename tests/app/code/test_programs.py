"""Every program, run in a clean process, prints figures that are on screen, and no others."""

import ast
import html
import json
import os
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import numpy as np
import pytest

from corta_el_plano.code import data, parts
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import NAMES, comment, name
from corta_el_plano.language.numbers import accuracy, decimal, percent, significant
from corta_el_plano.lesson.engine.scene import Scene
from corta_el_plano.lesson.scenes.passenger import model as passenger
from corta_el_plano.lesson.scenes.passenger.program import of_passenger
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.pages.tables.model import budget, voting
from corta_el_plano.plane.moves import automatic
from corta_el_plano.plane.points import PointSet
from tests.app.code import screens
from tests.app.code.labels import of_code, of_page, of_scene
from tests.app.tabs import Tab

ROOT = Path(__file__).parents[3]
HOSTILE = ("coding: rot13\n\"'\\", "<b>x</b>\r\nraise SystemExit")
# By their labels, the figures that the screen writes with fewer digits than usual.
SHORT = [
    (of_scene("variance", "changed", "disagree") + of_scene("importance", "share"), percent),
    (of_scene("probabilities", "chance") + of_scene("passenger", "chance"), percent),
    (of_scene("gain", "gain") + of_scene("regression", "leaf-error"), partial(decimal, places=2)),
    (of_page("tables", "prediction"), partial(decimal, places=1)),
    (of_code("predicts") + of_scene("threshold", "threshold"), significant),
    (of_scene("importance", "drop"), partial(decimal, places=0)),
]
ROOTS = of_page("tables", "roots") + of_scene("forest", "roots")
WITHOUT_FIGURES = {"a-ojo", "arbol"}


def hostile_program():
    X, y = np.array([[0.0, 0], [1, 1]]), np.array([0, 1])
    points = PointSet("own", HOSTILE, HOSTILE, np.array([[-1, 2.0]] * 2), X, y, X[:0], y[:0])
    body = parts.by_hand(automatic(points, "gini"), new=False)
    return Program(data.of_points(points), body, "tree", points)


def as_notebook(program):
    """With five trees at most: scikit-learn is slow at each, and its figures are not compared."""
    cells = json.loads(program.file("sklearn", "ipynb")[1])["cells"]
    source = "\n".join(cell["source"] for cell in cells if cell["cell_type"] == "code")
    if "oob_score" in source:  # with five, some points would have no judge
        return source
    return re.sub(r"n_estimators=\d{2,}", "n_estimators=5", source)


@pytest.fixture(scope="module")
def runs():
    """Each screen, with what its program did with `ensembles` and with scikit-learn."""
    with pytest.MonkeyPatch.context() as patch:
        # «Tablas» as on a table too large for many trees: it is the fits that take the time.
        patch.setattr(budget, "_TASK", 150)
        patch.setattr(voting, "SEEDS", range(3))
        cases = [*screens.of_pages(), *screens.of_scenes()]
    cases.append(screens.Screen("hostile", hostile_program(), "0"))
    theirs = [as_notebook(case.program) for case in cases]
    ours = [case.program.file("ensembles", "py")[1] for case in cases]
    # scikit-learn's go first, to show that they need nothing of ours.
    sources = list(dict.fromkeys(theirs + ours))
    child = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("child.py")],
        input=json.dumps(sources),
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        check=True,
    )
    results = dict(zip(sources, json.loads(child.stdout), strict=True))
    return [(case, results[a], results[b]) for case, a, b in zip(cases, ours, theirs, strict=True)]


def figures(result):
    """The lines that end in «label: number». A tree written as text has none."""
    return re.findall(r"^([^|\n]+): (-?\d[\d.e-]*|nan)$", result["printed"], re.MULTILINE)


def is_on_screen(label, printed, words):
    value = float(printed)
    short = [write(value) for labels, write in SHORT if re.fullmatch("|".join(labels), label)]
    forms = [printed] if printed.isdigit() else short
    forms = forms or [accuracy(value), decimal(value), decimal(value, 4)]
    root = re.fullmatch("|".join(ROOTS), label)
    column = rf"{root[root.lastindex]}\W+" if root else ""
    return any(re.search(rf"{column}(?<![\d,]){each}(?!,?\d)", words) for each in forms)


def test_programs_run_with_their_library_alone(runs):
    for screen, ours, theirs in runs:
        for result in ours, theirs:
            assert "Traceback" not in result["printed"], (screen.name, result["printed"][-600:])
            assert result["printed"] or parts.PENDING in screen.program.parts, screen.name
        assert (theirs["loaded"], "corta_el_plano" in ours["loaded"]) == ([], False)


def test_every_figure_printed_is_on_screen(runs):
    """So none gives away what a step still hides."""
    assert not [
        (screen.name, *figure)
        for screen, ours, _ in runs
        for figure in figures(ours)
        if not is_on_screen(*figure, screen.words)
    ]


def test_the_figures_that_matter_are_printed(runs):
    for screen, ours, theirs in runs:
        for start in screen.labels:
            for result in ours, theirs:
                assert any(re.match(start, label) for label, _ in figures(result)), screen.name
    measured = {screen.name.split()[0] for screen, ours, _ in runs if figures(ours)}
    with_program = {name for name, scene in SCENES.items() if scene.program is not Scene.program}
    assert with_program - measured == WITHOUT_FIGURES


def test_every_name_in_a_program_comes_from_the_catalog(runs):
    """But for single letters. A numbered tree is named after its number."""
    defined = set()
    for screen, *_ in runs:
        for library in "ensembles", "sklearn":
            _imports, _data, *body = screen.program.cells(library, whole=False)
            defined |= set(map(name, screen.program.data.values))
            for node in ast.walk(ast.parse("\n".join(body))):
                if isinstance(getattr(node, "ctx", None), ast.Store) and isinstance(node, ast.Name):
                    defined.add(node.id)
                elif isinstance(node, ast.FunctionDef):
                    defined |= {node.name, *(each.arg for each in node.args.args)}
    words = {re.sub(r"_\d+$", "", each) for each in defined if len(each) > 1}
    assert words <= set(map(name, NAMES.parts))


@pytest.mark.parametrize("rewrite", passenger.REWRITES)
def test_the_passengers_program_grows_the_tree_on_screen(rewrite):
    exec(of_passenger(rewrite).file("ensembles", "py")[1], names := {})
    assert names[name("model")].tree_ == passenger.grown(rewrite)[0]


def test_names_stay_text(runs):
    assert runs[-1][1]["printed"] == f"{parts.LABELS['errors']} 0\n"
    for view in "ensembles", "inside":
        assert "<b>" not in hostile_program().html(view, 0)


def lines_of(tab):
    return [
        html.unescape(re.sub("<.*?>", "", each))
        for each in re.findall("<code>(.*?)</code>", tab.data["code"])
    ]


def test_a_control_changes_one_line_and_a_closed_panel_costs_nothing(monkeypatch):
    tab = Tab("sobreajuste").do("show_code", view="sklearn")
    before = lines_of(tab)
    assert "from sklearn.tree import DecisionTreeClassifier" in before
    assert comment(parts.say("in-sklearn")["ties"]) in "\n".join(before)
    assert set(lines_of(tab.set(depth=7))) - set(before) == {"    max_depth=7,"}

    asked = []
    monkeypatch.setattr(type(tab.page), "program", lambda _page: asked.append(1))
    tab.do("show_code", view=None).set(depth=3)
    assert not asked
    assert not [key for key in tab.data if key.startswith("code")]


def test_a_page_with_no_model_has_no_button_and_no_file():
    tab = (
        Tab("dibujar")
        .do("show_code", view="ensembles")
        .do("code_file", library="sklearn", kind="py")
    )
    assert "code-open" not in tab.html
    assert "file" not in tab.data
    assert tab.page.notice.id == "no-program"
