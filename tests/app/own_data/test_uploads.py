"""Corrections in the preview, several files at once, and the first release's uploads."""

import base64
import json

import pytest

from corta_el_plano.live.link import link as links
from corta_el_plano.own_data import saved
from corta_el_plano.own_data.chooser import say
from corta_el_plano.own_data.reading.reader import say as reader_says
from corta_el_plano.own_data.table import one_class
from corta_el_plano.plane.moves import build
from tests.app.own_data.test_own_data import FORMATS, TABLE, accept, bring, is_cut_once, with_upload
from tests.app.sheets import INPUTS, cells
from tests.app.tabs import Tab

# Saved by commit 1215ffd, with what it showed. Today each file would be read in another way.
RELEASED = json.loads((FORMATS / "uploads-v1.json").read_text(encoding="utf-8"))
OTHER = TABLE.replace("peso", "masa").encode()


def misread(name):
    return (INPUTS / "misread" / name).read_bytes()


def shows_size(html, rows):
    return str(say("understood", rows=rows, columns=3)) in html


def sheet_on(tab):
    return tab.page.data._sheet_of(tab.link.upload)


@pytest.mark.parametrize("then", RELEASED, ids=lambda then: then["name"])
def test_the_first_releases_work_does_not_move(then):
    _, _, blob = saved.read(json.dumps(then["saved"]).encode())
    address = links.address("plano", then["saved"]["state"])
    for _ in ("as it was saved", "as it is migrated"):
        tab = bring(Tab(address=address), blob.content, "kept")
        assert cells(sheet_on(tab)) == then["cells"]
        assert tab.link.upload.reading == sheet_on(tab).reading
        if plane := then.get("plane"):
            points = tab.page.points
            regions = build(points, tab.state.done).regions.values()
            assert [list(region.counts) for region in regions] == plane["regions"]
            assert [[*points.axes], [*points.classes]] == [plane["axes"], plane["classes"]]
            assert points.X.tolist() == plane["X"]
        address, table = tab.address, tab.go("tablas").page.table
        names = [column.name for column in table.columns]
        assert {"columns": names, "classes": [*table.classes], "y": table.y.tolist()} == then[
            "table"
        ]
        assert (tab.state.step, tab.state.depth) == (2, 3)


def test_an_old_links_file_finds_its_work_when_it_is_uploaded_again():
    tab = Tab(address=links.address("plano", RELEASED[0]["saved"]["state"])).do("not_kept")
    accept(bring(tab, misread("none_is_a_class.csv")))
    assert (tab.page.points.classes, len(tab.state.done)) == (("mild", "severe"), 1)
    accept(
        tab.do("review", source="own")
        .do("show_column", value=2)
        .do("mark_gap", word="none", value=False)
    )
    assert (tab.page.points.classes, tab.state.done) == (("mild", "none", "severe"), ())


def test_rows_can_be_corrected_even_from_a_refusal():
    tab = bring(Tab(), TABLE.encode()).do("amend", name="separator", value="|")
    assert str(reader_says("one-column")) in tab.html
    tab.do("amend", name="separator", value=";").do("amend", name="start", value="3")
    assert shows_size(tab.html, 29)
    assert str(say("not-a-count")) in tab.do("amend", name="start", value="tres").html
    tab.do("amend", name="header", value="true").do("amend", name="skip", value="2")
    assert cells(sheet_on(accept(tab)))[:2] == [["1,5", "7", "a"], ["4,5", "6", "a"]]


def test_columns_can_be_corrected():
    tab = bring(Tab("tablas"), misread("case_matters.csv"))
    tab.do("amend_column", name="merge", value=True).do("show_column", value=1)
    accept(tab.do("amend_column", name="used", value=False))
    assert [(each.name, each.categories) for each in tab.page.table.columns] == [("madre", ("aa",))]
    tab = bring(Tab("tablas"), TABLE.encode()).do("amend_column", name="kind", value="text")
    sheet = sheet_on(accept(tab.do("show_column", value=1).do("add_gap", value="7")))
    assert (sheet.columns[0].is_numeric, sheet.head(2)[1]) == (False, ["1,5", "", "a"])


def test_the_plane_and_the_tables_keep_their_own_columns_and_work():
    tab = accept(bring(Tab(), misread("numeric_class.csv"))).go("tablas").set(step=2).go("plano")
    accept(tab.do("review", source="own").do("pick_column", role="x", value=2)).do("cut_best")
    axes = tab.page.points.axes
    assert (axes[0], tab.go("tablas").state.step) == ("nota", 2)
    tab.do("review", source="own").do("pick_column", role="target", value=2)
    accept(tab.do("show_column", value=1).do("amend_column", name="used", value=False))
    assert (tab.page.table.class_name, tab.page.table.is_numeric) == ("nota", True)
    assert (tab.go("plano").page.points.axes, len(tab.state.done)) == (axes, 1)


@pytest.mark.parametrize(("page", "role"), [("tablas", "target"), ("plano", "label")])
def test_a_numeric_class_leaves_the_plane_two_other_axes(page, role):
    tab = bring(Tab(page), misread("numeric_class.csv")).do("pick_column", role=role, value=0)
    points = accept(tab).go("plano").page.points
    assert (points.axes, len(points.classes)) == (("horas", "nota"), 5)


@pytest.mark.parametrize("page", ["plano", "bosque", "tablas"])
def test_one_class_is_said_on_every_page(page):
    assert str(one_class("clase")) in bring(Tab(page), misread("one_class_short.csv")).html


def test_several_files_keep_their_work_and_are_saved_when_ticked():
    tab = with_upload()
    first = tab.link.upload.digest
    accept(bring(tab, OTHER))
    assert [each.name for each in tab.link.uploads] == ["t.csv (2)", "t.csv"]
    assert len(Tab(address=tab.do("share").data["share"]["address"]).link.uploads) == 1
    assert is_cut_once(tab.do("use_kept", digest=first))
    whole = [each.digest for each in tab.do("choose_points", key="xor").link.uploads]
    work = json.loads(tab.do("save_work", whole=whole).data["file"]["text"])
    contents = map(base64.b64decode, [work["file"], *work["others"].values()])
    assert (list(contents), tab.data["lacking"]) == ([TABLE.encode(), OTHER], {})
    lacking = Tab(address=tab.address).do("save_work", whole=whole).data["lacking"]
    assert lacking == {each.digest: each.digest == first for each in tab.link.uploads}
    assert tab.do("forget_files").link.uploads == ()


def test_one_file_too_many_is_said():
    tab = Tab()
    for blank_rows in range(links.MOST_UPLOADS + 1):
        assert not tab.visit.state.alert
        accept(bring(tab, TABLE.encode() + b"\n" * blank_rows))
    assert str(say("too-many-files", most=12, dropped="t.csv")) in tab.html
    assert len(tab.address) < links.LONGEST / 4


def test_a_refusal_is_about_the_last_thing_brought():
    tab = with_upload().do("received", purpose="table", name="", size=0)
    assert str(say("nothing-pasted")) in tab.html
    too_large = str(say("too-large", megabytes=10))
    assert too_large in tab.do("received", purpose="table", name="g", size=2**24).html
    assert too_large not in tab.do("review", source="own").html


def test_a_choice_shows_while_the_file_is_read_again():
    tab = bring(Tab(), misread("hidden_row.xlsx"))
    tab.patient = False
    html = tab.do("amend", name="hidden", value=True).html
    assert f"checked>{say('row-option', option='hidden')}" in html
    assert (shows_size(html, 4), "data-upload='null'" in html) == (True, True)
    assert shows_size(tab.wait().html, 5)
