"""The first view of «Boosting»: the wave, its residuals and the error by round."""

import numpy as np

from corta_el_plano.charts.chart import Chart, Curve, around, markers, upright
from corta_el_plano.charts.columns import Columns, segments
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Words, shared
from corta_el_plano.live.jobs.jobs import Computation, Jobs
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting import remarks
from corta_el_plano.pages.boosting.corrections import of_correction
from corta_el_plano.pages.boosting.model import (
    LESSON_DEPTH,
    LESSON_RATE,
    RATES,
    WAVE_ROUNDS,
    Boosting,
    one_step_from,
)
from corta_el_plano.pages.boosting.wave import (
    GUESSES,
    PATIENCE,
    SPAN,
    WaveFit,
    best_stump,
    stump_at,
    stump_condition,
    wave,
)
from ensembles.arrays import Floats

say = Catalog(__name__)

_POINT, _RESIDUAL, _NEW = (style.colour for style in palette.CLASSES[:3])


def fit_for(state: Boosting) -> Computation[WaveFit]:
    return Computation(WaveFit, RATES[state.rate], state.depth)


def wave_view(state: Boosting, jobs: Jobs, last_fit: WaveFit | None) -> View:
    """`last_fit` stays on show while the next one is made."""
    # The lesson's fit is made on the spot, once for everyone, so the page never opens empty.
    lesson = jobs.result(Computation(WaveFit, LESSON_RATE, LESSON_DEPTH), quick=True)
    assert lesson is not None
    wanted = jobs.result(fit_for(state))
    jobs.prefetch += [
        Computation(WaveFit, *next_to) for next_to in one_step_from(state.rate, state.depth)
    ]
    fit = wanted or last_fit or lesson
    errors = [say("error-with-trees", error=lesson.new_errors[n], trees=n) for n in GUESSES]
    context = {
        "fit": fit,
        "pending": wanted is None,
        "most_rounds": WAVE_ROUNDS,
        "patience": PATIENCE,
        "colours": {"point": _POINT, "residual": _RESIDUAL, "new": _NEW},
        "guesses": [(trees, shared("trees", count=trees)) for trees in GUESSES],
        "guessed_right": lesson.is_best_guess(state.guess),
        "reveal": say("wave-reveal", errors=errors, rate=lesson.rate, depth=lesson.depth),
    }
    below = _stumps if state.by_hand else _last_tree
    return View(context) | _wave(fit, state) | below(fit, state) | _errors(fit, state)


def _wave(fit: WaveFit, state: Boosting) -> View:
    data, trees = wave(), state.rounds
    prediction = fit.predictions[trees]
    curve = Curve(*staircase(prediction), say("key-prediction"), width=3)
    dots = [markers(data.x, data.y, _POINT, size=5)]
    if state.new_points:
        dots.insert(0, markers(data.x_new, data.y_new, _NEW, size=4, hollow=True))
    limits = around(data.y, data.y_new, margin=0.04)
    chart = Chart(SPAN, limits, [curve], dots, [sticks(prediction, data.y)], "stacked")
    context = {
        "wave_curves": [curve],
        "wave_description": say("wave-description", points=len(data.x), trees=trees),
        "wave_remark": remarks.on_wave(fit, trees),
    }
    return View(context, {"onda": chart})


def _last_tree(fit: WaveFit, state: Boosting) -> View:
    trees = state.rounds
    residuals = fit.residuals(max(trees - 1, 0))
    pushes = fit.correction(trees) if trees else residuals
    strongest = pushes[np.abs(pushes).argmax()]
    place = float(np.median(wave().x[pushes == strongest]))
    curves, diagram = [], None
    if trees:
        curves = [Curve(*staircase(pushes), say("key-tree", number=trees), palette.INK)]
        diagram = of_correction(fit.trees[trees - 1], lambda _, at: stump_condition(at))
    context = {
        "residual_curves": curves,
        "residuals_remark": remarks.on_residuals(trees, fit.rate, strongest, place),
        "diagram": diagram,
    }
    return View(context, {"residuos": residual_chart(residuals, curves)})


def _stumps(fit: WaveFit, state: Boosting) -> View:
    residuals, before = fit.residuals(state.rounds), fit.errors[state.rounds]
    own = stump_at(residuals, state.stump)
    curves = [Curve(*staircase(own.values), say("key-own-stump"), palette.INK)]
    verdict: Words = ""
    if state.compared:
        best = best_stump(residuals)
        curves.append(Curve(*staircase(best.values), say("key-best-stump"), dash="dashed", width=3))
        verdict = remarks.stump_verdict(before, own, best)
    context = {
        "residual_curves": curves,
        "residuals_remark": remarks.on_own_stump(before, own),
        "stump_condition": stump_condition(own.threshold),
        "last_gap": len(wave().gaps) - 1,
        "verdict": verdict,
    }
    return View(context, {"residuos": residual_chart(residuals, curves, own.threshold)})


def residual_chart(residuals: Floats, curves: list[Curve], cut: float | None = None) -> Chart:
    # The scale only ever halves: a fitted one would hide that the residuals shrink.
    reach = 2 ** np.ceil(np.log2(max(1.1 * np.abs(residuals).max(), 0.01)))
    limits = (-float(reach), float(reach))
    zero = segments(np.array([[SPAN[0], 0, SPAN[1], 0]]), palette.LINE, 1)
    lines = [zero, sticks(np.zeros_like(residuals), residuals)]
    if cut is not None:
        lines.append(upright(cut, limits))
    dots = [markers(wave().x, residuals, _RESIDUAL, size=3.5)]
    return Chart(SPAN, limits, curves, dots, lines, "stacked")


def _errors(fit: WaveFit, state: Boosting) -> View:
    trees, every = state.rounds, np.arange(WAVE_ROUNDS + 1)
    curves = [Curve(every, fit.errors, shared("training"), _POINT)]
    dots = [markers(trees, fit.errors[trees], _POINT)]
    top, stops = fit.errors[0], []
    remark: Words = say("training-error-falls", trees=WAVE_ROUNDS, error=fit.errors[-1])
    if state.new_points:
        errors, best = fit.new_errors, fit.best_round
        curves.append(Curve(every, errors, say("key-new-points"), _NEW, "dashed"))
        dots += [markers(best, errors[best], _NEW, hollow=True)]
        dots += [markers(trees, errors[trees], _NEW)]
        # Once the first rounds are past, look closer: the rise is small beside their error.
        close = 2 * errors[-1]
        top = close if max(errors[trees], fit.errors[trees]) < close else max(top, errors[0])
        stops = [fit.stop_round] if fit.stop_round else []
        remark = remarks.on_new_points(fit)
    limits = (0, 1.08 * float(top))
    lines = [upright(stop, limits, palette.ACTION) for stop in stops]
    chart = Chart((-3, WAVE_ROUNDS + 3), limits, curves, dots, lines, "whole x")
    return View({"curves": curves, "curves_remark": remark}, {"curvas": chart})


def staircase(heights: Floats) -> tuple[Floats, Floats]:
    """Trees cut only in the gaps, so their heights at the points give the exact curve."""
    edges = np.concatenate([SPAN[:1], wave().gaps, SPAN[1:]])
    return edges.repeat(2)[1:-1], heights.repeat(2)


def sticks(start: Floats, end: Floats) -> Columns:
    return segments(np.column_stack([wave().x, start, wave().x, end]), _RESIDUAL, 1.3)
