import gc
import json
import weakref

import pytest
from msgspec import Raw

from corta_el_plano.language import shared
from corta_el_plano.live.link import link as links
from corta_el_plano.live.link.link import DAMAGED_LINK, DRAWN, Drawing, SavedWork
from corta_el_plano.live.visit.application import UNKNOWN_PAGE, say
from corta_el_plano.pages.activity.page import ActivityPage
from corta_el_plano.pages.catalog import PAGES
from corta_el_plano.teaching.classroom.teacher.board.page import BoardPage
from tests.app.tabs import Tab, new_site


def cut(tab, *places):
    for x in places:
        tab.do("click", x=x, y=5, axis=0, touch=False)
    return tab


def test_work_outlasts_every_page_change():
    tab = cut(Tab(), 2, 4, 6, 8).go("bosque").set(trees=7).go("plano")
    cut(tab, 1, 3).go("bosque")
    assert (tab.state.trees, tab.data["page"]["title"]) == (
        7,
        str(say("window-title", page=tab.page.title)),
    )
    assert len(tab.go("plano").state.moves) == 6
    assert Tab(address=tab.address).html == tab.html


def test_each_request_gets_one_reply_with_only_what_changed():
    tab = Tab()
    cut(tab, 5).do("aim", node=1, axis=1, position=3)
    assert [reply["seq"] for reply in tab.replies] == [1, 2, 3]
    changed = set(tab.replies[1]["data"])
    assert {"html", "plot/plano/boxes/left", "plano/region-1"} <= changed
    assert not {"page", "plot/plano/dots/x", "plot/plano/frame"} & changed


def test_a_page_takes_its_style_and_marks_away_with_it():
    tab = Tab("tablas")
    assert ".steps" in tab.data["page"]["style"]
    assert "function mount" in tab.data["page"]["scripts"][0]
    scripts = tab.data["page"]["scripts"]
    tab.go("boosting").go("plano")
    assert ".steps" not in tab.data["page"]["style"]
    assert set(scripts).isdisjoint(tab.data["page"]["scripts"])
    assert {key.split("/")[1] for key in tab.data if key.startswith("plot/")} == {"plano"}


def test_a_move_made_on_a_page_already_left_is_dropped():
    tab = Tab().go("bosque").do("resample", screen="plano")
    assert tab.state.seed == 0
    assert tab.do("resample", screen="bosque").state.seed == 1


def test_a_new_connection_starts_from_the_address_that_the_browser_has():
    address = cut(Tab(), 5).address
    tab = Tab("bosque").do("hello", address=address)
    assert "regiones: 2," in tab.html


def test_a_damaged_section_costs_only_its_own_page():
    link = cut(Tab(), 5).link
    tab = Tab(link=SavedWork(sections={"bosque/lunas": Raw(b'{"trees": -1}'), **link.sections}))
    assert str(DAMAGED_LINK) in tab.go("bosque").html
    assert str(DAMAGED_LINK) not in tab.go("plano").html
    assert "regiones: 2," in tab.html


@pytest.mark.parametrize("slug", ["nada", "alumno"])
def test_an_unknown_page_gives_the_activity_with_its_work(slug):
    html = cut(Tab(), 5).go(slug).html
    assert str(UNKNOWN_PAGE) in html
    assert "regiones: 2," in html


@pytest.mark.parametrize("action", ["open", "close", "perform", "__init__", "view"])
def test_only_the_actions_on_offer_can_be_called(action):
    assert str(shared("bad-request")) in Tab().do(action).html


def test_visitors_in_the_same_state_share_one_view(monkeypatch):
    site = new_site()
    first = Tab(site=site).set(trees=25)
    monkeypatch.setattr(ActivityPage, "view", lambda _: 1 / 0)
    assert Tab(site=site).set(trees=25).data == first.data


def test_rendering_changes_nothing():
    for slug, page in new_site().pages.items():
        tab = Tab(address="?aula=ABCDE" if page.opened_by else f"?pagina={slug}")
        before = tab.visit.revision, len(tab.replies)
        assert tab.visit.screen().html == tab.html
        assert (tab.visit.revision, len(tab.replies)) == before


@pytest.mark.parametrize("page", [*PAGES, BoardPage])
def test_a_page_that_has_been_left_is_freed_without_a_full_collection(page):
    tab = Tab(page.slug)
    left = [weakref.ref(store) for store in (tab.page, tab.page.data) if store]
    gc.collect()  # whatever is alive becomes old
    tab.go("plano")
    gc.collect(generation=0)
    assert not any(store() for store in left)


def drawn(*dots):
    return SavedWork(data=DRAWN, drawing=Drawing(((10, 10, 0), (90, 90, 1), *dots)))


def test_coming_back_to_ones_own_points_reuses_a_view_that_nobody_else_gets(monkeypatch):
    site, made, view = new_site(), [], ActivityPage.view
    monkeypatch.setattr(ActivityPage, "view", lambda page: made.append(page.visit) or view(page))
    first, second = Tab(link=drawn(), site=site), Tab(link=drawn(), site=site)
    html = first.html
    assert first.go("bosque").go("plano").html == html
    assert made == [first.visit.state, second.visit.state]


def test_a_view_is_not_reused_for_other_points_with_the_same_checksum(monkeypatch):
    monkeypatch.setattr(Drawing, "key", "dibujo-0")
    tab = Tab(link=drawn())
    tab.do("hello", address=links.address("plano", links.encode(drawn((50, 20, 0)))))
    assert tab.html == Tab(link=tab.link).html


def test_the_drawings_undo_outlives_a_connection():
    tab = Tab("dibujar").do("touch", x=1, y=1).do("touch", x=2, y=2).do("clear")
    again = Tab(address=tab.address, memo=tab.data["memo"]).do("undo").do("undo")
    assert again.link.drawing.dots == ((10, 10, 0),)
    assert Tab(address=tab.address, memo="?").do("undo").link.drawing.dots == ()


def test_a_step_of_the_forest_slider_sends_a_small_map():
    reply = Tab().set(trees=199).set(trees=200).replies[-1]
    assert len(json.dumps(reply["data"]["plot/plano/shading/image"])) < 10_000
