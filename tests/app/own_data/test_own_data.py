import base64
import gc
import json
import re
import weakref
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import MOST_DRAWN, Drawing
from corta_el_plano.live.visit.files import FileStore, say
from corta_el_plano.own_data import chooser, saved
from corta_el_plano.own_data.drawing import as_points
from corta_el_plano.pages.catalog import PAGES
from corta_el_plano.plane.moves import build
from tests.app.sheets import refused
from tests.app.tabs import Tab, new_site

NO_ROOM, FAILED = str(say("no-room-for-files")), str(say("failed"))
FORMATS = Path(__file__).parents[1] / "formats"
TABLE = "peso;alto;tipo\n" + "".join(f"{n},5;{n * 7 % 11};{'ab'[n > 12]}\n" for n in range(30))


def bring(tab, content, purpose="table"):
    tab.do("receive", size=len(content), offset=0, piece=base64.b64encode(content).decode())
    if not tab.data["upload_refused"]:
        tab.do("received", purpose=purpose, name="t.csv", size=len(content))
    return tab


def accept(tab):
    return tab.do("use_upload", upload=json.loads(re.search("data-upload='(.*?)'", tab.html)[1]))


def is_cut_once(tab):
    return not tab.page.data.awaiting and len(build(tab.page.points, tab.state.done).regions) == 2


def with_upload(**options):
    return accept(bring(Tab(**options), TABLE.encode())).do("cut_best")


def test_an_upload_stays_out_of_the_address_but_travels_in_a_shared_link():
    tab = with_upload()
    reloaded = Tab(address=tab.address, site=tab.site)
    assert reloaded.data["wanted"] == tab.link.upload.digest
    assert not reloaded.replies[-1]["ready"]
    bring(reloaded, TABLE.encode(), "kept")
    shared = Tab(address=tab.do("share").data["share"]["address"])
    for copy in (reloaded, shared):
        assert copy.state == tab.state
        assert np.array_equal(copy.page.points.X, tab.page.points.X)


def test_an_upload_serves_every_page_of_the_visit():
    tab = with_upload()
    for slug in ("bosque", "dibujar", "tablas", "plano"):
        assert "wanted" not in tab.go(slug).data
    assert is_cut_once(tab)


def test_a_file_accepted_on_a_new_connection_is_asked_for_again():
    upload = json.loads(re.search("data-upload='(.*?)'", bring(Tab(), TABLE.encode()).html)[1])
    tab = Tab().do("use_upload", upload=upload)
    assert tab.data["wanted"] == upload["digest"]
    assert bring(tab, TABLE.encode(), "kept").page.points.axes == ("peso", "alto")


def test_a_file_no_longer_in_use_is_not_shared():
    tab = with_upload().do("choose_points", key="xor").do("share")
    assert Tab(address=tab.data["share"]["address"]).link.upload is None


def test_the_server_lets_an_upload_go_when_its_visitor_leaves():
    site = new_site()
    tab = with_upload(site=site).set(trees=5)
    blob = tab.visit.state.files.get(tab.link.upload.digest)
    held = [weakref.ref(each) for each in (tab.page.points, blob)]
    tab.close()
    del tab, blob
    gc.collect()
    assert [each() for each in held] == [None, None]


def test_past_the_servers_budget_a_file_is_refused_and_nobody_loses_work():
    site, other = new_site(), TABLE.replace("peso", "masa").encode()
    site.files = FileStore(site.pool, budget=6 * len(TABLE))
    first, same_file = with_upload(site=site), with_upload(site=site)
    late = bring(Tab(site=site).do("cut_best"), other)
    assert NO_ROOM in late.html
    assert all(is_cut_once(tab.do("retry")) for tab in (first, same_file, late))

    # Someone who returns with work on a file keeps it, and waits for room.
    address = accept(bring(Tab(), other)).do("cut_best").address
    back = bring(Tab(address=address, site=site), other, "kept")
    assert (NO_ROOM in back.html, back.address) == (True, address)
    first.close()
    same_file.close()
    assert is_cut_once(bring(back, other, "kept"))


def test_a_file_too_large_for_the_room_left_is_refused_at_its_first_piece():
    site = new_site()
    site.files = FileStore(site.pool, budget=1000)
    sending = Tab(site=site).do("receive", size=900, offset=0, piece="")
    assert Tab(site=site).do("receive", size=200, offset=0, piece="").data["upload_refused"]
    sending.close()
    assert not Tab(site=site).do("receive", size=200, offset=0, piece="").data["upload_refused"]


@pytest.mark.parametrize(
    ("sample", "axes", "sizes"),
    [
        ("saved-v1-upload.json", ("peso", "alto"), (22, 8)),
        ("saved-v1-drawing.json", ("x", "y"), (3, 0)),
    ],
)
def test_version_1_files_open_whole(sample, axes, sizes):
    slug, link, blob = saved.read((FORMATS / sample).read_bytes())
    tab = Tab(slug, link)
    if blob:
        bring(tab, blob.content, "kept")
    points = tab.page.points
    assert (points.axes, (len(points.y), len(points.y_new))) == (axes, sizes)
    partition = build(points, tab.state.done)
    assert (len(partition.regions), partition.mixed) == (2, [])


def test_a_newer_file_says_so():
    with refused("newer-saved-file"):
        saved.read(b'{"format": "corta-el-plano", "version": 2}')


FIELDS = st.fixed_dictionaries(
    {"format": st.just(saved.FORMAT), "version": st.integers(0, 2), "page": st.text()},
    optional={"state": st.just("") | st.text(), "file": st.none() | st.text()},
)


@given(st.binary() | st.text().map(str.encode) | FIELDS.map(lambda f: json.dumps(f).encode()))
def test_any_saved_file_gives_work_or_a_refusal(content):
    try:
        outcome = saved.read(content)[1]
    except RefusalError as refusal:
        outcome = refusal.words.id
    assert outcome in (links.SavedWork(), "not-a-saved-file", "newer-saved-file")


def test_the_fullest_drawing_fits_a_link_with_room_for_cuts():
    random = np.random.default_rng(0)
    dots = random.integers(0, (101, 101, 6), (MOST_DRAWN, 3)).tolist()
    link = links.SavedWork(data=links.DRAWN, drawing=Drawing(tuple(map(tuple, dots))))
    assert links.decode(links.encode(link)) == link
    assert len(links.encode(link)) < links.LONGEST / 2


def test_a_drawing_holds_points_out_but_never_a_whole_class():
    dots = [(n, n, n % 2) for n in range(24)] + [(50, 9, 4)]
    points = as_points(Drawing(tuple(dots), hold_out=True))
    assert (len(points.y_new), set(points.y), len(points.classes)) == (6, {0, 1, 2}, 3)


@pytest.mark.parametrize("slug", [page.slug for page in PAGES] + ["aula"])
def test_every_page_shows_the_smallest_drawing(slug):
    drawing = Drawing(((1, 1, 0), (1, 1, 1), (9, 9, 2), (9, 1, 2)))
    html = Tab(slug, links.SavedWork(data=links.DRAWN, drawing=drawing)).html
    assert 'id="alert"' not in html
    assert FAILED not in html


def test_a_shared_file_leaves_the_address_once_the_browser_has_it():
    tab = Tab(address=with_upload().do("share").data["share"]["address"])
    assert base64.b64decode(tab.data["to_keep"]["content"]) == tab.link.upload.content
    assert "to_keep" not in tab.do("now_kept").data
    assert (tab.link.upload.content, tab.page.points.axes) == (None, ("peso", "alto"))


@pytest.mark.parametrize(
    ("broken", "notice"),
    [
        ("corta_el_plano.own_data.uploads.read_sheet", str(chooser.say("unreadable"))),
        ("corta_el_plano.own_data.preview.default_choice", FAILED),
    ],
)
def test_a_fault_while_reading_leaves_the_page_usable(monkeypatch, broken, notice):
    monkeypatch.setattr(broken, lambda *_: 1 / 0)
    tab = bring(Tab(), TABLE.encode())
    assert notice in tab.html
    assert is_cut_once(tab.do("cut_best"))


def test_tables_say_how_a_files_rows_are_numbered():
    assert 'id="row-numbers"' in accept(bring(Tab("tablas"), TABLE.encode())).html
    assert 'id="row-numbers"' not in Tab("tablas").html
