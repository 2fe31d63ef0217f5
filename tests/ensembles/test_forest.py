import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ensembles import BaggingClassifier, RandomForestClassifier
from ensembles.base import draws
from ensembles.forest.voters import count_repeats
from ensembles.forest.votes import cast_votes, count_votes, staged_out_of_bag
from ensembles.growth import grow
from ensembles.ties import winners
from tests.ensembles.datasets import moons, plano, titanic
from tests.ensembles.strategies import seeds, tables

votings = st.sampled_from(["soft", "hard"])


def one_tree_on(sample, X, y, monkeypatch):
    monkeypatch.setattr(
        "ensembles.forest.sampling.bootstrap_samples", lambda *_: np.array([sample])
    )
    return BaggingClassifier(n_estimators=1, oob_score=True).fit(X, y)


def test_the_generator_is_splitmix64():
    outputs = draws.stream(draws.first_seed(0), 3)[0].tolist()
    assert outputs == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F]


def test_draws_never_change_because_saved_links_hold_seeds():
    bagging = BaggingClassifier(n_estimators=2, random_state=0).fit(*plano())
    assert bagging.estimators_samples_[:, :6].tolist() == [
        [3, 33, 23, 19, 19, 13],
        [1, 11, 17, 4, 22, 29],
    ]
    forest = RandomForestClassifier(2, max_depth=2, random_state=0).fit(*titanic())
    assert [tree.feature[:3].tolist() for tree in forest.trees_] == [[0, 4, 8], [4, 4, 2]]


def test_draws_are_even():
    many = draws.stream(draws.first_seed(1), 4000)[0]
    for drawn in draws.bootstrap_samples(many, 4), draws.shuffled_features(many, 4):
        for column in drawn.T:
            assert np.bincount(column) == pytest.approx([1000] * 4, abs=110)


def test_other_seeds_and_no_seed_give_other_samples():
    models = [BaggingClassifier(random_state=seed).fit(*plano()) for seed in (0, 1, None, None)]
    assert len({tuple(row) for model in models for row in model.estimators_samples_}) == 40


@pytest.mark.parametrize("feature_draw", ["split", "tree"])
@pytest.mark.parametrize("batch_size", [1, 7000])
def test_a_smaller_forest_is_a_prefix_whatever_the_batches(feature_draw, batch_size, monkeypatch):
    model = RandomForestClassifier(12, feature_draw=feature_draw, random_state=3)
    larger = model.fit(*titanic()).trees_
    monkeypatch.setattr(grow, "BATCH_SIZE", batch_size)
    assert model.set_params(n_estimators=5).fit(*titanic()).trees_ == larger[:5]


@pytest.mark.parametrize("batch_size", [5, 333, 50_000])
def test_every_tree_votes_on_every_row_whatever_the_blocks(batch_size, monkeypatch):
    X, y = titanic()
    trees = RandomForestClassifier(7, random_state=0).fit(X, y).trees_
    monkeypatch.setattr("ensembles.forest.votes._BATCH_SIZE", batch_size)
    for tree, vote in zip(trees, cast_votes(trees, X[:100], None), strict=True):
        assert np.array_equal(vote, tree.value[[tree.path(row)[-1] for row in X[:100]]])


def test_a_member_refitted_on_its_sample_is_the_same_tree():
    X, y = titanic()
    model = RandomForestClassifier(3, random_state=0).fit(X, y)
    members = zip(model.estimators_, model.estimators_samples_, model.trees_, strict=True)
    assert all(member.fit(X[rows], y[rows]).tree_ == tree for member, rows, tree in members)


@given(tables(), votings, seeds)
def test_the_vote_adds_up_its_members(table, voting, seed):
    X, y = table
    model = RandomForestClassifier(4, max_depth=2, voting=voting, oob_score=True, random_state=seed)
    votes = np.array([member.predict_proba(X) for member in model.fit(X, y).estimators_])
    assert (model.tree_votes(X) == votes.argmax(axis=2)).all()
    if voting == "hard":
        votes = np.eye(y.max() + 1)[votes.argmax(axis=2)]
    assert model.predict_proba(X) == pytest.approx(votes.mean(axis=0))
    expected = votes.cumsum(axis=0).round(9).argmax(axis=2)
    assert (np.array(list(model.staged_predict(X))) == expected).all()
    assert (model.predict(X) == expected[-1]).all()

    right = []
    for row in range(len(X)):
        if voters := [t for t in range(4) if row not in model.estimators_samples_[t]]:
            right.append(votes[voters, row].sum(axis=0).round(9).argmax() == y[row])
    assert model.oob_count_ == len(right)
    assert model.oob_score_ == pytest.approx(np.mean(right) if right else np.nan, nan_ok=True)


def test_a_class_missing_from_the_sample_keeps_its_column(monkeypatch):
    model = one_tree_on([0, 0, 2], [[1], [2], [3]], [0, 1, 2], monkeypatch)
    for voter in model, *model.estimators_:
        assert voter.predict_proba([[1], [3]]).tolist() == [[1, 0, 0], [0, 0, 1]]


def test_out_of_bag_counts_only_rows_that_were_left_out(monkeypatch):
    X, y = [[1], [2], [3], [11], [12], [13]], [0, 0, 0, 1, 1, 1]
    model = one_tree_on([0, 0, 2, 1, 3, 3], X, y, monkeypatch)
    assert (model.oob_score_, model.oob_count_) == (1, 2)
    assert np.isnan(model.oob_decision_function_[:4]).all()


def test_xor_with_one_feature_per_split():
    X, y = [[0, 0], [0, 1], [1, 0], [1, 1]], [0, 1, 1, 0]
    model = RandomForestClassifier(20, max_features=1, bootstrap=False, random_state=0).fit(X, y)
    assert (model.tree_votes(X) == y).all()


def test_one_draw_per_tree_holds_for_the_whole_tree():
    model = RandomForestClassifier(20, max_features=2, feature_draw="tree", random_state=0)
    used = [frozenset(tree.feature.tolist()) - {-1} for tree in model.fit(*titanic()).trees_]
    assert max(map(len, used)) == 2
    assert len(set(used)) > 5


def test_leaf_size_counts_distinct_rows():
    X, y = moons()
    model = RandomForestClassifier(10, min_samples_leaf=5, random_state=0).fit(X, y)
    for tree, rows in zip(model.trees_, model.estimators_samples_, strict=True):
        assert np.bincount(tree.apply(X[np.unique(rows)]))[tree.leaves()].min() >= 5


def test_fitting_again_forgets_the_earlier_fit():
    model = BaggingClassifier(n_estimators=2, oob_score=True, random_state=0).fit(*plano())
    assert len(model.estimators_) == 2
    model.set_params(n_estimators=3, oob_score=False).fit(*plano())
    assert len(model.estimators_) == 3
    assert not hasattr(model, "oob_score_")


def test_the_lessons_forests_fall_in_their_bands():
    model = RandomForestClassifier(200, oob_score=True, random_state=0).fit(*titanic())
    assert 0.794 <= model.oob_score_ <= 0.828
    model = RandomForestClassifier(200, min_samples_leaf=5, random_state=0).fit(*moons())
    assert 0.879 <= model.score(*moons(training=False)) <= 0.918


@given(tables(), votings, seeds)
def test_each_out_of_bag_stage_is_the_score_of_that_smaller_forest(table, voting, seed):
    X, y = table
    settings = {"max_depth": 2, "voting": voting, "oob_score": True, "random_state": seed}
    forests = [RandomForestClassifier(n, **settings).fit(X, y) for n in (1, 2, 3)]
    votes = np.array(list(cast_votes(forests[-1].trees_, X, voting)))
    left_out = count_repeats(forests[-1].estimators_samples_) == 0
    accuracy, coverage = staged_out_of_bag(votes, left_out, y)
    np.testing.assert_array_equal(accuracy, [forest.oob_score_ for forest in forests])
    assert coverage.tolist() == [forest.oob_count_ / len(y) for forest in forests]


def test_counting_the_trees_classes_gives_the_hard_vote():
    X, y = moons()
    forest = RandomForestClassifier(4, max_depth=2, voting="hard", random_state=0).fit(X, y)
    votes = count_votes(forest.tree_votes(X), 2)
    assert (votes / 4).tolist() == forest.predict_proba(X).tolist()
    assert winners(votes).tolist() == forest.predict(X).tolist()
