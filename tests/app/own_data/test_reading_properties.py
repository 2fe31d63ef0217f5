import csv
import io
import unicodedata
from contextlib import suppress

import numpy as np
from hypothesis import given, settings
from hypothesis import strategies as st

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.own_data.reading import Reading, default_choice, read_sheet, to_points, to_table
from corta_el_plano.own_data.reading.encodings import decode
from corta_el_plano.own_data.reading.rows import Rows
from tests.app.sheets import CLEAN, cells, workbook

many = settings(max_examples=settings().max_examples * 4)
PIECES = [*'\n\n\r,,;\t".-  1230eab\ufeff', "1.234", "1,5", "NA", "1e999", "Total", "# ", "True"]
PIECES += ["'", "none", "2019", "c", "class", "C#x"]
cell = st.lists(st.sampled_from(PIECES[7:]), max_size=3).map("".join) | st.text(max_size=3)
tables = st.integers(2, 4).flatmap(
    lambda width: st.lists(st.lists(cell, min_size=width, max_size=width), max_size=25)
)
WORKBOOK = workbook(Hoja=[["x", "y"], [1, "a"]])


def result_or_refusal(content):
    try:
        sheet = read_sheet(content, "thousands")
    except RefusalError as refusal:
        message = str(refusal)
    else:
        message = ""
    if message:
        return
    names = [column.name for column in sheet.columns]
    assert len(set(names) - {""}) == len(names)
    shown = "".join(map("".join, [names, map(str, sheet.remarks), *sheet.head(sheet.rows)]))
    assert "Cc" not in set(map(unicodedata.category, shown))
    again = read_sheet(content, reading=sheet.reading)
    assert (cells(again), again.reading) == (cells(sheet), sheet.reading)
    choice = default_choice(sheet)
    with suppress(RefusalError):
        to_table(sheet, choice, "k")
    with suppress(RefusalError):
        points, _ = to_points(sheet, choice, "k")
        assert len(set(points.y)) == len(points.classes)
        assert (np.diff(points.bounds) > 0).all()


@many
@given(st.binary() | st.text().map(str.encode))
def test_arbitrary_content(content):
    result_or_refusal(content)


@many
@given(st.sampled_from([b"", CLEAN]), st.lists(st.sampled_from(PIECES), min_size=5, max_size=80))
def test_arbitrary_pieces_of_tables(start, pieces):
    result_or_refusal(start + "".join(pieces).encode())


@many
@given(tables, st.sampled_from(",;\t "))
def test_arbitrary_tables(rows, separator):
    result_or_refusal("\n".join(map(separator.join, rows)).encode())


@given(st.integers(0, len(WORKBOOK) - 1), st.binary(min_size=1, max_size=4))
def test_a_damaged_workbook(position, noise):
    result_or_refusal(WORKBOOK[:position] + noise + WORKBOOK[position + len(noise) :])


@many
@given(st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1))
def test_utf_8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode(), Rows(Reading())) == text


number = st.floats(allow_nan=False, allow_infinity=False) | st.floats(-99, 99).map(
    lambda value: round(value, 2)
)


@many
@given(
    st.lists(st.tuples(number, number), min_size=1, max_size=8),
    st.sampled_from([",.", ";,", ";.", "\t,", ",,"]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
)
def test_numbers_come_back_exactly(rows, style, encoding):
    rows = [*rows, (0.5, 0.25)]
    text = io.StringIO()
    spelled = ([*(repr(value).replace(".", style[1]) for value in row), "ñu"] for row in rows)
    csv.writer(text, delimiter=style[0]).writerows([["año", "y", "clase"], *spelled])
    x, y, label = read_sheet(text.getvalue().encode(encoding)).columns
    assert list(zip(x.values, y.values, strict=True)) == rows
    assert (x.name, label.labels) == ("año", ("ñu",))
