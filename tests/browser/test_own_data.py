"""Uploading, pasting, drawing and downloading."""

import csv
import os
import re
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

from tests.app.sheets import workbook
from tests.browser.activity import boxes
from tests.serving import COMMAND, Server

INPUTS = Path(__file__).parent.parent / "app" / "inputs"


def measurements(rows):
    """Three classes on very different scales, as a Spanish spreadsheet saves them."""
    random = np.random.default_rng(0)
    lines = ["año;masa;especie"]
    for row in range(rows):
        small, large = random.normal(row % 3, 0.6) / 1000, random.uniform(1e6, 1e7)
        lines.append(f"{small:.7f};{large:.1f};{('ñu', 'oso', 'lince')[row % 3]}".replace(".", ","))
    return "\r\n".join(lines).encode("cp1252")


def upload(student, content, name="datos.csv", label="Subir un archivo"):
    if not student.page.get_by_role("dialog").count():
        student.press("Datos")
    file = {"name": name, "mimeType": "text/plain", "buffer": content}
    student.page.get_by_label(label).set_input_files(file)


def accept(student):
    student.press("Usar estos datos")
    expect(student.page.get_by_role("dialog")).to_have_count(0)
    student.settled()


def download(student, name):
    with student.page.expect_download() as started:
        student.press(name)
    return started.value.path().read_bytes()


def shared_link(student):
    student.press("Compartir")
    return student.page.get_by_role("textbox", name="Enlace").input_value()


def go_to(student, page):
    student.go(page)
    expect(student.page).to_have_title(re.compile(page))
    student.ready()


def test_an_upload_is_private_survives_a_restart_and_can_be_taken_away(visit):
    with Server() as server:
        student = visit(url=server.url, tolerate="ERR_CONNECTION")
        upload(student, measurements(1200))
        student.sees("1200 filas y 3 columnas")
        student.page.get_by_label("Eje horizontal").select_option(label="masa")
        student.page.get_by_label("Eje vertical").select_option(label="año")
        student.settled()
        student.assert_accessible()
        accept(student)
        student.sees("900 puntos (300 ", "300 ñu")
        student.press("Mejor corte", "Árbol automático")
        student.sees(re.compile(r"¿año ≤ 0,00\d+\?"))
        regions = boxes(student)

        visit(url=student.address, tolerate="ERR_CONNECTION").sees(
            "no está en este navegador", "44 puntos"
        )
        server.stop()
        student.sees("Se perdió la conexión")
        server.start()
        student.ready()
        student.sees(f"regiones: {len(regions)},")
        assert boxes(student) == regions

        student.press("Compartir")
        student.sees("demasiado grandes para un enlace")
        student.assert_accessible()
        assert download(student, "Imagen del plano").startswith(b"\x89PNG")
        assert download(student, "Imagen del árbol").count(b"<rect") == 2 * len(regions) - 1
        assert download(student, "Reglas").decode().count("entonces") == len(regions)
        program = {}
        exec(download(student, "Función de Python"), program)
        table = download(student, "Predicciones").decode("utf-8-sig")
        rows = list(csv.reader(table.splitlines(), delimiter=";"))[1:]
        assert len(rows) == 1200
        for *place, _, verdict, _ in rows:
            assert program["predecir"](*(float(n.replace(",", ".")) for n in place)) == verdict

        teacher = visit(url=server.url)
        upload(teacher, download(student, "Guardar el trabajo"), label="Abrir un trabajo")
        teacher.sees(f"regiones: {len(regions)},")
        teacher.ready()
        assert (teacher.address, boxes(teacher)) == (student.address, regions)
        for page, text in {
            "Sobreajuste": "errores de entrenamiento",
            "Bosque": "probabilidad promediada:",
            "Tablas": "masa",
        }.items():
            go_to(teacher, page)
            teacher.sees(text)
        assert "Traceback" not in server.output


def test_pasted_markup_stays_text_and_travels_in_a_link(visit):
    student = visit(phone=True)
    student.press("Datos")
    cells = (INPUTS / "markup.csv").read_text().replace(",", "\t")
    student.page.get_by_label("O pega celdas").fill(cells)
    student.press("Leer lo pegado")
    student.sees("4 filas")
    student.assert_no_sideways_scroll()
    accept(student)
    student.press("Mejor corte")
    for each in (student, visit(url=shared_link(student))):
        each.sees("¿<b>x</b> ≤ 2,5", "$$y$$", "<i>a</i>", "=1+1", "regiones: 2,")


def test_a_correction_and_a_second_file_survive_a_reload_and_a_saved_file(visit):
    student = visit(phone=True)
    upload(student, (INPUTS / "misread" / "na_is_navarra.csv").read_bytes(), "riego.csv")
    student.sees("8 filas")
    student.page.get_by_text("Corregir las filas").click()
    student.page.get_by_label("Separador").select_option(label="barra")
    student.sees("una sola columna")
    student.page.get_by_label("Separador").select_option(label="punto y coma")
    student.page.get_by_label("Clase", exact=True).select_option(label="provincia")
    student.sees("Quedan fuera 3 filas sin valor en «provincia»")
    student.page.get_by_text("Corregir una columna").click()
    student.page.get_by_label("«NA» es un hueco").uncheck()
    student.sees("«NA» cuenta como un valor más")
    student.assert_accessible()
    student.assert_no_sideways_scroll()
    accept(student)
    student.press("Mejor corte")
    student.reload()
    student.sees("8 puntos", "3 NA", "regiones: 2,")

    upload(student, measurements(30))
    accept(student)
    student.reload()  # now only the browser has the first file
    student.press("Compartir")
    student.sees("solo 30 filas de las columnas «año», «masa» y «especie»")
    assert b'"others":{}' in download(student, "Guardar el trabajo")
    student.page.get_by_label("El archivo «riego.csv» entero").check()
    work = download(student, "Guardar el trabajo")
    student.press("Cerrar", "Datos", "Olvidar mis archivos", "Conservarlos", "riego.csv")
    student.sees("3 NA")
    student.press("Datos", "Olvidar mis archivos", "Sí, olvidarlos")
    student.sees("Archivos olvidados")
    expect(student.button("riego.csv")).to_have_count(0)

    upload(student, work, label="Abrir un trabajo")
    student.sees("lince")
    student.ready()
    student.press("Datos", "riego.csv")
    student.sees("8 puntos", "3 NA", "regiones: 2,")


def test_a_refused_file_leaves_the_work_on_screen(visit):
    student = visit()
    student.click(5, 5)
    address = student.address
    upload(student, b"0" * 11_000_000)
    student.sees("pasa de 10 MB")
    upload(student, b"{}", label="Abrir un trabajo")
    student.sees("no es un trabajo guardado")
    upload(student, (INPUTS / "refused" / "row-3-has-too-many-cells.csv").read_bytes())
    expect(student.page.locator("#data-problem")).to_contain_text("3")
    student.press("Elegir otros")
    upload(student, b"a;b;c\n" + b"".join(b"%d;%d;k%d\n" % (n, n * n, n % 7) for n in range(28)))
    expect(student.page.locator("#data-problem")).to_contain_text("7")
    expect(student.button("Usar estos datos")).to_be_disabled()
    student.press("Elegir otros")
    upload(student, b"a;b;c\n1.234;5;x\n2.500;6;y\n")
    student.press("Son miles")
    student.sees("1234")
    student.press("Cerrar")
    student.sees("regiones: 2,")
    assert student.address == address


@pytest.mark.parametrize("phone", [False, True], ids=["mouse", "touch"])
def test_drawn_points_travel_in_the_link(visit, phone):
    artist = visit("?pagina=dibujar", phone=phone)
    touch, drag = (artist.tap, artist.swipe) if phone else (artist.click, artist.drag)
    for name, places in {"tinta": [(1, 1), (2, 8)], "coral": [(8, 2)], "ocre": [(5, 5)]}.items():
        artist.press(name)
        for place in places:
            touch(*place)
    artist.choose("Mover")
    drag((8, 2), (9, 6))
    artist.choose("Borrar")
    touch(1, 1)
    touch(2, 8)
    artist.press("Deshacer")
    drawn = artist.layers("Scatter")[0]
    assert sorted(zip(drawn["x"], drawn["y"], strict=True)) == [(2, 8), (5, 5), (9, 6)]
    artist.assert_accessible()
    artist.assert_no_sideways_scroll()
    artist.page.get_by_role("link", name="Usar estos puntos").click()
    artist.sees("regiones: 1,")
    artist.ready()
    visit(url=shared_link(artist)).sees("3 puntos (1 tinta, 1 coral, 1 ocre)")


@pytest.mark.skipif("JOBS_CSV" not in os.environ, reason="needs lesson B's table")
def test_an_offered_file_reaches_every_visitor_on_every_kind_of_page(visit):
    with Server((*COMMAND, "--data", os.environ["JOBS_CSV"])) as server:
        student = visit(url=server.url)
        student.sees("ubuntu", "windows", "macos")
        go_to(student, "Tablas")
        student.sees("checkout_s")
        expect(student.page.locator("main")).not_to_contain_text("job_id")
        student.press("Datos", "jobs.csv")
        student.sees("186 filas", re.compile("job_id.* "))


@pytest.mark.parametrize("as_workbook", [False, True])
def test_a_gap_word_typed_last_goes_with_the_data(visit, as_workbook):
    rows = [["x", "y", "k"], *([n, n % 5 or -999, "ab"[n % 2]] for n in range(15))]
    text = "\n".join(";".join(map(str, row)) for row in rows).encode()
    student = visit(phone=True)
    upload(student, workbook(Hoja=rows) if as_workbook else text)
    student.page.get_by_text("Corregir una columna").tap()
    student.page.get_by_role("combobox", name="Columna").select_option(label="y")
    student.settled()
    student.page.get_by_label("Otro valor que sea un hueco").fill("-999")
    student.button("Usar estos datos").tap()
    expect(student.page.get_by_role("dialog")).to_have_count(0)
    student.sees("12 puntos")
