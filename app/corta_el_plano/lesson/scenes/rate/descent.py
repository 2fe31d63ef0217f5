"""Boosting's error going down: at one point as a valley, and on the whole wave round by round."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np

from corta_el_plano.charts.chart import Chart, Curve, markers, upright
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Words, shared
from corta_el_plano.lesson.shared.chain import NEW, POINT, RESIDUAL, wave_picture
from corta_el_plano.pages.boosting.model import WAVE_ROUNDS
from corta_el_plano.pages.boosting.wave import WaveFit, wave
from ensembles.arrays import Floats

say = Catalog(__name__)

_ROUNDS_AXIS = (0.9, 1.1 * WAVE_ROUNDS)
_STYLES = (NEW, "dashed"), (palette.ACTION, "solid")


def valley(real: int, now: int, there: float, is_right: bool) -> Chart:
    """A point's error by prediction: a ball on the present one, and a mark where a step led."""
    across = np.linspace(min(real - 5, there - 0.5), real + 5, 60)
    errors = (across - real) ** 2
    dots = [markers(now, (now - real) ** 2, POINT, 14)]
    if there != now:
        colour = palette.ACTION if is_right else RESIDUAL
        dots += [markers(there, (there - real) ** 2, colour, 14, hollow=not is_right)]
    limits = (-0.08 * errors.max(), errors.max())
    curve = Curve(across, errors, colour=RESIDUAL)
    return Chart((across[0], across[-1]), limits, [curve], dots, kind="whole x")


def with_new_points(heights: Floats) -> Chart:
    """A prediction of the wave, with rings on the points that it has not seen."""
    data = wave()
    dots = [markers(data.x_new, data.y_new, NEW, 4, hollow=True), markers(data.x, data.y, POINT, 4)]
    return replace(wave_picture(heights), dots=dots, lines=[])


def both_errors(fit: WaveFit, rounds: int) -> Chart:
    """On training and on new points, with a dot on each curve after so many rounds."""
    own, new = fit.errors, fit.new_errors
    curves = [_curve(own, shared("training"), POINT), _curve(new, say("new-points"), NEW, "dashed")]
    dots = [markers(rounds, own[rounds], POINT), markers(rounds, new[rounds], NEW)]
    return Chart(_ROUNDS_AXIS, (0, max(0.25, 1.1 * new[rounds])), curves, dots, kind="log x")


def bottoms(fits: Sequence[WaveFit], marked: int, guess: int | None) -> Chart:
    """One or two rates' errors on new points. The first `marked` have a dot on their lowest."""
    styled = list(zip(fits, _STYLES, strict=False))
    curves = [_curve(fit.new_errors, say("rate-curve", rate=fit.rate), *how) for fit, how in styled]
    dots = [markers(fit.best_round, fit.new_errors.min(), how[0]) for fit, how in styled[:marked]]
    lines = [] if guess is None else [upright(guess, (0, 1), RESIDUAL)]
    return Chart(_ROUNDS_AXIS, (0.05, 0.16), curves, dots, lines, "log x")


def choices(rounds_and_rates: Iterable[tuple[int, float]]) -> Chart:
    """A dot for each choice, larger the more students made it."""
    chosen = Counter(rounds_and_rates)
    most = max(chosen.values(), default=1)
    dots = [
        markers(rounds, rate, size=8 + 24 * (n / most) ** 0.5)
        for (rounds, rate), n in sorted(chosen.items())
    ]
    return Chart((0.8, 1.25 * WAVE_ROUNDS), (-0.05, 0.6), dots=dots, kind="log x")


def _curve(errors: Floats, label: Words, colour: str, dash: str = "solid") -> Curve:
    return Curve(np.arange(1, len(errors)), errors[1:], label, colour, dash)
