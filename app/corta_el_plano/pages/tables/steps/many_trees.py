"""Steps 4 and 5: why trees vote, how they are made to differ, and how many it takes."""

import numpy as np

from corta_el_plano.charts import bars, chart
from corta_el_plano.charts.bars import Bar
from corta_el_plano.common import palette
from corta_el_plano.common.ranking import leaders
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.pages.tables import texts
from corta_el_plano.pages.tables.model import models, prepare, verdicts, voting
from corta_el_plano.pages.tables.model.state import LAST_SEED
from corta_el_plano.pages.tables.steps import report
from corta_el_plano.pages.tables.steps.inputs import Context, Reveal, StepInputs

_DISPUTES_SHOWN = 8


def vote(inputs: StepInputs) -> Context:
    return {"five": _five_trees, "roots": _roots, "draw": _draws}[inputs.state.part](inputs) | {
        "drawn": voting.features_drawn(inputs.table),
        "width": len(prepare.features(inputs.table)),
    }


def _five_trees(inputs: StepInputs) -> Context:
    table, guess = inputs.table, inputs.state.guess_dispute
    jury = inputs.jobs.result(Computation(voting.five_trees, table))
    if jury is None:
        return {}
    context: Context = {"jury": jury, "baseline": report.baseline(table, jury.rows)}
    if guess is None:
        return context
    remark = texts.vote(jury.alone, jury.together, jury.beaten, inputs.measure)
    if table.is_numeric:
        return context | {
            "reveal": Reveal(verdicts.is_beaten(jury, guess), remark),
            "disputes": np.argsort(-np.ptp(jury.votes, axis=0), kind="stable")[:_DISPUTES_SHOWN],
        }
    said = texts.dispute(len(jury.disputed), len(jury.rows), table.wording)
    return context | {
        "reveal": Reveal(verdicts.is_dispute(jury, guess), said),
        "disputes": jury.disputed[:_DISPUTES_SHOWN],
        "settled": int((jury.verdict == jury.truth)[jury.disputed].sum()),
        "remark": remark,
    }


def _roots(inputs: StepInputs) -> Context:
    table, guess = inputs.table, inputs.state.guess_roots
    both = inputs.jobs.results(
        [Computation(voting.first_questions, table, each) for each in (False, True)]
    )
    trees = voting.trees_compared(table)
    if both is None or guess is None:
        return {"trees": trees}
    totals = np.sum(both, axis=0)
    order = [int(index) for index in np.argsort(-totals, kind="stable") if totals[index]]
    variety = verdicts.variety(both)
    tops = [[table.columns[at].name for at in verdicts.highest(counts)] for counts in both]
    return {
        "trees": trees,
        "reveal": Reveal(verdicts.is_highest(variety, guess), texts.different_roots(*variety)),
        "roots": [[Bar(table.columns[at].name, counts[at]) for at in order] for counts in both],
        "remarks": [
            texts.favourite_root(top, max(counts), trees)
            for top, counts in zip(tops, both, strict=True)
        ],
    }


def _draws(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    runs = inputs.jobs.results(
        [Computation(voting.draw_scores, table, seed) for seed in voting.SEEDS]
    )
    context: Context = {"trees": voting.trees_a_seed(table), "seeds": len(voting.SEEDS)}
    if runs is None or state.guess_draw is None:
        return context
    means = [float(np.mean([run[draw, "soft"] for run in runs])) for draw in voting.DRAWS]
    # One scale for both voting rules, so that changing the rule moves only the dots.
    keys = list(runs[0])
    scores = {key: [run[key] for run in runs] for key in keys}
    strips, scale = bars.strips(list(scores.values()))
    shown = [(draw, state.voting) for draw in voting.DRAWS]
    return context | {
        "reveal": Reveal(
            verdicts.is_most_accurate(means, state.guess_draw),
            texts.draw_means(means[0], means[1], inputs.measure),
        ),
        "strips": [(texts.DRAWS[key[0]], strips[keys.index(key)]) for key in shown],
        "scale": scale,
        "remark": texts.draw_spread(
            scores[shown[0]], scores[shown[1]], state.voting, inputs.measure
        ),
    }


def add_trees(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    folds, counts = range(len(table.splits.shuffled_folds)), models.tree_counts(table)
    by_model = {
        texts.FOREST: [
            Computation(models.forest_curve, table, index, state.seed) for index in folds
        ],
        texts.BOOSTING: [Computation(models.boosting_curve, table, index) for index in folds],
    }
    inputs.jobs.results(by_model[texts.BOOSTING])  # first, since it serves every seed
    done = {name: inputs.jobs.results(tasks) for name, tasks in by_model.items()}
    stop, guess = min(state.trees_stop, len(counts) - 1), state.guess_decline
    # Each curve shows as soon as it is ready: a new seed leaves boosting's in place.
    scores = {
        name: np.mean(results, axis=0).tolist()
        for name, results in done.items()
        if results is not None and guess is not None
    }
    styles = {
        texts.FOREST: (palette.ACTION, "solid"),
        texts.BOOSTING: (palette.CLASSES[1].text, "dashed"),
    }
    curves = [chart.Curve(counts, each, name, *styles[name]) for name, each in scores.items()]
    limits = chart.around(*scores.values()) if scores else (0.5, 1.0)
    dots = [chart.markers(counts, curve.y, curve.colour, 6) for curve in curves]
    dots += [
        chart.markers(counts[stop], y[stop], styles[name][0], 12) for name, y in scores.items()
    ]
    marks = [chart.upright(counts[stop], limits)] if scores else []
    plot = chart.Chart((0.85, 1.25 * counts[-1]), limits, curves, dots, marks, "log x")

    context: Context = {
        "arboles": inputs.in_units(plot),
        "counts": counts,
        "stop": stop,
        "scores": scores,
        "curves": [chart.Curve([], [], name, *style) for name, style in styles.items()],
        "courses": [
            texts.course(name, counts, each, leaders(each)[0], inputs.measure)
            for name, each in scores.items()
        ],
        "last_seed": LAST_SEED,
    }
    if guess is not None and len(scores) == len(by_model):
        forest, boosting = map(verdicts.decline, scores.values())
        said = texts.declines(forest, boosting, counts[-1], inputs.measure)
        context["reveal"] = Reveal(verdicts.is_most_accurate([forest, boosting], guess), said)
    return context
