import numpy as np
import pytest

from corta_el_plano.pages.forest.ballot import verdict
from corta_el_plano.pages.overfitting.model import Fitted, fit, judge
from corta_el_plano.plane.datasets import SHIPPED, shipped_points
from corta_el_plano.plane.forest import Forest, Recipe
from corta_el_plano.plane.moves import build
from corta_el_plano.plane.scores import Scores
from corta_el_plano.plane.trials import stops
from ensembles import RandomForestClassifier, best_split


@pytest.mark.parametrize("voting", ["hard", "soft"])
@pytest.mark.parametrize("trees", [2, 25])
def test_a_prefix_scores_as_a_forest_of_that_size(voting, trees):
    points = shipped_points("tres")
    forest = Forest(points, Recipe(3, "gini", voting, "sqrt", 4, 2))
    model = RandomForestClassifier(
        trees, max_depth=4, min_samples_leaf=2, voting=voting, oob_score=True, random_state=3
    ).fit(points.X, points.y)
    assert np.array_equal(forest.verdicts(trees)[1], model.predict(points.X_new))
    assert forest.curves.out_of_bag[trees - 1] == pytest.approx(model.oob_score_)
    assert forest.curves.coverage[trees - 1] == pytest.approx(model.oob_count_ / len(points.y))


def test_a_tie_is_called_a_tie():
    said = verdict(np.array([2, 1, 2]), "abc")
    assert (said.id, said.values) == ("tie", {"names": ["a", "c"], "first": "a"})


def test_a_limit_is_judged_against_the_simplest_of_the_best_trees():
    trees = [fit(shipped_points("lunas"), depth, 1).tree for depth in (1, 2, 3, 5)]
    scores = [Scores(1, each) for each in (0.2, 0.3, 0.1 + 0.2, 0.1)]

    def judged(along, trees):
        curve = list(map(Fitted, trees, scores))
        verdicts = [judge(along, chosen, curve, curve) for chosen in (1, 2, 3, 4)]
        return {each.best for each in verdicts}, [each.freedom for each in verdicts]

    assert judged("depth", trees) == ({2}, ["too-little", "right", "right", "too-much"])
    assert judged("leaf", trees[::-1]) == ({3}, ["too-much", "right", "right", "too-little"])
    assert judged("leaf", trees[:1] * 4) == ({3}, ["different", "right", "right", "different"])


@pytest.mark.parametrize("key", SHIPPED)
def test_shipped_points_fit_their_plane_and_their_best_cut_is_a_stop(key):
    points = shipped_points(key)
    everyone = np.vstack([points.X, points.X_new])
    assert ((points.bounds[:, 0] <= everyone) & (everyone <= points.bounds[:, 1])).all()
    best, whole = best_split(points.X, points.y), build(points, ())
    plain = points.rulers[best.feature].plain(best.threshold)
    assert plain in stops(whole, whole.regions[0], best.feature, "gini")
