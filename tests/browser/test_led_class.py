"""A teacher and three students go through a plan, with a removal and a `kill -9` on the way."""

import re
import signal

import numpy as np
from playwright.sync_api import expect

from corta_el_plano.language.numbers import accuracy, decimal
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.scenes.bagging.scene import BaggingScene
from corta_el_plano.lesson.scenes.boosting.scene import Stumps
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.pages.boosting.wave import wave
from corta_el_plano.plane.marks import shaded
from corta_el_plano.teaching.classroom.model.plan import STOPS
from ensembles import DecisionTreeRegressor, Tree
from ensembles.regions import vote_map
from tests.benchmarks.audit import stored_room
from tests.browser.activity import shading
from tests.browser.lesson import SIZES, look
from tests.serving import Server

OUTAGE = "ERR_CONNECTION"
PLAN = ("bolsa", "bagging", "cadena")


def vote(student, given):
    student.page.locator("#typed").fill(given)
    student.press("Votar")
    student.sees("Tu voto está guardado")


def up_to_the_question(student):
    student.press("Sacar dos", "Siguiente", "Unas 40", "Siguiente", "100 veces", "Siguiente")
    for coral in (0, 2):
        student.slide("Puntos coral en la bolsa", coral)
    student.press("Siguiente")
    ink, coral = map(
        int, re.search(r"(\d) tinta y (\d) coral", student.page.inner_text("#words")).groups()
    )
    return f"{2 * ink * coral}/{(ink + coral) ** 2}", f"{min(ink, coral)}/{ink + coral}"


def tree_of(room, alias, x):
    """A student's one cut, made again on the sample that the room gave them."""
    seat = next(seat for seat in room.students if str(seat.alias) == alias)
    sample = SceneRun(BaggingScene, room.answer_of(seat, "bagging"), None).scene.points
    return Tree.single_leaf(sample.y, 2).cut(0, 0, x, sample.X, sample.y)


def download(teacher):
    teacher.press("Más")
    with teacher.page.expect_download() as started:
        teacher.press("Descargar resultados")
    teacher.keys("Escape")
    return started.value.path().read_text("utf-8-sig")


def test_a_led_class(visit):
    with Server() as server:

        def phone(query):
            return visit(query, phone=True, size=SIZES["phone"], url=server.url, tolerate=OUTAGE)

        teacher = visit("?pagina=aula", url=server.url, tolerate=OUTAGE)
        look(teacher, "lobby", fits=False)
        teacher.page.get_by_label("A tu medida").check()
        for name in PLAN:
            teacher.page.get_by_role("checkbox", name=str(STOPS[name].title)).click()
            teacher.settled()
        teacher.press("Crear aula")
        code = teacher.page.inner_text("#code")
        students = [phone(f"?aula={code}") for _ in range(3)]
        teacher.sees("3 estudiantes")
        aliases = [student.page.inner_text("#alias") for student in students]
        look(teacher, "entrance")

        private = phone("?pagina=docente")
        teacher.press("Vista privada")
        teacher.page.get_by_label("Número en el teléfono").fill(private.page.inner_text("#number"))
        teacher.press("Vincular")
        look(teacher, "pairing")
        teacher.keys("Escape")
        teacher.button("Empezar").dblclick(delay=120)
        teacher.sees(str(SCENES["bolsa"].title), "0 de 3 han empezado")

        # A double vote.
        [(right, wrong)] = {up_to_the_question(student) for student in students}
        look(teacher, "working")
        teacher.keys("PageDown")
        for student, given in zip(students, (right, wrong, wrong), strict=True):
            vote(student, given)
        teacher.sees("3 de 3 han respondido")
        look(teacher, "question")
        private.sees("El error más común", "color escaso")
        look(private, "private", fits=False)
        private.assert_accessible()
        private.press("Hablarlo y votar otra vez")
        for student, given in zip(students, (right, right, wrong), strict=True):
            student.sees("Segundo voto")
            vote(student, given)
        look(students[0], "voted")
        teacher.keys("ArrowRight")
        expect(teacher.page.locator(".votes b")).to_have_text(["1", "2", "2", "1"])
        students[1].sees("Eso es")
        look(teacher, "revealed")
        teacher.assert_accessible()
        teacher.keys("ArrowRight", "ArrowRight")
        look(teacher, "closing")

        # The class forest, without a student who wandered off and was removed.
        students[0].go("Plano")
        students[0].reload()
        students[0].sees("sigues en el aula")
        look(students[0], "wandering", fits=False)
        teacher.keys("ArrowRight")
        places = (3.6, 5.0, 6.2)
        for student, x in zip(students, places, strict=True):
            student.sees("Te tocó esta muestra")
            student.page.wait_for_selector("#plot-plano > *")
            look(student, "sample")
            student.tap(x, 5)
        private.press(f"Quitar a {aliases[2]}")
        students[2].sees("te ha quitado del aula")
        while "han entregado" not in teacher.page.inner_text("#attendance"):
            teacher.press("Siguiente")
        expect(teacher.page.locator("main")).not_to_contain_text("%")
        teacher.press("Revelar")
        room = stored_room(server, code)
        trees = [tree_of(room, *pair) for pair in zip(aliases[:2], places, strict=False)]
        votes = sum(tree.predict(POINTS.X_new) for tree in trees)
        teacher.sees(accuracy(np.mean((votes == 2) == POINTS.y_new)))
        assert shading(teacher) == shaded(vote_map(trees, POINTS.bounds, 200) / 2).ravel().tolist()
        with teacher.page.expect_download() as started:
            teacher.press("Guardar la imagen")
        assert started.value.path().read_bytes().startswith(b"\x89PNG")
        look(teacher, "forest")

        # The class boosts.
        teacher.press("Más", "3. La cadena de la clase Boosting")
        for student, cut in zip(students, (62, 20), strict=False):
            student.sees("Tocón 1")
            student.slide("Corte", cut)
            student.press("Proponer")
        teacher.sees("2 de 2 han propuesto")
        teacher.keys("ArrowRight")
        look(teacher, "proposals")
        teacher.keys("ArrowRight")
        side = (wave().x > wave().gaps[Stumps(cut=62).gap]).astype(float)[:, None]
        heights = DecisionTreeRegressor(max_depth=1).fit(side, wave().y).predict(side)
        error = decimal(np.mean((wave().y - heights) ** 2))
        teacher.sees(f"el error de la clase es {error}")
        students[0].sees("¡Tu tocón ha entrado", f"{error} MSE")
        look(students[0], "stump")
        students[0].assert_accessible()

        # Every phone is closed, and the server is killed.
        board, results = teacher.page.inner_text("main"), download(teacher)
        for visitor in (*students, private):
            visitor.page.goto("about:blank")
        server.stop(signal.SIGKILL)
        teacher.sees("Se perdió la conexión")
        server.start()
        teacher.reload()
        teacher.sees("el error de la clase")
        assert (teacher.page.inner_text("main"), download(teacher)) == (board, results)
        assert [row.partition(";")[0] for row in results.splitlines()[1:]] == aliases[:2]

        teacher.press("Más", "Cerrar el aula", "Sí, cerrarla")
        students[1].page.goto(f"{server.url}?aula={code}")
        students[1].sees("El aula ha terminado", aliases[1], "al primer intento")
        look(students[1], "summary", fits=False)
        look(teacher, "past", fits=False)
        assert "Traceback" not in server.output
