"""What «Corregir» claims, and its exercises against plain arithmetic."""

import math
from itertools import pairwise
from random import Random
from statistics import fmean

import msgspec
import numpy as np
import pytest

from corta_el_plano.lesson.engine.answers import Answer
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.scene import SceneInputs
from corta_el_plano.lesson.engine.steps import read_number
from corta_el_plano.lesson.scenes.boosting import scene as boosting
from corta_el_plano.lesson.scenes.histograms import binned
from corta_el_plano.lesson.scenes.probabilities import followed
from corta_el_plano.lesson.scenes.probabilities import scene as softmax
from corta_el_plano.lesson.scenes.rate import scene as rate
from corta_el_plano.lesson.scenes.regression.scene import RegressionScene
from corta_el_plano.lesson.shared import chain as chains
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.pages.boosting.wave import wave
from ensembles import GradientBoostingRegressor
from tests.app.lesson.playing import at_step, compute, finished, step_of

SEEDS = range(200)


def figures(text, *names):
    return [text.values[name] for name in names]


def steps_of(play):
    return {each.step.key: each.step for each in play.reached}


def playing(kind, tries=None, **moves):
    return SceneRun(kind, Answer(msgspec.Raw(msgspec.json.encode(moves)), tries or {}), 0, compute)


def test_the_mean_is_the_best_flat_line_and_only_lines_near_it_pass():
    tries = {"residuo": (step_of("regresion", "residuo").accepted,)}
    for notch in range(-28, 29):
        step = steps_of(playing(RegressionScene, tries, by_eye=0, tuned=notch))["minimo"]
        excess = fmean((wave().y - notch / 20) ** 2) - np.var(wave().y)
        assert excess > 0
        assert step.done == (excess < 0.01)
        assert step.text.values["least"] == pytest.approx(np.var(wave().y))
        assert step.text.values["error"] == pytest.approx(np.var(wave().y) + excess)


def test_a_residual_is_the_value_less_the_line_and_a_leaf_holds_its_mean():
    for seed in SEEDS:
        play = finished("regresion", seed)
        residual, leaf = (steps_of(play)[key] for key in ("residuo", "hoja"))
        line, real = figures(residual.text, "line", "real")
        assert abs(real - wave().y[play.scene.marked()[0]]) <= 0.05
        assert read_number(residual.solution) == pytest.approx(real - line)
        assert real < 0 < line  # the reasons speak of going down
        left = play.scene.leaves()[0]
        best = min(range(101), key=lambda at: sum((each - at / 10) ** 2 for each in left))
        assert read_number(leaf.solution) == best / 10
        sticks = np.array(left) - (middle := (min(left) + max(left)) / 2)
        assert leaf.mistake_in(str(middle)).key == "centro"
        above, below = figures(leaf.text, "above", "below")
        assert above == sticks[sticks > 0].sum() != -sticks[sticks < 0].sum() == below


def test_the_computers_chain_is_boosting_at_rate_one():
    chain, X = chains.greedy(3), wave().x[:, None]
    model = GradientBoostingRegressor(n_estimators=3, learning_rate=1, max_depth=1).fit(X, wave().y)
    assert chains.predictions(chain) == pytest.approx(model.predict(X))
    assert [round(chains.error(chain[:n]), 3) for n in range(4)] == [0.534, 0.108, 0.089, 0.073]
    assert len(wave().gaps) == chains.LAST_GAP + 1


def test_any_chain_adds_side_means_and_repeating_a_cut_adds_nothing():
    random = Random(0)
    for _ in range(30):
        chain = tuple(random.choices(range(79), k=3))
        assert chains.residuals(chain) == pytest.approx(left_by(chain))
        assert chains.next_stump(chain, chain[-1]).values == pytest.approx(np.zeros(80))


def test_the_slider_reaches_the_computers_cuts():
    reachable = {boosting.Stumps(cut=cut).gap for cut in range(boosting.NOTCHES + 1)}
    assert reachable >= set(chains.greedy(3))


def left_by(chain):
    """The residuals."""
    left = wave().y - wave().y.mean()
    for gap in chain:
        left = np.concatenate([side - side.mean() for side in np.split(left, [gap + 1])])
    return left


@pytest.mark.parametrize("seed", range(8))
def test_whatever_the_chain_a_refused_cut_is_told_its_error_and_the_way_to_a_better_one(seed):
    chain, setting = (), SceneInputs(str(seed), tries={"repetir": ["igual"]})
    while len(chain) < boosting.LENGTH:
        errors, added = [fmean(left_by((*chain, gap)) ** 2) for gap in range(79)], []
        for cut in range(boosting.NOTCHES + 1):
            scene = boosting.BoostingScene(boosting.Stumps(chain, cut), setting)
            scene.add()
            if not scene.notice:
                added.append(scene.state.chain)
                continue
            own, least = figures(scene.notice, "own", "least")
            assert own > least
            assert [own, least] == pytest.approx([errors[scene.state.gap], min(errors)], abs=0.0005)
            assert scene.notice.values["go_left"] == (np.argmin(errors) < scene.state.gap)
        chain = Random(seed).choice(added)
    point, terms = boosting.BoostingScene(boosting.Stumps(chain), setting).asked_point()
    assert sum(terms) == pytest.approx((wave().y - left_by(chain))[point], abs=0.02)


def test_a_second_press_adds_no_stump_before_the_question_and_the_first_cannot_be_undone_after():
    early = playing(boosting.BoostingScene, chain=[41], cut=9)
    early.act("add", {})
    later = at_step(finished("boosting"), 2, 0)
    for _ in range(3):
        later.scene.undo()
    assert early.scene.state.chain == later.scene.state.chain == (41,)


def test_the_sum_asked_for_is_the_chains_prediction():
    for seed in SEEDS:
        play = finished("boosting", seed)
        check, point = steps_of(play)["suma"], play.scene.asked_point()[0]
        terms = figures(check.text, "mean", "first", "second", "third")
        assert read_number(check.solution) == pytest.approx(sum(terms))
        assert abs(check.answer - chains.predictions(play.scene.state.chain)[point]) <= 0.02


def test_stumps_made_apart_correct_the_same_thing():
    apart, mean = boosting.stumps_apart(), chains.predictions(())
    cuts = [wave().gaps[np.flatnonzero(np.diff(each))[0]] for each in apart]
    assert np.ptp(cuts) < 0.5
    assert chains.error_of(mean + apart.mean(0)) > chains.error(chains.greedy(2))
    assert chains.error_of(mean + apart.sum(0)) > chains.error(())


def test_more_rounds_overfit():
    errors = figures(step_of("tasa", "compara").text, "with_5", "with_30", "with_200")
    assert errors == pytest.approx([0.262, 0.066, 0.092], abs=0.0005)


def test_every_rate_has_a_bottom_within_reach_and_a_smaller_rate_takes_longer():
    fits = [compute(rate.fitting(each)) for each in sorted(rate.RATES + rate.UNSEEN)]
    assert all(slow.best_round > fast.best_round for slow, fast in pairwise(fits))
    for fit in fits:
        assert fit.new_errors[list(rate.ROUNDS)].min() <= rate.NEAR * fit.new_errors.min()
        # Or choosing the rate would finish the step, with no rounds moved.
        at_first = fit.new_errors[rate.SOME] <= rate.NEAR * fit.new_errors.min()
        assert at_first == (fit.rate == 0.1)


def test_a_step_goes_downhill_and_the_right_round_is_the_nearest_to_the_bottom():
    for seed in SEEDS:
        play = finished("tasa", seed)
        step, stop = (steps_of(play)[key] for key in ("cuesta", "parada"))
        real, now, residual, part = figures(step.text, "real", "now", "residual", "rate")
        assert residual == real - now
        assert read_number(step.solution) == pytest.approx(now + part * residual)
        errors = compute(rate.fitting(stop.text.values["rate"])).new_errors
        rounds = {key: stop.option(key).label.values["round"] for key in stop.options}
        assert min(rounds, key=lambda key: errors[rounds[key]]) == stop.right
        bottom = errors.argmin()
        assert bottom == pytest.approx(rounds[stop.right], rel=0.1)
        for wrong in stop.wrong_answers:  # with slower steps, it is said to stop too soon
            assert stop.text.values["slower"] == (rounds[wrong] < bottom)
        uphill = step.mistakes["al-reves"]
        assert abs(step.answer - real) < abs(now - real) < abs(uphill - real)


def test_the_followed_point_starts_at_the_base_rates_and_wins_in_two_rounds():
    journey = followed.journey()
    assert journey.points.y[followed.FOLLOWED] == softmax.OCHRE
    assert softmax.softmax(journey.scores[0]) == pytest.approx([0.5, 0.3, 0.2])
    assert journey.scores.argmax(axis=1).tolist() == [0, 0, 2, 2]
    assert (np.diff(journey.scores[:, softmax.OCHRE]) > 0).all()
    # After one round another score has risen too, but less.
    assert (journey.scores[1] - journey.scores[0]).argmax() == softmax.OCHRE
    cut = journey.cuts[1][softmax.OCHRE]
    above = journey.points.X[:, cut.axis] > cut.threshold
    assert (cut.axis, above[followed.FOLLOWED], *set(journey.points.y[above])) == (1, True, 2)


def test_sixteen_bins_are_almost_as_good_as_none():
    errors = [round(fit.new_error, 3) for fit in compute(Computation(binned.binned_fits))]
    assert errors == [0.129, 0.128, 0.079, 0.070, 0.067, 0.066]
    assert figures(step_of("histogramas", "cajas").text, "few", "every") == [15, 79]


def test_softmax_shares_out_the_weights_and_the_thresholds_are_those_drawn():
    for seed in SEEDS:
        play, bins = finished("probabilidades", seed), finished("histogramas", seed)
        share, thresholds = steps_of(play)["calcula"], steps_of(bins)["umbrales"]
        weights = play.scene.exercise()
        assert math.isclose(share.answer, weights[2] / sum(weights))
        assert share.mistake_in(f"{weights[2]}/{sum(weights)}") is None
        assert thresholds.answer == len(binned.crowd_picture(bins.scene.crowd()[1]).lines)


def test_the_log_odds_give_the_probability_that_is_asked_for():
    for seed in SEEDS:
        step = steps_of(finished("log-odds", seed))["calcula"]
        assert math.isclose(step.answer, 1 / (1 + math.exp(-step.text.values["score"])))
