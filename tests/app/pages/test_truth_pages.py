"""Random play on the other pages, with each figure and verdict checked against what is shown."""

import random
import re

import numpy as np
import pytest

from corta_el_plano.language import shared
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.pages.boosting import plane_view
from corta_el_plano.pages.boosting.model import RATES
from corta_el_plano.pages.boosting.wave import wave
from corta_el_plano.pages.tables.model import budget
from corta_el_plano.plane.datasets import SHIPPED
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.partition import Partition
from ensembles import DecisionTreeClassifier, GradientBoostingClassifier, RandomForestClassifier
from tests.app.pages import by_hand
from tests.app.pages.by_hand import hits, percentage, points_of
from tests.app.pages.shown import figures, number, part, words
from tests.app.plane import messages
from tests.app.tabs import Tab

GUESS = 'class="prompt guess'


def guessed_right(tab):
    return re.search(rf'{GUESS}( met)?"', tab.html)[1] is not None


def relation(first, second):
    return "same" if first == second else "more" if first > second else "less"


def curves(tab, plot):
    return {curve.label: curve for curve in tab.page.view().pictures[plot].curves}


@pytest.mark.parametrize("key", SHIPPED)
def test_overfitting(key):
    dice, tab = random.Random(key), Tab("sobreajuste", SavedWork(data=key))
    points, (training, new) = tab.page.points, points_of(key)

    def leaves_with(depth, leaf, alpha=0):
        model = DecisionTreeClassifier(max_depth=depth, min_samples_leaf=leaf, ccp_alpha=alpha)
        drawn = diagram.svg(Partition(points, model.fit(points.X, points.y).tree_))
        return by_hand.leaves(by_hand.read_tree(drawn), training, new)

    shallow, deep = (hits(leaves_with(depth, 1), new=True) for depth in (3, 10))
    for turn in range(10):
        along, guess = dice.choice(["depth", "leaf"]), dice.choice(["more", "same", "less"])
        value = dice.choice([1, 1, 2, 3, 5, 8, 15])
        if turn in (6, 8):
            along, value = "prune", dice.choice([2, 6, 12, 24, 50])
        tab.set(guess=guess).do("limit", along=along, value=value)
        assert guessed_right(tab) == (guess == relation(deep, shallow))
        state = tab.state
        leaves = leaves_with(state.depth, state.leaf, state.prune / 1000)
        seen, unseen = (percentage(hits(leaves, i), len(points_of(key)[i])) for i in (0, 1))
        assert figures(part(tab, 'id="figures"')) == figures(f"{seen} {unseen}")

        remark, own = messages.said(tab, "curve_remark"), figures(unseen)[0]
        values = {name: value for each in remark.values() for name, value in each.items()}
        top, *beyond = figures(" ".join(re.findall(r"\S+ %", part(tab, 'id="curve-remark"'))))
        drawn = curves(tab, "curvas")[shared("validation")]
        assert float(top) == pytest.approx(max(drawn.y), abs=0.0501)
        if "at-peak" in remark:
            assert own == top
            continue
        limits = {"depth": state.depth, "leaf": state.leaf, "alpha": state.prune / 1000}
        for named in values.get("free") or [values["best"]]:
            [value] = named.values.values()
            is_pruning = named.id == "limit-prune"
            limits |= value.values if is_pruning else {named.id.removeprefix("limit-"): value}
        better = leaves_with(**limits)
        assert (
            figures(percentage(hits(better, new=True), len(new)))[0] == max(top, *beyond, 0) > own
        )
        is_tighter = state.depth < limits["depth"] or state.leaf > limits["leaf"]
        is_tighter |= state.prune / 1000 > limits["alpha"]
        freedom = values.get("freedom", "too-little")
        assert (freedom == "too-little") == (is_tighter and len(better) > len(leaves))
        assert (freedom == "too-much") == (not is_tighter and len(better) < len(leaves))


@pytest.mark.parametrize("key", SHIPPED)
def test_forest(key):
    dice, tab = random.Random(key), Tab("bosque", SavedWork(data=key), patient=False)
    points, voting = tab.page.points, dice.choice(["hard", "soft"])
    depth, leaf = dice.randint(1, 6), dice.randint(1, 8)
    tab.set(voting=voting, depth=depth, leaf=leaf).wait()
    model = RandomForestClassifier(20, max_depth=depth, min_samples_leaf=leaf, random_state=0)
    trees = model.fit(points.X, points.y).trees_
    for _ in range(4):
        size, guess = dice.randint(1, 20), dice.choice(["more", "same", "less"])
        tab.set(trees=size, guess=guess, member=dice.choice([None, 0])).wait()
        seen, unseen = (
            percentage(by_hand.forest_hits(trees[:size], X, y, voting == "soft"), len(y))
            for X, y in ((points.X, points.y), (points.X_new, points.y_new))
        )
        assert figures(part(tab, 'id="figures"')) == figures(f"{seen} {unseen}")
        alone, together = figures(part(tab, GUESS))
        assert guessed_right(tab) == (guess == relation(together, alone))


@pytest.mark.parametrize("key", SHIPPED)
def test_boosting_on_the_plane(key, monkeypatch):
    monkeypatch.setattr(plane_view, "_BRIEF_FIT", 0)  # no fits ahead of the sliders
    dice, tab = random.Random(key), Tab("boosting", SavedWork(data=key), patient=False)
    points = tab.page.points

    def ahead(boosting, forest):
        return (
            "even" if abs(boosting - forest) <= 2 else "boosting" if boosting > forest else "forest"
        )

    for rounds in (*dice.sample(range(1, 15), 2), 100):
        guess, new = (
            dice.choice(["boosting", "forest", "even"]),
            rounds == 100 or dice.random() < 0.5,
        )
        tab.set(view="plane", plane_guess=guess, plane_rounds=rounds, plane_new_points=new).wait()
        view, shown = tab.page.view(), figures(part(tab, 'id="scores"'))
        # The points that a map gets wrong are ringed.
        rings = [view.pictures[name].rings for name in ("boosting", "bosque")]
        sizes = len(points.y), len(points.y_new)
        counted = [
            percentage(size - len(ringed["x"]), size)
            for each in rings
            for ringed, size in zip(each, sizes, strict=False)
        ]
        assert shown == figures(" ".join(counted))
        if rounds < 100:
            model = GradientBoostingClassifier(n_estimators=rounds, learning_rate=0.1, max_depth=2)
            right = (model.fit(points.X, points.y).predict(points.X) == points.y).sum()
            assert counted[0] == percentage(right, sizes[0])
        winner = ahead(*(shown[1::2] if new else shown))
        assert view.context["curves_remark"].values["ahead"].replace("tied", "even") == winner
    boosting, forest = shown[1::2]
    higher = {"boosting": boosting > forest, "forest": forest > boosting, "even": winner == "even"}
    for guess, is_right in higher.items():
        assert guessed_right(tab.set(plane_guess=guess).wait()) == is_right


def test_boosting_on_the_wave():
    dice, tab, data = random.Random(0), Tab("boosting", patient=False), wave()
    tab.set(rate=dice.randrange(len(RATES)), depth=dice.randint(1, 4))
    for _ in range(10):
        guess, stump = dice.choice([5, 30, 200]), dice.randrange(len(data.gaps))
        tab.set(guess=guess, rounds=dice.randrange(60), by_hand=True, stump=stump).wait()
        [drawn] = curves(tab, "onda").values()
        for name, x, y in (("error", data.x, data.y), ("new-error", data.x_new, data.y_new)):
            heights = drawn.y[::2][drawn.x[1::2].searchsorted(x)]
            error = float(number(part(tab, f'id="{name}"')))
            assert error == pytest.approx(np.mean((y - heights) ** 2), abs=0.00050001)
        cut = figures(tab.page.view().context["stump_condition"])[0]
        assert (data.x <= float(cut)).sum() == stump + 1
        errors = [each.values for each in messages.said(tab, "reveal")["wave-reveal"]["errors"]]
        lowest = min(errors, key=lambda each: each["error"])
        assert guessed_right(tab) == (guess == lowest["trees"])


def test_a_made_up_row_gets_the_answers_that_it_reads_as():
    dice, tab = random.Random(0), Tab("tablas").set(step=2, guess_class=0)
    columns = tab.page.table.columns
    for _ in range(25):
        context = tab.set(depth=dice.randint(1, 5)).page.view().context
        for question, yes in context["answers"]:
            if asked := re.fullmatch(r"(.*) ≤ (.*)", question.values["condition"]):
                column = [str(each.label) for each in columns].index(asked[1])
                assert yes == (context["row"][column] <= float(number(asked[2])))
                # Next, stand right on this threshold or just past it.
                tab.do(
                    "fill",
                    column=column,
                    value=asked[2] + dice.choice(["", "" if "," not in asked[2] else "01"]),
                )
        if dice.random() < 0.4:
            tab.do("reset_row").do("fill", column=dice.randrange(len(columns)), value="1")


def test_each_answer_in_tables_agrees_with_the_figures_beside_it(monkeypatch):
    monkeypatch.setattr(budget, "_TASK", 30)  # few trees: test_tables_lesson.py has the whole ones
    tab = Tab("tablas", patient=False)

    def tried(option, answers, **screen):
        """The answers that are called right, and the words that reveal it."""
        right = {
            n for n in range(answers) if guessed_right(tab.set(**screen, **{option: n}).wait())
        }
        return right, words(part(tab, GUESS))

    def highest(values):
        return {at for at, value in enumerate(values) if value == max(values)}

    width = len(tab.page.table.columns)
    right, _ = tried("guess_depth", 3, step=3)
    curve = list(curves(tab, "profundidad").values())[-1]
    assert right == {
        int(curve.x[at] > 2) + int(curve.x[at] > 6) for at in highest(curve.y.round(1))
    }
    right, said = tried("guess_dispute", 3, step=4)
    assert percentage(*map(int, re.search(r"(\d+) de (\d+)", said).groups())) in said
    assert right == {sum(figures(said)[0] >= start for start in (10, 25))}
    right, said = tried("guess_roots", 2, part="roots")
    assert right == highest([int(each) for each in re.findall(r"\d+", said)])
    right, said = tried("guess_draw", 2, part="draw")
    assert right == highest(figures(said))
    right, said = tried("guess_decline", 2, step=5)
    drawn = [curve.y.round(1) for curve in curves(tab, "arboles").values()]
    assert [float(each) for each in figures(said)] == pytest.approx(
        [y.max() - y[-1] for y in drawn]
    )
    assert right == highest(figures(said))
    right, said = tried("guess_gap", 2, step=6)
    means = figures(" ".join(re.findall(r"(\S+) % ±", words(tab.html))))
    between, within = figures(said)
    assert (between, right) == (max(means) - min(means), {int(between > within)})
    right, said = tried("guess_column", width, step=7)
    first = tab.page.view().context["by_drop"][0].label
    assert [tab.page.table.columns[at].label for at in right] == [first]
    assert f"«{first}»" in said
