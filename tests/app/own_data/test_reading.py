import datetime
import io
import pickle
import zipfile

import pytest

from corta_el_plano.own_data.reading import (
    MOST_BYTES,
    MOST_COLUMNS,
    MOST_ROWS,
    AmbiguousNumbersError,
    read_sheet,
)
from corta_el_plano.own_data.reading.limits import MOST_UNPACKED_BYTES
from corta_el_plano.own_data.reading.reader import say
from tests.app.sheets import CLEAN, INPUTS, cells, read, refused, told, workbook

TABLE = [
    ["año", "tamaño", "clase"],
    ["1,5", "2,25", "niño"],
    ["2", "3,5", "pingüino"],
    ["−0,5", "10", "niño"],
    ["4,75", "0,125", "pingüino"],
]
TEXT = CLEAN.decode()
HEADER, BODY = TEXT.split("\n", 1)
CAUSES = {
    "no-data-rows.csv": "no-rows",
    "one-column.csv": "one-column",
    "row-3-has-too-many-cells.csv": "too-many-cells",
}


def zipped(parts):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    return content.getvalue()


def merged(rare):
    return {"pairs": [say("merged-pair", rare=rare, usual="niño")]}


def column_of(spellings, marks=None):
    sheet = read("x;clase\n" + "".join(f"{cell};a\n" for cell in spellings), marks)
    return [row[0] for row in sheet.head(sheet.rows)]


@pytest.mark.parametrize("path", sorted((INPUTS / "same").iterdir()), ids=lambda path: path.name)
def test_every_way_of_saving_gives_the_same_table(path):
    sheet = read_sheet(path.read_bytes())
    assert cells(sheet) == cells(pickle.loads(pickle.dumps(sheet))) == TABLE
    assert [column.is_numeric for column in sheet.columns] == [True, True, False]
    assert bool(sheet.remarks) == path.name.startswith(("title", "excel-spanish"))


@pytest.mark.parametrize("path", sorted((INPUTS / "refused").iterdir()), ids=lambda path: path.name)
def test_a_refused_file_gets_its_cause(path):
    with refused(CAUSES[path.name]):
        read_sheet(path.read_bytes())


def test_markup_stays_as_it_was_written():
    assert cells(read_sheet((INPUTS / "markup.csv").read_bytes()))[:3] == [
        ["<b>x</b>", "$$y$$", "clase"],
        ["1", "2", "<i>a</i>"],
        ["3", "4", "=1+1"],
    ]


@pytest.mark.parametrize(
    ("text", "remark", "values"),
    [
        (f"sep=,\n{TEXT}", "title-rows", {"count": 1}),
        (f"Medidas\nFecha:,hoy\n\n{TEXT}", "title-rows", {"count": 2}),
        (f"{HEADER}\ncm,kg,\n{BODY}", "under-header", {"row": 2}),
        (f"{TEXT}Total,15.875,\n", "footer-rows", {"rows": [6]}),
        (f"{TEXT}Fuente: INE,,\n", "footer-rows", {"rows": [6]}),
        (f"{TEXT}Fuente: INE\n", "note-rows", {"rows": [6]}),
        (f"{TEXT}{HEADER}\n", "repeated-headers", {"rows": [6]}),
        (TEXT.replace("\n", "\r\r\n"), "blank-rows", {"count": 5}),
        (TEXT.replace("\n", ",\n"), "blank-columns", {"count": 1}),
        (TEXT.replace(",", " , ").replace("\n", " \n"), "cleaned", {"count": 4}),
        (TEXT.replace("10,niño", "10,NIÑO"), "spellings-merged", merged("NIÑO")),
        (TEXT.replace("10,niño", "10,niño."), "spellings-merged", merged("niño.")),
        (TEXT.replace("10,niño", "10,ni\x07n\u0303o\u200b"), "cleaned", {"count": 1}),
    ],
)
def test_what_is_tidied_is_told(text, remark, values):
    sheet = read(text)
    assert cells(sheet) == TABLE
    assert told(sheet.remarks, remark, **values)


def test_pasted_cells_may_have_no_header():
    sheet = read("1,5\t2,5\ta\n3,5\t4,5\tb")
    assert cells(sheet)[:2] == [["columna 1", "columna 2", "columna 3"], ["1,5", "2,5", "a"]]
    assert told(sheet.remarks, "no-header", row=1)


@pytest.mark.parametrize(
    ("header", "names"),
    [
        ("x,x,x (2)", ["x", "x (3)", "x (2)"]),
        (",y,clase", ["columna 1", "y", "clase"]),
        ("2023,2024,clase", ["2023", "2024", "clase"]),
    ],
)
def test_every_column_gets_a_name_of_its_own(header, names):
    assert cells(read(f"{header}\n{BODY}")) == [names, *TABLE[1:]]


def test_a_short_row_is_told():
    assert told(read(f"{TEXT}7,8\n").remarks, "short-rows", rows=[6])


@pytest.mark.parametrize(
    ("spellings", "values"),
    [
        (["1.234,5", "2.000"], ["1234,5", "2000"]),
        (["1,234.5", "2,000"], ["1234,5", "2000"]),
        (["1.234.567", "1.001"], ["1234567", "1001"]),
        (["1\u00a0234", "1 234,5"], ["1234", "1234,5"]),
        (["1,234", "0,125"], ["1,234", "0,125"]),
        (["1'5", "2"], ["1,5", "2"]),
        (["−2", "(3)", "4-", "+5", "1,5E+3", "７"], ["−2", "−3", "−4", "5", "1500", "7"]),
        (["12,5 €", "-€3"], ["12,5", "−3"]),
        (["1", "NA", "-", "#¡DIV/0!", "s/d", "", "inf"], ["1", "", "", "", "", "", ""]),
        (["1 m", "20 cm"], ["1 m", "20 cm"]),
        (["1", "2", "otro"], ["1", "2", "otro"]),
        (["9007199254740993", "9007199254740992"], ["9007199254740993", "9007199254740992"]),
        (["+", "-", "Na", "n/a"], ["+", "-", "Na", ""]),
    ],
)
def test_what_a_column_holds(spellings, values):
    assert column_of(spellings) == values


def test_a_stray_text_among_numbers_is_named():
    remarks = read(f"{TEXT}unos 3,1,niño\n").remarks
    assert told(remarks, "strays", count=1, example="unos 3", row=6)


@pytest.mark.parametrize("number", ["1.234", "1,234"])
def test_a_mark_that_nothing_settles_is_asked_about(number):
    with pytest.raises(AmbiguousNumbersError) as asked:
        column_of(["5", number])
    assert told([asked.value.words], "which-mark", column="x", example=number, row=3)
    assert pickle.loads(pickle.dumps(asked.value)).words == asked.value.words
    assert column_of(["5", number], "decimal") == ["5", "1,234"]
    assert column_of(["5", number], "thousands") == ["5", "1234"]


def test_another_column_or_a_plain_csv_settles_a_mark():
    sheet = read("x;y\n1.234;0,5\n2;3\n")
    assert sheet.head(1) == [["1234", "0,5"]]
    assert told(sheet.remarks, "mark-read", example="1.234", value=1234)
    assert read("x,y\n1.234,5.678\n2,3\n").head(1) == [["1,234", "5,678"]]


@pytest.mark.parametrize(
    ("last", "value"),
    [
        ("1.234", "1234"),
        ("NA", ""),
        ("inf", ""),
        ("0,30000000000000004", "0,30000000000000004"),
        ("0,000000000000000000000123", "1,23e−22"),
    ],
)
def test_the_end_of_a_long_column_follows_the_same_rules(last, value):
    assert column_of(["1,5"] * 300 + [last])[-2:] == ["1,5", value]


def test_thousands_that_begin_far_down_are_asked_about():
    with pytest.raises(AmbiguousNumbersError):
        column_of([*range(1000), "1.000"])


@pytest.mark.parametrize(
    ("content", "cause", "values"),
    [
        (b"", "empty", {}),
        (b'x,y\n1,"a\n2,b\n3,c\n', "bad-quotes", {"line": 2}),
        (b"x,y\n1," + b"a" * 200_000, "cell-too-long", {"line": 2}),
        (b"x,y\n" + b"1,2\n" * 200 + b"1,2,3\n", "too-many-cells", {"row": 202}),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "other-format", {"format": "xls"}),
        (b"%PDF-1.7", "other-format", {"format": "pdf"}),
        (bytes(range(256)), "not-text", {}),
        (zipped({"content.xml": ""}), "other-format", {"format": "ods"}),
        (zipped({"datos.csv": TEXT}), "other-format", {"format": "zip"}),
        (workbook(Hoja=TABLE)[:-100], "damaged-workbook", {}),
        (b"1" * (MOST_BYTES + 1), "too-large", {"megabytes": 10}),
        (b"x,y\n" + b"1,2\n" * (MOST_ROWS + 1), "too-many-rows", {"most": 50_000}),
        (b"x,y\n" + b"1,2\n" * (2 * MOST_ROWS), "too-many-rows", {"most": 50_000}),
        (
            b"x" + b",x" * MOST_COLUMNS + b"\n1" + b",1" * MOST_COLUMNS,
            "too-many-columns",
            {"most": 100},
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_the_cause(content, cause, values):
    with refused(cause, **values):
        read_sheet(content)


def test_the_limits_themselves_are_taken():
    assert read("x,y\n" + "1,2\n" * MOST_ROWS).rows == MOST_ROWS
    assert len(read("x," * MOST_COLUMNS + "\n" + "1," * MOST_COLUMNS).columns) == MOST_COLUMNS


def test_a_workbook_is_not_unpacked_past_its_limit():
    with refused("workbook-too-large"):
        read_sheet(zipped({"xl/workbook.xml": bytes(MOST_UNPACKED_BYTES + 1)}))


def test_a_workbook_is_read_from_its_first_table():
    rows = [[1.5, 2.25], [2, "3,5"], [-0.5, 10], [4.75, 0.125]]
    table = [TABLE[0], *([*row, given[2]] for row, given in zip(rows, TABLE[1:], strict=True))]
    sheet = read_sheet(workbook(Portada=[["Hola"]], Datos=[["Título"], [], *table]))
    assert cells(sheet) == TABLE
    assert told(sheet.remarks, "one-sheet", name="Datos")


def test_a_workbooks_own_values_are_never_ambiguous():
    row = [1.234, True, datetime.date(2024, 2, 1), "#N/A"]
    sheet = read_sheet(workbook(Hoja=[list("abcd"), row]))
    assert sheet.head(1) == [["1,234", "VERDADERO", "2024,0847", ""]]
    with pytest.raises(AmbiguousNumbersError):
        read_sheet(workbook(Hoja=[["x", "y"], [0.5, "1,234"]]))
