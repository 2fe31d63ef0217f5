import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.pages.activity import challenges
from corta_el_plano.plane import cutting
from corta_el_plano.plane.activity import MOST_MOVES, Activity, last_hand_tree, on_plane, verify
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.moves import Cut, build
from corta_el_plano.plane.trials import MOST_STOPS, along_both, stops, try_cuts
from ensembles import best_split
from tests.app.plane.messages import about, messages, refusal
from tests.app.points import made_up

POINTS = shipped_points("plano")


def cut(state, axis, at, points=POINTS):
    return cutting.cut(points, state, on_plane(points, state)[1], axis, at)[0]


def regions(state, points=POINTS):
    return len(on_plane(points, state)[0].regions)


def test_a_vertical_trial_in_the_middle_gives_the_lessons_figures():
    partition, region = on_plane(POINTS, Activity())
    trial = try_cuts(partition, region, 0, np.array([5.0]), "gini")
    assert trial.impurities[0] == pytest.approx([0.298, 0.496], abs=5e-4)
    assert trial.gains[0] == pytest.approx(0.066, abs=5e-4)


def test_stops_stay_inside_the_region():
    partition, region = on_plane(POINTS, cut(Activity(), 0, 3.6))
    assert region.counts == (13, 16)
    assert stops(partition, region, 0, "gini")[[0, -1]].tolist() == [3.7, 9.9]


def test_a_point_on_the_threshold_goes_left():
    partition, _ = on_plane(POINTS, cut(Activity(), 0, 0.3))
    assert [region.size for region in partition.regions.values()] == [1, 43]


@pytest.mark.parametrize(("axis", "at", "side"), [(0, 0.1, "left"), (1, 9.9, "above")])
def test_an_empty_side_is_refused_by_name(axis, at, side):
    assert refusal(cut, Activity(), axis, at) == {"empty-side": {"side": side}}


@pytest.mark.parametrize("forget", [cutting.undo, cutting.restart])
def test_the_best_cut_recalls_the_students_own(forget):
    state, _ = forget(POINTS, cut(Activity(), 0, 5))
    state, message = cutting.cut_best(POINTS, state)
    assert messages(message) == {
        "best-cut": {"condition": "x ≤ 3,6", "gain": about(0.137)},
        "own-cut-falls-short": {
            "condition": "x ≤ 5,0",
            "gain": about(0.066),
            "share": pytest.approx(0.48, abs=0.005),
        },
    }
    assert challenges.COMPARE_WITH_BEST in state.met


@pytest.mark.parametrize("at", [2.5, 6.5])
def test_either_of_two_tied_cuts_gets_the_credit(at):
    points = made_up([[x, 0] for x in range(1, 9)], [0, 0, 1, 0, 0, 0, 1, 0])
    state = challenges.notice_progress(points, cut(Activity(), 0, at, points))
    assert challenges.HIGHEST_GAIN in state.met
    _, message = cutting.cut_best(points, cutting.undo(points, state)[0])
    assert messages(message)["best-cut"]["condition"] == "x ≤ 2,50"
    assert "own-cut-matches" in messages(message)


def test_the_computers_cut_does_not_meet_the_first_challenge():
    state, _ = cutting.cut_best(POINTS, Activity())
    assert not challenges.notice_progress(POINTS, state).met


def test_identical_points_end_the_automatic_tree_with_the_reason():
    points = made_up([[1, 1], [1, 1], [3, 3]], [0, 1, 1])
    state, message = cutting.grow(points, Activity())
    assert regions(state, points) == 2
    assert messages(message)["inseparable"] == {"regions": 1}
    assert "inseparable" in refusal(cutting.grow, points, state)
    assert "identical-points" in refusal(cutting.cut_best, points, state)


def test_a_student_can_go_on_from_the_middle_of_a_replay():
    state, _ = cutting.grow(POINTS, Activity())
    assert regions(state) == 9
    state, message = cutting.replay(POINTS, state, 1)
    assert message.values == {"number": 1, "total": 8, "condition": "x ≤ 3,6", "gain": about(0.137)}
    state = cut(state, 1, 5)
    assert regions(state) == 3
    assert regions(cutting.undo(POINTS, state)[0]) == 2


def test_the_hand_built_tree_outlasts_a_restart_and_the_automatic_tree():
    state, _ = cutting.restart(POINTS, cut(Activity(), 0, 5))
    state, _ = cutting.grow(POINTS, state)
    assert last_hand_tree(POINTS, state) == (Cut(0, 0, 5.0),)


def test_a_long_history_forgets_its_oldest_trees():
    state = Activity()
    for _ in range(MOST_MOVES):
        state = cut(cutting.restart(POINTS, state)[0], 0, 5)
    assert len(state.moves) < MOST_MOVES
    assert regions(state) == 2


def test_thinned_stops_keep_the_best_cut():
    random = np.random.default_rng(0)
    points = made_up(random.random((3000, 2)), random.integers(0, 6, 3000))
    positions = stops(*on_plane(points, Activity()), 1, "gini")
    assert len(positions) <= MOST_STOPS + 1
    assert points.rulers[1].plain(best_split(points.X[:, 1], points.y).threshold) in positions


STEPS = st.one_of(
    st.sampled_from([cutting.cut_best, cutting.grow, cutting.undo, cutting.redo, cutting.restart]),
    st.integers(0, 9).map(lambda cuts: lambda points, state: cutting.replay(points, state, cuts)),
    st.tuples(st.integers(0, 1), st.floats(0, 10)).map(
        lambda aim: lambda _, state: (cut(state, *aim), "")
    ),
)


@given(st.lists(STEPS, max_size=15))
def test_any_play_leaves_a_state_that_replays_and_undoes(steps):
    state = Activity()
    for step in steps:
        try:
            state, _ = step(POINTS, state)
        except RefusalError:
            continue
        verify(POINTS, state)
        partition = build(POINTS, state.done)
        assert state.selected in partition.regions
        assert sum(region.size for region in partition.regions.values()) == 44
    if state.done:
        again, _ = cutting.redo(POINTS, cutting.undo(POINTS, state)[0])
        assert again.done == replace(state, replay=None).done


def test_the_first_cut_is_remembered_after_many_others():
    points = made_up([[x, 0] for x in range(50)], np.arange(50) % 2)
    state = Activity()
    for x in range(40):
        state = cut(state, 0, x + 0.5, points)
    _, own = messages(cutting.cut_best(points, cutting.restart(points, state)[0])[1]).values()
    assert own["condition"] == "x ≤ 0,5"


def test_a_pure_tree_says_whether_the_computer_helped():
    state = Activity(challenge=challenges.ALL_PURE)
    for _ in range(8):
        state = challenges.notice_progress(POINTS, cutting.cut_best(POINTS, state)[0])
    needed = messages(challenges.line(POINTS, state, None))["cuts-needed"]
    assert (needed["helped"], needed["cuts"]) == (True, 8)


@pytest.mark.parametrize("challenge", [challenges.COMPARE_WITH_BEST, challenges.NARROW_REGIONS])
def test_a_challenge_that_needs_a_cut_says_how_to_leave_a_finished_tree(challenge):
    state = Activity(challenge=challenge)
    for _ in range(8):
        state = cutting.cut_best(POINTS, state)[0]
    assert challenges.line(POINTS, state, None).id == "nothing-to-cut"
    cleared, _ = cutting.restart(POINTS, state)
    assert challenges.line(POINTS, cleared, None) == challenges.TASKS[challenge]


def test_moving_a_cut_among_many_points_keeps_little_memory():
    random = np.random.default_rng(0)
    X = np.column_stack([random.random(5000), random.integers(0, 3, 5000)])
    points = made_up(X, random.integers(0, 3, 5000))
    tracemalloc.start()
    for at in np.linspace(0.3, 0.7, 200):
        partition = build(points, (Cut(0, 0, at),))
        stops(partition, partition.regions[2], 0, "gini")
    with_them, _ = tracemalloc.get_traced_memory()
    points.caches[along_both].clear()
    without, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert 0 < with_them - without < 5e6
