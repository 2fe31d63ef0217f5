import numpy as np

from ensembles.ties import best_scores, compare_scores, is_tied, most_voted, winners


def test_rounding_errors_decide_no_comparison():
    assert [compare_scores(0.1 + 0.2, other) for other in (0.3, 0.2999, 0.3001)] == [0, 1, -1]
    assert [compare_scores(0.9, other, margin=0.02) for other in (0.88, 0.92, 0.87)] == [0, 0, 1]


def test_all_the_best_scores_are_named_in_order():
    assert best_scores([0.2, 0.3, 0.1 + 0.2]) == [1, 2]
    assert best_scores([0.8121, 0.8124]) == [1]
    assert best_scores([0.8121, 0.8124, 0.8114], decimals=3) == [0, 1]
    assert best_scores([]) == []


def test_a_tied_vote_goes_to_the_first_class():
    votes = np.array([[0, 0.3, 0.1 + 0.2], [1, 0, 2], [0, 0, 0]])
    assert winners(votes).tolist() == [1, 2, 0]
    assert is_tied(votes).tolist() == [True, False, True]
    assert most_voted(votes[0]).tolist() == [False, True, True]
    assert (winners(np.array([2, 5, 5])), is_tied(np.array([2, 5]))) == (1, False)


def test_votes_may_come_as_a_map():
    votes = np.arange(24).reshape(2, 4, 3) ** 2 % 5
    assert np.array_equal(winners(votes), votes.argmax(axis=-1))
    assert np.array_equal(is_tied(votes), np.sort(votes)[..., -1] == np.sort(votes)[..., -2])
