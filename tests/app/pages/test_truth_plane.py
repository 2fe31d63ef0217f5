"""Random play on «Plano» and in «Aula», with every figure counted again from what is shown."""

import random
import re
from collections import Counter
from contextlib import suppress
from decimal import Decimal
from functools import cache

import pytest
from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.pages.activity import challenges
from corta_el_plano.pages.activity.comparison import compare
from corta_el_plano.plane import cutting, exports
from corta_el_plano.plane.activity import Activity, last_hand_tree, on_plane, verify
from corta_el_plano.plane.datasets import SHIPPED, shipped_points
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.editing import cuts_in_order
from corta_el_plano.plane.forest import Forest, Recipe
from corta_el_plano.plane.moves import automatic, best_first_cut, build, makers
from corta_el_plano.teaching.classroom.model.direction import Direction
from corta_el_plano.teaching.classroom.model.plan import PLANS, ROUNDS, Round
from corta_el_plano.teaching.classroom.model.seat import Seat, SeatRecord
from corta_el_plano.teaching.classroom.teacher.board import rounds
from corta_el_plano.teaching.classroom.teacher.state import Board
from tests.app.pages import by_hand
from tests.app.pages.by_hand import hits, percentage, points_of
from tests.app.pages.shown import figures, words
from tests.app.plane.messages import about, messages
from tests.app.tabs import Tab, new_site


@cache
def as_drawn(partition, key):
    tree = by_hand.read_tree(diagram.svg(partition))
    return tree, by_hand.leaves(tree, *points_of(key))


def random_move(dice, points, state):
    place, axis = [dice.uniform(*ends) for ends in points.bounds], dice.randrange(2)
    tree = build(points, state.done).tree
    node = dice.choice(cuts_in_order(tree) or [0])
    best, _ = best_first_cut(points, state.criterion)
    option, values = dice.choice(
        [
            ("challenge", range(5)),
            ("new_points", (True, True, False)),
            ("trees", (0, 0, 1, 25, 4)),
            ("criterion", ("gini", "entropy")),
        ]
    )
    return dice.choice(
        [("click", {"x": place[0], "y": place[1], "axis": axis, "touch": True})] * 3
        + [("set", {"option": option, "value": dice.choice(values)})] * 4
        + [(name, {}) for name in ("cut_best", "grow", "undo", "undo", "redo", "restart")]
        + [("cut", {"node": 0, "axis": best.axis, "position": best.threshold})] * 2
        + [("replay", {"value": dice.choice([0, 1, 3, 99])}), ("remove", {"node": node})]
        + [("shift", {"node": node, "position": place[max(tree.feature[node], 0)]})]
    )


def check_exports(partition, tree, leaves):
    def thresholds(tree):
        return {tree[1]} | thresholds(tree[2]) | thresholds(tree[3]) if tree else set()

    source, scope = exports.python(partition), {}
    written = {Decimal(each) for each in re.findall(r"-?\d+\.\d+(?:e-\d+)?", source)}
    assert written == set(figures(exports.rules(partition))) == thresholds(tree)
    assert all(len(each.normalize().as_tuple().digits) <= 6 for each in written)
    exec(source, scope)
    for label, training, new in leaves:
        said = {scope["predecir"](float(x), float(y)) for x, y, _ in training + new}
        assert said == {partition.points.classes[label]}


def check_table(points, state, forest, forest_hits):
    shown = compare(points, state, forest)
    by_hand_tree = build(points, last_hand_tree(points, state))
    computers = automatic(points, state.criterion)
    trees = {
        "row-present": build(points, state.done),
        "row-by-hand": by_hand_tree,
        "row-helped": by_hand_tree,
        "row-automatic": computers,
        "row-from-scratch": computers,
    }
    right = {}
    for name, detail, scores in shown.rows:
        counted = forest_hits(state.trees or 25)
        if name.id != "row-forest":
            tree, leaves = as_drawn(trees[name.id], points.key)
            counted = hits(leaves, new=False), hits(leaves, new=True)
            assert detail.values["regions"] == len(leaves)
            if detail.values["on_show"]:
                assert tree == as_drawn(build(points, state.done), points.key)[0]
        assert scores.training == counted[0] / len(points.y)
        assert scores.validation == counted[1] / len(points.y_new)
        right[name] = counted[1]
    assert len(right) == len(shown.rows)
    assert sum(row.detail.values["on_show"] for row in shown.rows) == 1
    winners = [name for name, each in right.items() if each == max(right.values())]
    assert messages(shown.remark)["best-rows"] == {"names": winners, "count": len(winners)}


def check_challenges(points, state, met_before, forest, forest_hits):
    key, made_by = points.key, makers(points, state.done)
    tree, leaves = as_drawn(build(points, state.done), key)
    best = by_hand.best_gain(key, state.criterion)
    first = tree and by_hand.gain(points_of(key)[0], *tree[:2], state.criterion)
    pure = hits(leaves, new=False) == len(points.y)
    earned = {
        0: made_by[:1] == ("hand",) and first > best - 1e-12,
        1: pure and "automatic" not in made_by,
        3: pure and bool(state.growth) and state.new_points and not state.trees,
    }
    for challenge, now in earned.items():
        assert (challenge in state.met) == (now or challenge in met_before)

    def line(challenge, met):
        other = replace(state, challenge=challenge, met=met)
        return messages(challenges.line(points, other, forest))

    def gains(said):
        [values] = said.values()
        return [value for name, value in values.items() if name != "can_undo"]

    every = frozenset(range(5))
    if 0 not in state.met:
        assert gains(line(0, state.met)) == about([first] * (made_by[:1] == ("hand",)))
    lesser = [first] if tree and first < best - 1e-12 else []
    assert gains(line(0, every)) == about([best, *lesser])
    assert ("highest-gain" in line(0, every)) == earned[0]
    assert (line(1, every).get("cuts-needed", {}).get("cuts") == len(leaves) - 1) == earned[1]
    lone = [leaf for leaf in leaves if len(leaf[1]) == 1]
    landed = sum(len(leaf[2]) for leaf in lone)
    counted = {"regions": len(lone), "landed": landed, "right": hits(lone, new=True)}
    assert line(3, every) == ({"lone-regions": counted} if lone else {"no-lone-regions": {}})
    one, many = (forest_hits(size)[1] / len(points.y_new) for size in (1, 25))
    assert line(4, every) == {"one-against-many": {"one": one, "many": many, "trees": 25}}


@pytest.mark.parametrize("key", SHIPPED)
def test_whatever_is_played_on_the_plane_its_figures_are_those_of_the_tree_on_show(key):
    dice, page = random.Random(key), Tab("plano", SavedWork(data=key)).page
    points, counted = page.points, {}
    forest = Forest(points, Recipe(0))

    def forest_hits(size):
        parts = (points.X, points.y), (points.X_new, points.y_new)
        if size not in counted:
            counted[size] = [by_hand.forest_hits(forest.trees[:size], *part) for part in parts]
        return counted[size]

    for _ in range(50):
        before = page.state
        name, arguments = random_move(dice, points, before)
        with suppress(RefusalError):
            # Chance alone would never finish a tree.
            for _ in range(dice.choice([1, 99]) if name == "cut_best" else 1):
                page.perform(name, arguments)
        state = page.state
        verify(points, state)
        partition = build(points, state.done)
        tree, leaves = as_drawn(partition, key)
        for region, (label, training, _) in zip(partition.regions.values(), leaves, strict=True):
            assert Counter(dict(enumerate(region.counts))) == Counter(p.label for p in training)
            assert region.majority == label
        check_exports(partition, tree, leaves)
        check_table(points, state, forest, forest_hits)
        check_challenges(points, state, before.met, forest, forest_hits)


@pytest.mark.parametrize("key", SHIPPED)
def test_the_board_scores_the_trees_that_the_students_see(key):
    dice, points = random.Random(key), shipped_points(key)
    _, room = new_site().rooms.create(PLANS["rondas"], points)
    training, new = points_of(key)
    seats = [Seat(number, SeatRecord(str(number), number), points) for number in range(4)]
    room.seats = {seat.record.ticket: seat for seat in seats}
    for stop, round in list(ROUNDS.items())[1:]:
        room.change(direction=Direction(stop).revealing((stop, "")))
        ballots, right = [], []
        for seat in seats:
            own, state = seat.points_in(round), Activity()
            while len(state.done) < 4:
                axis = dice.randrange(2)
                with suppress(RefusalError):
                    at = dice.uniform(*points.bounds[axis])
                    state, _ = cutting.cut(own, state, on_plane(own, state)[1], axis, at)
            room.write(seat, notebook=seat.with_tree(round, state))
            repeats = seat.repeats if round == Round.FOREST else [1] * len(training)
            sample = [p for p, times in zip(training, repeats, strict=True) for _ in range(times)]
            tree = by_hand.read_tree(diagram.svg(build(own, state.done)))
            leaves = by_hand.leaves(tree, sample, new)
            ballots.append({point: label for label, _, inside in leaves for point in inside})
            right.append(hits(leaves, new=True))
        said = rounds.round_view(room, Board()).context["remark"]
        remark, (score, standing) = words(str(said)), said.items
        if round == Round.OWN_TREE:
            assert percentage(max(right), len(new)) in remark
            assert score.values["tied"] == right.count(max(right)) - 1
            continue
        votes = {point: sorted(each[point] for each in ballots) for point in new}
        together = sum(p.label == max(votes[p], key=votes[p].count) for p in new)
        assert score.values["forest"] == pytest.approx(together / len(new))
        assert score.values["mean"] == pytest.approx(sum(right) / (4 * len(new)))
        assert (standing.id == "forest-loses") == (max(right) > together)
        assert (standing.id == "forest-wins") == (max(right) < together)
