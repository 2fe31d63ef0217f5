"""A list, as schools export it and as teachers paste it."""

import io

import pytest
from openpyxl import Workbook

from corta_el_plano.teaching.course.model import names
from corta_el_plano.teaching.course.model.records import Student
from tests.app.teaching.homework.doing import as_sent

ROWS = [("Quispe Mamani", "Ana", "00731"), ("Núñez", "Raúl", "00732"), ("Na", "Luz", "10733")]
PEOPLE = [(f"{surname} {given}", id) for surname, given, id in ROWS]
NAMES = [(name, "") for name, _ in PEOPLE]


def lines(top, form, foot=""):
    body = [form.format(*row, n=n) for n, row in enumerate(ROWS, 1)]
    return "\r\n".join(filter(None, [top, *body, foot]))


def workbook():
    sheet = (book := Workbook()).active
    for row in (["I.E.S. La Loma"], ["Curso:", "2.º B"], [], ["N.º", "Apellidos", "Nombre", "NIA"]):
        sheet.append(row)
    for n, (surname, given, id) in enumerate(ROWS, 1):
        sheet.append([n, surname, given, int(id)])
        sheet.cell(sheet.max_row, 4).number_format = "00000"
    book.save(file := io.BytesIO())
    return file.getvalue()


LISTS = {
    "Spanish Excel": (lines("Apellidos;Nombre;Código", "{0};{1};{2}").encode("cp1252"), PEOPLE),
    "workbook under a title": (workbook(), PEOPLE),
    "Moodle": (
        lines(
            '\ufeffApellido(s),Nombre,"Nombre de usuario","Número de ID",Correo,Grupos',
            '"{0}",{1},u{n},{2},u{n}@example.org,A',
        ),
        PEOPLE,
    ),
    "numbered, with a total": (
        lines(
            "Lista de alumnos\nNº\tMatrícula\tAlumno\tTutor",
            "{n}\t{2}\t{0} {1}\tPaz {1}",
            "Total: 3",
        ),
        PEOPLE,
    ),
    "no header": (lines("", "{2}\t{0} {1}"), PEOPLE),
    "a header in other words": (lines("Persona;Ficha", "{0} {1};{2}"), PEOPLE),
    "only names": (lines("", "{0} {1}"), NAMES),
    "only names, under a title": (lines("Alumnos de segundo\nNombre", "{0} {1}"), NAMES),
    "only names, with commas": (lines("", "{0}, {1}"), NAMES),
    "one name with a comma": (
        "Ana Sosa\nPaz, Raúl\nLuz Vera",
        [("Ana Sosa", ""), ("Paz, Raúl", ""), ("Luz Vera", "")],
    ),
    "rows' numbers are no ids": (lines("N°;Estudiante", "{n};{0} {1}"), NAMES),
    "the last has no id": (
        lines("Apellidos;Nombre;DNI", "{0};{1};{2}", "Paz;Eva;"),
        [*PEOPLE, ("Paz Eva", "")],
    ),
    "a space after the id": (lines("", "{2} {0} {1}"), PEOPLE),
    "the whole name and its parts": (
        lines("Alumno/a;DNI;Apellidos;Nombre;Nombre del programa", "{0} {1};{2};{0};{1};Física"),
        PEOPLE,
    ),
    "numbered by hand": (lines("", "{n}. {0}, {1}"), NAMES),
    "the id after the name": (lines("", "{0}, {1} {2}"), PEOPLE),
    "numbered, with the id last": (lines("", "{n}) {0} {1} {2}"), PEOPLE),
    "a school id beside a document": (
        lines("Alumno/a;DNI/Pasaporte;Nº Id. Escolar", "{0} {1};9{n}2X;{2}"),
        PEOPLE,
    ),
    "a phone is no id": (lines("Estudiante;Teléfono", "{0} {1};9876{2}"), NAMES),
    "Canvas": (lines("Student,ID,Section\n  Points Possible,,", "{0} {1},{2},A"), PEOPLE),
    "one student": ("Ana Sosa", [("Ana Sosa", "")]),
    "namesakes": ("Ana Sosa\nAna Sosa", [("Ana Sosa", "")] * 2),
}


def bring(teacher, content):
    content = content.encode() if isinstance(content, str) else content
    return teacher.do("bring_list", name="lista", content=as_sent(content))


def listed(teacher):
    return [(each.name, each.id) for each in teacher.course.students.values()]


@pytest.mark.parametrize("name", LISTS)
def test_the_names_and_ids_are_found_and_a_second_time_adds_nobody(term, name):
    teacher, (content, people) = term.course([]), LISTS[name]
    for _ in range(2):
        assert listed(bring(teacher, content).do("accept_list")) == people


def test_the_teacher_corrects_the_guesses(term):
    teacher = bring(term.course([]), "Ana;Sosa;A1;77\nLuz;Paz;B2;88\nEva;Mar;C3;99")
    teacher.do("amend", name="header", value="true").do("use_for_name", column="Sosa", value=False)
    teacher.do("use_for_id", value="77").do("accept_list")
    assert (listed(teacher), teacher.course.record.id_title) == (
        [("Luz", "88"), ("Eva", "99")],
        "77",
    )


@pytest.mark.parametrize(
    ("content", "why"),
    [
        ("Nombre;DNI\nAna;1,2E+11\nLuz;1,2E+11\nEva;7", "same-id"),
        (b"%PDF-1.4", "other-format"),
        (b"", "empty"),
        ("Nombre\n" + "Ana Sosa\n" * 900, "too-long"),
    ],
)
def test_a_bad_list_says_why_and_adds_nobody(term, content, why):
    teacher = bring(term.course([]), content).do("accept_list")
    assert (teacher.page.tab._importing.context()["problem"].id, listed(teacher)) == (why, [])


def test_an_updated_list_adds_its_newcomers_and_missing_ids(term):
    teacher = term.course([("Ana Q.", "731"), ("Núñez Raúl", "")])
    bring(teacher, LISTS["Spanish Excel"][0]).do("accept_list")
    assert listed(teacher) == [("Ana Q.", "731"), *PEOPLE[1:]]


def test_a_newcomer_with_a_classmates_id_is_refused(term):
    teacher = bring(term.course([("Ana Sosa", "731")]), "Leo Paz;00731\nEva Mar;00732")
    assert teacher.page.tab._importing.context()["problem"].id == "same-id"


@pytest.mark.parametrize(
    ("typed", "sure"),
    [
        ("raúl de la peña", 3),
        ("PENA, Raul", 3),
        ("0042", 3),
        ("ana maria sosa", 2),
        ("Ana Sosa", 0),
        ("Raúl", 0),
        ("", 0),
    ],
)
def test_a_typed_name_is_sure_only_if_it_fits_one_student(typed, sure):
    people = [("Sosa, Ana", ""), ("Sosa Gil, Ana María", ""), ("de la Peña Ruiz, Raúl", "42")]
    students = {n: Student(name, n, "", id=id) for n, (name, id) in enumerate(people, 1)}
    assert names.surely(students, typed) == sure
