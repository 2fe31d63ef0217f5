"""The kinds of file that teachers bring, and the choices that each is read by."""

import io

import pytest
from openpyxl import Workbook

from corta_el_plano.live.link.reading import FIRST_RELEASE
from corta_el_plano.own_data.reading import Choice, Reading, default_choice, read_sheet, to_table
from tests.app.sheets import INPUTS, cells, read, refused, told

NUMBERED = "columna 1|columna 2|columna 3"
# Rows, names, and the default class's values.
MISREAD = {
    "none_is_a_class.csv": (9, "horas|ruido|molestia", "mild|none|severe"),
    "no_header_all_text.csv": (6, f"{NUMBERED}|columna 4", "no|sí"),
    "years_header.csv": (4, "pueblo|2019|2021|2023|crece", "no|sí"),
    "title_fills_the_row.csv": (7, "Horas de estudio|Altura (m)|¿Aprobó?", "No|Sí"),
    "description_row.csv": (6, "P1|P2|P3", "no|sí"),
    "r_write_table.csv": (4, "nombre de fila|largo|ancho|planta", "haya|roble"),
    "weka_nominal.arff": (6, "cielo|viento|salir", "no|sí"),
    "orange_three_rows.tab": (4, "peso|largo|pez", "salmón|trucha"),
    "merged_class.xlsx": (8, "ave|pico|ala", "mirlo|urraca"),
    "hidden_row.xlsx": (4, "nota|faltas|pasa", "no|sí"),
    "one_class_short.csv": (10, "altura|peso|clase", "A"),
}
ROWS = ["1,5|2|a b", "2,5|4|c", "3,5|8|a b"]
SAME = {
    "ARFF": "% nota\n@RELATION r\n@ATTRIBUTE x REAL\n@attribute 'y' integer\n"
    "@attribute k{'a b', c}\n@DATA\n1.5, 2, 'a b'\n% otra\n2.5 4 c % fin\n3.5,8,\"a b\",{2}\n",
    "sparse ARFF": "@relation r\n@attribute x numeric\n@attribute y numeric\n"
    "@attribute k {'a b',c}\n@data\n{0 1.5, 1 2}\n{0 2.5,1 4,2 c}\n{0 3.5, 1 8}\n",
    "ARFF with comments": "@relation r\n@attribute x real % cm\n@attribute y real\n"
    "@attribute k {a b,c} % {d}\n@data\n1.5,2,a b % uno\n{0 2.5,1 4,2 c} % dos\n3.5,8,a b\t%",
    "Orange, no types": "x\ty\tk\n\t\t\n\t\tclass\n1.5\t2\ta b\n2.5\t4\tc\n3.5\t8\ta b",
    "Orange, all flags": "x\ty\tk\nc\tc\td\nm\ti\tc\n1.5\t2\ta b\n2.5\t4\tc\n3.5\t8\ta b",
    "Orange": "x\ty\tk\ncontinuous\tc\ta\\ b c\n\t\tclass\n1.5\t2\ta b\n2.5\t4\tc\n3.5\t8\ta b",
    "Orange, no roles": "x\ty\tk\nc\tc\td\n\t\t\n1.5\t2\ta b\n2.5\t4\tc\n3.5\t8\ta b",
    "Orange, one row": "C#x,y,cD#k\n1.5,2,a b\n2.5,4,c\n3.5,8,a b",
    "R": '"x" "y" "k"\n1.5 2 "a b"\n2.5 4 "c"\n3.5 8 "a b"',
    "R, decimal commas": '"x" "y" "k"\n1,5 2 "a b"\n2,5 4 "c"\n3,5 8 "a b"',
    "aligned": '  x    y  k\n  1.5  2  "a b"  \n  2.5  4  c\n  3.5  8  "a b"',
    "single quotes": "'x','y','k'\n'1.5','2','a b'\n'2.5','4','c'\n'3.5','8','a b'",
    "two rows of notes": "x,y,k\nAlto,Hojas,Tipo\nnum,num,texto\n1.5,2,a b\n2.5,4,c\n3.5,8,a b",
    "a title with a year": "IES Sol;2024;Grupo B\nx;y;k\n1,5;2;a b\n2,5;4;c\n3,5;8;a b",
}


def lines(sheet):
    return ["|".join(row) for row in cells(sheet)]


def misread(name, **choices):
    return read_sheet((INPUTS / "misread" / name).read_bytes(), reading=Reading(**choices))


@pytest.mark.parametrize("name", MISREAD)
def test_what_the_first_release_misread(name):
    sheet = misread(name)
    label = sheet.columns[default_choice(sheet).label]
    assert (sheet.rows, lines(sheet)[0], "|".join(label.labels)) == MISREAD[name]


@pytest.mark.parametrize("kind", SAME)
def test_other_programs_files(kind):
    sheet = read(SAME[kind])
    assert lines(sheet) == ["x|y|k", *ROWS]
    assert lines(read_sheet(SAME[kind].encode(), reading=sheet.reading)) == lines(sheet)


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ('"a" "b"\n"Fiat 1" 2.620 "x"\n"Seat" 3.215 "y"', "Fiat 1|2,62|x"),
        ('"a" "b"\n"7" "sí" "x"\n"9" "no" "di \\"y\\""', "7|sí|x"),
        ('"a" "b"\n"3" 25 "x"\n"7" 31 "y"', "3|25|x"),
        ('"a","b"\n"3",25,"x"\n"7",31,"y"', "3|25|x"),
        ("a;b\n1990;25;x\n1991;31;y", "1990|25|x"),
        ('"a"\t"b"\n"1"\t2\t"di \\"y\\""\n"2"\t3\t"x"', '1|2|di "y"'),
        ("a\tb\nuno\tsí\tx\ndos\tsí\ty\ntres\tno\tx", "uno|sí|x"),
    ],
)
def test_row_names_are_kept_but_not_learnt_from(text, first):
    sheet = read(text)
    assert lines(sheet)[:2] == ["nombre de fila|a|b", first]
    assert not sheet.reading.columns[0].used


def test_unquoted_decimal_commas_are_not_taken_for_row_names():
    with refused("too-many-cells"):
        read("x,k\n4,5,a\n7,25,b\n9,1,a")


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("AB_1  0.49  cp\nAC_2  0.07  im\nAD_3  0.56  cp", "AB_1|0,49|cp"),
        ('18.0   8   307.0\t"ford uno"\n15.0   6   350.0\t"fiat"', "18|8|307|ford uno"),
        ("1.5\t2.5\t1\n1.6\t\t2.6\t1\n1.7\t2.7\t2", "1,5|2,5|1"),
        ("'40-49','no','a'\n'50-59',nan,'b'\n'40-49','no','b'", "40-49|no|a"),
        ("2019,4,a\n2020,5,b\n2021,6,a", "2019|4|a"),
    ],
)
def test_files_with_no_header(text, first):
    sheet = read(text)
    assert (sheet.reading.header, sheet.rows) == (False, text.count("\n") + 1)
    assert lines(sheet)[1] == first


def test_with_no_header_codes_come_first_and_the_class_last():
    rows = (f"{100_000 + 7 * min(n, 27)},{n % 2},{n % 5},{n % 7}" for n in range(30))
    sheet = read("\n".join(rows))
    table, _ = to_table(sheet, default_choice(sheet), "k")
    assert (table.class_name, len(table.columns)) == ("columna 4", 2)


def test_declared_types_and_roles_are_obeyed():
    sheet = read("n\tk\tx\tt\nc\td\tc\td\nmeta\tclass\t\t\n1\t0\t5\ta\n7\t1\t6\tb\n3\t1\t?\ta")
    assert default_choice(sheet).label == 1
    assert [(c.kind, c.used) for c in sheet.reading.columns[:2]] == [
        ("number", False),
        ("text", True),
    ]
    arff = read("@relation r\n@attribute a {NA,a,A}\n@attribute b {0,1}\n@data\nNA,0\na,1\nA,?")
    assert lines(arff) == ["a|b", "NA|0", "a|1", "A|"]


def test_a_surveys_second_row_is_no_answer():
    sheet = read("Id,¿Fumas?,¿Bebes?\n,Response,Response\n91,,\n92,No,Sí\n93,No,Sí\n94,No,Sí")
    assert (sheet.rows, sheet.reading.skip) == (4, 1)


def test_words_that_may_be_categories_are_gaps_only_among_numbers():
    sheet = read("x,voto\n1.5,Nulo\nnone,En blanco\n2.5,NA\n3.5,PX")
    assert lines(sheet)[1:] == ["1,5|Nulo", "|En blanco", "2,5|", "3,5|PX"]
    assert misread("case_matters.csv").columns[0].labels == ("AA", "Aa", "aa")


def test_a_row_keeps_its_number_when_others_are_left_out():
    table, _ = to_table(misread("rows_without_class.csv"), Choice(0, 1, 2), "k")
    assert (table.file_rows + 1001).tolist() == table.columns[0].values.tolist()
    table, _ = to_table(misread("hidden_row.xlsx"), Choice(2, 0, 1), "k")
    assert table.file_rows.tolist() == [0, 1, 3, 4]


def test_a_target_of_many_numbers_is_a_quantity():
    sheet = read("x,y\n" + "".join(f"{n % 3},{n}\n" for n in range(30)))
    assert to_table(sheet, Choice(1, 0, 0), "k")[0].y.tolist() == [*range(30)]
    assert to_table(sheet, Choice(0, 1, 1), "k")[0].classes == ("0", "1", "2")
    assert to_table(sheet, Choice(0, 1, 1, as_number=True), "k")[0].is_numeric


def test_percentages_are_on_one_scale():
    assert misread("percent_mixed.xlsx").columns[0].values.tolist() == [95, 40, 90, 35, 100, 30]


def test_a_workbook_reads_as_it_looks_unless_asked_otherwise():
    book, content = Workbook(), io.BytesIO()
    page = book.active
    for row in (
        ["Notas"],
        ["grupo", "dni", "tel", "Examen"],
        [None, "dni", "tel", "uno", "dos"],
        ["A", "x1", 61, "sí", None],
        [None, "x2", 62, "no", "sí"],
    ):
        page.append(row)
    for cell_range in ("A1:E1", "A2:A3", "D2:E2", "A4:A5", "D4:E4"):
        page.merge_cells(cell_range)
    page.column_dimensions.group("B", "C", hidden=True)
    book.create_sheet("Otra").append(["a", "b"])
    book["Otra"].append([1, 2])
    book.save(content)
    sheet = read_sheet(content.getvalue())
    assert lines(sheet) == ["grupo|uno|dos", "A|sí|sí", "A|no|sí"]
    assert told(sheet.remarks, "hidden-columns", count=2)
    asked = Reading(hidden=True, merged=False, start=3, header=True, skip=0)
    assert lines(read_sheet(content.getvalue(), reading=asked))[2] == "|x2|62|no|sí"
    assert lines(read_sheet(content.getvalue(), reading=Reading(sheet=1))) == ["a|b", "1|2"]


def test_an_unnamed_first_column_holds_row_names():
    sheet = read('"","x","k"\n"3",25,"a"\n"7",31,"b"\n"12",44,"a"')
    assert [column.used for column in sheet.reading.columns] == [False, True, True]


def test_a_backslash_before_a_closing_quote_is_text():
    assert lines(read('ruta,n\n"C:\\",1\n"D:\\",2'))[1] == "C:\\|1"


def test_an_arff_has_no_totals_and_no_tables_in_its_cells():
    start = "@relation r\n@attribute v {parcial,total}\n@attribute x "
    assert read(start + "real\n@data\nparcial,1\nparcial,2\ntotal,3").rows == 3
    with refused("nested-table", name="x"):
        read(start + 'relational\n@attribute f real\n@end x\n@data\ntotal,"1"')


def test_oranges_tilde_is_a_gap():
    sheet = read("x\tk\nd\td\n\tclass\n~\tu\nb\tv\n?\tu")
    assert lines(sheet)[1:] == ["|u", "b|v", "|u"]


def workbook(rows, merged=(), hidden=(), percent=()):
    book, content = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cell_range in merged:
        book.active.merge_cells(cell_range)
    for number in hidden:
        book.active.row_dimensions[number].hidden = True
    for cell in percent:
        book.active[cell].number_format = "0%"
    book.save(content)
    return read_sheet(content.getvalue())


@pytest.mark.parametrize("under", [(1, 2, 3, 4), ("largo", "ancho", "largo", "ancho")])
def test_a_header_of_two_tiers_names_columns_by_both(under):
    rows = [["A", None, "B", None, "k"], under, *([n, 7, 5, n, "ab"[n % 2]] for n in range(4))]
    sheet = workbook(rows, merged=("A1:B1", "C1:D1", "E1:E2"))
    assert (sheet.rows, lines(sheet)[0]) == (4, "A {}|A {}|B {}|B {}|k".format(*under))


@pytest.mark.parametrize(("bare", "read_as"), [(0.8, 80), (80, 80), (1, 1)])
def test_a_cell_that_the_percent_format_missed(bare, read_as):
    sheet = workbook([["p", "k"], [0.5, "a"], [0.95, "b"], [bare, "a"]], percent=("A2", "A3"))
    assert sheet.columns[0].values.tolist() == [50, 95, read_as]


def test_rows_keep_their_numbers_when_a_filter_hides_the_first():
    sheet = workbook([["lista", "k"], *([n, "ab"[n % 2]] for n in range(1, 8))], hidden=(2, 3, 6))
    assert (sheet.places + 1).tolist() == sheet.columns[0].values.tolist() == [3, 4, 6, 7]


def test_a_last_row_of_means_is_left_out_but_not_a_category():
    pupils = b"nombre;nota\nAna;4\nLuis;6\nEva;8\nMedia;6\n"
    assert read_sheet(pupils).rows == 3
    assert read_sheet(pupils, reading=FIRST_RELEASE).rows == 4
    assert read_sheet(b"talla;peso\n" + b"Alta;8\nBaja;4\n" * 3 + b"Media;6\n").rows == 7


@pytest.mark.parametrize(("name", "is_used"), [("Nº alumno", False), ("año", True)])
def test_a_numbering_is_no_predictor(name, is_used):
    rows = "".join(f"{1990 + n};{n % 3};{n % 4};{'ab'[n % 2]}\n" for n in range(12))
    assert read_sheet(f"{name};x;y;clase\n{rows}".encode()).reading.columns[0].used == is_used
