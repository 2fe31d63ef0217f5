"""Routes on which a verdict could be read from the history, or from another tree."""

import msgspec
import pytest

from corta_el_plano.live.link.link import Drawing, SavedWork
from corta_el_plano.pages.activity.challenges import TASKS
from corta_el_plano.plane.activity import Attempt
from corta_el_plano.plane.moves import Grow, Shift
from corta_el_plano.teaching.homework.proofs import Proof, replayed
from tests.app.pages.shown import challenge, part, table
from tests.app.tabs import Tab

MET = "¡Conseguido!"
# Each is a place on the plane, and the axis to cut there.
COMPUTERS_TREE = [
    *[(3.6, 5, 0), (7, 4.3, 1), (7, 3.4, 1), (6.8, 4, 0)],
    *[(5.4, 2, 0), (5, 2, 0), (7, 8.5, 1), (7, 9, 1)],
]


def cut(tab, *places):
    for x, y, axis in places:
        tab.do("click", x=x, y=y, axis=axis, touch=True)
    return tab


def test_a_tree_cut_by_hand_after_rewinding_the_automatic_one_is_the_students():
    tab = cut(Tab().set(challenge=1).do("grow").do("replay", value=0), *COMPUTERS_TREE)
    assert f"{MET} Has necesitado 8 cortes, igual que el ordenador." in challenge(tab)
    rows = table(tab.set(new_points=True))
    assert rows["Tu último árbol a mano (9 regiones, en el plano)"] == "100,0 % 84,5 %"
    assert "Tu mejor marca: 8 cortes" in challenge(tab.do("undo"))
    assert "necesitado" not in challenge(tab)


@pytest.mark.parametrize("clear", ["undo", "restart"])
def test_the_third_challenge_takes_a_cut_made_in_the_first_and_keeps_its_task(clear):
    assert MET not in challenge(Tab().set(challenge=2).do("cut_best"))
    tab = cut(Tab(), (5, 5, 0)).set(challenge=2).do(clear).do("cut_best")
    assert MET in challenge(tab)
    assert str(TASKS[2]) in challenge(tab)


@pytest.mark.parametrize("cuts", [0, 7])
def test_the_fourth_challenge_needs_the_whole_automatic_tree(cuts):
    tab = Tab().set(challenge=3).do("grow").do("replay", value=cuts).set(new_points=True)
    assert MET not in challenge(tab)
    assert "«Corte a corte»" in challenge(tab)
    assert MET in challenge(tab.do("replay", value=8))
    assert "acierta 1 de 16" in challenge(tab)


def test_a_step_back_and_forward_changes_no_figure():
    tab = cut(Tab().set(challenge=3), (5, 5, 0), (2, 7, 1)).do("grow").set(new_points=True)
    before, cuts = (challenge(tab), table(tab)), tab.page.view().context["replay_length"]
    assert "acierta 8 de 28" in before[0]
    tab.do("replay", value=cuts - 1).do("replay", value=cuts)
    assert (challenge(tab), table(tab)) == before


def test_the_table_scores_the_tree_on_show_and_names_the_others():
    tab = cut(Tab(), (5, 5, 0), (7, 3, 1)).do("aim", node=1, axis=0, position=None)
    rows = table(tab.do("cut_best").do("grow").set(new_points=True))
    present, helped, computer, forest = rows
    assert present.startswith("Tu árbol de ahora")
    assert present.endswith("en el plano)")
    assert rows[present] == "100,0 % 82,0 %"
    assert helped == "Tu último árbol con «Mejor corte» (4 regiones)"
    assert (computer, rows[computer]) == (
        "Árbol automático desde cero (9 regiones)",
        "100,0 % 84,5 %",
    )
    assert forest == "Bosque por bagging (25 árboles)"


@pytest.mark.parametrize("computer", ["cut_best", "grow"])
def test_moving_the_computers_cut_does_not_make_it_the_students(computer):
    tab = Tab().do(computer)
    for position in (3.5, 5, 3.6):
        assert "es del ordenador" in challenge(tab.do("shift", node=0, position=position))
        assert MET not in challenge(tab)
    assert MET in challenge(cut(Tab(), (5, 5, 0)).do("shift", node=0, position=3.6))


def test_stored_work_keeps_the_credit_that_it_had():
    nudged = Proof(0, (Grow("gini"), Shift(0, 3.5)))
    assert replayed(nudged)
    assert not replayed(Proof(0, (Grow("gini"), Shift(0, 5))))
    assert msgspec.json.decode("[7, 0, 3.6, 2]", type=Attempt) == Attempt(7, 0, 3.6)


def test_the_first_challenge_speaks_of_the_present_plane():
    tab = cut(Tab(), (5, 5, 0))
    assert "gana 0,066, y los hay mejores. Deshaz" in challenge(tab)
    assert "0,066" not in challenge(tab.do("undo"))
    assert "El primer corte es del ordenador" in challenge(tab.do("cut_best"))
    assert MET not in challenge(tab)
    cut(tab.do("restart"), (3.6, 5, 0))
    assert f"{MET} Ningún primer corte gana más que el tuyo: 0,137." in challenge(tab)
    tab.do("shift", node=0, position=5)
    assert "El mejor primer corte gana 0,137; el de ahora, 0,066." in challenge(tab)


@pytest.mark.parametrize("along", ["depth", "leaf"])
def test_a_stump_is_not_said_to_have_too_much_freedom(along):
    tab = Tab("sobreajuste", SavedWork(data="plano")).set(guess="less")
    assert "se queda corto" in part(tab.do("limit", along=along, value=1), 'id="curve-remark"')


def test_a_pruned_tree_is_not_said_to_lack_depth():
    tab = Tab("sobreajuste").set(guess="less").do("limit", along="depth", value=10)
    tab.do("limit", along="prune", value=26)
    assert part(tab, 'id="curve-remark"').endswith("se queda corto por la poda.")
    assert "cae cada rama" in tab.html


def test_undo_closes_the_forest_before_it_takes_a_cut():
    tab = Tab().do("cut_best").set(trees=5).do("undo")
    assert (tab.state.trees, len(tab.state.done)) == (0, 1)
    assert not tab.do("undo").state.done


def test_without_new_points_the_fourth_challenge_says_so_and_stays_open():
    drawing = Drawing(((10, 10, 0), (20, 80, 0), (70, 30, 1), (90, 90, 1)))
    tab = Tab(link=SavedWork(data="dibujo", drawing=drawing)).set(challenge=3)
    said = challenge(tab.do("grow").set(new_points=True))
    assert "no tienen puntos nuevos" in said
    assert MET not in said
