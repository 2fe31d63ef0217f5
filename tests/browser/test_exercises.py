"""A teacher's table and four questions about it: as polls, as a task, and on paper."""

import os
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.lesson import SIZES, look
from tests.browser.test_led_class import up_to_the_question
from tests.browser.test_own_data import accept, upload

MARKUP = '<img src=x onerror="document.title=1"> **¿Cuántas** {plantas}?'
PLANTS = "alto;ancho;dueña;tipo\n" + "".join(
    f"{n};{n * 7 % 10};secreto{n % 2};{'roble' if n < 8 else 'pino'}\n" for n in range(1, 17)
)


def write(teacher, question, kind, save="Guardar y escribir otra", **fields):
    teacher.page.get_by_label("Pregunta", exact=True).fill(question)
    teacher.choose(kind)
    for name, values in fields.items():
        for at, value in enumerate(values):
            teacher.page.locator(f"[name={name}]").nth(at).fill(value)
    look(teacher, f"editor-{kind}", fits=False)
    teacher.press(save)


def type_in(student, text, button):
    student.page.locator("#typed").fill(text)
    student.press(button)


def test_a_teachers_own_exercises(visit, tmp_path):
    teacher = visit()
    upload(teacher, PLANTS.encode())
    accept(teacher)
    teacher.press("Compartir")
    teacher.page.get_by_role("link", name="Añadir a una tarea").click()
    write(teacher, MARKUP, "Un número", answer=["16"], tolerance=["1"])
    write(
        teacher,
        "¿Cuál separa?",
        "Opciones",
        label=["<b>alto", "ancho"],
        reason=["Sí.", "<i>Mezcla"],
    )
    write(teacher, "Sepáralos.", "Una meta", most_errors=["0"], most_cuts=["1"])
    write(teacher, "Explícalo.", "Un texto", "Guardar")
    look(teacher, "own-list", fits=False)
    link = teacher.page.input_value("#task-link")

    files = []
    for name, is_right in (("Ana Paz", True), ("Luis Gil", False)):
        student = visit(
            "?" + link.partition("?")[2],
            phone=not is_right,
            size=SIZES["laptop" if is_right else "phone"],
        )
        student.page.locator("#name").fill(name)
        student.page.locator("#begin").click()
        student.page.locator("#go-on").click()
        student.sees(MARKUP)
        student.press("Mejor corte")
        student.sees("alto ≤ 7,5")
        look_beside(student, f"guest-{is_right}")
        for typed in ("17",) if is_right else ("18", "16"):
            type_in(student, typed, "Comprobar")
        student.press("Siguiente", "<b>alto", "Siguiente")
        if not is_right:
            student.press("Comprobar")
            student.sees("no cumple la meta")
        (student.click if is_right else student.tap)(7.5, 4)
        student.press("Comprobar")
        look(student, f"goal-{is_right}")
        student.press("Siguiente")
        type_in(student, "<script>Por el alto", "Guardar")
        student.press("Siguiente")
        with student.page.expect_download() as started:
            student.press("Descargar mi entrega")
        files.append(tmp_path / started.value.suggested_filename)
        started.value.save_as(files[-1])
        assert (student.page.locator("main img").count(), "secreto" in student.page.content()) == (
            0,
            False,
        )

    teacher.choose("Corregir entregas")
    teacher.page.locator("#handins").set_input_files(files)
    expect(teacher.page.locator("#marks tbody tr")).to_have_count(2)
    look(teacher, "own-marks", fits=False)
    rows = teacher.page.locator("#marks tbody tr").all_inner_texts()
    assert [row.split("\t")[:2] for row in rows] == [["Ana Paz", "10,0"], ["Luis Gil", "3,3"]]
    teacher.sees("<script>Por el alto")

    teacher.go("Aula")
    teacher.page.get_by_label("Tus preguntas").check()
    teacher.press("Crear aula")
    phones = [
        visit(f"?aula={teacher.page.inner_text('#code')}", phone=True, size=SIZES["phone"])
        for _ in range(2)
    ]
    teacher.press("Empezar")
    for phone, typed in zip(phones, ("15", "3"), strict=True):
        phone.sees(MARKUP)
        type_in(phone, typed, "Votar")
    look(teacher, "own-poll-0", fits=False)
    teacher.sees("2 de 2 han respondido")
    teacher.keys("ArrowRight")
    expect(teacher.page.locator(".votes b")).to_have_text(["1", "1"])
    phones[0].sees("Eso es")
    look(teacher, "own-poll-1", fits=False)


def test_a_half_written_question_outlasts_a_reload_and_an_unticked_one_waits(visit):
    teacher = visit("?pagina=tarea")
    question = teacher.page.locator("[name=question]")
    teacher.page.click("#add_question")
    question.fill("¿Por qué?")
    teacher.page.check("[name=kind][value=text]", force=True)
    teacher.reload()
    expect(question).to_have_value("¿Por qué?")
    teacher.page.click("#save-and-add")
    expect(question).to_have_value("")
    teacher.press("Cancelar")
    expect(teacher.page.locator("#preview")).to_be_visible()
    teacher.page.get_by_label("¿Por qué?").uncheck()
    teacher.settled()
    teacher.reload()
    expect(teacher.page.get_by_label("¿Por qué?")).not_to_be_checked()
    expect(teacher.page.locator("#preview")).to_have_count(0)
    look(teacher, "set-aside", fits=False)


def test_practice_and_the_formula(visit):
    student = visit("?pagina=leccion&escena=bolsa", phone=True, size=SIZES["phone"])
    right, wrong = up_to_the_question(student)
    for typed in (wrong, right):
        type_in(student, typed, "Comprobar")
    look(student, "missed")
    for _ in range(2):
        student.press("Otro ejercicio")
        expect(student.page.locator("#typed")).to_have_value("")
        ink, coral = map(int, re.findall(r"\d", student.page.inner_text("#words")))
        type_in(student, f"{2 * ink * coral}/{(ink + coral) ** 2}", "Comprobar")
    student.sees("Dominada")
    look(student, "mastered")
    student.press("Siguiente", "La fórmula")
    expect(student.page.locator("#formula mfrac").first).to_be_visible()
    look_beside(student, "formula")
    student.assert_accessible()
    student.press("Índice")
    expect(student.page.locator("#index .mastered")).to_contain_text("dominada")
    look_beside(student, "index")


def test_the_sheets_fit_a4_and_letter(visit):
    teacher = visit("?pagina=tarea")
    for group in (1, 4):
        teacher.page.locator(f"#choose-grupo-{group}").click()
        teacher.settled()
    teacher.choose("Imprimir")
    teacher.choose("A, B")
    teacher.page.get_by_label("Con el bosque de los dados").click()
    teacher.sees("Un bosque con un dado")
    look(teacher, "printing", fits=False)
    teacher.assert_accessible()
    for size in ("A4", "Letter"):
        folder = os.environ.get("SCREENSHOTS")
        pdf = teacher.page.pdf(format=size, path=folder and f"{folder}/{size}.pdf")
        # Each version has its questions on two pages, the plane and the dice. Then comes the key.
        assert len(re.findall(rb"/Type /Page\b", pdf)) == 2 * 4 + 1


def look_beside(student, name):
    student.settled()
    student.assert_no_sideways_scroll()
    if folder := os.environ.get("SCREENSHOTS"):
        student.page.screenshot(path=Path(folder) / f"{name}.png")
