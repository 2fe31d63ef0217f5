"""A teacher and three students, through every round, a reload and a server restart."""

import csv
import json
import re

import numpy as np
from playwright.sync_api import expect

from corta_el_plano.language.numbers import percent
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.marks import shaded
from ensembles import Tree
from ensembles.regions import vote_map
from tests.browser.activity import boxes, shading
from tests.browser.lesson import look
from tests.serving import Server

POINTS = shipped_points("plano")
OUTAGE = "ERR_CONNECTION"


def alias(student):
    return student.page.locator("#alias").inner_text()


def repeats(student):
    """Read off the screen: hollow is 0, a label says how many, the rest are 1."""
    times = np.array(
        [fill != "#ffffff" for fill in student.layers("Scatter")[0]["fill_color"]], int
    )
    labels = student.layers("Text")[0]
    for x, y, text in zip(labels["x"], labels["y"], labels["text"], strict=True):
        times[POINTS.nearest(x, y)] = int(text[1:])
    return times


def cut_twice(student, x):
    student.choose("Vertical")
    student.tap(x, 5)
    student.sees("regiones: 2,")
    if "Región 1" in student.page.locator("#region-name").inner_text():
        student.press("Región siguiente")
    student.choose("Horizontal")
    student.tap(9, 4.4)
    student.sees("regiones: 3,")


def test_the_class_becomes_a_forest(visit):
    with Server() as server:
        teacher = visit("?pagina=aula", url=server.url, tolerate=OUTAGE)
        teacher.page.get_by_label("Las tres rondas").check()
        teacher.sees("Quien tenga el código verá estos 44 puntos")
        teacher.press("Crear aula")
        teacher.sees("Aún no hay dirección para los teléfonos")  # the tests listen on loopback
        code = teacher.page.locator("#code").inner_text()
        link = teacher.page.locator("#invitation-link").get_attribute("href")
        students = [visit(url=link, phone=True, tolerate=OUTAGE) for _ in range(2)]
        typist = visit("?aula=NADA", url=server.url, phone=True, tolerate=OUTAGE)
        typist.sees("No hay ningún aula")
        typist.page.get_by_label("Código del aula").fill(f" {code.lower()}")
        typist.page.get_by_role("button", name="Entrar").click()
        typist.sees("Ya estás dentro")
        typist.ready()
        students.append(typist)
        aliases = [alias(student) for student in students]
        teacher.sees("3 estudiantes", *aliases)
        teacher.assert_accessible()
        places = (3.6, 5.0, 6.2)

        teacher.press("Empezar")
        for student, x in zip(students, places, strict=True):
            student.sees("Ronda 1")
            student.tap(x, 5)
            expect(student.page.locator("main")).not_to_contain_text(re.compile("Gini|ganancia"))
        teacher.sees("3 cortes verticales")
        assert sorted(teacher.layers("Segment")[0]["x0"]) == list(places)
        teacher.press("Revelar")
        teacher.sees("x ≤ 3,6, con ganancia 0,137. Lo ha encontrado 1 de 3")
        students[1].sees("x ≤ 5,0, gana 0,066")
        teacher.assert_accessible()
        look(teacher, "first-cuts")

        teacher.press("Siguiente", "Pausar")
        typist.sees("en pausa")
        expect(typist.button("Cortar aquí")).to_be_hidden()
        teacher.press("Reanudar")
        for student, x in zip(students, places, strict=True):
            student.sees("Construye el árbol")
            cut_twice(student, x)
        teacher.sees("3 de 3 han cortado")
        teacher.press("Revelar")
        teacher.sees("Mejor en validación")
        assert len(teacher.layers("Scatter", "clase")[0]["x"]) == 3
        teacher.page.get_by_role("button", name=aliases[1]).click()
        expect(teacher.page.get_by_text("¿y ≤ 4,4?")).to_be_in_viewport()
        look(teacher, "chosen-tree")
        assert boxes(teacher) == boxes(students[1])

        teacher.press("Siguiente")
        trees, samples = [], []
        for student, x in zip(students, places, strict=True):
            student.sees("Ronda 3")
            student.settled()
            samples.append(repeats(student))
            X, y = (np.repeat(values, samples[-1], axis=0) for values in (POINTS.X, POINTS.y))
            assert len(y) == 44
            cut_twice(student, x)
            trees.append(Tree.single_leaf(y, 2).cut(0, 0, x, X, y).cut(2, 1, 4.4, X, y))
        typist.assert_accessible()
        typist.assert_no_sideways_scroll()
        typist.reload()
        typist.sees("regiones: 3,")

        server.stop()
        for visitor in (teacher, *students):
            visitor.sees("Se perdió la conexión")
        server.start()
        for student, name, sample in zip(students, aliases, samples, strict=True):
            student.ready()
            student.sees(name, "regiones: 3,")
            assert np.array_equal(repeats(student), sample)
        majority = sum(tree.predict(POINTS.X_new) for tree in trees) >= 2
        accuracy = np.mean(majority == POINTS.y_new)
        teacher.sees("3 de 3 han cortado")
        teacher.press("Revelar")
        look(teacher, "third-round")
        teacher.sees(f"el bosque acierta el {percent(accuracy, 1)}")
        teacher.settled()
        assert shading(teacher) == shaded(vote_map(trees, POINTS.bounds, 200) / 3).ravel().tolist()
        teacher.assert_accessible()

        stored = teacher.page.evaluate("localStorage.getItem('corta-el-plano/aulas')")
        assert json.loads(stored)["secrets"][0] not in teacher.page.content() + teacher.address
        expect(visit(url=teacher.address).button("Crear aula")).to_be_visible()
        teacher.press("Más")
        with teacher.page.expect_download() as started:
            teacher.press("Descargar resultados")
        rows = list(
            csv.reader(started.value.path().read_text("utf-8-sig").splitlines(), delimiter=";")
        )
        assert {row[0] for row in rows[1:]} == {*aliases, "Bosque de la clase"}
        assert float(rows[-1][-1].replace(",", ".")) == accuracy

        teacher.press("Cerrar el aula", "Sí, cerrarla")
        typist.sees("El aula ha terminado")
        assert "Traceback" not in server.output


def in_round_two(visit):
    teacher = visit("?pagina=aula")
    teacher.page.get_by_label("Las tres rondas").check()
    teacher.press("Crear aula")
    link = teacher.page.locator("#invitation-link").get_attribute("href")
    teacher.press("Empezar", "Siguiente")
    return teacher, link


def test_a_small_phone_goes_between_the_room_and_its_own_work(visit):
    _, link = in_round_two(visit)
    student = visit(url=link, phone=True, size=(360, 640))
    student.sees("Ronda 2")
    name = alias(student)
    expect(student.button("Cortar aquí")).to_be_in_viewport(ratio=0.99)

    def go_to(page, text):
        student.go(page)
        student.sees(text)
        student.ready()

    go_to("Plano", "Reto 1")
    expect(student.button("Cortar aquí")).to_be_in_viewport(ratio=0.99)
    student.tap(3.6, 5)
    go_to("Entrar en un aula", "¿Eres estudiante?")
    student.button("Entrar").click()
    student.sees(name, "regiones: 1,")
    student.page.goto(link)  # as by the QR code, which carries no work
    student.sees(name)
    go_to("Plano", "¡Conseguido!")
    student.sees("regiones: 2,")
    visit(url=f"{link}&estado=roto").sees("Ronda 2")


def test_a_screen_that_the_teacher_sends_is_not_shielded_from_a_double_tap(visit):
    teacher, link = in_round_two(visit)
    student = visit(url=link, phone=True)
    student.sees("Ronda 2")
    student.ready()
    teacher.press("Revelar")
    student.page.evaluate(
        """new MutationObserver(() => window.shielded ||= !!document.querySelector("#echo"))
            .observe(document.body, {childList: true})"""
    )
    student.page.dispatch_event("body", "pointerup")
    teacher.press("Siguiente")
    student.sees("Ronda 3")
    assert not student.page.evaluate("window.shielded")


def test_a_students_browser_is_asked_to_keep_the_ticket(visit):
    teacher = visit("?pagina=aula")
    teacher.press("Crear aula")
    student = visit("?aula=NADA", phone=True)
    student.page.add_init_script("navigator.storage.persist = () => (window.hasAsked = true)")
    for code, said in (("NADA", "No hay"), (teacher.page.locator("#code").inner_text(), "dentro")):
        student.page.goto(f"{student.address.partition('?')[0]}?aula={code}")
        student.sees(said)
        assert student.page.evaluate("Boolean(window.hasAsked)") == (code != "NADA")
