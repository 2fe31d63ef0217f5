"""A tree by hand on a table, against counts made row by row."""

import csv
import math
from collections import Counter
from random import Random
from statistics import fmean, pvariance

import msgspec
import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from corta_el_plano.common.python import name
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.polls import poll
from corta_el_plano.lesson.engine.steps import read_number
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.hand import exports, trials
from corta_el_plano.pages.tables.hand.model import MOST_MOVES, Ask, Hand, HandTree, Question
from corta_el_plano.pages.tables.hand.view import HandView
from corta_el_plano.pages.tables.model import prepare
from corta_el_plano.pages.tables.model.shipped import SHIPPED, shipped
from corta_el_plano.pages.tables.model.state import TablesState
from tests.app.lesson.playing import at_step, finished
from tests.app.tabs import Tab

MEN, BOYS, UPPER = [1, 0, False], [2, 13, False], [0, 2.5, False]


def says_yes(table, question, row):
    column = table.columns[question[0]]
    if math.isnan(value := column.values[row]):
        return question[2]
    return value == question[1] if column.categories else value <= question[1]


def mixture(table, rows):
    y = [table.y[row].item() for row in rows]
    return (
        pvariance(y)
        if table.is_numeric
        else 1 - sum((n / len(y)) ** 2 for n in Counter(y).values())
    )


def figures_of(table, question, rows):
    """As the read-out has them."""
    sides = [
        [row for row in rows if says_yes(table, question, row) == each] for each in (True, False)
    ]
    figures = []
    for side in sides:
        y = [table.y[row] for row in side]
        figures += (
            [len(y), fmean(y)] if table.is_numeric else map(y.count, range(len(table.classes)))
        )
        figures.append(mixture(table, side))
    after = sum(len(side) * mixture(table, side) for side in sides) / len(rows)
    return [*figures, mixture(table, rows) - after]


def leaf_of(hand, row, path=""):
    while question := hand.tree.nodes[path].question:
        path += "s" if says_yes(hand.table, question, row) else "n"
    return path


def view_of(tab):
    return tab.page.view().context["hand"]


def play_at_random(tab, random):
    """Yields before each cut, with the place that it will take."""
    for _ in range(14):
        tab.do("hand_take", node=random.randrange(len(view_of(tab).tree.paths)))
        hand, chance = view_of(tab), random.random()
        if chance < 0.08:
            tab.do("hand_undo")
        elif chance < 0.16 and hand.state.at:
            tab.do("hand_prune", path=hand.state.at)
        elif chance < 0.3 and hand.table.classes and not hand.node.question:
            tab.do(
                "hand_overrule", path=hand.state.at, value=random.randrange(len(hand.table.classes))
            )
        else:
            with_gaps = [2, 6] * 2 * (hand.table.key == "titanic")
            tab.do(
                "hand_column", value=random.choice([*range(len(hand.table.columns)), *with_gaps])
            )
            if stops := tab.do("hand_gaps", value=random.random() < 0.5).data["hand"]["stops"]:
                yield (stop := random.choice(stops))
                tab.do("hand_cut", path=hand.state.at, question=stop[0])
        assert not tab.visit.state.alert


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("key", SHIPPED)
def test_every_figure_equals_a_count_and_the_function_predicts_the_same(key, seed):
    tab, table = Tab("tablas", SavedWork(key)), shipped(key)
    train, test = table.splits.train, table.splits.test
    for question, _, texts, _ in play_at_random(tab, Random(seed)):
        hand = view_of(tab)
        rows = [row for row in train if leaf_of(hand, row).startswith(hand.state.at)]
        wanted, written = (
            figures_of(table, question, rows),
            [each.replace(".", "") for each in texts[1:]],
        )
        assert [*map(read_number, written)] == pytest.approx(
            wanted, abs=0.051 if table.is_numeric else 5.1e-4
        )

    hand = view_of(tab.do("hand_test"))
    leaves = {row: leaf_of(hand, row) for row in (*train, *test)}
    said = {}
    for path in set(leaves.values()):
        y, own = [table.y[row] for row in train if leaves[row] == path], hand.tree.nodes[path].label
        said[path] = (
            fmean(y)
            if table.is_numeric
            else max(sorted(set(y)), key=y.count)
            if own is None
            else own
        )
    for rows, shown in (
        (train, hand.training.score),
        (test, tab.page.view().context["race"][0][0].value),
    ):
        pairs = [(table.y[row], said[leaves[row]]) for row in rows]
        wanted = fmean(real == each for real, each in pairs)
        if table.is_numeric:
            wanted = 1 - fmean((real - each) ** 2 for real, each in pairs) / mixture(table, rows)
        assert shown == pytest.approx(wanted)
    if table.classes:
        cells = Counter((table.y[row], said[leaves[row]]) for row in train)
        assert {at: n for at, n in np.ndenumerate(hand.training.confusion) if n} == cells
        cell, count = cells.most_common()[-1]
        assert (
            view_of(tab.do("hand_list_rows", cell=[int(each) for each in cell])).listed["count"]
            == count
        )

    exec(tab.do("export", kind="python").data["file"]["text"], made := {})
    for row, path in leaves.items():
        cells = {str(each.label): cell_of(each, row) for each in table.columns}
        wanted = (
            pytest.approx(said[path]) if table.is_numeric else str(table.class_labels[said[path]])
        )
        assert made[name("predict")](cells) == wanted


def cell_of(column, row):
    value = column.values[row]
    return (
        None
        if math.isnan(value)
        else str(column.category_labels[int(value)])
        if column.categories
        else value
    )


@pytest.mark.parametrize("column", range(7))
def test_no_question_beats_a_columns_best(column):
    table = shipped("titanic")
    rows = table.splits.train[:90]
    values = [each for each in set(table.columns[column].values[rows]) if not math.isnan(each)]
    tried = (
        (column, at, gaps)
        for at in values
        for gaps in (False, True)
        if table.columns[column].categories or at < max(values)
    )
    best, gain = trials.best_of_column(table, rows, column)
    assert gain == pytest.approx(max(figures_of(table, each, rows)[-1] for each in tried))
    assert gain == pytest.approx(figures_of(table, best, rows)[-1])


def three_cuts():
    tab = Tab("tablas").do("hand_cut", path="", question=MEN).do("hand_cut", path="", question=MEN)
    return tab.do("hand_cut", path="s", question=BOYS).do("hand_cut", path="n", question=UPPER)


def test_the_test_is_hidden_until_the_student_commits_and_looking_again_is_counted():
    tab = three_cuts()
    held = "prueba" in tab.do("export", kind="predictions").data["file"]["text"]
    assert (
        'id="race"' in tab.html,
        held,
        "X_prueba" in str(tab.page.program().cells("sklearn")),
    ) == (False,) * 3
    bars, _ = tab.do("hand_test").do("hand_test").page.view().context["race"]
    part = prepare.whole(tab.page.table)
    alike = DecisionTreeClassifier(max_leaf_nodes=4).fit(part.X, part.y)
    assert (bars[1].value, "warning" in tab.html) == (alike.score(part.X_new, part.y_new), False)
    assert 'id="race"' not in tab.do("hand_prune", path="n").html
    assert "mirado la prueba 2 veces" in tab.do("hand_test").html
    assert f"primer árbol: {view_of(tab).words.score(bars[0].value)}" in tab.html
    assert 'id="race"' in Tab(address=tab.do("hand_undo").address).html


def test_a_changed_cut_keeps_those_under_it_that_still_divide():
    tab = three_cuts().do("hand_cut", path="", question=[0, 1.5, False])
    assert [move.path for move in view_of(tab).tree.moves] == ["", "s", "n"]
    tab.do("hand_cut", path="", question=UPPER)
    assert ([move.path for move in view_of(tab).tree.moves], tab.page.notice.values) == (
        ["", "s"],
        {"lost": 1},
    )


def test_a_long_history_makes_room_and_loses_no_cut():
    tab = three_cuts()
    for step in range(MOST_MOVES):
        tab.do("hand_cut", path="s", question=[2, 10 + step % 2, False])
    assert (view_of(tab).tree.cuts, len(tab.state.hand.moves) < 10) == (3, True)


@pytest.mark.parametrize(
    "args",
    [("sn", MEN), ("", [9, 1, False]), ("", [1, 2, False]), ("", [2, 200, True]), ("x", MEN)],
)
def test_an_impossible_cut_is_refused(args):
    tab = Tab("tablas").do("hand_cut", path=args[0], question=args[1])
    assert (tab.state, tab.page.notice.id) == (TablesState(), "bad-request")


def test_a_link_to_the_old_first_step_opens_on_the_same_group():
    old = SavedWork().holding("tablas/titanic", TablesState(guess_first=0, path="s", column=2))
    hand = view_of(Tab("tablas", old))
    assert (len(hand.node.rows), hand.state.column) == (433, 2)


def test_names_stay_text_in_every_file_and_rare_categories_go_together():
    colours = ["=rojo", "azul'"] * 20 + [f"raro {n}" for n in range(15)] + [None] * 5
    table = Table.of(
        "mine",
        {"a\n'b": colours},
        "y",
        ["+sí" if each and "raro" in each else "no" for each in colours],
    )
    question = Question(0, len(table.columns[0].categories) - 1, False)
    hand = HandView(table, Hand((Ask("", question),)))
    exec(exports.python(hand), made := {})
    said = [made[name("predict")]({"a\n'b": each}) for each in colours]
    assert said == [table.classes[each] for each in hand.tree.predict(np.arange(len(colours)))]
    cells = {
        cell
        for row in csv.reader(exports.predictions(hand).splitlines(True), delimiter=";")
        for cell in row
    }
    assert not [cell for cell in cells if cell.startswith(("=", "+"))]
    assert (exports.rules(hand).count("\n'b"), exports.svg(hand)[:4]) == (2, "<svg")


def test_in_a_room_the_classs_trees_vote():
    kind, table = SCENES["tabla"], shipped("titanic")
    hands = [Hand((Ask("", Question(*each)),)) for each in (MEN, BOYS, UPPER)]
    plays = [kind(each, finished("tabla").scene.setting) for each in hands]
    votes = sum(HandTree(table, each.moves).predict(table.splits.test) for each in hands)
    assert kind.sum_up(plays).remark.values["vote"] == np.mean(
        (votes > 1) == table.y[table.splits.test]
    )


def test_a_poll_on_the_students_own_trees_never_ticks_the_examples_answer():
    example = finished("tabla")
    moves = (Ask("", Question(*MEN)), Ask("s", Question(*UPPER)), Ask("n", Question(*BOYS)))
    own = example.given(
        Answer(msgspec.Raw(msgspec.json.encode(Hand(moves))), {"encuentra": ("1",)})
    )
    right = poll(at_step(example, 2, 0), [own]).rows[0]
    assert right.label == own.reached[2].step.solution != example.reached[2].step.solution
