"""«Predecir»: a second file is read as the table was, and comes back whole."""

import base64
import csv
import datetime
import io

import pytest
from openpyxl import Workbook, load_workbook

from tests.app.own_data.test_own_data import accept, bring
from tests.app.pages.shown import part
from tests.app.pages.tables_words import bench_says, shows
from tests.app.sheets import workbook
from tests.app.tabs import Tab

SIZES = [f"{n % 9 + 1}.{916 - n};{'alto' if n % 9 > 3 else 'bajo'}" for n in range(60)]


def predicting(content, *corrections):
    tab = bring(Tab("tablas"), content)
    for action, args in corrections:
        tab.do(action, **args)
    return accept(tab).set(step=0).do("bench_run").do("bench_set", field="part", value="predict")


def table(header, rows):
    return "\n".join([header, *rows]).encode()


def sizes():
    return predicting(table("dato;clase", SIZES), ("answer_marks", {"marks": "decimal"}))


def upload(tab, content):
    tab.do("bench_receive", size=len(content), offset=0, piece=base64.b64encode(content).decode())
    return part(tab.do("bench_received", name="otras", size=len(content)), 'id="second-file"')


def downloaded(tab, separator=";"):
    file = tab.do("bench_download", number=1).data["file"]
    if file["name"].endswith(".xlsx"):
        return load_workbook(io.BytesIO(base64.b64decode(file["base64"]))).active
    return list(csv.reader(io.StringIO(file["text"].removeprefix("\ufeff")), delimiter=separator))


def answers(tab, column=2):
    rows = downloaded(tab)
    return [row[column] for row in getattr(rows, "values", rows)][1:]


def styled(rows, formats=(), hidden=()):
    book, content = Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for letter, number_format in dict(formats).items():
        for cell in book.active[letter]:
            cell.number_format = number_format
    for number in hidden:
        book.active.row_dimensions[number].hidden = True
    book.save(content)
    return content.getvalue()


def test_a_mark_means_what_it_meant_in_the_table():
    tab = sizes()
    upload(tab, b"dato;otra\n1.250;0,5\n8.250;2,5\n")
    assert answers(tab) == ["bajo", "alto"]
    upload(tab, b"dato;otra\n1,250;0.5\n8,250;2.5\n")
    assert answers(tab) == ["bajo", "alto"]
    tab = predicting(table("dato;clase", [row.replace(".", "") for row in SIZES]))
    upload(tab, b"dato,otra\n1.250,0.5\n8.250,2.5\n")
    assert [row[2] for row in downloaded(tab, ",")[1:]] == ["bajo", "alto"]


def test_a_mark_that_the_table_does_not_settle_is_asked_about():
    tab = predicting(table("dato;clase", [f"{n * 50};{'ab'[n > 9]}" for n in range(60)]))
    upload(tab, b"dato;otra\n1.250;x\n")
    assert "bench_answer_marks" in tab.html
    assert answers(tab.do("bench_answer_marks", marks="thousands")) == ["b"]


SHARES = [["dato", "clase"], *([n / 60, "ab"[n > 30]] for n in range(60))]
NEW_SHARES = [["dato", "otra"], [0.1, "x"], [0.9, "y"]]


@pytest.mark.parametrize("new_format", ["0%", "General"])
@pytest.mark.parametrize(("own_format", "as_seen"), [("0%", True), ("0%", False), ("0.0", True)])
def test_percentages_are_on_the_tables_scale(own_format, as_seen, new_format):
    correction = ("amend", {"name": "percent", "value": as_seen})
    tab = predicting(styled(SHARES, {"A": own_format}), correction)
    upload(tab, styled(NEW_SHARES, {"A": new_format}))
    assert answers(tab) == ["a", "b"]
    upload(tab, b"dato;otra\n10 %;x\n90 %;y\n")
    assert answers(tab) == ["a", "b"]


def test_dates_are_read_as_the_tables_were():
    rows = [f"{n % 12 + 1}/{n // 3 + 1}/2024;{'ab'[n % 12 > 5]}" for n in range(60)]
    tab = predicting(table("alta;clase", rows))
    upload(tab, b"alta;otra\n2/11/2024;x\n11/2/2024;y\n")
    assert answers(tab) == ["a", "b"]


def test_a_csv_comes_back_with_every_row_and_cell():
    lines = ["Grupo B;;", "quién;dato;tel", "Ana;NP;", "007;8.10;+34 600 111 222", ";;"]
    lines += ["=1+1;-1,50;N/A", "Luis; 2.50 ;08", "Eva;;", "Media;5.5;"]
    tab = sizes()
    assert str(bench_says("predicted", count=6)) in upload(tab, "\n".join(lines).encode())
    rows = downloaded(tab)
    expected = [line.replace("=", "'=").replace("; ", ";") for line in lines]
    assert [";".join(row[:3]) for row in rows] == expected
    assert [len(row) > 3 for row in rows] == [line[0] not in "G;" for line in lines]
    assert [rows[3][3], rows[5][3]] == ["alto", "bajo"]


def test_a_workbook_comes_back_with_every_row_and_cell():
    day = datetime.datetime(2024, 2, 1)
    rows = [("quién", "dato", "más"), ("007", 8.5, "+34600111222"), ("Ana", 1.5, day)]
    rows += [("Luis", 9, 0.25), ("Eva", None, None), ("Media", 2, True)]
    tab = sizes()
    assert str(bench_says("predicted", count=5)) in upload(
        tab, styled(rows, {"B": "0.00"}, hidden=[3])
    )
    sheet = downloaded(tab)
    assert [row[:3] for row in sheet.values] == rows
    assert (sheet["B2"].number_format, answers(tab, 3)[:3]) == ("0.00", ["alto", "bajo", "alto"])


def test_a_class_that_looks_like_a_formula_stays_text():
    tab = predicting(table("dato;clase", [f"{n};{['=1+1', 'b'][n > 30]}" for n in range(60)]))
    upload(tab, workbook(Hoja=[["dato", "otra"], [1, "x"]]))
    assert (downloaded(tab)["C2"].value, downloaded(tab)["C2"].data_type) == ("=1+1", "s")


def test_no_sheet_is_read_until_one_is_chosen():
    tab = sizes()
    sheets = {name: [["dato", "otra"], [value, "x"]] for name, value in (("A", 1), ("B", 9))}
    assert str(bench_says("which-sheet", count=2)) in upload(tab, workbook(**sheets))
    assert tab.do("bench_download", number=1).page.notice.id == "nothing-yet"
    assert answers(tab.do("bench_amend", name="sheet", value="1")) == ["alto"]


def test_its_reading_can_be_corrected_even_from_a_refusal():
    tab = sizes()
    upload(tab, b"dato;otra\n99;x\n1;y\n9;z\n")
    assert shows(tab.do("bench_add_gap", value="99"), bench_says("gaps", count=1))
    assert 'id="second-problem"' in tab.do("bench_amend", name="separator", value="|").html
    tab.do("bench_amend", name="separator", value=";").do("bench_amend", name="end", value="3")
    assert shows(tab, bench_says("predicted", count=2))
    assert shows(tab, bench_says("filled", cells=[bench_says("gaps", count=1)]))
    assert downloaded(tab)[-1] == ["9", "z"]
