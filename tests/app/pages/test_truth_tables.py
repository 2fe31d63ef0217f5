"""Random play on «Tablas», with numeric targets, thresholds and the bench counted again."""

import random
import re
from decimal import Decimal

import numpy as np
import pytest

from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.pages.tables.model import budget, recipes
from tests.app.pages.by_hand import percentage
from tests.app.pages.shown import figures, part, words
from tests.app.pages.tables_words import step_says
from tests.app.tabs import Tab

GUESS = 'id="prompt-guess_'


@pytest.fixture(autouse=True)
def few_trees(monkeypatch):
    monkeypatch.setattr(budget, "_TASK", 30)


def highest(values):
    return {at for at, value in enumerate(values) if value == max(values)}


def check_classes(tab, name):
    """Every figure of a report, from its confusion matrix. Returns the matrix."""
    table, shown = tab.page.table, part(tab, f'id="confusion-{name}"')
    counts = np.array(re.findall(r"\d+", shown), int).reshape(len(table.classes), -1)
    expected = [
        percentage(int(counts[code, code]), int(total)) if total else "—"
        for code in range(len(counts))
        for total in (counts[code].sum(), counts[:, code].sum())
    ]
    assert re.findall(r"[\d,]+ %|—", part(tab, f'id="classes-{name}"')) == expected
    total, usual = int(counts.sum()), np.bincount(table.y[table.splits.train]).argmax()
    share = counts[usual].sum() / total
    always = step_says("always-class", label=table.class_labels[usual], score=share)
    assert part(tab, f'id="baseline-{name}"') == words(str(always))
    # A mean of folds that differ by a row is all but the share of all their rows.
    (mark,) = figures(part(tab, f'id="mark-{name}"'))
    assert float(mark) == pytest.approx(100 * counts.trace() / total, abs=0.2)
    return counts


def check_numbers(tab, name):
    """Every figure of a report, from the dots of its plot."""
    (dots,) = tab.page.view().pictures[name].dots
    real, errors = dots["x"], np.abs(dots["x"] - dots["y"])
    r2, error = map(float, figures(part(tab, f'id="mark-{name}"')))
    assert error == pytest.approx(errors.mean(), abs=0.0501)
    close = 0.000501 if name == "prueba" else 0.02  # there, a mean of folds
    assert r2 == pytest.approx(1 - np.mean(errors**2) / real.var(), abs=close)
    mean, _, error = map(float, figures(part(tab, f'id="baseline-{name}"')))
    assert error == pytest.approx(np.abs(real - mean).mean(), abs=0.1)


def test_each_answer_about_a_number_agrees_with_the_figures_beside_it():
    tab = Tab("tablas", SavedWork(data="hormigon"), patient=False)

    def tried(option, answers, **screen):
        right = {
            n
            for n in range(answers)
            if 'class="prompt guess met"' in tab.set(**screen, **{option: n}).wait().html
        }
        return right, figures(part(tab, GUESS))

    table = tab.page.table
    y = table.y[table.splits.train]
    right, (said, mean) = tried("guess_class", 2, step=2)
    assert (right, float(mean)) == ({int(said > mean)}, round(y.mean(), 1))
    right, _ = tried("guess_depth", 3, step=3)
    curve = tab.page.view().pictures["profundidad"].curves[-1]
    assert right == {sum(curve.x[at] > d for d in (2, 6)) for at in highest(np.round(curve.y, 3))}
    right, _ = tried("guess_dispute", 3, step=4)
    *alone, together = figures(part(tab, 'class="bars"'))
    assert right == {(together > min(alone)) + (together > max(alone))}
    for option, screen in (("guess_draw", {"part": "draw"}), ("guess_decline", {"step": 5})):
        right, said = tried(option, 2, **screen)
        assert right == highest(said)
    right, (between, within) = tried("guess_gap", 2, step=6)
    means = figures(part(tab, 'class="strips"'))[::2]
    assert (between, right) == (max(means) - min(means), {int(between > within)})
    tab.do("pick", value="boosting").do("open_test").wait()
    check_numbers(tab, "validacion")
    check_numbers(tab, "prueba")
    right, _ = tried("guess_column", 8, step=7)
    first = tab.page.view().context["by_drop"][0].label
    assert [table.columns[at].label for at in right] == [first]


def test_the_threshold_moves_the_matrix_but_not_an_opened_test():
    dice, tab = random.Random(0), Tab("tablas", SavedWork(data="vino"))
    tab.set(step=6, guess_gap=0, threshold=30).do("pick", value="tree").do("open_test")
    table, opened = tab.page.table, check_classes(tab, "prueba")
    tree = recipes.Recipe("tree", 4)
    good = np.concatenate([recipes.validate(table, tree, at).outputs[:, 0] for at in range(5)])
    for threshold in dice.sample(range(5, 100, 5), 6):
        counts = check_classes(tab.set(threshold=threshold), "validacion")
        assert counts[:, 0].sum() == (good.round(9) >= threshold / 100).sum()
        found, _ = tab.page.view().context["validated"].remark.items
        assert (found.values["label"].part, found.values["hits"]) == ("good", counts[0, 0])
        assert np.array_equal(check_classes(tab, "prueba"), opened)


@pytest.mark.parametrize("key", ["pinguinos", "vidrio", "titanic", "hormigon"])
def test_the_bench(key):
    dice, tab = random.Random(key), Tab("tablas", SavedWork(data=key)).set(step=0)
    for _ in range(6):
        tab.do("bench_pick", value=dice.choice(["tree", "tree", "bagging", "forest", "boosting"]))
        argument, values = dice.choice(list(tab.page.view().context["choices"].items()))
        tab.do("bench_tune", field=argument, value=str(dice.choice(values)))
        tab.do("bench_use_column", column=dice.randrange(3), value=dice.random() < 0.6)
        numbers = [trial.number for trial in tab.do("bench_run").state.bench.trials]
        shown = {n: figures(part(tab, f'id="trial-{n}"')) for n in numbers}
        means = [each[0] for each in shown.values()]
        best, remark = [numbers[at] for at in highest(means)], tab.page.view().context["remark"]
        if len(best) > 1:
            assert (remark.id, set(remark.values["numbers"])) == ("trials-tie", set(best))
        elif len(numbers) > 1:
            winner, margin = (each.values for each in remark.items)
            first, second = winner["first"], winner["second"]
            (gap,) = figures(str(winner["difference"]))
            assert [first] == best
            assert shown[second][0] == sorted(means)[-2] == max(means) - gap
            spread = (shown[first][1] + shown[second][1]) / 2
            if abs(gap - spread) > Decimal(1).scaleb(means[0].as_tuple().exponent):
                assert margin["close"] == (gap < spread)
    tab.do("bench_set", field="part", value="examine").do("bench_open_test", number=min(best))
    assert figures(part(tab, 'id="mark-validacion"'))[0] == max(means)
    for name in ("validacion", "prueba"):
        (check_numbers if key == "hormigon" else check_classes)(tab, name)
