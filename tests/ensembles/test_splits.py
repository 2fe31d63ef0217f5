from itertools import permutations

import numpy as np
import pytest

from ensembles import Split, best_split, entropy, gain, gain_curve, gini
from ensembles.growth.splits import TIE_TOLERANCE, best_split_among, side_counts
from ensembles.impurity import impurity
from tests.ensembles.datasets import plano, titanic


def test_impurity_of_labels():
    assert [gini(y) for y in ([1, 1, 1, 1], [0, 1, 0, 1], list("aaab"))] == [0, 0.5, 0.375]
    assert [entropy(y) for y in ([1, 1], [0, 1], list("abcd"))] == [0, 1, 2]


@pytest.mark.parametrize("criterion", ["gini", "entropy"])
def test_nothing_to_measure_is_a_plain_zero(criterion):
    zeros = [
        *impurity([[0, 0], [5, 0]], criterion),
        *gain([[0, 0], [0, 0], [1, 2]], [[0, 0], [3, 4], [2, 4]], criterion),
    ]
    assert zeros == pytest.approx([0] * 5, abs=1e-15)
    assert not np.signbit(zeros).any()


def test_the_activitys_figures():
    X, y = plano()
    split = best_split(X, y)
    assert (split.feature, split.threshold, round(split.gain, 3)) == (0, 3.6, 0.137)
    left, right = side_counts(X[:, 0], y, 5.0, 2)
    figures = gini(y), impurity(left), impurity(right), gain(left, right)
    assert np.round(figures, 3).tolist() == [0.463, 0.298, 0.496, 0.066]


@pytest.mark.parametrize(
    ("column", "threshold", "expected"),
    [(0, 2.5, 0.05933314056), (1, 0.96, 0.006895484137), (4, 50.7396, 0.048581381477)],
)
def test_the_lessons_cuts_of_the_titanic(column, threshold, expected):
    X, y = titanic()
    split = best_split(X[:, column], y)
    assert (split.threshold, split.gain) == pytest.approx((threshold, expected), abs=1e-9)


def test_a_tie_among_chosen_features_goes_to_the_one_listed_first():
    X = np.array([[0, 5, 0, 7], [1, 5, 1, 7]])
    assert best_split_among(X, [0, 1], [1, 2, 0]) == Split(2, 0.5, 0.5)
    assert best_split_among(X, [0, 1], [1, 3]) is None


def test_neighbouring_floats_are_cut_at_the_smaller():
    assert best_split([1.0000000000000002, 1.0000000000000004], [0, 1]).threshold == 1 + 2**-52


def test_huge_values_do_not_overflow():
    with np.errstate(over="raise"):
        assert best_split([1e308, 1.6e308], [0, 1]).threshold == pytest.approx(1.3e308)
        assert best_split([-1.6e308, 1.6e308], [0, 1]).threshold == 0


def test_repeated_values_give_one_threshold_in_any_row_order():
    x, y = np.array([1, 1, 2, 2, 3]), np.array([0, 0, 0, 1, 1])
    orders = map(list, permutations(range(5)))
    assert {best_split(x[order], y[order]).threshold for order in orders} == {1.5}


def test_a_tie_goes_to_the_lowest_threshold_whatever_the_rounding():
    x, y = np.arange(1, 9), [0, 0, 1, 0, 0, 0, 1, 0]
    split, curve = best_split(x, y), gain_curve(x, y)
    assert split.threshold == 2.5
    assert curve.thresholds[curve.gains >= split.gain - TIE_TOLERANCE].tolist() == [2.5, 6.5]


def test_side_counts_send_an_equal_value_left_and_allow_an_empty_side():
    left, right = side_counts([1, 2, 3], [0, 2, 2], [0, 2, 3], 3)
    assert left.tolist() == [[0, 0, 0], [1, 0, 1], [1, 0, 2]]
    assert right.tolist() == [[1, 0, 2], [0, 0, 1], [0, 0, 0]]


def test_the_gain_of_narrow_counts_does_not_overflow():
    left, right = [200, 10], [100, 90]
    assert gain(np.uint8(left), np.uint8(right)) == gain(left, right) > 0
