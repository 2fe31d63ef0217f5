"""Files whose cells, rows or bytes are not what they seem, and the near misses of each kind."""

import random

import pytest

from corta_el_plano.own_data.reading import Reading, default_choice, read_sheet
from tests.app.own_data.test_reading import column_of
from tests.app.own_data.test_reading_kinds import lines, misread
from tests.app.sheets import INPUTS, cells, read, told

SPANISH = (12, "Año|Puntuación|Categoría", "2|3,5|niño")
CITIES = (12, "horas|nota|ciudad|aprueba", "2|3,5|Lugo|no")
# Rows, names, and the first row.
FILES = {
    "hash_starts_header.csv": (4, "# de hermanos|horas|aprueba", "2|3|no"),
    "c_sharp_in_name.csv": (4, "horas|C# nivel|aprueba", "2|3|no"),
    "excel_macintosh.csv": SPANISH,
    "excel_msdos.csv": SPANISH,
    "rows_wrapped_some.csv": CITIES,
    "csv_in_column_a.xlsx": CITIES,
    "durations.xlsx": (12, "estudio|nota|aprueba", "8,5|3,5|no"),
    "checkbox_codes.csv": (12, "opciones|nota|aprueba", "1,2|3,5|no"),
    "postcodes.csv": (12, "CP|nota|aprueba", "08001|3,5|no"),
    "forms_quiz_score.csv": (12, "Marca temporal|Puntuación|horas|repite", "2025,75447108|4|2|no"),
    "less_than_5.csv": (30, "municipio|parados|zona", "M0|5|urbana"),
    "stacked_tables.xlsx": (5, "Rata|control|dosis", "R0|10,5|12,25"),
    "binary_target_last.csv": (12, "Sexo|Edad|Sueldo|Compra", "H|20|15000|0"),
}
TABLE = "quién;x;y\nAna;1;2\nEva;3;4\nLuis;5;6\nPau;7;8\n"


@pytest.mark.parametrize("name", FILES)
def test_each_file_is_read_right_and_again_from_its_choices(name):
    sheet = misread(name)
    assert (sheet.rows, *lines(sheet)[:2]) == FILES[name]
    again = read_sheet((INPUTS / "misread" / name).read_bytes(), reading=sheet.reading)
    assert (cells(again), again.reading) == (cells(sheet), sheet.reading)


def test_what_each_of_them_means():
    assert misread("durations.xlsx").columns[0].values[3] == 28.5
    assert not misread("checkbox_codes.csv").columns[0].is_numeric
    remarks = misread("less_than_5.csv").remarks
    assert told(remarks, "read-as-quantity", example="<5", value="5", count=6)
    assert told(misread("stacked_tables.xlsx").remarks, "stacked-tables")
    assert default_choice(misread("binary_target_last.csv")).label == 3
    used = [each.used for each in misread("forms_quiz_score.csv").reading.columns]
    assert used == [False, True, True, True]


@pytest.mark.parametrize(
    ("spellings", "values"),
    [
        (["28:30", "0:45:00", "NA", "1:30 p. m.", "12:00 AM"], ["28,5", "0,75", "", "13,5", "0"]),
        (["2024-07-02", "1/1/2023", "13-01-23"], ["2024,5", "2023", "2023,0329"]),
        (["2/7/2024", "1.1.2024"], ["2024,5", "2024"]),
        (["7/2/2024", "1/13/2023"], ["2024,5", "2023,0329"]),
        (["2-jul-24", "1 Jan 2023", "13 de enero de 2023"], ["2024,5", "2023", "2023,0329"]),
        (["2 marcos 10", "3 mayores 12"], ["2 marcos 10", "3 mayores 12"]),
        (["7,5 / 10", "10/10", ""], ["7,5", "10", ""]),
        (["1/2", "2/3"], ["1/2", "2/3"]),
        (["1", "2", ">2"], ["1", "2", ">2"]),
        (["<=50K", ">50K"], ["<=50K", ">50K"]),
        (["007", "120"], ["007", "120"]),
        (["+34600111222", "+52551234567"], ["+34600111222", "+52551234567"]),
        (["01", "12"], ["1", "12"]),
        (["1,2", "3", "1,2,3"], ["1,2", "3", "1,2,3"]),
        (["1,2", "7,5", "1,2,3"], ["1,2", "7,5", ""]),
        (["1.234.567", "12.345.678"], ["1234567", "12345678"]),
    ],
)
def test_what_a_column_holds(spellings, values):
    assert column_of(spellings) == values


@pytest.mark.parametrize(
    ("below", "rows"),
    [
        ("\nOtra tabla\nquién;x;y\nAna;9;9", 4),
        ("\nmes;alto;ancho;peso\nenero;1;2;3", 4),
        ("Media;4;5\nDesviación típica;2;2\nMáx.;7;8", 4),
        ("N;1;1\nMedia;4;5\nS;2;2", 5),
        ("\nquién;x;y\nSol;9;9", 5),
        ("\nSol;NP;NP\nTeo;9;9", 6),
        ("S;1;1\nN;2;2", 6),
    ],
)
def test_where_a_table_ends(below, rows):
    assert read(TABLE + below).rows == rows


def test_the_end_can_be_chosen():
    assert read_sheet(TABLE.encode(), reading=Reading(end=3)).rows == 2
    assert misread("stacked_tables.xlsx", trim=False).rows > 15


@pytest.mark.parametrize("separator", ",;")
def test_every_row_may_be_wrapped(separator):
    wrapped = "".join(f'"{line}"\n' for line in TABLE.replace(";", separator).splitlines())
    sheet = read(wrapped)
    assert cells(sheet) == cells(read_sheet(wrapped.encode(), reading=sheet.reading))
    assert cells(sheet) == cells(read(TABLE))


def test_a_note_and_a_comment_are_still_no_rows():
    plain = TABLE.replace(";", ",")
    assert cells(read(f'# curso 2024,grupo B,IES\n{plain}"Fuente: INE, censo, 2020"')) == cells(
        read(TABLE)
    )


def test_a_short_windows_file_is_never_taken_for_another():
    words = "año niña bebé sí Málaga pingüino Nº °C ¿Aprobó? € Ávila SÍ “sí” 2ª – m² don’t à ç"
    draw = random.Random(0)
    for _ in range(100):
        name, *labels = draw.sample([*words.split(), "no", "Lugo"], 3)
        text = f"x;{name}\r\n" + "".join(f"{n};{labels[n % 2]}\r\n" for n in range(6))
        assert cells(read_sheet(text.encode("cp1252"))) == cells(read(text))
