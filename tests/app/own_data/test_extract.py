"""What of a user's file is in a shared link and in a saved file."""

import base64
import io
import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import shared as shared_words
from corta_el_plano.live.visit.files import Blob
from corta_el_plano.own_data import saved, sharing, uploads
from corta_el_plano.own_data.chooser import say
from corta_el_plano.own_data.extract import Extract
from corta_el_plano.own_data.reading import Reading, default_choice, read_sheet
from tests.app.own_data.test_own_data import TABLE, accept, bring, is_cut_once, with_upload
from tests.app.sheets import INPUTS, cells
from tests.app.tabs import Tab

HEADER = ["nombre", "horas", "faltas", "turno", "resultado"]
ROWS = [
    [f"Alumna {n}", n + 0.125, n * 7 % 11, "MT"[n % 2], ("suspende", "aprueba")[n > 12]]
    for n in range(30)
]
ROWS[0][4] = ROWS[5][1] = None  # no page uses the first, and only «Tablas» the sixth


def gradebook():
    book = Workbook()
    for row in [[*HEADER, "médico"], *([*row, "SECRETO"] for row in ROWS)]:
        book.active.append(row)
    book.active.append(["Oculta", 987654, 1, "SECRETO", "aprueba"])
    book.active.column_dimensions["F"].hidden = book.active.row_dimensions[32].hidden = True
    book.create_sheet("privada").append(["SECRETO"])
    book["privada"].sheet_state = "hidden"
    book.save(content := io.BytesIO())
    return content.getvalue()


BOOK = gradebook()


def shared(tab):
    """The tab of whoever opens the link, its file as text, and what «Compartir» says of it."""
    share = tab.do("share").data["share"]
    other = Tab(address=share["address"])
    return other, other.link.upload.content.decode(), share["about"]


def in_link(rows, *names):
    return str(say("in-link", rows=rows, columns=[shared_words("quoted", text=n) for n in names]))


def save(tab, **args):
    text = tab.do("save_work", **args).data["file"]["text"]
    work = json.loads(text)
    files = [base64.b64decode(each) for each in [work["file"], *work["others"].values()] if each]
    return saved.read(text.encode()), files


def test_a_link_to_the_plane_holds_its_three_columns_and_its_rows():
    tab = accept(bring(Tab(), BOOK)).do("cut_best").go("bosque").set(trees=3).go("plano")
    other, text, about = shared(tab)
    assert text.splitlines()[0] == '"horas"\t"faltas"\t"resultado"'
    assert not [word for word in ("Alumna", "SECRETO", "987654", "M") if word in text]
    assert about == in_link(28, "horas", "faltas", "resultado")
    assert other.link.upload.name == str(say("shared-name"))
    assert other.state == tab.state
    for part in ("X", "y", "X_new", "y_new", "bounds", "classes"):
        assert np.array_equal(getattr(other.page.points, part), getattr(tab.page.points, part))
    assert other.go("bosque").state.trees == 3


@pytest.mark.parametrize("page", ["tablas", "plano"])
def test_work_on_the_table_takes_its_columns_but_not_the_names(page):
    tab = accept(bring(Tab("tablas"), BOOK)).do("bench_use_column", column=1, value=False)
    state, table = tab.do("bench_run").set(step=4, guess_dispute=0).state, tab.page.table
    other, text, about = shared(tab.go(page))
    assert about == in_link(29, "horas", "faltas", "turno", "resultado")
    assert not [word for word in ("Alumna", "SECRETO", "987654") if word in text]
    assert other.go("tablas").state == state
    assert other.page.table.file_rows.tolist() == table.file_rows.tolist()
    assert other.html.split("<main")[1].split("</main")[0] in tab.go("tablas").html


@pytest.mark.parametrize("page", ["plano", "leccion", "dibujar"])
def test_work_on_a_file_that_stays_behind_stays_too(page):
    tab = with_upload().do("choose_points", key="xor").do("cut_best").go(page)
    link = Tab(address=tab.do("share").data["share"]["address"]).link
    assert (link.uploads, [name for name in link.sections if "/" in name]) == ((), ["plano/xor"])


def test_a_saved_file_holds_the_visible_table_and_the_rest_only_when_ticked():
    tab = accept(bring(with_upload(), BOOK)).do("cut_best").go("tablas").set(step=3).go("plano")
    (page, link, blob), files = save(tab)
    assert (files, link.others, len(link.sections)) == ([blob.content], (), 2)
    assert b"SECRETO" not in blob.content
    assert cells(read_sheet(blob.content, None, link.upload.reading)) == cells(read_sheet(BOOK))
    other = bring(Tab(page, link), blob.content, "kept")
    assert (other.state, other.go("tablas").state.step) == (tab.state, 3)

    extras = tab.do("share").data["share"]["extras"]
    book, text = (each.name for each in tab.link.uploads)
    assert list(extras.values()) == [
        str(say("whole-file", name=book, is_workbook=True)),
        str(say("whole-file", name=text, is_workbook=False)),
    ]
    (_, link, _), files = save(tab, whole=list(extras))
    assert (link, files) == (tab.link, [BOOK, TABLE.encode()])


def test_a_large_workbooks_table_is_written_by_a_worker_while_the_visit_answers(monkeypatch):
    _, expected = save(accept(bring(Tab(), BOOK)))
    monkeypatch.setattr(sharing, "_QUICK_CELLS", 100)
    tab = accept(bring(Tab(), BOOK))
    tab.patient = False
    tab.do("save_work").do("cut_best")
    assert (tab.data["saving"], "file" in tab.data, is_cut_once(tab)) == (True, False, True)
    tab.wait()
    [last] = [each["data"] for each in tab.replies if each["data"].get("file")]
    _, link, blob = saved.read(last["file"]["text"].encode())
    assert ([blob.content], len(link.sections), last["saving"]) == (expected, 1, None)


def test_nothing_is_shared_or_saved_until_the_file_is_open():
    tab = Tab(address=accept(bring(Tab(), BOOK)).address)
    assert tab.do("share").data["share"]["address"] is None
    assert tab.do("save_work").data["unsaved"] == str(say("still-opening"))


def test_an_offered_workbook_keeps_what_it_hides_and_older_links_to_it_open(monkeypatch):
    older = accept(bring(Tab(), BOOK)).do("cut_best")
    monkeypatch.setattr(uploads, "_offer", None)
    uploads.offer("notas.xlsx", BOOK)
    tab = Tab(link=uploads.start_link()).do("review", source="offered")
    assert "SECRETO" not in tab.do("amend", name="hidden", value=True).html
    assert b"SECRETO" not in save(tab)[1][0]
    assert np.array_equal(tab.page.points.X, older.page.points.X)
    assert is_cut_once(Tab(address=older.address))


def assert_reads_back(content, reading=None):
    try:
        sheet = read_sheet(content, "decimal", reading)
    except RefusalError:
        return
    upload = uploads.describe(Blob(content), "t", sheet, default_choice(sheet), 0)
    new, blob = Extract.whole(sheet).file_for(upload)
    filled = ~np.isnan([column.values for column in sheet.columns]).all(axis=0)
    again = read_sheet(blob.content, None, new.reading)
    kept = ~np.isnan([column.values for column in again.columns]).all(axis=0)
    assert again.reading == new.reading
    assert again.places[kept].tolist() == sheet.places[filled].tolist()
    for before, after in zip(sheet.columns, again.columns, strict=True):
        assert (after.name, after.labels) == (before.name, before.labels)
        assert np.array_equal(after.values[kept], before.values[filled], equal_nan=True)


@pytest.mark.parametrize("path", sorted(INPUTS.glob("[ms]*/*.*")), ids=lambda path: path.name)
def test_a_files_extract_reads_as_the_file_did(path):
    assert_reads_back(path.read_bytes())


ODD = ["", "NA", "1.234", "-0", "007", "1e300", "1e-7", "5 %", 'a"b', "a\\", "# x", "Total", "Sí"]
CELL = st.sampled_from([*ODD, "sí", "%PDF", "@data"]) | st.floats().map(repr) | st.text(max_size=3)


@given(st.lists(st.tuples(CELL, CELL, CELL), min_size=2, max_size=8))
def test_any_extract_reads_as_its_file_did(rows):
    lines = (";".join('"{}"'.format(cell.replace('"', '""')) for cell in row) for row in rows)
    assert_reads_back("\n".join(lines).encode(), Reading(separator=";"))
