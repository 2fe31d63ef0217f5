"""Every page outside the lesson and the room is sound on two small phones and a laptop.

With SHOTS set to a folder, each screen is saved there too, to be looked at.
"""

import os
from pathlib import Path

import pytest

from corta_el_plano.plane.datasets import DATA
from corta_el_plano.teaching.homework.assignment import Assignment
from corta_el_plano.teaching.homework.work import Homework
from tests.app.teaching.homework.doing import file_of, meet_challenges, work_of
from tests.app.teaching.homework.test_marking import zipped
from tests.browser.layout import SIZES, faults
from tests.browser.test_layouts import computed, crowded_table
from tests.browser.test_own_data import accept, upload

WITH_CODE = (*SIZES, (1280, 800))  # about the narrowest with the code beside the page


class Tour:
    """One tab, which gathers the faults of each screen that it is asked to check."""

    def __init__(self, student, name):
        self.student, self.page, self.name = student, student.page, name
        self.press, self.choose = student.press, student.choose
        self.found, self.screens = [], 0

    def check(self, sizes=SIZES):
        self.student.settled()
        computed(self.student)
        self.screens += 1
        shown = tuple(self.page.viewport_size.values())
        for width, height in sorted(sizes, key=lambda size: size != shown):
            if (width, height) != shown:
                self.page.set_viewport_size({"width": width, "height": height})
                self.student.settled()
            screen = f"{width}x{height}-{self.name}-{self.screens:02}"
            self.found += [f"{screen}: {fault}" for fault in faults(self.page)]
            if folder := os.environ.get("SHOTS"):
                self.page.screenshot(path=Path(folder) / f"{screen}.png", full_page=width < 1000)

    def check_with_code(self):
        self.check()
        self.press("Ver el código")
        self.check(WITH_CODE)
        self.press("Cerrar el código")

    def unfold(self):
        self.page.locator("main details, dialog[open] details").evaluate_all(
            "(all) => all.forEach((details) => (details.open = true))"
        )

    def assert_sound(self):
        assert not self.found, "\n".join(self.found)


@pytest.fixture
def tour(visit, request):
    name = request.node.name.removeprefix("test_").strip("]").replace("[", "-")
    return lambda page: Tour(visit(f"?pagina={page}", phone=True, size=SIZES[0]), name)


def test_plane(tour):
    tab = tour("plano")
    tab.check()
    tab.press("Cortar aquí", "Curva de ganancia")
    tab.check([*SIZES, (850, 768), (1024, 768), (1100, 768)])
    tab.press("Curva de ganancia", "Árbol automático", "Puntos nuevos")
    tab.check_with_code()
    tab.press("Bosque")
    tab.unfold()
    tab.check_with_code()
    tab.press("Ver el código")
    tab.choose("Por dentro")
    tab.check()
    tab.assert_sound()


@pytest.mark.parametrize("page", ["sobreajuste", "bosque"])
def test_models(tour, page):
    tab = tour(page)
    tab.check()
    tab.press("Menos", "Punto siguiente", "Árbol 2" if page == "bosque" else "Remuestrear")
    tab.unfold()
    tab.check_with_code()
    tab.assert_sound()


def test_boosting(tour):
    tab = tour("boosting")
    for half in ("Regresión: la onda", "Clasificación: el plano"):
        tab.choose(half)
        tab.check()
        tab.page.locator(".guess button").first.click()
        tab.student.keys("Shift+ArrowRight")
        tab.unfold()
        tab.check_with_code()
    tab.assert_sound()


@pytest.mark.parametrize("steps", [(1, 2, 3), (4,), (5, 6, 7)], ids=["123", "4", "567"])
def test_tables(tour, steps):
    tab = tour("tablas")
    for step in steps:
        tab.page.locator(f".steps [data-value='{step}']").click()
        for part in range(3 if step == 4 else 1):
            tab.press(*["Siguiente"] * bool(part))
            tab.check()
            if step == 1:
                tab.press("sexo", "Cortar aquí", "Poner mi árbol a prueba", "edad")
            else:
                tab.page.locator(".guess button").first.click()
            if step == 6:
                computed(tab.student)
                tab.choose("Árbol")
                tab.press("Abrir la prueba")
            tab.check_with_code()
    tab.assert_sound()


def test_bench(tour):
    tab = tour("tablas")
    upload(tab.student, (DATA / "pinguinos.csv").read_bytes())
    accept(tab.student)
    tab.press("Taller", "Probar")
    tab.check_with_code()
    tab.press("Siguiente", "Barajar las columnas", "Abrir la prueba")
    tab.check()
    tab.press("Siguiente")
    tab.check()
    tab.page.set_input_files("#new-rows", DATA / "pinguinos.csv")
    tab.student.sees("342 filas")
    tab.check()
    tab.assert_sound()


def test_drawing_and_dialogs(tour):
    tab = tour("dibujar")
    tab.unfold()
    tab.check()
    tab.student.go("Plano")
    tab.press("Árbol automático")
    for dialog in ("Datos", "Compartir", "Glosario", "Ampliar"):
        tab.press(dialog)
        tab.check()
        tab.student.keys("Escape")
    tab.student.keys("?")
    tab.check()
    tab.student.keys("Escape")
    upload(tab.student, crowded_table())
    tab.student.sees("120 filas")
    tab.unfold()
    tab.check()
    accept(tab.student)
    tab.press("Mejor corte")
    tab.check()
    tab.assert_sound()


def test_task(tour):
    tab = tour("tarea")
    for part in ("Adivina el color", "Reto 1: la mayor ganancia"):
        tab.page.get_by_label(part).check()
        tab.student.settled()
    tab.unfold()
    tab.check()
    link = tab.page.get_by_label("Enlace de la tarea", exact=True).input_value()
    tab.page.goto(tab.student.address.partition("?")[0] + link[link.index("?") :])
    tab.student.ready()
    tab.check()
    tab.page.get_by_label("Tu nombre y tus apellidos").fill("María de los Ángeles García Fernández")
    tab.press("Empezar")
    tab.check()
    tab.page.get_by_role("link", name="Reto 1").click()
    tab.press("Cortar aquí")
    tab.check()
    tab.assert_sound()


def test_marking(tour, tmp_path):
    names = ("Ana", "Luis", "María de los Ángeles García Fernández")
    task = Assignment("Mezcla", "", ("bolsa", "arbol", "resumen"), (0, 1))
    works = [meet_challenges(work_of(name, task, wrong_in=["bolsa"])) for name in names]
    works.append(Homework(task.id, "Ana"))
    files = [(f"{work.name}_{n}/entrega.txt", file_of(work, task)) for n, work in enumerate(works)]
    files += [("otra.txt", file_of(work_of("Eva"))), ("IMG_20260101_120000.jpg", b"photo")]
    (tmp_path / "clase.zip").write_bytes(zipped(files))
    tab = tour("tarea")
    tab.choose("Corregir entregas")
    tab.check()
    tab.page.set_input_files("#handins", tmp_path / "clase.zip")
    tab.student.sees("4 entregas corregidas")
    tab.check()
    tab.press(names[-1])
    tab.student.sees("9 regiones")
    tab.check()
    tab.assert_sound()
