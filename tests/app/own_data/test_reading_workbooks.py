"""A workbook that is mostly empty costs little: it is read without its emptiness, or refused."""

import io
import zipfile

import pytest

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.own_data.reading import archive, read_sheet
from corta_el_plano.own_data.reading.limits import MOST_ROWS
from corta_el_plano.own_data.reading.rows import TOO_MANY_ROWS
from tests.app.sheets import cells, refused, told, workbook

TABLE = [["x", "y"], ["1", "a"], ["2", "b"]]
SHEET, END = "xl/worksheets/sheet1.xml", "</sheetData>"
MANY = 20_000


@pytest.fixture(autouse=True)
def small_allowance(monkeypatch):
    """So that whatever is read here was read without walking its MANY elements."""
    monkeypatch.setattr(archive, "MOST_EMPTY_ELEMENTS", MANY // 4)


def edited(part, old, new, **others):
    content = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(workbook(Hoja=TABLE, **others))) as given,
        zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as changed,
    ):
        assert old in given.read(part).decode()
        for name in given.namelist():
            text = given.read(name).decode()
            changed.writestr(name, text.replace(old, new) if name == part else text)
    return content.getvalue()


def rows(inside, count=MANY):
    return "".join(f'<row r="{n}">{inside.format(n=n)}</row>' for n in range(4, 4 + count))


READ = {
    "a huge declared range": (SHEET, "A1:B3", "A1:XFD1048576"),
    "styled rows": (SHEET, END, rows('<c r="A{n}" s="0"/><c r="XFD{n}" s="0"/>') + END),
    "formulas with no result": (SHEET, END, rows('<c t="str"><f>A1</f><v></v></c>') + END),
    "merged ranges": (SHEET, END, END + '<mergeCell ref="F1:G1"/>' * MANY),
}
REFUSED = {
    "unnumbered rows": (SHEET, END, "<row/>" * MANY + END),
    "unnumbered cells": (SHEET, END, f"<row>{'<c/>' * MANY}</row>{END}"),
    "far cells": (SHEET, END, rows('<c><v>1</v></c><c r="XFD{n}"/>', 200) + END),
    "far spaces": (SHEET, END, rows('<c r="XFD{n}" t="str"><v> </v></c>', 50) + END),
    "styled columns": (SHEET, "<sheetData>", '<col min="1" max="1"/>' * MANY + "<sheetData>"),
    "styles": ("xl/styles.xml", "</cellXfs>", "<xf/>" * MANY + "</cellXfs>"),
}


@pytest.mark.parametrize("kind", READ)
def test_emptiness_is_skipped(kind):
    assert cells(read_sheet(edited(*READ[kind]))) == TABLE


@pytest.mark.parametrize("kind", REFUSED)
def test_emptiness_that_cannot_be_skipped_is_refused(kind):
    with refused("mostly-empty"):
        read_sheet(edited(*REFUSED[kind]))


def test_too_many_sheets_are_refused():
    with refused("mostly-empty"):
        read_sheet(workbook(**{f"Hoja{number}": [] for number in range(100)}))


def test_another_sheets_emptiness_costs_nothing():
    other = ("xl/worksheets/sheet2.xml", END, "<row/>" * MANY + END)
    assert cells(read_sheet(edited(*other, Otra=TABLE))) == TABLE


def test_cells_keep_their_places_after_a_gap():
    last = '<row r="900"><c r="A900" s="0"/><c r="B900" t="str"><v>a</v></c></row>'
    sheet = read_sheet(edited(SHEET, END, rows("<c/>", 500) + last + END))
    assert cells(sheet) == [*TABLE, ["", "a"]]
    assert told(sheet.remarks, "blank-rows", count=896)


def test_data_pays_for_its_own_reading():
    assert read_sheet(edited(SHEET, END, rows("<c><v>{n}</v></c>" * 2, 5000) + END)).rows == 5002


def test_too_many_rows_are_refused_before_any_is_read(monkeypatch):
    content = edited(SHEET, END, rows("<c><v>{n}</v></c>", 2 * MOST_ROWS) + END)
    monkeypatch.delattr("corta_el_plano.own_data.reading.workbook.as_cell")
    with pytest.raises(RefusalError) as refusal:
        read_sheet(content)
    assert refusal.value.args == RefusalError(TOO_MANY_ROWS).args
