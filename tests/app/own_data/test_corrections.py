"""Corrections outlive one another, and a stored reading outlives the reader's guesses."""

import io
import json

import pytest
from openpyxl import load_workbook

from corta_el_plano.live.link import link as links
from corta_el_plano.own_data import saved
from corta_el_plano.own_data.reading.encodings import ENCODINGS
from corta_el_plano.own_data.reading.reader import say as reader_says
from tests.app.own_data.test_own_data import FORMATS, accept, bring
from tests.app.own_data.test_uploads import misread, sheet_on
from tests.app.sheets import cells, workbook
from tests.app.tabs import Tab

# Saved by commit 7fa2244, with what it showed. Today each file would be read in another way.
RELEASED = json.loads((FORMATS / "readings-v2.json").read_text(encoding="utf-8"))
ROWS = [["uno", "dos", "tres", "clase"], *([n % 3, n % 7, n, "ab"[n % 2]] for n in range(30))]
TEXT = "\n".join(";".join(map(str, row)) for row in ROWS).encode()


@pytest.mark.parametrize("then", RELEASED, ids=lambda then: then["name"])
def test_a_stored_upload_opens_on_the_same_cells_with_its_work(then):
    _, link, blob = saved.read(json.dumps(then["saved"]).encode())
    tab = bring(Tab(address=links.address("tablas", then["saved"]["state"])), blob.content, "kept")
    for _ in ("as it was saved", "once reviewed"):
        assert cells(sheet_on(tab)) == then["cells"]
        assert tab.link.upload == link.upload
        assert (tab.page.table.class_name, tab.state.step, tab.state.depth) == (then["class"], 2, 3)
        if then["cuts"]:
            assert len(tab.go("plano").state.done) == then["cuts"]
        accept(tab.go("tablas").do("review", source="own"))


def corrected(content):
    tab = bring(Tab("tablas"), content).do("amend_column", name="kind", value="text")
    tab.do("show_column", value=1).do("add_gap", value="6")
    tab.do("show_column", value=2).do("amend_column", name="used", value=False)
    return tab.do("pick_column", role="target", value=0)


@pytest.mark.parametrize("is_kept", [False, True])
@pytest.mark.parametrize(
    ("content", "options"),
    [
        (TEXT, [("trim", False)]),
        (TEXT, [("skip", "1")]),
        (TEXT, [("start", "2")]),
        (TEXT, [("quote", "'")]),
        (TEXT, [("separator", "|"), ("separator", ";")]),
        (workbook(A=ROWS), [("hidden", True)]),
        (workbook(A=ROWS, B=[["x", "y"], [1, 2]]), [("sheet", "1"), ("sheet", "0")]),
    ],
    ids=lambda value: "" if isinstance(value, bytes) else value[0][0],
)
def test_a_row_option_keeps_the_columns_corrections(content, options, is_kept):
    tab = corrected(content)
    if is_kept:
        accept(tab).do("review", source="own")
    for name, value in options:
        tab.do("amend", name=name, value=value)
    upload = accept(tab).link.upload
    first, second, third, _ = upload.reading.columns
    assert (first.kind, second.gaps, third.used) == ("text", ("6",), False)
    assert upload.target == 0 or options[0][0] == "sheet"


def test_a_correction_follows_its_column_when_hidden_ones_appear():
    book, content = load_workbook(io.BytesIO(workbook(A=ROWS))), io.BytesIO()
    book.active.column_dimensions["A"].hidden = True
    book.save(content)
    tab = bring(Tab("tablas"), content.getvalue()).do("add_gap", value="6")
    upload = accept(tab.do("amend", name="hidden", value=True)).link.upload
    assert [column.gaps for column in upload.reading.columns] == [(), ("6",), (), ()]


def test_a_kept_files_guesses_are_made_again_on_other_rows():
    tab = bring(Tab("tablas"), TEXT.replace(b"\n", b"\notro;1;1;a\n", 1))
    assert accept(tab).link.upload.reading.columns[0].kind == "text"
    accept(tab.do("review", source="own").do("amend", name="skip", value="1"))
    assert tab.link.upload.reading.columns[0].kind == "number"


def test_the_encoding_is_told_and_can_be_corrected():
    tab = bring(Tab("tablas"), misread("excel_msdos.csv"))
    assert str(reader_says("encoding-taken", system=ENCODINGS["cp850"], word="Año")) in tab.html
    accept(tab.do("amend", name="encoding", value="cp1252"))
    assert (tab.link.upload.reading.encoding, cells(sheet_on(tab))[0][0]) == ("cp1252", "A¤o")
