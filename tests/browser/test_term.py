"""A term: a list from Excel, three classes at three addresses, two tasks, and the gradebook."""

import io
import signal
from datetime import date, timedelta

from openpyxl import load_workbook
from playwright.sync_api import expect

from corta_el_plano.lesson.script import SCENES
from corta_el_plano.teaching.homework.assignment import Assignment
from tests.app.teaching.homework.doing import file_of, work_of
from tests.browser.lesson import SIZES, look
from tests.browser.test_led_class import OUTAGE, up_to_the_question, vote
from tests.serving import Server

EXCEL = """Colegio San Ignacio;;;
N.º;Apellidos;Nombre;Código
1;Quispe Mamani;Ana;00731
2;Núñez Ibáñez;Raúl;00732
3;Sosa Peña;Luz;00733
""".replace("\n", "\r\n").encode("cp1252")
BY_FILES = Assignment("En casa", scenes=("bolsa", "ganancia"))


def as_file(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": content}


def say_who(student, typed):
    student.page.locator("#who input").fill(typed)
    student.press("Entrar")


class Day:
    """The server's address is another each day, so no browser remembers anything."""

    def __init__(self, visit, server, number):
        self._visit, self.url = visit, f"http://dia{number}.localhost:{server.port}/"
        self.teacher = visit("?pagina=curso" + server.key, url=self.url, tolerate=OUTAGE)
        if number > 1:
            self.teacher.press("Estadística 2.º B")

    def phone(self, query, typed):
        phone = self._visit(query, phone=True, size=SIZES["phone"], url=self.url, tolerate=OUTAGE)
        say_who(phone, typed)
        return phone

    def start_class(self, name):
        teacher = self.teacher
        teacher.press("Clases")
        teacher.page.get_by_label("Nombre de la clase").first.fill(name)
        teacher.press("Crear clase")
        teacher.page.get_by_role("link", name="Dar la clase").click()
        self.room = f"?aula={teacher.page.inner_text('#code')}"

    def ask_about_the_bag(self):
        self.teacher.press("Más")
        self.teacher.page.locator("#go-bolsa").click()
        self.teacher.press("Siguiente")

    def end_class(self):
        self.teacher.press("Más", "Cerrar el aula", "Sí, cerrarla")
        self.teacher.page.get_by_role("link", name="Ir al curso").first.click()
        self.teacher.settled()


def answers(student, right):
    vote(student, up_to_the_question(student)[not right])


def test_a_term(visit):
    with Server() as server:
        day = Day(visit, server, 1)
        teacher = day.teacher
        look(teacher, "course-none")
        teacher.page.get_by_label("Nombre del curso").fill("Estadística 2.º B")
        teacher.press("Crear curso")
        teacher.page.locator("#list-file").set_input_files(as_file("lista.csv", EXCEL))
        teacher.sees("Se han encontrado 3 nombres")
        look(teacher, "course-preview", fits=False)
        teacher.press("Añadir 3 a la lista")

        # Everyone claims their place. Luz comes late, and copies the answer from the board.
        day.start_class("Lunes")
        ana, raul = day.phone(day.room, "731"), day.phone(day.room, "00732")
        ana.page.get_by_text("Tu código personal").click()
        anas_code = ana.page.inner_text("#own-code .code")
        aliases = [each.page.inner_text("#alias") for each in (ana, raul)]
        look(ana, "course-claimed", fits=False)
        day.ask_about_the_bag()
        answers(ana, right=True)
        answers(raul, right=False)
        teacher.press("Revelar")
        luz = day.phone(day.room, "733")
        right = up_to_the_question(luz)[0]
        luz.page.locator("#typed").fill(right)
        luz.press("Comprobar")
        day.end_class()

        # The teacher lets two in with one tap. Luz is absent, and the server is killed.
        for each in (teacher, ana, raul, luz):
            each.page.close()
        day = Day(visit, server.restart(), 2)
        day.start_class("Martes")
        ana, raul = day.phone(day.room, "731"), day.phone(day.room, "732")
        day.teacher.sees("2 por admitir")
        look(ana, "course-waiting")
        private = visit(
            f"?pagina=docente&sala={day.room[6:]}{server.key}", True, None, day.url, OUTAGE
        )
        private.press("Destapar")
        look(private, "course-private", fits=False)
        private.press("Admitir a 2")
        day.ask_about_the_bag()
        answers(ana, right=False)
        server.stop(signal.SIGKILL)
        server.start()
        for each in (day.teacher, ana, raul):
            expect(each.page.locator("html")).to_have_attribute("data-ready", "")
        answers(raul, right=True)
        assert [each.page.inner_text("#alias") for each in (ana, raul)] == aliases
        assert "Quispe" not in day.teacher.page.content() + ana.page.content()

        # Ana changes phones in the middle of the scene.
        day = Day(visit, server, 3)
        teacher = day.teacher
        day.start_class("Viernes")
        day.ask_about_the_bag()
        right = up_to_the_question(day.phone(day.room, anas_code))[0]
        vote(ana := day.phone(day.room, anas_code.lower()), right)
        day.end_class()
        look(teacher, "course-classes", fits=False)

        # One task on the server.
        teacher.press("Tareas")
        teacher.page.get_by_role("link", name="Preparar una").click()
        teacher.page.get_by_label(str(SCENES["bolsa"].title)).check()
        teacher.page.get_by_label("Título", exact=True).fill("En línea")
        expect(teacher.page.locator("#pack")).to_have_attribute("data-title", "En línea")
        teacher.page.get_by_role("link", name="Añadirla a un curso").click()
        teacher.press("Estadística 2.º B")
        teacher.page.get_by_label("Último día").fill(str(date.today() + timedelta(2)))
        teacher.press("Añadir al curso")
        ana.page.get_by_role("link", name="Mi curso").click()
        ana.sees("Sin empezar")
        look(ana, "course-home", fits=False)
        ana.page.get_by_role("link", name="En línea").click()
        ana.press("Ir a la primera parte")
        right = up_to_the_question(ana)[0]
        ana.reload()
        ana.page.locator("#typed").fill(right)
        ana.press("Comprobar")
        teacher.page.get_by_label("Último día").fill(str(date.today() - timedelta(2)))
        teacher.sees("plazo terminado")

        # One by files. Raúl misses one scene of two, and Luz misspells her name.
        works = [work_of("raul nuñez", BY_FILES, ["bolsa"]), work_of("Lus Soza", BY_FILES)]
        files = [as_file(f"{at}.txt", file_of(work, BY_FILES)) for at, work in enumerate(works)]
        teacher.page.locator("#handins").set_input_files(files)
        teacher.press("Añadir la tarea")
        look(teacher, "course-tasks", fits=False)
        teacher.assert_accessible()
        teacher.page.get_by_label("¿De quién es?").select_option(index=1)
        teacher.press("Asignar", "Notas")

        teacher.page.get_by_label("Nota máxima").fill("20")
        teacher.page.locator("#gradebook tr:nth-child(3) td button").first.click()
        teacher.page.get_by_label("Poner otra nota").fill("12,5")
        teacher.press("Guardar")
        look(teacher, "course-work", fits=False)
        teacher.press("Cerrar")
        expect(teacher.page.locator("#gradebook .total").last).to_have_text("6,5")
        look(teacher, "course-grades", fits=False)
        teacher.assert_accessible()
        with teacher.page.expect_download() as started:
            teacher.button("Descargar para Excel").click()
        header, *rows = load_workbook(io.BytesIO(started.value.path().read_bytes())).active.values

    assert header[:7] == ("Código", "Nombre", "Lunes", "Martes", "Viernes", "En línea", "En casa")
    expected = {
        ("00731", "Quispe Mamani Ana"): ([20, 0, 20, 20, 0], [1, 1, 1]),
        ("00732", "Núñez Ibáñez Raúl"): ([0, 20, 0, 0, 10], [1, 1, 0]),
        ("00733", "Sosa Peña Luz"): ([12.5, 0, 0, 0, 20], [1, 0, 0]),
    }
    assert rows == [
        (*who, *grades, sum(grades) / 5, sum(came), *came)
        for who, (grades, came) in expected.items()
    ]
