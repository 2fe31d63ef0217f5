import asyncio
import base64
import gc
import json
import weakref
from pathlib import Path

import numpy as np
import pytest
from bokeh.document import Document
from hypothesis import given
from hypothesis import strategies as st

from app.common.errors import RefusalError
from app.live import link as links
from app.own_data import saved
from app.own_data.drawing import MOST_DRAWN, Drawing
from app.pages.activity.page import ActivityPage
from app.pages.catalog import PAGES
from app.plane.moves import build
from app.server.bridge import Request
from app.server.session import Visit

FORMATS = Path(__file__).parent / "formats"
TABLE = "peso;alto;tipo\n" + "".join(f"{n},5;{n * 7 % 11};{'ab'[n > 12]}\n" for n in range(30))


def bring(visit, content, purpose="table"):
    piece = base64.b64encode(content).decode()
    visit.page.perform("receive", {"offset": 0, "piece": piece})
    visit.page.perform("received", {"purpose": purpose, "name": "t.csv", "size": len(content)})
    return visit.render()


def with_upload():
    visit = Visit(ActivityPage(links.Link()), Document())
    bring(visit, TABLE.encode())
    visit.page.perform("accept_draft", {})
    visit.page.perform("cut_best", {})
    visit.render()
    return visit


def test_an_upload_stays_out_of_the_address_but_travels_in_a_shared_link():
    page = with_upload().page
    reloaded = Visit(ActivityPage(links.decode(links.encode(page.link))), Document())
    assert reloaded.render()[2]["wanted"] == page.link.upload.digest
    bring(reloaded, TABLE.encode(), "kept")
    shared = ActivityPage(links.decode(links.encode(page.shareable())))
    for copy in (reloaded.page, shared):
        assert copy.state == page.state
        assert np.array_equal(copy.points.X, page.points.X)


def test_a_file_no_longer_in_use_is_not_shared():
    page = with_upload().page
    page.perform("choose_points", {"key": "xor"})
    assert page.shareable().upload is None


def test_the_server_lets_an_upload_go_when_its_visitor_leaves():
    visit = with_upload()
    visit.page.perform("set", {"option": "trees", "value": 5})
    visit.render()
    page = visit.page
    held = [weakref.ref(each) for each in (page.points, page.uploads.blob_of(page.link.upload))]
    visit.close()
    del visit, page
    gc.collect()
    assert [each() for each in held] == [None, None]


@pytest.mark.parametrize(
    ("sample", "axes", "sizes"),
    [
        ("saved-v1-upload.json", ("peso", "alto"), (22, 8)),
        ("saved-v1-drawing.json", ("x", "y"), (3, 0)),
    ],
)
def test_version_1_files_open_whole(sample, axes, sizes):
    slug, link, blob = saved.read((FORMATS / sample).read_bytes())
    visit = Visit(PAGES[slug](link), Document())
    if blob:
        bring(visit, blob.content, "kept")
    points = visit.page.points
    assert (points.axes, (len(points.y), len(points.y_new))) == (axes, sizes)
    partition = build(points, visit.page.state.done)
    assert (len(partition.regions), partition.mixed) == (2, [])


def test_a_newer_file_says_so():
    with pytest.raises(RefusalError, match="más nueva"):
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
        outcome = str(refusal)
    assert outcome == links.Link() or "trabajo" in outcome


def test_the_fullest_drawing_fits_a_link_with_room_for_cuts():
    random = np.random.default_rng(0)
    dots = random.integers(0, (101, 101, 6), (MOST_DRAWN, 3)).tolist()
    link = links.Link(data=links.DRAWN, drawing=Drawing(tuple(map(tuple, dots))))
    assert links.decode(links.encode(link)) == link
    assert len(links.encode(link)) < links.LONGEST / 2


def test_a_drawing_holds_points_out_but_never_a_whole_class():
    dots = [(n, n, n % 2) for n in range(24)] + [(50, 9, 4)]
    points = Drawing(tuple(dots), hold_out=True).points()
    assert (len(points.y_new), set(points.y), len(points.classes)) == (6, {0, 1, 2}, 3)


@pytest.mark.parametrize("slug", [slug for slug in PAGES if hasattr(PAGES[slug], "uploads")])
def test_every_page_shows_the_smallest_drawing(slug):
    async def render():
        link = links.Link(
            data=links.DRAWN, drawing=Drawing(((1, 1, 0), (1, 1, 1), (9, 9, 2), (9, 1, 2)))
        )
        visit = Visit(PAGES[slug](link), Document())
        html = visit.render()[0]
        visit.close()
        return html

    assert 'id="alert"' not in asyncio.run(render())


def test_a_file_no_longer_in_use_is_not_saved():
    page = with_upload().page
    page.perform("choose_points", {"key": "xor"})
    page.save_work()
    _, link, blob = saved.read(page.outbox["file"]["text"].encode())
    assert (link.upload, blob) == (None, None)


def test_a_shared_file_leaves_the_address_once_the_browser_has_it():
    visit = Visit(ActivityPage(with_upload().page.shareable()), Document())
    assert visit.render()[2]["to_keep"]["content"] == TABLE.encode()
    visit.page.perform("now_kept", {})
    assert "to_keep" not in visit.render()[2]
    assert (visit.page.link.upload.content, visit.page.points.axes) == (None, ("peso", "alto"))


@pytest.mark.parametrize(
    "broken", ["app.own_data.uploads.read_sheet", "app.own_data.chooser.default_choice"]
)
def test_a_fault_while_reading_leaves_the_page_usable(monkeypatch, broken):
    monkeypatch.setattr(broken, lambda *_: 1 / 0)
    visit = Visit(ActivityPage(links.Link()), Document())
    visit.page.uploads.receive(0, TABLE.encode())
    visit._answer(Request(1, "received", {"purpose": "table", "name": "", "size": len(TABLE)}))
    assert "fallado" in visit.render()[0]
    visit._answer(Request(2, "cut_best"))
    assert "regiones: 2," in visit.render()[0]
