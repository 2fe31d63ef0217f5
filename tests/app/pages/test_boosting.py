import re

import numpy as np
import pytest

from corta_el_plano.language import shared
from corta_el_plano.live.link import link as links
from corta_el_plano.pages.boosting import remarks
from corta_el_plano.pages.boosting.model import RATES, Boosting
from corta_el_plano.pages.boosting.rivals import MAP_CELLS, Boosted, Voters, trees_per_round, winner
from corta_el_plano.pages.boosting.wave import PATIENCE, WaveFit, best_stump, stump_at, wave
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.points import PointSet
from ensembles import GradientBoostingClassifier
from tests.app.plane.messages import messages, said
from tests.app.points import made_up
from tests.app.tabs import Tab

# Made by version 1 of the format. It must open, to this same state, in every later release.
VERSION_1 = (
    "1.eNplkLEOgzAMRP_l5gwt0A75mciABUiQRMSAKsS_11Bg6ea7e9LZXlGTECxk5ASDxJV0wSfYFWUISTrf7PPc8aJU"
    "7MmzYmOYfK3Q66EzCcO-DWqO0sLmBp4XF0PnRREZJzZoJk4qcuXLj2vJ11eSZBoibKFJFYZII9_R0eauruxxO0djcc"
    "mz92nQM816hsXA5HHl_9v8_HMn8Mw7rB9gV_W0e9m2bV9B9V-b"
)


@pytest.fixture(scope="module")
def lesson():
    return WaveFit(0.1, 2)


def on_points(monkeypatch, points):
    monkeypatch.setattr("corta_el_plano.own_data.sources.shipped_points", lambda _key: points)
    return Tab("boosting")


def test_the_wave_gives_the_lessons_errors(lesson):
    assert lesson.errors[[1, 5, 50, 100]].round(3).tolist() == [0.448, 0.234, 0.026, 0.017]
    assert lesson.errors[0] == pytest.approx(wave().y.var())


def test_each_round_adds_a_share_of_its_tree(lesson):
    for number in (1, 37, 200):
        step = lesson.predictions[number] - lesson.predictions[number - 1]
        assert step == pytest.approx(0.1 * lesson.correction(number))


def test_more_rounds_hurt_on_fresh_points_and_stopping_comes_soon_after(lesson):
    assert lesson.new_errors[-1] > 1.3 * lesson.new_errors[lesson.best_round]
    assert lesson.best_round < lesson.stop_round <= lesson.best_round + PATIENCE
    assert [*messages(remarks.on_new_points(WaveFit(0.01, 1)))] == [
        "new-error-falls",
        "never-stops",
    ]


@pytest.mark.parametrize("rounds", [0, 5, 200])
def test_the_best_stump_is_the_best_that_the_slider_reaches(lesson, rounds):
    residuals = lesson.residuals(rounds)
    errors = [stump_at(residuals, gap).error for gap in range(len(wave().gaps))]
    assert best_stump(residuals).error == min(errors) < lesson.errors[rounds]


def test_the_best_stump_hides_again_when_the_residuals_change():
    tab = Tab("boosting").do("place_stump", x=99, y=0).set(compared=True)
    assert "stump-falls-short" in said(tab, "verdict")
    assert not said(tab.set(rounds=2), "verdict")


@pytest.mark.parametrize(("key", "leaves"), [("lunas", "newton"), ("tres", "mean")])
def test_the_map_shows_the_models_own_probabilities(key, leaves):
    points = shipped_points(key)
    model = GradientBoostingClassifier(
        n_estimators=7, learning_rate=0.3, max_depth=2, leaf_values=leaves
    ).fit(points.X, points.y)
    centres = (np.arange(MAP_CELLS) + 0.5) / MAP_CELLS
    x, y = np.meshgrid(*(low + centres * (high - low) for low, high in points.bounds))
    boosted = Boosted(points, 0.3, 2, leaves)
    expected = model.predict_proba(np.column_stack([x.ravel(), y.ravel()]))
    # A cell's centre may fall on a threshold, and rounding then decides its side.
    assert np.isclose(boosted.shares(7).reshape(expected.shape), expected).mean() > 0.98
    assert boosted.validation[6] == pytest.approx(model.score(points.X_new, points.y_new))


def test_the_forest_has_as_many_trees_as_boosting():
    points = shipped_points("tres")
    votes = Voters(points, trees_per_round(points)).shares(1) * 3
    assert set(np.unique(votes.round(9))) == {0, 1, 2, 3}
    assert [winner(0.9, other) for other in (0.8, 0.88, 0.95)] == ["boosting", "even", "forest"]


ODD_POINTS = {
    "two points": ([[0, 0], [1, 1]], [0, 1]),
    "one place": ([[1, 1]] * 4, [0, 1, 0, 1]),
    "six classes, far away": ([[1e9 + n, -n * 1e-3] for n in range(12)], list(range(6)) * 2),
    "a class without points": ([[0, 0], [1, 1], [2, 0]], [0, 2, 2]),
    "one class with points": ([[0, 0], [1, 1]], [1, 1]),
}


@pytest.mark.parametrize(("X", "y"), ODD_POINTS.values(), ids=ODD_POINTS)
def test_odd_points_can_be_shown(monkeypatch, X, y):
    tab = on_points(monkeypatch, made_up(X, y))
    tab.set(plane_guess="even", plane_rate=7, plane_rounds=100, tree_class=5, view="plane")
    html = tab.html
    if len(set(y)) == 1:
        assert str(remarks.say("one-class")) in html
    else:
        assert not said(tab, "curves_remark")["race"]["new"]
    assert not re.search(r"\bnan\b", html)
    assert 'id="plane_new_points"' not in html


def test_users_names_stay_text(monkeypatch):
    plain = made_up([[0, 0], [1, 1], [2, 0]], [0, 1, 2])
    names = ("<u>a", "<u>b", "<u>c")
    points = PointSet("own", names[:2], names, plain.bounds, *[plain.X, plain.y] * 2)
    html = on_points(monkeypatch, points).set(view="plane").html
    assert "&lt;u&gt;" in html
    assert "<u>" not in html


def test_a_pending_fit_leaves_the_last_one_on_show():
    tab = Tab("boosting").set(view="plane")
    tab.patient = False
    settings = remarks.say("tree-settings", rate=0.1, depth=2, leaves="newton")
    assert str(settings) in tab.set(plane_rate=0, plane_depth=4).html
    tab.do("choose_points", key="xor")
    assert 'id="tree"' not in tab.html  # the moons' model says nothing of these
    assert "0,448" in tab.set(view="wave").html


def test_choosing_points_opens_the_plane_and_keeps_the_wave():
    tab = Tab("boosting", patient=False).set(rounds=50, rate=6, guess=30)
    state = Tab(address=tab.do("choose_points", key="tres").address, patient=False).state
    assert (state.view, state.rounds, state.rate, state.guess) == ("plane", 50, 6, 30)


@pytest.mark.parametrize(
    "option", [{"rounds": 201}, {"rate": 8}, {"stump": 79}, {"plane_rounds": 0}, {"guess": 7}]
)
def test_impossible_values_are_refused(option):
    tab = Tab("boosting", patient=False).set(**option)
    assert (tab.state, tab.page.notice) == (Boosting(), shared("bad-request"))


def test_a_version_1_link_opens_whole():
    page = Tab("boosting", links.decode(VERSION_1), patient=False).page
    state = page.state
    assert (page.points.key, state.view) == ("tres", "plane")
    assert (state.rounds, RATES[state.rate], state.depth) == (50, 0.5, 3)
    assert (state.new_points, state.guess, state.by_hand, state.compared) == (True, 30, True, True)
    assert wave().x[state.stump] < 3.255 < wave().gaps[state.stump] < wave().x[state.stump + 1]
    assert (state.plane_rounds, RATES[state.plane_rate], state.plane_depth) == (20, 0.2, 1)
    assert (state.leaves, state.plane_guess, state.tree_class) == ("mean", "even", 2)
    assert state.plane_new_points
