"""«Tablas», step by step, with the lesson's figures read from the screen."""

import io
import re

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from corta_el_plano.plane.datasets import DATA
from tests.app.sheets import workbook
from tests.browser.test_own_data import accept, download, upload

TABLES = "?pagina=tablas"
WORK = 120_000  # milliseconds; only a failing check waits for all of them


def computed(student):
    expect(student.page.get_by_role("progressbar")).to_have_count(0, timeout=WORK)
    student.settled()


def guess(student, step, answer):
    student.press(step, answer)
    computed(student)


def shows(student, region, *texts):
    for text in texts:
        expect(student.region(region)).to_contain_text(text)


def figure(student, region, label):
    text = student.region(region).inner_text()
    return float(re.search(rf"{label}\s+(\d+,\d+)", text)[1].replace(",", "."))


def test_one_tree(visit):
    student = visit(TABLES)
    page = student.page
    guess(student, "Siguiente", "murió")
    shows(student, "Persona inventada", "340 de 403")
    age = page.get_by_role("textbox", name="edad")
    age.fill("niño")
    age.press("Enter")
    student.sees("Escribe un número")
    age.fill("4,5")
    age.press("Enter")
    shows(student, "Persona inventada", "«sobrevivió»", "17 de 30")
    page.get_by_role("combobox", name="sexo").select_option("mujer")
    shows(student, "Persona inventada", "¿es hombre? no", "52 de 102")
    student.reload()
    shows(student, "Persona inventada", "52 de 102")

    guess(student, "Siguiente", "De 3 a 6")
    shows(student, "Adivina", "¡Acertaste!", "98,2 %")
    shows(student, "Exactitud según la profundidad", "entrenamiento 84,3 %", "validación 81,9 %")
    student.slide("Profundidad máxima", 0)
    shows(student, "Exactitud según la profundidad", "entrenamiento 79,2 %", "validación 79,2 %")
    student.slide("Mínimo de personas por hoja", 5)
    shows(
        student, "Exactitud según la hoja más pequeña", "entrenamiento 82,8 %", "validación 80,4 %"
    )


def test_many_trees(visit):
    student = visit(TABLES)
    guess(student, "Paso 4: Votar", "El 25 % o más")
    shows(student, "Adivina", "¡Acertaste!", "37,1 %")
    shows(student, "Los cinco árboles", "316 filas distintas", "308 filas distintas")
    guess(student, "Siguiente", "En el bosque aleatorio")
    shows(student, "Adivina", "¡Acertaste!")
    shows(student, "Bagging", "«sexo»: 100 de 100")
    guess(student, "Siguiente", "En cada corte")
    student.choose("Un voto por árbol")
    shows(student, "Exactitud según el sorteo", "Con un voto por árbol")

    guess(student, "Siguiente", "El boosting")
    assert 78.7 <= figure(student, "Controles", "bosque") <= 81.9
    for stop, accuracy in ((0, "61,7 %"), (1, "63,6 %"), (3, "82,2 %")):
        student.slide("Árboles", stop)
        shows(student, "Controles", f"boosting {accuracy}")


def test_choosing_and_explaining(visit):
    student = visit(TABLES)
    guess(student, "Paso 6: Elegir", "Menos de lo que varía entre pliegues")
    shows(student, "Comparación", "Árbol 81,9 % ± 2,0", "histogramas 82,0 % ± 2,0")
    student.press("Abrir la prueba")
    student.sees("Antes de abrir la prueba, elige un modelo")
    student.choose("Bosque")
    student.press("Abrir la prueba")
    computed(student)
    assert 81.1 <= figure(student, "La prueba", "exactitud en la prueba") <= 84.9
    matrix = student.page.get_by_role("group", name="Matriz de confusión en la prueba")
    assert sum(map(int, matrix.get_by_role("cell").all_inner_texts())) == 223
    student.press("Fallos siguientes")
    shows(student, "Filas en las que falla", "página 2")
    expect(student.region("La prueba")).not_to_contain_text("Has cambiado")
    student.choose("Árbol")
    shows(student, "La prueba", "Cambiaste de modelo después de ver la prueba")

    guess(student, "Siguiente", "sexo")
    assert 16.3 <= figure(student, "Importancia por permutación", r"sexo\s+± \S+") <= 22.1
    student.press("Por delante de alguna real")
    computed(student)
    assert figure(student, "Importancia Gini", r"\(al azar\)") > 5
    student.press("Columna de ruido")
    expect(student.region("Importancia Gini")).not_to_contain_text("ruido")
    student.sees("Importancia no es causa")


@pytest.mark.parametrize("phone", [True, False], ids=["phone", "laptop"])
def test_every_step_fits_and_is_accessible(visit, phone):
    student = visit(TABLES, phone=phone)

    def check():
        computed(student)
        student.assert_no_sideways_scroll()
        student.assert_accessible()

    check()
    answers = [
        "sexo",
        "murió",
        "De 3 a 6",
        "El 25 % o más",
        "En el bosque aleatorio",
        "En cada corte",
    ]
    for answer in (*answers, "El boosting", "Más que eso", "sexo"):
        expect(student.button(answer)).to_be_in_viewport()
        student.press(answer)
        if answer == "Más que eso":
            computed(student)
            student.choose("Árbol")
            student.press("Abrir la prueba")
        check()
        if student.button("Siguiente").count():
            student.press("Siguiente")
    student.sees("Importancia no es causa")


@pytest.mark.parametrize(
    ("target", "mark"), [("Especie", "exactitud en la prueba"), ("Masa (g)", "R² en la prueba")]
)
def test_from_a_raw_file_to_a_compared_and_explained_model_on_a_phone(visit, target, mark):
    student, file = visit(TABLES, phone=True, size=(390, 664)), DATA / "pinguinos.csv"
    page = student.page

    def check():
        computed(student)
        student.assert_no_sideways_scroll()

    student.press("Datos")
    page.set_input_files("#table-file", file)
    page.get_by_role("combobox", name="predecir").select_option(label=target)
    student.settled()
    student.press("Usar estos datos")
    student.press("Taller")
    student.sees(f"para predecir «{target}»")
    student.press("Probar")
    student.choose("Bosque")
    page.get_by_role("combobox", name="Árboles").select_option("10")
    student.press("Probar")
    check()
    expect(page.locator("#trial-2 b")).to_be_in_viewport()
    shows(student, "Ensayos", "1. Árbol", "2. Bosque aleatorio", "pliegue")

    student.press("Siguiente", "Barajar las columnas", "Abrir la prueba")
    check()
    shows(student, "Importancia por permutación", "es la mayor caída")
    shows(student, "La prueba", mark, "Decir siempre")
    student.assert_accessible()

    student.press("Siguiente")
    page.set_input_files("#new-rows", file)
    student.sees("342 filas predichas", "Predicción: ")
    check()
    with page.expect_download() as started:
        student.press("Descargar las predicciones")
    lines = started.value.path().read_text(encoding="utf-8").splitlines()
    assert (len(lines), lines[0].split(",")[5]) == (343, f"predicción de {target}")
    student.choose("Comparar")
    student.button("Quitar el ensayo 2").dblclick(delay=150)
    student.settled()
    expect(page.locator("#trials li")).to_have_count(1)


def test_a_second_workbook_is_corrected_and_comes_back_as_one(visit):
    student = visit("?pagina=tablas", phone=True)
    page = student.page
    upload(student, b"dato;clase\n" + b"1;bajo\n9;alto\n" * 20)
    accept(student)
    student.press("Taller", "Probar")
    student.choose("Predecir")
    rows = [("quién", "dato"), ("007", 9), ("+34", 1), ("Eva", -999)]
    upload_as = {"name": "b.xlsx", "mimeType": "text/plain", "buffer": workbook(A=rows[:2], B=rows)}
    page.set_input_files("#new-rows", upload_as)
    page.get_by_role("combobox", name="Hoja").select_option(label="B")
    page.get_by_text("Corregir una columna").tap()
    page.get_by_role("combobox", name="Columna").select_option(label="dato")
    student.settled()
    page.get_by_label("Otro valor que sea un hueco").fill("-999")
    student.keys("Enter")
    student.sees("3 filas predichas", "1 hueco")
    student.assert_no_sideways_scroll()
    student.assert_accessible()
    sheet = load_workbook(io.BytesIO(download(student, "Descargar las predicciones"))).active
    assert [row[:2] for row in sheet.values] == rows
    assert [row[2] for row in sheet.values][1:3] == ["alto", "bajo"]
