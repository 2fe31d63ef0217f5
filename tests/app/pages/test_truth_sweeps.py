"""Verdicts, checked by counting over every setting of the controls that lead to them."""

import re
from functools import cache
from itertools import product

import numpy as np
import pytest

from corta_el_plano.common import palette
from corta_el_plano.live.link.link import Drawing, SavedWork
from corta_el_plano.own_data.drawing import as_points
from corta_el_plano.pages.boosting.model import RATES
from corta_el_plano.pages.boosting.remarks import stump_verdict
from corta_el_plano.pages.boosting.wave import WaveFit, best_stump, stump_at, stump_condition, wave
from corta_el_plano.pages.forest.model import ForestState
from corta_el_plano.pages.forest.program import program
from corta_el_plano.pages.overfitting import model as overfitting
from corta_el_plano.pages.overfitting.remarks import curve_remark
from corta_el_plano.pages.tables.model import budget
from corta_el_plano.plane.datasets import shipped_points
from tests.app.pages.shown import part, words
from tests.app.plane.messages import messages, said
from tests.app.tabs import Tab


@pytest.mark.parametrize(("key", "prunes"), [("lunas", (0,))])
def test_a_tree_with_too_much_freedom_has_the_looser_limit(key, prunes):
    fit = cache(lambda limits: overfitting.fit(shipped_points(key), *limits))
    free = list(map(fit, overfitting.Overfitting().sweep()))
    for along, depth, leaf, prune in product(
        ("depth", "leaf", "prune")[: 2 + (len(prunes) > 1)], range(1, 16), range(1, 21), prunes
    ):
        state = overfitting.Overfitting(depth, leaf, along, prune=prune)
        curve, chosen = list(map(fit, state.sweep())), state.stops.index(getattr(state, along))
        verdict = overfitting.judge(along, chosen + 1, curve, free)
        remark, own = messages(curve_remark(state, verdict)), fit(state.limits)
        freedom = (
            "too-little" if "held-back" in remark else remark.get("below-peak", {}).get("freedom")
        )
        named = (verdict.beyond[0], 1, 0) if verdict.beyond else state.sweep()[verdict.best - 1]
        is_tighter = depth < named[0] or leaf > named[1] or prune > named[2]
        extra = own.tree.n_leaves - fit(named).tree.n_leaves
        assert (freedom == "too-much") == (
            not is_tighter and extra > 0 and own.validation < verdict.top
        ), state
        assert freedom != "too-little" or (is_tighter and extra < 0), state
        assert ("at-peak" in remark) == (own.validation == fit(named).validation), state


@pytest.mark.parametrize(("rate", "depth"), [(1.0, 4), (1.0, 2), (RATES[0], 1)])
def test_only_the_best_stump_is_called_the_best(rate, depth):
    fit, seen = WaveFit(rate, depth), set()
    for rounds in range(0, 201, 10):
        residuals = fit.residuals(rounds)
        errors = np.array([
            sum(side.var() * len(side) for side in np.split(residuals, [gap + 1]))
            for gap in range(len(wave().gaps))
        ]) / len(residuals)  # fmt: skip
        best = best_stump(residuals)
        for gap in np.argsort(errors)[[0, 1, 40]]:
            own = stump_at(residuals, gap)
            verdict = stump_verdict(fit.errors[rounds], own, best)
            seen.add(verdict.id)
            if verdict.id == "nothing-to-correct":
                assert fit.errors[rounds] - errors.min() < 1e-6
                continue
            is_best = verdict.id == "stump-is-best"
            assert is_best == np.isclose(errors[gap], errors.min(), 1e-12, 0)
            named = gap if is_best else errors.argmin()
            assert verdict.values["condition"] == stump_condition(wave().gaps[named])
    assert {"stump-is-best", "stump-falls-short"} <= seen


def test_with_nothing_left_to_correct_no_stump_is_praised():
    tab = Tab("boosting").set(rate=RATES.index(1), depth=4, rounds=20, by_hand=True, compared=True)
    assert "nothing-to-correct" in said(tab, "verdict")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("trees", [1, 2, 3])
def test_scikit_learns_small_forests_are_judged_only_on_points_left_out(trees, capsys):
    written = program(shipped_points("lunas"), ForestState(trees=trees)).file("sklearn", "py")[1]
    exec(written, names := {})
    assert "parecido" not in written
    with pytest.warns(UserWarning, match="OOB"):
        own = names["modelo"].set_params(oob_score=True).fit(names["X"], names["y"])
    judged = own.oob_decision_function_.any(axis=1)
    right = own.oob_decision_function_.argmax(axis=1) == names["y"]
    assert float(capsys.readouterr().out.split("Fuera de bolsa:")[1]) == right[judged].mean()


def test_the_wines_banner_names_the_charts_leader_or_says_that_the_forest_is_another(monkeypatch):
    monkeypatch.setattr(budget, "_TASK", 150)  # few trees
    tab = Tab("tablas", SavedWork(data="vino")).set(step=7, guess_column=0, guess_noise=0)
    assert "Antes de añadir el ruido" in part(tab, 'id="prompt-guess_column"')
    tab.set(noise=False)
    banner, chart = (part(tab, f'id="{each}"') for each in ("prompt-guess_column", "by-drop"))
    assert re.findall("«.*?»", banner) == re.findall("«.*?»", chart) != []


@pytest.mark.parametrize("classes", range(2, 7))
def test_a_drawings_classes_keep_their_symbols_on_the_tables(classes):
    drawing = Drawing(tuple((n, n % 7, n * classes // 60) for n in range(60)))
    tab = Tab("tablas", SavedWork(data="dibujo", drawing=drawing))
    names = as_points(drawing).classes
    worn = {(style.symbol, name) for style, name in zip(palette.CLASSES, names, strict=False)}
    for step in (1, 2):
        shown = words(tab.set(step=step, guess_class=0, depth=5).html)
        assert set(re.findall(rf"([^\w\s(·,.:?]) ({'|'.join(names)})", shown)) == worn
