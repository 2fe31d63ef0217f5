"""Every page's program, run in one clean process, prints the figures that the page shows."""

import html
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from app.code import data, parts
from app.code.program import Program
from app.common.numbers import accuracy, decimal
from app.lesson.scene import Scene
from app.lesson.script import SCENES
from app.lesson.stage import stage
from app.live.link import Drawing, Link
from app.plane.moves import automatic
from app.plane.points import PointSet
from tests.app.tabs import Tab, new_site
from tests.lesson.playing import at_step, finished

ROOT = Path(__file__).parents[2]
SCORES = "Entrenamiento|Validación"
HOSTILE = ("coding: rot13\n\"'\\", "<b>x</b>\r\nraise SystemExit")
# By scene: the step to check, and the printed figures that it shows.
SCENE_STEPS = {
    "a-ojo": (0, ""),
    "umbral": ("a-mano", ""),
    "arbol": (0, ""),
    "puntos-nuevos": ("entrega", "Validación"),
    "profundidad": ("hoja", SCORES),
    "varianza": (-1, ""),
    "bagging": ("cien", ""),
    "fuera-de-bolsa": ("nuevos", "Fuera de bolsa|Validación"),
    "pasajero": ("unidad", ""),
    "bosque": ("cien", ""),
    "regresion": ("minimo", "MSE"),
    "boosting": ("primero", "MSE con él"),
    "tasa": ("ajusta", "MSE con los nuevos"),
    "softmax": ("cajas", "MSE con los nuevos"),
    "pliegues": ("abre", "Validación|Prueba"),
    "importancia": ("rifa", ""),
    "resumen": (0, "Validación"),
}


def screens():
    """Each state's name, its tab, and which of the printed figures it shows."""
    site = new_site()
    tab = Tab(site=site).set(new_points=True).do("cut", node=0, axis=0, position=3.6)
    yield "plano by hand", tab.do("cut", node=2, axis=1, position=4.0), SCORES
    yield "plano aiming", tab.do("aim", node=4, axis=0, position=6.0), f"{SCORES}|Ganancia"
    yield "plano grown", tab.do("restart").set(criterion="entropy").do("grow"), SCORES
    yield "plano replayed", tab.do("replay", value=3), SCORES
    yield "plano forest", tab.set(trees=25).do("resample"), SCORES
    yield "sobreajuste", tab.go("sobreajuste").set(guess="more", depth=6, leaf=3), SCORES
    yield "sobreajuste resampled", tab.do("resample"), SCORES
    tab.go("bosque").set(guess="more", trees=30, depth=4)
    yield "bosque", tab, "Validación|Fuera de bolsa"
    yield "bosque member", tab.set(voting="hard", member=2), "Fuera de bolsa"
    yield "wave", tab.go("boosting").set(rounds=12, new_points=True), "MSE|MSE con los nuevos"
    yield "wave by hand", tab.set(by_hand=True), "MSE|MSE con él"
    yield "wave with no trees", tab.set(rounds=0), "MSE|MSE con él"
    tab.set(view="plane", plane_rounds=7, leaves="mean", plane_new_points=True)
    yield "boosting plane", tab, SCORES
    yield "tablas 2", tab.go("tablas").set(step=2, guess_class=0, depth=3), ""
    yield "tablas 3", tab.set(step=3, guess_depth=0, depth_stop=4), SCORES
    yield "tablas 4", tab.set(step=4, guess_dispute=0), "Solo|Juntos"
    tab.set(step=0).do("bench_run")
    yield "bench", tab, "Validación"
    yield (
        "bench on numbers",
        tab.do("choose_points", key="hormigon").set(step=0).do("bench_run"),
        "Validación",
    )
    # A small table of one's own, on which the ensembles are quick.
    dots = tuple((7 * n % 97, 31 * n % 89, int(7 * n % 97 + n % 30 > 60)) for n in range(40))
    tab = Tab("tablas", Link(data="dibujo", drawing=Drawing(dots)), site=site)
    yield "own 4 roots", tab.set(step=4, part="roots"), ""
    yield "own 5", tab.set(step=5, guess_decline=0, trees_stop=3, seed=2), "Bosque|Boosting"
    tab.set(step=6, guess_gap=0).do("pick", value="histogram").set(threshold=30).do("open_test")
    yield "own 6", tab, "Validación|Prueba"
    yield "own 7", tab.set(step=7), ""


def scene_screens():
    for name, (key, figures) in SCENE_STEPS.items():
        play = finished(name)
        keys = [each.step.key for each in play.reached]
        index = keys.index(key) if isinstance(key, str) else key % len(keys)
        play = at_step(play, index, 0, *play.reached[index].tries)
        shown = stage(play).context["scene_picture"] + str(getattr(play.current.step, "then", ""))
        yield f"scene {name}", play.scene.program(play.moment), str(shown), figures


def hostile_program():
    X, y = np.array([[0.0, 0], [1, 1]]), np.array([0, 1])
    points = PointSet("own", HOSTILE, HOSTILE, np.array([[-1, 2.0]] * 2), X, y, X[:0], y[:0])
    return Program(data.of_points(points), parts.by_hand(automatic(points, "gini")), "tree", points)


@pytest.fixture(scope="module")
def runs():
    cases = [
        (name, tab.page.program(), json.dumps(tab.data, ensure_ascii=False), figures)
        for name, tab, figures in screens()
    ]
    cases += [*scene_screens(), ("hostile", hostile_program(), "100,0\xa0%", "")]
    # scikit-learn's go first, to show that they need nothing of ours. They run as notebooks.
    sources = {}
    for name, program, *_ in cases:
        cells = json.loads(program.file("sklearn", "ipynb")[1])["cells"]
        code = (cell["source"] for cell in cells if cell["cell_type"] == "code")
        sources[f"sklearn {name}"] = "\n".join(code)
    sources |= {name: program.file("ensembles", "py")[1] for name, program, *_ in cases}
    child = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("child.py")],
        input=json.dumps(sources),
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        check=True,
    )
    results = json.loads(child.stdout)
    return [
        (name, shown, figures, results[name], results[f"sklearn {name}"])
        for name, _, shown, figures in cases
    ]


def test_programs_run_and_print_the_figures_on_screen(runs):
    faults = []
    for name, shown, figures, ours, theirs in runs:
        for result in ours, theirs:
            if "Traceback" in result["printed"] or not result["printed"]:
                faults.append((name, result["printed"][-400:]))
        assert (theirs["loaded"], "app" in ours["loaded"]) == ([], False)
        for label in filter(None, figures.split("|")):
            values = re.findall(rf"^{label}: (\S+)$", ours["printed"], re.MULTILINE) or ["9"]
            for value in map(float, values):
                written = accuracy(value), decimal(value), decimal(value, 4)
                if not any(each in shown for each in written):
                    faults.append((name, label, value))
    assert not faults, "\n".join(map(str, faults))


def test_every_scene_with_a_program_is_run():
    assert {name for name, kind in SCENES.items() if kind.program is not Scene.program} == set(
        SCENE_STEPS
    )


def test_names_stay_text(runs):
    assert runs[-1][3]["printed"] == "Entrenamiento: 1.0\n"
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
    assert any("empatan" in line for line in before)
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
    assert "ningún modelo" in tab.page.notice
