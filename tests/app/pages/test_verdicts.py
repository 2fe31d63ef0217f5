"""Routes on which a verdict could be read from the history, or from another tree."""

import msgspec
import pytest

from corta_el_plano.live.link.link import Drawing, SavedWork
from corta_el_plano.pages.activity.challenges import TASKS
from corta_el_plano.plane.activity import Attempt
from corta_el_plano.plane.moves import Grow, Shift
from corta_el_plano.teaching.homework.proofs import Proof, replayed
from tests.app.plane.messages import about, said
from tests.app.tabs import Tab
from tests.app.teaching.homework.doing import WHOLE

# Each is a place on the plane, and the axis to cut there.
COMPUTERS_TREE = [
    *[(3.6, 5, 0), (7, 4.3, 1), (7, 3.4, 1), (6.8, 4, 0)],
    *[(5.4, 2, 0), (5, 2, 0), (7, 8.5, 1), (7, 9, 1)],
]


def challenge(tab):
    return said(tab, "challenge")


def is_met(tab):
    return 'class="prompt met"' in tab.html


def table(tab):
    """«Puntos nuevos»: each row's size, whether it is on show, and its two accuracies."""
    rows = tab.page.view().context["comparison"].rows
    return {
        name.id: (*detail.values.values(), scores.training, scores.validation)
        for name, detail, scores in rows
    }


def cut(tab, *places):
    for x, y, axis in places:
        tab.do("click", x=x, y=y, axis=axis, touch=True)
    return tab


def test_a_tree_cut_by_hand_after_rewinding_the_automatic_one_is_the_students():
    tab = cut(Tab().set(challenge=1).do("grow").do("replay", value=0), *COMPUTERS_TREE)
    assert is_met(tab)
    assert challenge(tab) == {
        "cuts-needed": {"helped": False, "cuts": 8, "computer": 8, "same": True}
    }
    rows = table(tab.set(new_points=True))
    assert rows["row-by-hand"] == (9, True, 1, about(0.845))
    assert challenge(tab.do("undo"))["record"]["cuts"] == 8
    assert "cuts-needed" not in challenge(tab)


@pytest.mark.parametrize("clear", ["undo", "restart"])
def test_the_third_challenge_takes_a_cut_made_in_the_first_and_keeps_its_task(clear):
    assert not is_met(Tab().set(challenge=2).do("cut_best"))
    tab = cut(Tab(), (5, 5, 0)).set(challenge=2).do(clear).do("cut_best")
    assert is_met(tab)
    assert str(TASKS[2]) in tab.html


@pytest.mark.parametrize("cuts", [0, 7])
def test_the_fourth_challenge_needs_the_whole_automatic_tree(cuts):
    tab = Tab().set(challenge=3).do("grow").do("replay", value=cuts).set(new_points=True)
    assert not is_met(tab)
    assert "rewound" in challenge(tab)
    assert is_met(tab.do("replay", value=8))
    assert challenge(tab)["lone-regions"].items() >= {("right", 1), ("landed", 16)}


def test_a_step_back_and_forward_changes_no_figure():
    tab = cut(Tab().set(challenge=3), (5, 5, 0), (2, 7, 1)).do("grow").set(new_points=True)
    before, cuts = (challenge(tab), table(tab)), tab.page.view().context["replay_length"]
    assert before[0]["lone-regions"].items() >= {("right", 8), ("landed", 28)}
    tab.do("replay", value=cuts - 1).do("replay", value=cuts)
    assert (challenge(tab), table(tab)) == before


def test_the_table_scores_the_tree_on_show_and_names_the_others():
    tab = cut(Tab(), (5, 5, 0), (7, 3, 1)).do("aim", node=1, axis=0, position=None)
    rows = table(tab.do("cut_best").do("grow").set(new_points=True))
    assert list(rows) == ["row-present", "row-helped", "row-from-scratch", "row-forest"]
    assert rows["row-present"][1:] == (True, 1, about(0.82))
    assert rows["row-helped"][:2] == (4, False)
    assert rows["row-from-scratch"] == (9, False, 1, about(0.845))
    assert rows["row-forest"][:2] == (25, False)


@pytest.mark.parametrize("computer", ["cut_best", "grow"])
def test_moving_the_computers_cut_does_not_make_it_the_students(computer):
    tab = Tab().do(computer)
    for position in (3.5, 5, 3.6):
        assert "computers-first-cut" in challenge(tab.do("shift", node=0, position=position))
        assert not is_met(tab)
    assert is_met(cut(Tab(), (5, 5, 0)).do("shift", node=0, position=3.6))


def test_stored_work_keeps_the_credit_that_it_had():
    nudged = Proof(0, (Grow("gini"), Shift(0, 3.5)))
    assert replayed(WHOLE.points, nudged)
    assert not replayed(WHOLE.points, Proof(0, (Grow("gini"), Shift(0, 5))))
    assert msgspec.json.decode("[7, 0, 3.6, 2]", type=Attempt) == Attempt(7, 0, 3.6)


def test_the_first_challenge_speaks_of_the_present_plane():
    tab = cut(Tab(), (5, 5, 0))
    assert challenge(tab) == {"keep-looking": {"gain": about(0.066), "can_undo": True}}
    assert "task-highest-gain" in challenge(tab.do("undo"))
    assert "computers-first-cut" in challenge(tab.do("cut_best"))
    assert not is_met(tab)
    cut(tab.do("restart"), (3.6, 5, 0))
    assert is_met(tab)
    assert challenge(tab) == {"highest-gain": {"gain": about(0.137)}}
    tab.do("shift", node=0, position=5)
    assert challenge(tab)["best-and-present-gain"] == about({"best": 0.137, "present": 0.066})


@pytest.mark.parametrize("along", ["depth", "leaf"])
def test_a_stump_is_not_said_to_have_too_much_freedom(along):
    tab = Tab("sobreajuste", SavedWork(data="plano")).set(guess="less")
    remark = said(tab.do("limit", along=along, value=1), "curve_remark")
    assert "held-back" in remark or remark["below-peak"]["freedom"] == "too-little"


def test_a_pruned_tree_is_not_said_to_lack_depth():
    tab = Tab("sobreajuste").set(guess="less").do("limit", along="depth", value=10)
    tab.do("limit", along="prune", value=26)
    assert said(tab, "curve_remark")["held-back"]["causes"] == "prune"
    assert 'data-term="poda"' in tab.html


def test_undo_closes_the_forest_before_it_takes_a_cut():
    tab = Tab().do("cut_best").set(trees=5).do("undo")
    assert (tab.state.trees, len(tab.state.done)) == (0, 1)
    assert not tab.do("undo").state.done


def test_without_new_points_the_fourth_challenge_says_so_and_stays_open():
    drawing = Drawing(((10, 10, 0), (20, 80, 0), (70, 30, 1), (90, 90, 1)))
    tab = Tab(link=SavedWork(data="dibujo", drawing=drawing)).set(challenge=3)
    assert "no-new-points" in challenge(tab.do("grow").set(new_points=True))
    assert not is_met(tab)
