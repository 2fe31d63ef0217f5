"""«Datos», «Sobreajuste» and «Bosque»."""

import re

import pytest
from playwright.sync_api import expect

from corta_el_plano.plane.datasets import shipped_points
from ensembles import best_split


def test_each_point_set_keeps_its_own_work_across_pages(visit):
    student = visit()
    student.click(5, 5)
    student.press("Datos")
    student.assert_accessible()
    student.press("Tres clases")
    student.sees("150 puntos (50 tinta, 50 coral, 50 ocre), Gini 0,667", "regiones: 1,")
    points = shipped_points("tres")
    best = best_split(points.X, points.y)
    student.choose(("Vertical", "Horizontal")[best.feature])
    below = {value for value in points.X[:, best.feature] if value <= best.threshold}
    student.slide("Posición del corte", len(below) - 1)  # one stop between each two values
    student.press("Cortar aquí")
    student.sees("¡Conseguido!")

    for page, text in (("Sobreajuste", "ocre"), ("Plano", "regiones: 2,")):
        student.go(page)
        expect(student.page).to_have_title(re.compile(page))
        student.ready()
        student.sees(text)
    student.press("Datos", "Los 44 puntos")
    student.sees("regiones: 2,", "¿x ≤ 5,0?")


def test_overfitting_shows_the_lessons_figures_after_a_guess(visit):
    student = visit("?pagina=sobreajuste")
    figures = student.page.locator("#figures")
    expect(figures).to_have_text("2 hojas entrenamiento 83,3 % validación ¿?")
    student.press("Menos")
    student.sees("¡Acertaste!")
    for depth, text in {
        1: "2 hojas entrenamiento 83,3 % validación 78,0 %",
        3: "6 hojas entrenamiento 88,7 % validación 88,7 %",
        10: "20 hojas entrenamiento 100,0 % validación 85,3 %",
    }.items():
        student.slide("Profundidad máxima", depth)
        expect(figures).to_have_text(text)
        assert student.layers("Scatter", "curvas")[0]["x"] == [depth, depth]
    assert len(student.layers("Quad")[0]["left"]) == 20

    student.click(*shipped_points("lunas").X[0])
    student.sees("Punto 1")
    expect(student.page.locator("#path")).to_contain_text("predice ■ coral")
    student.slide("Hoja mínima", 20)
    student.sees("puntos por hoja")
    assert len(student.layers("Quad")[0]["left"]) < 8
    student.press("Remuestrear")
    student.sees(re.compile(r"5 árboles.* discrepan en el \d+,\d\s%"))
    frontiers = student.layers("Segment")[0]
    student.press("Otras muestras")
    assert student.layers("Segment")[0] != frontiers
    student.assert_accessible()
    shown = figures.inner_text()
    student.reload()
    assert figures.inner_text() == shown


def test_the_forest_is_seen_tree_by_tree(visit):
    student = visit("?pagina=bosque")
    student.sees("probabilidad promediada")
    student.press("Más")
    expect(student.page.locator("#figures")).to_have_text(
        re.compile(r"entrenamiento 9[2-7],\d\s%\s+validación (8[89]|9[0-2]),\d\s%")
    )
    student.press("Árbol 2")
    left_out = student.layers("Scatter")[0]["fill_color"].count("#ffffff")
    student.sees(f"deja fuera {left_out} de 150 puntos", "1/e")
    repeated = [int(text[1:]) for text in student.layers("Text")[0]["text"]]
    assert sum(repeated) + (150 - left_out - len(repeated)) == 150

    student.press("Ver el bosque")
    student.click(*shipped_points("lunas").X[0])
    expect(student.page.locator(".ballots span")).to_have_count(200)
    student.sees(f"({student.page.locator('.ballots .outside').count()} árboles sin este punto")
    student.choose("Votos")
    student.slide("Árboles del bosque", 2)
    student.sees("proporción de votos. Hay empate")
    expect(student.region("Exactitud")).not_to_contain_text("cobertura")
    student.page.get_by_text("Más opciones").click()
    student.press("Cobertura fuera de bolsa")
    expect(student.region("Exactitud")).to_contain_text("cobertura")
    student.choose("Profundidad")
    student.sees(re.compile("(el mejor límite|empatan los límites) de profundidad"))
    student.slide("Profundidad máxima", 1)
    student.press("Árbol 1")
    assert len(student.layers("Quad")[0]["left"]) == 2
    student.assert_accessible()


@pytest.mark.parametrize("page", ["sobreajuste", "bosque"])
def test_the_pages_fit_a_phone(visit, page):
    student = visit(f"?pagina={page}", phone=True)
    student.press("Más")
    student.tap(*shipped_points("lunas").X[0])
    student.sees("Punto 1")
    student.press("Menú")
    expect(student.page.get_by_role("link", name="Plano")).to_be_visible()
    student.assert_no_sideways_scroll()
    student.assert_accessible()
