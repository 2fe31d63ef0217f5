"""What the first ten scenes say of every exercise and of any moves, against counts made here.

The figures of their fixed examples are in `test_asking`, `test_memorizing` and `test_voting`.
"""

from fractions import Fraction
from itertools import combinations, product
from math import log2

import msgspec
import numpy as np
import pytest
from sklearn.tree import DecisionTreeClassifier

from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.scene import SceneInputs, StepOnShow
from corta_el_plano.lesson.engine.steps import Number, read_number
from corta_el_plano.lesson.scenes.bag import scene as bag
from corta_el_plano.lesson.scenes.depth import scene as depth
from corta_el_plano.lesson.scenes.new_points import scene as new_points
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.samples import ONE_CUT, WHOLE
from corta_el_plano.plane.datasets import shipped_points
from tests.app.lesson.playing import finished, step_of
from tests.app.lesson.test_asking import ROWS, gain_of, sides

MOONS = shipped_points("lunas")


def scene_of(name, seed=0, **moves):
    kind = SCENES[name]
    return kind(msgspec.convert(moves, kind.state_type), SceneInputs(str(seed), str(seed)))


def step(scene, key):
    return next(each for each in scene.steps() if each.key == key)


def every_exercise(name, **moves):
    """The check of each different exercise that asks for a number."""
    checks = (
        each
        for seed in range(150)
        for each in scene_of(name, seed, **moves).steps()
        if isinstance(each, Number)
    )
    return {(str(each.words), str(each.hint)): each for each in checks}.values()


@pytest.mark.parametrize(
    ("name", "exercises"), [("bolsa", 8), ("ganancia", 6), ("umbral", 4), ("bootstrap", 16)]
)
def test_no_number_passes_for_two_different_things(name, exercises):
    checks = every_exercise(name)
    assert len(checks) == exercises
    for check in checks:
        values = sorted([check.answer, *check.mistakes.values()])
        assert min(np.diff(values)) > 2 * check.tolerance


def test_a_side_with_a_tie_is_said_to_take_tinta():
    ties = 0
    for axis, at in product((0, 1), range(4, 97, 2)):
        scene, halves = scene_of("a-ojo", axis=axis, at=at), sides(axis, at / 10)
        is_tied = any(2 * sum(side) == len(side) for side in halves)
        tints = [region.majority for region in scene.own.partition.regions.values()]
        assert tints == [int(2 * sum(side) > len(side)) for side in halves]
        assert step(scene, "corta").text.values["tied"] == is_tied
        assert any(0 < sum(side) < len(side) for side in halves)  # no cut is perfect
        ties += is_tied
    assert ties


def test_entropy_puts_the_bags_in_the_order_of_gini():
    bags = [(4 - coral, coral) for coral in range(5)]
    entropies = [-sum(n / 4 * log2(n / 4) for n in each if n) for each in bags]
    ginis = list(map(bag.gini, bags))
    assert (
        np.sign(np.subtract.outer(entropies, entropies)) == np.sign(np.subtract.outer(ginis, ginis))
    ).all()


def test_the_hint_for_a_gain_works_out_to_what_is_left_after_the_cut():
    for check in every_exercise("ganancia"):
        terms = (str(check.text.values[side]) for side in ("left", "right"))
        after = sum(np.prod([read_number(each) for each in term.split("×")]) for term in terms)
        before = check.mistakes["solo-puro"]
        assert before - after == pytest.approx(check.answer)


def fewest_greedy_cuts(rows):
    """However the ties between best cuts are settled."""
    if len({label for _, label in rows}) == 1:
        return 0
    lines = [sorted(rows, key=lambda row: row[0][axis]) for axis in (0, 1)]
    splits = [(line[:k], line[k:]) for line in lines for k in range(1, len(rows))]
    gains = [gain_of(*([label for _, label in side] for side in split)) for split in splits]
    best = (split for split, gain in zip(splits, gains, strict=True) if gain == max(gains))
    return 1 + min(sum(map(fewest_greedy_cuts, split)) for split in best)


def test_a_tree_as_short_as_the_other_one_needs_some_cut_that_gains_less():
    assert fewest_greedy_cuts(ROWS) == 8 > len(new_points.SHORTEST)
    _, axis, at = new_points.SHORTEST[0]
    assert gain_of(*sides(axis, at / 10)) < gain_of(*sides(0, 3.6))


def test_the_root_is_called_the_best_cut_only_while_it_is():
    start = SceneRun(SCENES["arbol"], Answer(), 0)
    for position in (1, 3.6, 9.6):
        play = SceneRun(SCENES["arbol"], start.act("shift", {"node": 0, "position": position}), 0)
        assert play.current.step.text.values["moved_first"] == (position != 3.6)


def pure_tree(random):
    """Its cuts, near the best ones as a student's are, and how many new points it misses."""
    cuts, missed = [], 0
    pending = [(0, np.full(len(POINTS.y), True), np.full(len(POINTS.y_new), True))]
    while pending:
        node, inside, new = pending.pop()
        X, y = POINTS.X[inside], POINTS.y[inside]
        if y.min() == y.max():
            missed += int(np.sum(POINTS.y_new[new] != y[0]))
            continue
        _, axis, at = min(
            (sum(len(s) * s.var() for s in (y[yes], y[~yes])) + 2 * random.rand(), axis, at)
            for axis, at in product((0, 1), range(0, 100, 2))
            if 0 < (yes := X[:, axis] <= at / 10).sum() < len(y)
        )
        cuts.append((node, axis, at))
        yes, new_yes = (each[:, axis] <= at / 10 for each in (POINTS.X, POINTS.X_new))
        pending += [
            (2 * len(cuts) - 1, inside & yes, new & new_yes),
            (2 * len(cuts), inside & ~yes, new & ~new_yes),
        ]
    return cuts, missed


def test_what_is_promised_of_a_tree_holds_for_a_lucky_one_too():
    random, greedy = np.random.RandomState(0), step_of("puntos-nuevos", "promete")
    trees = sorted((pure_tree(random) for _ in range(60)), key=lambda tree: tree[1])
    assert trees[0][1] <= 20 < trees[-1][1]
    assert greedy.text.values["rival_accuracy"] == 1 - 20 / 200
    for cuts, missed in (*trees[:2], *trees[::20], trees[-1]):
        scenes = (scene_of("puntos-nuevos", seed, cuts=cuts) for seed in range(40))
        by_crowd = {scene.crowd(): scene for scene in scenes}
        assert len(by_crowd) == 5
        for crowd, scene in by_crowd.items():
            check, expected = step(scene, "promete"), Fraction(missed, 200) * crowd
            given = {"entrenamiento": 0, "sin-escalar": missed, "aciertos": crowd - expected}
            assert check.mistake_in(str(expected)) is None
            assert [check.mistake_in(str(each)).key for each in given.values()] == list(given)
            assert (check.text.values["wrong"], check.text.values["new"]) == (missed, 200)
            # The short tree misses 20, and is held up only against a tree that it beats.
            assert (check.text.values["rival"] == "short") == (missed > 20)


def test_each_remedy_for_a_tree_does_what_its_reason_says_in_scikit_learn_too():
    def fitted(deep, leaf=1):
        model = DecisionTreeClassifier(max_depth=deep, min_samples_leaf=leaf, random_state=0)
        return model.fit(MOONS.X, MOONS.y)

    scene = finished("profundidad").scene
    for start, deeper, leaf in depth.EXERCISES:
        trained, new = scene.scores(start)
        assert trained == fitted(start).score(MOONS.X, MOONS.y)
        if start == 1:  # both low and alike, and the limit changes nothing
            assert (trained < 0.85, trained - new < 0.06) == (True, True)
            assert fitted(1, leaf).tree_.threshold[0] == fitted(1).tree_.threshold[0]
            assert fitted(1).tree_.n_node_samples.min() > 3 * leaf
        else:  # it hardly fails in training, and memorizes more when it is deeper
            assert (trained >= 0.98, trained - new > 0.09) == (True, True)
            assert fitted(deeper).score(MOONS.X, MOONS.y) > trained
    # The bottom of each curve is in sight by the time that the student is sent back to it.
    assert max(scene.best(depth.BY_DEPTH)) < depth.FAR_DEPTH
    assert max(scene.best(depth.BY_LEAF)) < depth.FAR_LEAF


def test_one_cut_mostly_stays_put_and_repeats_its_errors_and_a_whole_tree_always_changes():
    scene = scene_of("varianza")
    simple, whole = (
        np.array([tree.predict(MOONS.X_new) for tree in scene.model(name).trees[:20]])
        for name in (ONE_CUT, WHOLE)
    )
    moved, changed = ((each != np.roll(each, 1, axis=0)).mean(axis=1) for each in (simple, whole))
    assert (np.sum(moved < 0.06), changed.min() >= 0.06) == (18, True)
    repeated = (simple != MOONS.y_new).mean(axis=0) >= 0.9
    assert repeated.sum() > 25
    for code in (0, 1):  # they are at the tips, further from a moon's middle than its other points
        own = MOONS.y_new == code
        from_middle = np.abs(MOONS.X_new[:, 0] - MOONS.X_new[own, 0].mean())
        assert from_middle[own & repeated].mean() > 1.2 * from_middle[own & ~repeated].mean()


def test_the_three_asked_points_stand_apart_on_the_plane():
    for seed in range(300):
        [sketch] = scene_of("varianza", seed).view(StepOnShow("cual", False)).context["sketches"]
        assert [pin[-1] for pin in sketch.pins] == list("ABC")
        for one, other in combinations(sketch.pins, 2):
            assert max(abs(float(one[at]) - float(other[at])) for at in (0, 1)) > 13  # a letter


def test_the_hint_for_a_bootstrap_sample_leads_to_an_answer_that_passes():
    for check in every_exercise("bootstrap"):
        rows = check.mistakes["todos"]
        seen = len(np.unique(np.random.RandomState(rows).randint(rows, size=rows)))
        assert round(100 * (1 - 1 / rows) ** rows) == 37
        assert round(100 * check.hint.values["out"]) == 37
        assert check.mistake_in(str(round(0.63 * rows))) is None
        assert check.answer == pytest.approx(seen, rel=0.02)
