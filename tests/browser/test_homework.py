"""A task on the server, from the teacher's page and back to it."""

import random

from playwright.sync_api import expect

from tests.app.teaching.homework.doing import file_of, work_of
from tests.app.teaching.homework.test_marking import zipped
from tests.browser.layout import faults_at_each_size


def test_a_task_is_made_done_handed_in_and_marked(visit, tmp_path):
    teacher = visit("?pagina=tarea")
    for name in ("Adivina el color", "Reto 1: la mayor ganancia"):
        teacher.page.get_by_label(name).check()
        teacher.settled()
    teacher.page.get_by_label("Título", exact=True).fill("Para el lunes")
    expect(teacher.page.locator("#pack")).to_have_attribute("data-title", "Para el lunes")
    teacher.sees("solo funciona en tu equipo")
    link = teacher.page.get_by_label("Enlace de la tarea", exact=True).input_value()

    student = visit(link[link.index("?") :], phone=True)
    student.page.get_by_label("Tu nombre y tus apellidos").fill("Ana García")
    student.press("Empezar", "Ir a la primera parte")
    assert faults_at_each_size(student) == []
    student.press("Saltar")
    student.page.get_by_role("link", name="Reto 1").click()
    student.slide("Posición del corte", 3.6)
    student.press("Cortar aquí")
    student.sees("¡Conseguido!")
    assert student.address == link + "&reto=1"

    student.page.goto(link)  # another day
    student.sees("Ana García", "conseguido")
    with student.page.expect_download() as download:
        student.press("Descargar mi entrega")
    download.value.save_as(tmp_path / "Ana García_7" / download.value.suggested_filename)
    (tmp_path / ".DS_Store").touch()

    dragged = {"items": [], "files": [str(tmp_path)], "dragOperationsMask": 1}
    for kind in ("dragEnter", "dragOver", "drop"):
        event = {"type": kind, "x": 600, "y": 300, "data": dragged}
        teacher.devtools.send("Input.dispatchDragEvent", event)
    expect(teacher.page.locator("#marks tbody td")).to_have_text(["5,0", "saltada", "✓"])
    expect(teacher.page.locator("#reports")).to_have_count(0)
    teacher.press("Ana García")
    teacher.sees("2 regiones")
    teacher.assert_accessible()


def test_a_classs_zip_is_marked_though_it_holds_a_photo(visit, tmp_path):
    photo = ("Eva_8/IMG_1.jpg", random.Random(0).randbytes(3_000_000))
    ana, luis = ((f"{name}_7/entrega.txt", file_of(work_of(name))) for name in ("Ana", "Luis"))
    (tmp_path / "clase.zip").write_bytes(zipped([ana, photo, luis]))
    teacher = visit("?pagina=tarea")
    teacher.choose("Corregir entregas")
    teacher.page.locator("#handins").set_input_files(tmp_path / "clase.zip")
    expect(teacher.page.locator("#marks tbody th")).to_have_text(["Ana", "Luis"])
    expect(teacher.page.locator("#reports")).to_contain_text("«Eva_8/IMG_1.jpg»")
