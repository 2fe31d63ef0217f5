"""«Tablas» on tables of every shape, and its links."""

import pickle
import re

import numpy as np
import pytest
from msgspec import Raw
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.phrases import question
from corta_el_plano.language import shared
from corta_el_plano.live.link import link as links
from corta_el_plano.own_data.table import MOST_CLASSES, MOST_ROWS, Table
from corta_el_plano.pages.tables.hand.view import HandView
from corta_el_plano.pages.tables.model import budget, cuts, prepare
from corta_el_plano.pages.tables.model.shipped import SHIPPED
from corta_el_plano.pages.tables.model.state import TablesState
from corta_el_plano.pages.tables.steps.rows import Questions, tree_diagram
from tests.app.pages.tables_words import page_says, shows, step_says
from tests.app.tabs import Tab

# Shared links must open for ever: never regenerate this one.
VERSION_1 = (
    "1.eNpVkE1uAyEMhe_iNWp-mqoSV6mqiIJnBolghD3NIpq71ySMRFfweJ-fbR7A6CVSZrAPEPeTHB8kisvRtxcWLG"
    "DPBuYVma9TrCxgT7v2imvlcdcBiyyDHyKXVXBIqETCI1Hd_V-ATzHjAMyuDL6ntN7yYGeK_MKLa62BMxjYsQ8Dfa"
    "R3A5XubaWj0m8aeOrnGWxeU9o6emUh7XgxkNBNXT3jq24Oz3kN_JLEPKteXA2qpSJyh7UVIwawnwZuFDAp1vyGoX"
    "6oOl8wUdV7r4RvLVkQX1_bV5pcYty27Q_LMIk6"
)
GUESSES = [name for name in TablesState.__struct_fields__ if name.startswith("guess_")]
MARKUP = "<img src=x>$$a$$"
RANDOM = np.random.default_rng(0)

ODD = {
    "four rows": ({"x": np.arange(4.0)}, "aabb"),
    "a class with one row": ({"x": np.arange(6.0)}, "aaaaab"),
    "no two rows alike": ({"x": np.arange(4.0)}, "abcd"),
    "nothing to cut": (
        {"same": np.ones(8), "none": np.full(8, np.nan), "blank": [None] * 8, "one": ["u"] * 8},
        "abababab",
    ),
    "many classes": (
        {"x": RANDOM.random(90) * 1e-6, "kind": [f"k{row % 30}" for row in range(90)]},
        [f"c{row % 25}" for row in range(90)],
    ),
    "four numbers": ({"x": np.arange(4.0)}, np.array([1, 1, 1, 2e-9])),
    "numbers": (
        {MARKUP: [MARKUP, "b", "c", None] * 8, "same": np.ones(32), "x": RANDOM.random(32)},
        1e9 * (np.arange(32.0) > 28),
    ),
    "markup": (
        {MARKUP: [MARKUP, "b", "c", None] * 5, "big": 1e7 + np.arange(20.0)},
        [MARKUP, "b", "b", "c"] * 5,
    ),
}


@pytest.fixture
def tab_on(monkeypatch):
    """Opens the page on any table, with few trees."""
    monkeypatch.setattr(budget, "_TASK", 30)

    def open_tab(table):
        monkeypatch.setattr("corta_el_plano.pages.tables.model.shipped._titanic", lambda: table)
        return Tab("tablas")

    return open_tab


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("shape", ODD)
def test_every_step_shows_on_an_odd_table(tab_on, shape):
    columns, labels = ODD[shape]
    table = Table.of("mine", columns, MARKUP, labels, isinstance(labels, np.ndarray))
    tab, boosting = tab_on(table), "boosting" if table.is_numeric else "histogram"
    start = tab.state
    screens = [{"step": step} for step in range(1, 8)]
    screens += [{"step": 4, "part": part} for part in ("roots", "draw")]
    screens += [{"step": 2, "depth": 5}]
    screens += [{"step": 6, "model": boosting, "tested": ("tree", boosting)}]
    whole = shape == "four numbers"  # then some steps have nothing to guess
    for guesses in ({}, dict.fromkeys(GUESSES, 0)):
        for screen in screens:
            tab.page.state = replace(start, **screen, **guesses)
            html = re.search(r"<main.*</main>", tab.wait().html, re.DOTALL)[0]
            asks = 'data-set="guess_' in html
            assert whole or screen["step"] == 1 or asks != bool(guesses), screen
            assert not shows(tab, step_says("growing")), screen
            assert not re.findall(r".{0,60}(?:<img|\bnan\b|\bNone\b)", html), screen
            assert str(SHIPPED["titanic"]) not in html, screen


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("shape", ODD)
def test_the_bench_shows_on_an_odd_table(tab_on, shape):
    columns, labels = ODD[shape]
    tab = tab_on(Table.of("mine", columns, MARKUP, labels, isinstance(labels, np.ndarray))).set(
        step=0
    )
    for model in ("forest", "boosting"):
        tab.do("bench_pick", value=model).do("bench_tune", field="trees", value=2).do("bench_run")
    tab.do("bench_set", field="explained", value=True).do("bench_open_test", number=2)
    for whole in (False, True)[: 1 + (len(labels) < 10)]:
        for part, id in (("compare", "trial-2"), ("examine", "validated"), ("predict", "said")):
            html = tab.set(whole=whole).do("bench_set", field="part", value=part).html
            assert f'id="{id}"' in html
            assert not shows(tab, step_says("growing")), part
            assert not tab.page.notice, part
            assert not re.search(r"<img|\bnan\b|\bNone\b", html), part


@pytest.mark.parametrize("shape", ODD)
def test_splits_share_no_rows_and_survive_pickling(shape):
    columns, labels = ODD[shape]
    table = pickle.loads(pickle.dumps(Table.of("mine", columns, "y", labels)))
    splits = table.splits
    assert sorted([*splits.train, *splits.test]) == list(range(len(labels)))
    for train, validation in (*splits.folds, *splits.shuffled_folds, splits.inner):
        assert min(len(train), len(validation)) > 0
        assert sorted([*train, *validation]) == list(range(len(splits.train)))
    if shape != "no two rows alike" and not table.is_numeric:
        assert set(table.y[splits.train]) == set(table.y)


@pytest.mark.parametrize(
    ("columns", "labels", "cause"),
    [
        ({}, "abab", "table-without-columns"),
        ({"x": np.arange(3.0)}, "aba", "table-too-short"),
        ({"x": np.arange(4.0)}, "aaaa", "target-of-one-class"),
    ],
)
def test_a_table_with_nothing_to_learn_is_refused(columns, labels, cause):
    with pytest.raises(RefusalError) as refusal:
        Table.of("mine", columns, "y", list(labels))
    assert refusal.value.words.id == cause


def test_a_long_table_is_sampled_by_class_and_the_page_says_so(tab_on):
    labels = ["a"] * 40_000 + ["b"] * 9_999 + ["rare"]
    columns = {"row": np.arange(50_000.0), "kind": [f"k{row % 40}" for row in range(50_000)]}
    table = Table.of("mine", columns, "y", labels)
    assert len(table.y) == MOST_ROWS
    assert np.bincount(table.y) == pytest.approx([1600, 400, 1], abs=2)
    assert np.array_equal(table.columns[0].values, table.source_rows)
    tab = tab_on(table)
    assert shows(tab, page_says("sampled", numeric=False, kept=2000, given=50_000))
    assert shows(tab, page_says("merged-categories", columns=[shared("quoted", text="kind")]))


def test_a_wide_table_with_many_classes_is_bounded():
    cells = [f"k{row % 50}" for row in range(3000)]
    table = Table.of("mine", {f"c{index}": cells for index in range(100)}, "y", cells)
    assert (len(table.y), len(prepare.features(table))) == (400, 300)
    assert (len(table.classes), table.merged_classes) == (MOST_CLASSES, 31)
    assert budget.budget(table).curve < 100
    assert (table.classes[-1], table.class_labels[-1].id) == ("(otras)", "other-categories")


def test_yes_to_a_category_leads_to_its_rows():
    colours = ["rojo", "azul", "verde"] * 8
    labels = ["sí" if colour == "rojo" else "no" for colour in colours]
    table = Table.of("mine", {"color": colours}, "y", labels)
    root = tree_diagram(table, cuts.read_tree(table, 1), ()).cards[0]
    assert root.title == str(
        question(str(page_says("has-category", column="color", category="rojo")))
    )
    assert [child.title[2:] for child in root.children] == ["sí", "no"]


@pytest.mark.parametrize(
    ("values", "shown"),
    [
        ((0.001, 0.002), "0,0015"),
        ((1e7, 1e7 + 1), "10000000,5"),
        ((-30, 10), "−10"),
        ((-1, 1), "0"),
    ],
)
def test_a_threshold_keeps_the_decimals_that_it_needs(values, shown):
    table = Table.of("mine", {"x": np.array(values * 2, float)}, "y", list("abab"))
    assert Questions(table)(0, sum(values) / 2) == question(f"x ≤ {shown}")


def test_a_version_1_link_still_opens():
    tab = Tab("tablas", links.decode(VERSION_1))
    state = tab.state
    assert [getattr(state, name) for name in GUESSES] == [0, 1, 2, 1, 0, 1, 0, 1, 1, None]
    assert (state.hand.at, state.hand.column, state.depth_stop, state.leaf_stop) == ("sn", 5, 4, 1)
    assert (state.part, state.voting, state.trees_stop, state.seed) == ("draw", "hard", 3, 7)
    assert (state.tested, state.sheet, state.noise) == (("forest", "tree"), 1, False)
    table = tab.page.table
    sex, age = (table.columns[at].values[table.splits.train] for at in (1, 2))
    older_men = table.y[table.splits.train][(sex == 0) & ~(age <= 13)]
    assert HandView(table, state.hand).counts == list(np.bincount(older_men))
    leaf = tab.page.view().context["outcome"].values
    assert leaf["label"] == SHIPPED["titanic"]["survived"]
    assert (leaf["agreeing"], leaf["rows"].values["count"]) == (125, 131)


@pytest.mark.parametrize(
    "section",
    [
        '{"step": 8}',
        '{"model": "boosting"}',
        '{"bench": {"chosen": 1}}',
        '{"bench": {"draft": {"without": [0, 1, 2, 3, 4, 5, 6]}}}',
        '{"column": 7}',
        '{"guess_class": 2}',
        '{"path": "x"}',
        '{"row": {"1": 2}}',
        '{"row": {"-1": 2}}',
        '{"tested": ["tree"]}',
    ],
)
def test_an_impossible_link_is_refused(section):
    link = links.SavedWork(sections={"tablas/titanic": Raw(section.encode())})
    assert shows(Tab("tablas", link), links.DAMAGED_LINK)


def test_typed_cells():
    page = Tab("tablas", patient=False).page
    for text, value in (
        (" 7,25 ", 7.25),
        ("−3", -3),
        ("1,234", 1.234),
        ("0.125", 0.125),
        ("7.25", 7.25),
        ("1 000", 1000),
        ("", None),
    ):
        page.perform("fill", {"column": 2, "value": text})
        assert page.state.cells == {2: value}
    for column, text in (
        (2, "mucho"),
        (2, "1.000"),
        (2, "nan"),
        (2, "1e999"),
        (2, "5 kg"),
        (2, "1.2,5"),
        (1, "0,5"),
        (9, "1"),
    ):
        with pytest.raises(RefusalError):
            page.perform("fill", {"column": column, "value": text})
    page.perform("set", {"option": "depth", "value": "3"})
    assert page.state.cells == {2: None}


def test_only_changes_after_opening_the_test_count():
    page = Tab("tablas", patient=False).page
    with pytest.raises(RefusalError) as refusal:
        page.open_test()
    assert refusal.value.words.id == "choose-first"
    page.pick("tree")
    page.pick("forest")
    page.open_test()
    assert page.state.tested == ("forest",)
    page.pick("tree")
    page.pick("forest")
    assert page.state.tested == ("forest", "tree")
