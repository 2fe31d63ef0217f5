import base64
import json
import zlib
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Raw

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.live.link import link as links
from corta_el_plano.pages.activity.page import ActivityPage
from corta_el_plano.plane.moves import build
from tests.app.tabs import Tab

# Made by version 1 of the format. It must open, to this same state, in every later release.
VERSION_1 = (
    "1.eNpdTtEKgzAM_Jc8h81OHcNfEZGi2VaoqbTRDcR_XyrbywiE3CV3lw0SDeICJ2g2mL3lcD56hlNYSfm2hQGw0CpP1w5b"
    "sIDwcOwAefG-61BNvNrQCI2pEezbqcwgDEtcCRqJCyEwvfo5OJb0YyRS9r9kiQhNsxxpZW1Kc6uqwnwjNeBpeezz_f87"
    "uptIlFWo8z1ESpL6RMRKXupu3_cPli9HbA"
)


def packed(content):
    content = content if isinstance(content, bytes) else json.dumps(content).encode()
    return "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode().rstrip("=")


def with_state(**state):
    return packed({"sections": {"plano/plano": state}})


def opened(text):
    page = ActivityPage(Tab().visit.state, {})
    page.open(links.decode(text))
    return page


def test_a_version_1_link_opens_whole():
    page = opened(VERSION_1)
    state = page.state
    partition = build(page.points, state.done)
    assert (state.trees, state.axis, state.curve, state.new_points) == (25, 1, True, True)
    assert (state.met, len(state.attempts), len(partition.regions)) == ({0, 3}, 1, 9)
    # Links name regions by their node, so the automatic tree's numbering is part of the format.
    assert partition.regions[state.selected].box == ((3.6, 5.0), (0.0, pytest.approx(3.4)))
    assert opened(links.encode(page.visit.link)).state == state


def test_version_1_links_open_on_the_same_trees():
    """Each was made by the release that wrote version 1, with the tree that it showed there."""
    for old in json.loads((Path(__file__).parents[1] / "formats" / "links-v1.json").read_text()):
        page = opened(old["link"])
        points, state = page.points, page.state
        tree = build(points, state.done).tree
        assert (state.selected, sorted(state.met)) == (old["selected"], old["met"])
        assert tree.feature.tolist() == old["axes"]
        # A long threshold has been shortened since, but every point is in the same leaf.
        assert tree.threshold[tree.feature >= 0] == pytest.approx(old["thresholds"], abs=0.05)
        leaves = tree.apply(np.vstack([points.X, points.X_new])).tolist()
        assert zlib.crc32(str(leaves).encode()) == old["leaves_crc"]


def test_the_start_needs_no_link():
    assert links.encode(opened("").visit.link) == ""


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (VERSION_1[:-6], "damaged"),
        (VERSION_1.replace("Jc8h", "Jc9h"), "damaged"),
        ("007", "damaged"),
        ("1.ñ", "damaged"),
        (packed(b"[" * 100_000), "damaged"),
        (packed(b" " * 3_000_000 + b"{}"), "damaged"),
        (packed({"data": "no such points"}), "damaged"),
        (with_state(trees=201), "damaged"),
        (with_state(undone=1), "damaged"),
        (with_state(replay=3), "damaged"),
        (with_state(moves=[["c", 7, 0, 5.0]]), "damaged"),
        (with_state(moves=[["c", 0, 0, 99.0]]), "damaged"),
        (with_state(moves=[["c", 0, 0, 5.0], ["c", 0, 0, 5.0]], undone=1), "damaged"),
        (with_state(moves=[["x", 0]]), "damaged"),
        (with_state(moves=[["c", 0, 0, 5.0], ["s", 9, 4.0]]), "damaged"),
        (with_state(moves=[["c", 0, 0, 5.0], ["s", 0, 99.0]]), "damaged"),
        ("3" + VERSION_1[1:], "newer"),
        ("1." + "A" * links.LONGEST_READ, "oversized"),
    ],
    ids=lambda value: value[:12],
)
def test_a_bad_link_is_refused_with_its_cause(text, cause):
    with pytest.raises(RefusalError) as refusal:
        opened(text)
    assert str(refusal.value) == str(links.say(cause))


def test_the_oldest_work_gives_way_when_the_link_is_full():
    noise = [str(hash((number, 0.5))) for number in range(1200)]
    sections = {"old": noise[:400], "newer": noise[400:800], "newest": noise[800:]}
    link = links.SavedWork(
        sections={name: Raw(json.dumps(value)) for name, value in sections.items()}
    )
    assert len(links.encode(link)) > links.LONGEST
    assert len(links.encode(link.trimmed())) <= links.LONGEST
    assert list(link.trimmed().sections) == ["newest"]


NUMBERS = st.integers(-1, 12) | st.floats(-1, 11)
VALUES = st.recursive(
    NUMBERS | st.sampled_from(["c", "a", "r", "s", "x", "gini", None, True]), st.lists
)
STATES = st.dictionaries(st.sampled_from(ActivityPage.state_type.__struct_fields__), VALUES)


@given(st.text() | st.binary().map(packed) | STATES.map(lambda state: with_state(**state)))
def test_any_link_gives_a_page_or_a_refusal(text):
    try:
        view = opened(text).view()
    except RefusalError as refusal:
        assert refusal.words.folder == links.say.folder  # noqa: PT017
    else:
        assert view.context["cutter"]["region_name"].id == "region-name"
