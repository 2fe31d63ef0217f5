"""Links and a saved file made by commit 7fa2244, with what each page held there."""

import base64
import json

import msgspec
import pytest

from corta_el_plano.own_data import saved
from corta_el_plano.plane.moves import build
from tests.app.own_data.test_own_data import FORMATS, bring
from tests.app.tabs import Tab

RELEASED = json.loads((FORMATS / "links-v2.json").read_text(encoding="utf-8"))


def assert_holds(tab, then):
    points = tab.page.points
    partition = build(points, tab.state.done)
    assert then["plane"] == {
        "axes": [*points.axes],
        "classes": [*points.classes],
        "regions": [list(region.counts) for region in partition.regions.values()],
        "thresholds": partition.tree.threshold[partition.tree.feature >= 0].tolist(),
    }
    for slug in ("sobreajuste", "bosque", "boosting", "tablas"):
        now = json.loads(msgspec.json.encode(tab.go(slug).state))
        assert then[slug].items() <= now.items()
    table = tab.page.table
    assert then["table"] == {
        "columns": [str(column.label) for column in table.columns],
        "classes": [*map(str, table.class_labels)],
        "test": table.splits.test.tolist()[:12],
    }
    assert 'id="alert"' not in tab.go("plano").html


def opened(work):
    page, link, blob = saved.read(json.dumps(work).encode())
    return bring(Tab(page, link), blob.content, "kept")


@pytest.mark.parametrize("then", RELEASED["links"], ids=lambda then: then["name"])
def test_a_link_opens_whole_and_can_be_shared_again(then):
    tab = Tab(address=then["address"])
    assert_holds(Tab(address=tab.do("share").data["share"]["address"]), then["seen"])
    assert_holds(tab, then["seen"])


def test_a_saved_workbook_opens_whole_with_the_file_before_it_and_can_be_saved_again():
    then = RELEASED["saved"]
    tab = opened(then["file"])
    assert_holds(opened(json.loads(tab.do("save_work").data["file"]["text"])), then["seen"])
    assert_holds(tab, then["seen"])
    [(digest, content)] = then["file"]["others"].items()
    bring(tab.do("use_kept", digest=digest), base64.b64decode(content), "kept")
    assert_holds(tab, then["other"])
