"""What the scenes of «Memorizar» claim, and «bagging», which builds on them."""

from itertools import combinations

import numpy as np
import pytest
from msgspec.structs import replace

from corta_el_plano.language.numbers import accuracy
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.stage import stage
from corta_el_plano.lesson.scenes.depth import scene as depth
from corta_el_plano.lesson.scenes.new_points import scene as new_points
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.lesson.shared.cuts import POINTS, restored
from corta_el_plano.lesson.shared.samples import ON_MOONS
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.moves import build
from ensembles import DecisionTreeClassifier
from tests.app.lesson.playing import at_step, compute, finished, step_of

MOONS, SEEDS = shipped_points("lunas"), range(200)


def after(play, action, seed=0, **args):
    return SceneRun(type(play.scene), play.act(action, args), seed, compute)


def fresh(name, seed=0):
    return SceneRun(SCENES[name], Answer(), seed, compute)


def test_the_greedy_tree_memorizes_and_a_shorter_one_exists():
    play = finished("puntos-nuevos")
    assert len(play.scene.state.cuts) == 8
    assert step_of("puntos-nuevos", "entrega").text.values["accuracy"] == 0.845
    assert step_of("puntos-nuevos", "promete").text.values["rival_accuracy"] == 0.9
    shortest = build(POINTS, restored(new_points.SHORTEST))
    assert (shortest.tree.n_leaves - 1, shortest.mixed) == (7, [])
    greedy, other = play.scene.view(play.moment._replace(step="voraz")).context["sketches"]
    assert other.figures[1][1] < greedy.figures[1][1] == "0,137"


def test_the_errors_to_expect_scale_from_the_new_points():
    for seed in SEEDS:
        play = finished("puntos-nuevos", seed)
        assert play.reached[3].step.answer == pytest.approx(0.155 * play.scene.crowd())


@pytest.mark.parametrize("name", ["puntos-nuevos", "bagging"])
def test_the_best_cut_alone_finishes_a_tree_even_from_a_pure_region(name):
    play = after(fresh(name), "cut", node=0, axis=0, position=2)
    while not play.current.done:
        made = len(play.scene.state.cuts)
        purest = min(play.scene.partition.regions.values(), key=lambda region: region.mixed)
        play = after(after(play, "aim", node=purest.node, axis=0, position=None), "cut_best")
        assert len(play.scene.state.cuts) == made + 1
    assert after(play, "cut_best").scene.state == play.scene.state


def test_new_points_stay_hidden_until_the_tree_is_handed_in_and_then_it_cannot_change():
    play = finished("puntos-nuevos")
    for index in (0, 1):
        shown = stage(at_step(play, index, 0))
        [shown_plot] = shown.pictures
        assert accuracy(0.845) not in shown.context["scene_picture"]
        assert len(shown.pictures[shown_plot].marks()["dots/x"]) == len(POINTS.y)
    back = SceneRun(type(play.scene), replace(play.answer, step=0), 0, compute)
    assert back.act("undo", {}) == back.answer


def test_the_error_on_new_points_draws_a_u():
    scene = finished("profundidad").scene
    trained, new = np.array([scene.scores(*each) for each in depth.BY_DEPTH]).T
    assert new[[0, 2, 9]] == pytest.approx([0.78, 0.887, 0.853], abs=5e-4)
    assert (np.diff(trained) >= 0).all()
    assert trained[-1] == 1
    assert scene.best(depth.BY_DEPTH) == [5]
    assert scene.best(depth.BY_LEAF) == [10, 11, 12, 13, 14]


def test_a_depth_counts_only_once_the_far_side_has_been_seen():
    play = after(at_step(after(fresh("profundidad"), "test"), 0, 0, "1"), "test")
    play = after(SceneRun(type(play.scene), replace(play.answer, step=1), 0, compute), "test")
    play = SceneRun(type(play.scene), replace(play.answer, step=2), 0, compute)
    done = [(play := after(play, "deepen", value=value)).current.done for value in (5, 10, 5)]
    assert done == [False, False, True]


def test_each_remedy_does_what_its_feedback_says():
    def score(*limits):
        model = DecisionTreeClassifier(max_depth=limits[0], min_samples_leaf=limits[1])
        return model.fit(MOONS.X, MOONS.y).score(MOONS.X_new, MOONS.y_new)

    checks = {(play := finished("profundidad", seed)).scene.exercise(): play for seed in SEEDS}
    assert set(checks) == set(depth.EXERCISES)
    for (start, deeper, leaf), play in checks.items():
        before, right = score(start, 1), play.reached[-1].step.right
        if start == 1:
            assert right == "mas-fondo"
            assert score(deeper, 1) > before == score(start, leaf)
        else:
            assert right == "hojas-mayores"
            assert score(start, leaf) > before > score(deeper, 1)


def test_stumps_share_their_errors_and_whole_trees_do_not_so_only_these_gain_by_voting():
    simple, whole = map(compute, ON_MOONS.values())
    figures = [(each.accuracy, each.disagreement, each.vote_accuracy) for each in (simple, whole)]
    assert np.round(figures, 2).tolist() == [[0.78, 0.06, 0.78], [0.88, 0.13, 0.94]]
    differ = [np.mean(first != second) for first, second in combinations(whole.answers, 2)]
    assert whole.disagreement == pytest.approx(np.mean(differ))
    always = [np.sum(each.wrong.mean(axis=0) > 0.9) for each in (simple, whole)]
    assert always[0] > 5 * always[1]


def test_each_row_shows_the_fault_that_it_stands_for():
    asked = set()
    for seed in SEEDS:
        scene = finished("varianza", seed).scene
        asked.add(scene.asked())
        for row in scene.rows():
            place, trees = MOONS.X_new[[row.point]], scene.model(row.model).trees[:12]
            assert row.answers == [tree.predict(place)[0] for tree in trees]
            wrong = sum(answer != MOONS.y_new[row.point] for answer in row.answers)
            assert wrong in {"sesgo": [12], "varianza": [5, 6, 7], "bien": [0]}[row.kind]
    assert asked == {"sesgo", "varianza"}


def test_the_vote_is_counted_right_and_rises_to_a_plateau_whatever_the_sample():
    rights = set()
    for seed in SEEDS:
        play = finished("bagging", seed)
        place, _ = play.scene.disputed()
        around = place + 0.29 * np.array([[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]])
        votes = np.array([tree.predict(around) for tree in play.scene.voters(4)])
        assert (votes == votes[:, :1]).all()
        assert 0 < votes[:, 0].sum() < 4
        right = play.reached[2].step.right
        assert right == ["tinta", "tinta", "empate", "coral", "coral"][votes[:, 0].sum()]
        rights.add(right)
        alone, voted = play.scene.accuracies()
        assert voted[50:].min() > alone.mean() + 0.05
        assert np.ptp(voted[50:]) < 0.04
    assert rights == {"tinta", "coral", "empate"}


def test_the_class_forest_is_the_vote_of_those_who_cut():
    scenes = [finished("bagging", seed).scene for seed in range(30)]
    coral = sum(scene.partition.tree.predict(POINTS.X_new) for scene in scenes)
    remark = SCENES["bagging"].sum_up([*scenes, fresh("bagging").scene]).remark
    assert remark.values["trees"] == 30
    assert remark.values["vote"] == np.mean((coral > 15) == POINTS.y_new)
