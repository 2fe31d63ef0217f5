"""What the scenes of «Decidir» claim, against counts made apart from them."""

import numpy as np
import pytest
from msgspec import Raw

from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.stage import stage
from corta_el_plano.lesson.scenes.folds import contest
from corta_el_plano.lesson.scenes.folds.contest import BOOSTING, FOREST, TREE
from corta_el_plano.lesson.scenes.folds.glass import glass
from corta_el_plano.lesson.scenes.folds.scene import GLASS, LEADS, TITANIC, FoldsScene
from corta_el_plano.lesson.scenes.importance import shuffling
from corta_el_plano.lesson.scenes.importance.scene import BY_HAND, WITH
from corta_el_plano.lesson.scenes.passenger import model as passenger
from corta_el_plano.lesson.scenes.passenger.scene import PassengerScene
from corta_el_plano.lesson.shared.tables import four_columns, titanic
from ensembles import cross_val_score, folds_from_ids
from tests.app.lesson.playing import at_step, compute, finished


def test_the_tables_keep_their_rows_and_splits():
    for table, shape, tested, fingerprint in (
        (titanic(), (668, 6), 223, 3204044),
        (glass(), (159, 9), 54, 186444),
    ):
        assert (table.X.shape, len(table.y_test)) == (shape, tested)
        assert np.isfinite(table.X).all()
        assert np.ptp(np.bincount(table.folds)) <= 1
        assert int(np.arange(shape[0]) @ (table.y + 7 * table.folds)) == fingerprint


def test_the_tables_keep_their_values_in_each_column():
    for table, sums in (
        (titanic(), [314, 2057, 26338.17, 466, 340, 28693.95]),
        (glass(), [323.41, 2855.07, 570.67, 308.74, 15475.53, 106.26, 1907.22, 37.46, 12.2]),
    ):
        assert np.vstack([table.X, table.X_test]).sum(axis=0) == pytest.approx(sums, abs=0.01)
        assert len(table.columns) == len(sums)


def leaf_by_the_questions(woman, ticket, age, fare):
    if woman:
        return "first or second" if ticket <= 2 else "third"
    return "boy" if age <= 13 else "cheap" if fare <= 26.1 else "dear"


def test_a_leafs_probability_is_the_share_of_its_people_who_survived():
    leaves = np.array([leaf_by_the_questions(*row) for row in four_columns()])
    reached = set()
    for seed in range(200):
        play = finished("pasajero", seed)
        leaf, check = leaf_by_the_questions(*play.scene.exercise()), play.reached[1].step
        fates = titanic().y[leaves == leaf]
        assert check.mistake_in(f"{fates.sum()}/{len(fates)}") is None
        assert check.mistake_in(f"{len(fates) - fates.sum()}/{len(fates)}").key == "morir"
        said = check.text.values
        assert (said["total"], said["survived"]) == (len(fates), fates.sum())
        assert 0 < fates.mean() < 1
        assert passenger.moved_by(play.reached[-1].step.right) > 0
        reached.add(leaf)
    assert len(reached) == 5


@pytest.mark.parametrize("key", passenger.REWRITES)
def test_people_change_leaf_only_when_a_column_loses_its_order(key):
    rewrite = passenger.REWRITES[key]
    values = np.unique(four_columns()[:, rewrite.column])
    keeps_order = bool((np.diff(rewrite.apply(values)) > 0).all())
    assert keeps_order == (passenger.moved_by(key) == 0) == (key not in ("decenas", "redondeo"))
    if keeps_order:
        assert passenger.grown(key)[1] == passenger.grown()[1]


def after(kind, answer, *moves):
    for name, args in moves:
        answer = SceneRun(kind, answer, 0, compute).act(name, args)
    return SceneRun(kind, answer, 0, compute)


def test_both_exceptions_must_be_found_and_stay_found():
    boy, girl = ("age", {"value": 13}), ("sex", {"value": True})
    third, first = ("ticket", {"value": 3}), ("ticket", {"value": 1})
    assert not after(PassengerScene, Answer(), boy, girl).current.done
    assert not after(PassengerScene, Answer(), girl, third, boy).current.done
    assert after(PassengerScene, Answer(), boy, girl, third, first).current.done


def test_the_models_tie_on_the_titanic():
    scores = compute(TITANIC)
    folds, table = scores.folds, titanic()
    alone = cross_val_score(
        contest.new_model(TREE), table.X, table.y, cv=folds_from_ids(table.folds)
    )
    assert folds[TREE] == pytest.approx(alone)
    assert np.ptp(scores.means) < 0.02
    assert scores.means[BOOSTING] > scores.means[TREE] > scores.means[FOREST]
    assert (folds[BOOSTING] < folds.max(axis=0)).sum() >= 2
    assert (folds[TREE] > folds[FOREST]).sum() >= 2


def test_the_forest_wins_on_the_glass_by_its_usual_lead():
    scores, leads = compute(GLASS), compute(LEADS)
    assert (scores.folds[FOREST] > scores.folds[TREE]).all()
    assert 0.07 < scores.means[FOREST] - scores.means[TREE] < 0.12
    assert np.argmax(scores.means) == FOREST
    assert scores.test[FOREST] - scores.test[TREE] == pytest.approx(np.mean(leads), abs=0.04)
    assert np.ptp(leads) > 0.1


def test_the_test_opens_once_and_only_for_a_chosen_model():
    start = at_step(finished("pliegues"), 4, 0).answer
    start = Answer(Raw(b'{"turns":5,"glass":true}'), start.tries, step=4)
    opening, tree, forest = ("open_test", {}), ("choose", {"value": 0}), ("choose", {"value": 1})
    assert not after(FoldsScene, start, opening).current.done
    assert 'id="test-' not in stage(after(FoldsScene, start, tree)).context["scene_picture"]
    play = after(FoldsScene, start, tree, opening, forest, opening)
    assert play.scene.state.model == TREE
    assert stage(play).context["scene_picture"].count('id="test-') == 1


def test_a_shuffle_by_hand_is_the_forest_on_the_shuffled_table():
    X, X_out, y, y_out = shuffling.rows()
    model, right = shuffling.forest(X, y), compute(BY_HAND)
    for column, shuffle in ((0, 0), (2, 5), (3, 11)):
        order, table = shuffling.order(shuffle), X_out.copy()
        assert sorted(order) == list(range(len(table)))
        table[:, column] = table[order, column]
        assert right.shuffled[column, shuffle].mean() == model.score(table, y_out)
    falls = right.untouched.mean() - right.shuffled.mean(axis=2)
    assert falls.mean(axis=1) == pytest.approx(compute(WITH[""]).falls, abs=0.03)
    assert falls.mean(axis=1).argmax() == 0
    assert 0 <= falls.min() <= falls.max() < 0.3  # the pictures' scale


def test_gini_importance_likes_the_raffle_at_any_scale_and_shuffling_does_not():
    raffle = compute(WITH["rifa"])
    assert abs(raffle.falls[-1]) < 0.015 < 0.05 < raffle.falls[1]
    assert raffle.gini[-1] > 1.5 * raffle.gini[1]
    X, _, y, _ = shuffling.rows("rifa")
    smaller = shuffling.forest(X / [1, 1, 1, 1, 1000], y)
    assert smaller.feature_importances_ == pytest.approx(raffle.gini, abs=0.002)


def test_a_consequence_comes_first_and_is_no_use_beforehand():
    X, X_out, y, y_out = shuffling.rows("prensa")
    assert np.mean(np.r_[X[:, -1], X_out[:, -1]] == np.r_[y, y_out]) == pytest.approx(
        0.85, abs=0.002
    )
    plain, press = compute(WITH[""]), compute(WITH["prensa"])
    assert np.argsort(-press.falls)[:2].tolist() == [4, 0]
    assert press.with_last_blank < plain.accuracy < press.accuracy
