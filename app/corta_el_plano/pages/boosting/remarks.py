"""Chooses what is said about the wave's figures."""

from corta_el_plano.language import Catalog, Text, Words, sentences
from corta_el_plano.language.numbers import decimal
from corta_el_plano.pages.boosting.model import WAVE_ROUNDS
from corta_el_plano.pages.boosting.wave import Stump, WaveFit, stump_condition

say = Catalog(__name__)


def on_wave(fit: WaveFit, trees: int) -> Text:
    if not trees:
        return say("mean-alone", mean=fit.predictions[0, 0])
    share = fit.errors[trees] / fit.errors[0]
    return say("error-left", share=share, is_tiny=share < 0.001)


def on_residuals(trees: int, rate: float, push: float, x: float) -> Text:
    """`push` is the last tree's largest leaf, which lies around `x`."""
    if not trees:
        return say("first-residuals", largest=push)
    return say(
        "strongest-correction",
        number=trees,
        x=x,
        rises=push > 0,
        rate=rate,
        leaf=abs(push),
        step=rate * abs(push),
    )


def on_own_stump(before: float, own: Stump) -> Text:
    start, end = _error_drop(before, own.error)
    return say("own-stump", before=start, after=end)


def stump_verdict(before: float, own: Stump, best: Stump) -> Text:
    start, error = _error_drop(before, best.error)
    if start == error:
        return say("nothing-to-correct", error=error)
    if own.is_as_good_as(best):
        return say("stump-is-best", condition=stump_condition(own.threshold), error=error)
    share = min((before - own.error) / (before - best.error), 0.99)  # never rounded up to 100 %
    condition = stump_condition(best.threshold)
    return say("stump-falls-short", condition=condition, error=error, share=share)


def on_new_points(fit: WaveFit) -> Words:
    lowest, last = fit.new_errors[[fit.best_round, -1]]
    course = say("new-error-falls", trees=WAVE_ROUNDS, last=last)
    if fit.rises_again:
        course = say("new-error-rises", trees=fit.best_round, lowest=lowest, last=last)
    stop = fit.stop_round
    return sentences(course, say("never-stops") if stop is None else say("stops-early", round=stop))


def _error_drop(before: float, after: float) -> tuple[str, str]:
    """Late rounds differ by so little that three decimals would show no change."""
    places = next((n for n in (3, 4, 5) if before - after >= 10 ** (1 - n)), 6)
    return decimal(before, places), decimal(after, places)
