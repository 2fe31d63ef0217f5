"""What the scenes «bootstrap», «fuera-de-bolsa» and «bosque» claim."""

from math import exp

import numpy as np
import pytest

from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.scenes.bootstrap import scene as bootstrap
from corta_el_plano.lesson.scenes.forest import column_draws
from corta_el_plano.lesson.scenes.forest.scene import SEX
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.lesson.shared.tables import titanic
from corta_el_plano.plane.datasets import shipped_points
from ensembles import RandomForestClassifier
from tests.app.lesson.playing import at_step, compute, finished, step_of

SEEDS = range(200)


def untouched(name, seed):
    return SceneRun(SCENES[name], Answer(), seed, compute).scene


def after(name, seed, answer, action, **args):
    kind = SCENES[name]
    return SceneRun(kind, SceneRun(kind, answer, seed, compute).act(action, args), seed, compute)


def test_drawing_by_hand_soon_repeats_a_point_and_the_sample_keeps_those_draws():
    for seed in range(30):
        play = SceneRun(SCENES["bootstrap"], Answer(), seed)
        while not play.current.done:
            play = after("bootstrap", seed, play.answer, "draw")
        drawn = play.scene.sample()[: play.scene.state.drawn]
        assert len(set(drawn)) + 1 == len(drawn) <= 8
        play.scene.fill()
        assert play.scene.sample()[: len(drawn)] == drawn


def test_samples_leave_out_what_the_formula_says():
    scenes = [untouched("bootstrap", seed) for seed in SEEDS]
    assert np.mean([44 - len(set(each.sample())) for each in scenes]) == pytest.approx(16, abs=0.5)
    said = {"few": 44, "with_few": 0.364, "many": 1000, "with_many": 0.368, "limit": 0.368}
    assert step_of("bootstrap", "formula").text.values == pytest.approx(said, abs=0.0005)
    chances = [bootstrap.left_out(size, size) for size in bootstrap.SIZES]
    assert sorted([*chances, exp(-1)]) == [*chances, exp(-1)]


def test_only_replacement_makes_the_trees_differ():
    for with_replacement, different in ((False, 1), (True, 3)):
        assert len({tuple(paths) for paths in bootstrap.three_trees(with_replacement)}) == different


def test_a_real_samples_different_points_pass_the_exercise():
    for seed in SEEDS:
        play = finished("bootstrap", seed)
        rows, check = play.scene.rows, play.reached[-1].step
        seen = len(np.unique(np.random.RandomState(seed).randint(rows, size=rows)))
        assert check.mistake_in(str(seen)) is None
        assert check.mistake_in(str(2 * rows // 3)) is None
        assert check.mistake_in(str(rows - seen)).key == "fuera"


def ballots(case):
    """Whether each tree is right about the point: those that drew it, and those that did not."""
    points = shipped_points("lunas")
    place, truth = points.X[case.point], points.y[case.point]
    right = np.array([tree.majority[tree.path(place)[-1]] == truth for tree in case.trees])
    drew = case.samples[:, case.point] > 0
    return right[drew].tolist(), right[~drew].tolist()


def test_whatever_the_sample_the_jury_is_counted_right_and_a_hundred_beat_the_average_tree():
    points = shipped_points("plano")
    for seed in range(25):
        play = finished("bagging", seed)
        trees, place = play.scene.voters(100), play.scene.disputed()[0]
        coral = sum(tree.majority[tree.path(place)[-1]] for tree in trees[:4])
        assert play.reached[2].step.right == ["tinta", "tinta", "empate", "coral", "coral"][coral]
        votes = np.array([tree.predict(points.X_new) for tree in trees])
        assert np.mean((votes.sum(0) > 50) == points.y_new) > np.mean(votes == points.y_new) + 0.05
        assert np.mean(votes.sum(0) == 50) < 0.02


def test_the_trees_that_drew_the_point_outvote_a_jury_that_is_wrong():
    for seed in SEEDS:
        assert ballots(untouched("fuera-de-bolsa", seed).case()) == ([True] * 5, [False] * 3)


def test_the_count_of_votes_is_the_jurys_alone():
    for seed in SEEDS:
        play = finished("fuera-de-bolsa", seed)
        (others, jury), check = ballots(play.scene.exercise()), play.reached[2].step
        assert check.answer == sum(jury)
        wrong = {"todos": sum(others + jury), "dentro": len(others), "jurado": len(jury)}
        assert check.mistakes == wrong


def test_a_tree_that_saw_the_point_spoils_the_jury_until_it_leaves():
    name = "fuera-de-bolsa"
    play = after(name, 0, Answer(), "ask")
    jurors = sorted(play.scene.jurors())
    cheat = min(set(range(8)) - set(jurors))
    play = SceneRun(SCENES[name], Answer(play.answer.moves, step=1), 0, compute)
    for seat in (cheat, *jurors):
        play = after(name, 0, play.answer, "pick", seat=seat)
    assert not play.current.done
    said = play.current.step.nudge.values
    assert (said["picked"], said["cheat"]) == ("cheat", cheat + 1)
    for _ in range(2):  # the second press finds the jury whole, and changes nothing
        play = after(name, 0, play.answer, "pick", seat=cheat)
        assert play.current.done
    assert SCENES[name].sum_up([play.scene]).remark.values == {"slips": 1, "juries": 1}


def test_the_out_of_bag_accuracy_is_the_nearer_to_that_on_new_points():
    court, points = finished("fuera-de-bolsa").scene.court, shipped_points("lunas")
    model = RandomForestClassifier(max_features=None, voting="hard", oob_score=True, random_state=2)
    model.fit(points.X, points.y)
    assert np.mean(court.by_all == points.y) == 1
    assert np.mean(court.by_jury == points.y) == model.oob_score_ == pytest.approx(0.9)
    on_new = np.mean(court.on_new == points.y_new)
    assert abs(on_new - model.oob_score_) < 1 - on_new


def test_every_tree_starts_with_the_same_column_until_columns_are_hidden():
    scene = finished("bosque").scene
    by_sex = [scene.roots(on_view).count(SEX) for on_view in range(1, 7)]
    assert by_sex == sorted(by_sex)
    assert by_sex[-1] == 100
    assert by_sex[1] == pytest.approx(100 * 2 / 6, abs=8)


def test_the_forests_trees_differ_more_and_are_no_better_and_their_vote_ties():
    bagging, forest = finished("bosque").scene.records()
    assert forest.disagreement > bagging.disagreement + 0.01
    assert forest.alone < bagging.alone
    assert forest.together == pytest.approx(bagging.together, abs=0.01)


def best_gain(values, y):
    def mixed(side):
        return 2 * side.sum() * (1 - side.mean())

    left = (values <= threshold for threshold in np.unique(values)[:-1])
    return max(mixed(y) - mixed(y[side]) - mixed(y[~side]) for side in left) / len(y)


def test_a_cut_by_hand_takes_the_best_column_on_view():
    table = titanic()
    gains = [best_gain(values, table.y) for values in table.X.T]
    for draws in {untouched("bosque", seed).draws() for seed in range(40)}:
        cuts = column_draws.branch(draws)
        assert cuts[0].gains == pytest.approx({column: gains[column] for column in draws[0]})
        assert [tuple(cut.gains) for cut in cuts] == list(draws)
        assert all(cut.gains[cut.column] == max(cut.gains.values()) > 0 for cut in cuts)
        assert [0 in each for each in draws] in ([False, True, False], [False, False, True])


def test_the_forests_tree_is_the_only_one_whose_columns_change():
    answers = set()
    for seed in SEEDS:
        play = at_step(finished("bosque", seed), 4, seed)
        said = play.current.step.text.values
        letters = {"corte": said["forest"], "arbol": said["one_draw"], "bagging": said["no_draw"]}
        assert [letters[option.key] for option in play.options] == ["A", "B", "C"]
        trees = play.scene.view(play.moment).context["kinds"]
        changing = [letter for letter, draws, _ in trees if len(set(draws)) > 1]
        assert changing == [letters[play.current.step.right]]
        answers.update(changing)
    assert len(answers) == 3
