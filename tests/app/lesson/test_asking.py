"""What «Preguntar» claims, checked against counts made here in plain Python."""

from fractions import Fraction
from itertools import product

import pytest

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.stage import stage
from corta_el_plano.lesson.scenes.bag import scene as bag
from corta_el_plano.lesson.scenes.gain import scene as gain
from corta_el_plano.lesson.scenes.guessing import scene as guessing
from corta_el_plano.lesson.scenes.threshold import scene as threshold
from corta_el_plano.lesson.scenes.threshold import search
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import OneCut, best_cut
from tests.app.lesson.playing import at_step, finished

SEEDS = range(200)
ROWS = list(zip(POINTS.X.tolist(), POINTS.y.tolist(), strict=True))


def gini(labels):
    pairs = list(product(labels, repeat=2))
    return Fraction(sum(a != b for a, b in pairs), len(pairs))


def gain_of(first, second):
    both = first + second
    return gini(both) - (len(first) * gini(first) + len(second) * gini(second)) / len(both)


def sides(axis, at):
    return [[y for point, y in ROWS if (point[axis] <= at) == yes] for yes in (True, False)]


def errors(axis, at):
    return sum(min(side.count(0), side.count(1)) for side in sides(axis, at))


def steps(play):
    return {each.step.key: each.step for each in play.reached}


def after(name, *moves):
    play = SceneRun(SCENES[name], Answer(), 0)
    for action, args in moves:
        play = SceneRun(SCENES[name], play.act(action, args), 0)
    return play


def test_two_new_points_are_plain_and_the_third_lies_between_the_classes():
    def neighbours(index):
        x, y = POINTS.X_new[index]
        nearest = sorted(ROWS, key=lambda row: (row[0][0] - x) ** 2 + (row[0][1] - y) ** 2)
        return {label for _, label in nearest[:4]}

    assert [neighbours(index) for index in guessing.ASKED] == [{1}, {0}, {0, 1}]
    assert POINTS.y_new[guessing.ASKED].tolist() == [1, 0, 0]
    assert steps(finished("adivina"))["otros"].text.values["hits"] == 2


def test_a_guess_cannot_be_made_before_its_point_is_shown():
    play = after("adivina", ("say", {"code": 0}), ("say", {"code": 1}))
    assert play.scene.state.said == (0,)
    assert play.current.step.text.values["verdict"].values == {
        "right": False,
        "truth": POINTS.class_names[1],
    }


def test_the_hidden_point_is_coral_in_a_zone_that_is_mostly_coral():
    assert POINTS.y_new[guessing.HIDDEN] == 1
    assert POINTS.y.mean() < 0.5
    for seed in SEEDS:
        play = finished("adivina", seed)
        left, bottom = fence = play.scene.fence()
        zone = [label for (x, y), label in ROWS if x > left and y > bottom]
        assert (POINTS.X_new[guessing.HIDDEN] > fence).all()
        assert 0.75 < sum(zone) / len(zone) < 1
        assert steps(play)["decide"].text.values == {"coral": sum(zone), "points": len(zone)}


def test_a_cut_is_read_as_the_question_that_it_draws():
    labels = set()
    for seed in SEEDS:
        play = at_step(finished("a-ojo", seed), 1, seed)
        (line,) = stage(play).pictures["plano"].lines
        axis = int(line["y0"][0] == line["y1"][0])
        at, check = line[("x0", "y0")[axis]][0], play.current.step
        assert f"{'xy'[axis]} ≤ {at:g}" in str(check.solution)
        assert check.text.values["points"] == len(sides(axis, at)[0])
        labels.add(str(check.solution))
    assert len(labels) == 12


def test_the_bags_have_the_ginis_of_the_script():
    assert [bag.gini(each) for each in ((3, 1), (4, 0), (2, 2))] == [0.375, 0, 0.5]
    plays = [finished("bolsa", seed) for seed in SEEDS]
    shares = [play.scene.different() / bag.MANY for play in plays]
    assert sum(shares) / len(shares) == pytest.approx(0.375, abs=0.01)
    assert steps(plays[0])["cien"].text.values["gini"] == 0.375


def test_each_bag_exercise_and_its_mistakes_match_a_count_of_pairs():
    for seed in SEEDS:
        play = finished("bolsa", seed)
        ink, coral = play.scene.exercise()
        labels, check = [0] * ink + [1] * coral, steps(play)["calcula"]
        pairs = list(product(enumerate(labels), repeat=2))
        apart = [a != b for (i, a), (j, b) in pairs if i != j]
        given = {
            "escaso": Fraction(min(ink, coral), len(labels)),
            "iguales": Fraction(sum(a == b for (_, a), (_, b) in pairs), len(pairs)),
            "un-orden": Fraction(sum(a < b for (_, a), (_, b) in pairs), len(pairs)),
            "sin-devolver": Fraction(sum(apart), len(apart)),
        }
        assert check.mistake_in(str(gini(labels))) is None
        assert [check.mistake_in(str(value)).key for value in given.values()] == list(given)
        assert (check.text.values["mixed"], check.text.values["pairs"]) == (sum(apart), len(pairs))


@pytest.mark.parametrize(
    ("cut", "gained", "failed"),
    [
        (gain.SLIVER, 0.026, 16),
        (gain.BROAD, 0.089, 13),
        (gain.FEW_ERRORS, 0.078, 12),
        (gain.MORE_GAIN, 0.137, 13),
        (gain.HALVES, 0.066, 14),
    ],
)
def test_the_compared_cuts_have_the_figures_of_the_script(cut, gained, failed):
    assert round(cut.gain, 3) == gained == round(float(gain_of(*sides(0, cut.tenths / 10))), 3)
    assert cut.errors == failed == errors(0, cut.tenths / 10)


def test_the_compared_cuts_have_the_sides_that_the_words_give_them():
    assert gain.SLIVER.sides[0] == (4, 0)
    assert gain.MORE_GAIN.sides[0] == (15, 0)
    assert all(min(side) > 0 for side in gain.BROAD.sides)
    assert [sum(side) for side in gain.HALVES.sides] == [22, 22]


def test_a_cut_is_accepted_just_when_it_shows_more_errors_and_more_gain():
    for tenths in range(4, 97, 2):
        shown = round(float(gain_of(*sides(0, tenths / 10))), 3)
        wanted = errors(0, tenths / 10) > 12 and shown > 0.078
        assert gain.gains_more_with_more_errors(OneCut(0, tenths)) == wanted, tenths


def test_each_gain_exercise_and_its_mistakes_match_a_count_of_pairs():
    for seed in SEEDS:
        play = finished("ganancia", seed)
        first, second = ([0] * ink + [1] * coral for ink, coral in play.scene.exercise().sides)
        check, before = steps(play)["calcula"], gini(first + second)
        gained, mean = gain_of(first, second), (gini(first) + gini(second)) / 2
        given = {
            "sin-pesar": before - mean,
            "media": mean,
            "despues": before - gained,
            "solo-puro": before,
        }
        assert Fraction(check.solution.replace(",", ".")) == gained
        assert [check.mistake_in(str(value)).key for value in given.values()] == list(given)


def test_the_computer_tries_every_different_cut_once_and_keeps_the_best():
    def split(axis, at):
        return axis, sum(point[axis] <= at for point, _ in ROWS)

    every = {split(axis, at / 10) for axis in (0, 1) for at in range(101)}
    tried = [split(cut.axis, cut.tenths / 10) for cut in search.candidates()]
    assert len(tried) == 86
    assert sorted(tried) == sorted(each for each in every if 0 < each[1] < len(ROWS))
    gains = [gain_of(*sides(cut.axis, cut.tenths / 10)) for cut in search.candidates()]
    assert search.gains() == pytest.approx(gains)
    assert search.candidates()[gains.index(max(gains))] == best_cut() == OneCut(0, 36)
    said = steps(finished("umbral"))["seguro"].text.values
    assert (said["errors"], said["other"], said["other_errors"]) == (13, OneCut(0, 62), 12)


def test_the_staircase_ends_at_the_gain_of_the_threshold_in_hand():
    for tenths in range(threshold.FIRST, threshold.LAST + 1):
        curve = search.staircase(0, tenths / 10)
        assert curve.x[-1] == tenths / 10
        assert curve.y[-1] == pytest.approx(gain_of(*sides(0, tenths / 10)))


def test_each_count_of_cuts_is_the_number_of_gaps():
    for seed in SEEDS:
        play = finished("umbral", seed)
        columns = play.scene.exercise().points.X.T.tolist()
        assert steps(play)["cuenta"].answer == sum(len(set(each)) - 1 for each in columns)


def two_cuts():
    """Trees with the second cut in either region and direction, slivers among them."""
    for node, axis, at in product((1, 2), (0, 1), (0.3, 1.3, 3.3, 3.7, 4.3, 8.5, 9.6)):
        try:
            yield after("arbol", ("cut", {"node": node, "axis": axis, "position": at})).answer
        except RefusalError:  # it leaves a side empty
            continue


def test_new_points_go_down_any_tree_as_their_written_coordinates_say():
    asked = set()
    for answer, seed in product(list(two_cuts()), range(15)):
        scene = SceneRun(SCENES["arbol"], answer, seed).scene
        (_, _, root), (node, axis, at) = scene.state.cuts
        for step in ("guia", "cuantas"):
            point, way = scene.arrival(step)
            tenths = [round(10 * value) for value in point]
            expected = [0, 1 if tenths[0] <= root else 2]
            if expected[-1] == node:
                expected.append(3 if tenths[axis] <= at else 4)
            assert way == expected
            asked.add((step, len(way) - 1))
        assert list(scene.steps())[-1].right == {2: "una", 3: "dos"}[len(way)]
    assert asked == {("guia", 2), ("cuantas", 1), ("cuantas", 2)}


def test_a_wrong_reply_is_explained_and_leaves_the_point_where_it_is():
    play = at_step(finished("arbol"), 2, 0)
    play.scene.change(answered=0)
    play.scene.reply(yes=True)
    assert play.scene.state.answered == 0
    assert (play.scene.notice.id, play.scene.notice.values["is_beyond"]) == ("wrong-branch", True)
    play.scene.reply(yes=False)
    assert play.scene.state.answered == 1


def test_the_tree_keeps_its_root_and_its_two_cuts():
    second = ("cut", {"node": 2, "axis": 0, "position": 5})
    play = after("arbol", second, ("undo", {}), ("undo", {}), second)
    assert play.scene.state.cuts == ((0, 0, 36), (2, 0, 50))
    with pytest.raises(RefusalError) as third:
        after("arbol", second, ("cut", {"node": 4, "axis": 1, "position": 3}))
    with pytest.raises(RefusalError) as emptied:
        after("arbol", second, ("shift", {"node": 0, "position": 7}))
    assert (third.value.words.id, emptied.value.words.id) == ("enough-cuts", "nothing-to-separate")
