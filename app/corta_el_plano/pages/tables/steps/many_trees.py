"""Steps 4 and 5: why trees vote, how they are made to differ, and how many it takes."""

from dataclasses import replace

import numpy as np

from corta_el_plano.charts import bars, chart
from corta_el_plano.charts.bars import Bar
from corta_el_plano.common import palette
from corta_el_plano.common.ranking import leaders
from corta_el_plano.language import Catalog, Text, sentences, shared
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import models, prepare, verdicts, voting
from corta_el_plano.pages.tables.model.state import LAST_SEED
from corta_el_plano.pages.tables.steps import report
from corta_el_plano.pages.tables.steps.inputs import Context, Reveal, StepInputs
from ensembles.ties import best_scores

say = Catalog(__name__)

_FIRST_TREES = 10  # the start of each curve shows while the rest grows
_CURVE_STYLES = {
    "forest": (palette.ACTION, "solid"),
    "boosting": (palette.CLASSES[1].text, "dashed"),
}
_DISPUTES_SHOWN = 8


def five_trees(inputs: StepInputs) -> Context:
    table, guess = inputs.table, inputs.state.guess_dispute
    jury = inputs.jobs.result(Computation(voting.five_trees, table))
    if jury is None:
        return {}
    context: Context = {"jury": jury, "baseline": report.baseline(table, jury.rows)}
    if guess is None:
        return context
    remark = sentences(
        say("alone", numeric=table.is_numeric, score=sum(jury.alone) / len(jury.alone)),
        say("together", numeric=table.is_numeric, score=jury.together, beaten=jury.beaten),
    )
    if table.is_numeric:
        return context | {
            "reveal": Reveal(verdicts.is_beaten(jury, guess), remark),
            "disputes": np.argsort(-np.ptp(jury.votes, axis=0), kind="stable")[:_DISPUTES_SHOWN],
        }
    rows = inputs.words.rows(len(jury.rows))
    said = say("disputed", count=len(jury.disputed), rows=rows, share=jury.disagreement)
    return context | {
        "reveal": Reveal(verdicts.is_dispute(jury, guess), said),
        "disputes": jury.disputed[:_DISPUTES_SHOWN],
        "settled": int((jury.verdict == jury.truth)[jury.disputed].sum()),
        "remark": remark,
    }


def roots(inputs: StepInputs) -> Context:
    table, guess = inputs.table, inputs.state.guess_roots
    both = inputs.jobs.results(
        [Computation(voting.first_questions, table, each) for each in (False, True)]
    )
    context: Context = {"trees": voting.trees_compared(table), **_draw_size(table)}
    if both is None or guess is None:
        return context
    totals = np.sum(both, axis=0)
    order = [int(index) for index in np.argsort(-totals, kind="stable") if totals[index]]
    variety = verdicts.variety(both)
    said = say("different-roots", bagging=variety[0], forest=variety[1])
    return context | {
        "reveal": Reveal(guess in best_scores(variety), said),
        "roots": [[Bar(table.columns[at].label, counts[at]) for at in order] for counts in both],
        "favourites": list(map(verdicts.highest, both)),
    }


def draws(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    runs = inputs.jobs.results(
        [Computation(voting.draw_scores, table, seed) for seed in voting.SEEDS]
    )
    context: Context = {"trees": voting.trees_a_seed(table), "seeds": len(voting.SEEDS)}
    context |= _draw_size(table)
    if runs is None or state.guess_draw is None:
        return context
    means = [float(np.mean([run[draw, "soft"] for run in runs])) for draw in voting.DRAWS]
    # One scale for both voting rules, so that changing the rule moves only the dots.
    scores = {key: [run[key] for run in runs] for key in runs[0]}
    strips, scale = bars.strips(list(scores.values()))
    said = say("draw-means", numeric=table.is_numeric, by_split=means[0], by_tree=means[1])
    return context | {
        "reveal": Reveal(state.guess_draw in leaders(means), said),
        "strips": [strips[list(scores).index((draw, state.voting))] for draw in voting.DRAWS],
        "scale": scale,
        "by_split": scores["split", state.voting],
        "by_tree": scores["tree", state.voting],
    }


def _draw_size(table: Table) -> Context:
    return {"drawn": voting.features_drawn(table), "width": len(prepare.features(table))}


def add_trees(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    folds, counts = range(len(table.splits.shuffled_folds)), models.tree_counts(table)

    def up_to(most: int) -> dict[str, list[float]]:
        """Each curve that is ready: a new seed leaves boosting's in place."""
        by_model = {
            "boosting": [Computation(models.boosting_curve, table, at, most) for at in folds],
            "forest": [
                Computation(models.forest_curve, table, at, state.seed, most) for at in folds
            ],
        }
        done = {name: inputs.jobs.results(tasks) for name, tasks in by_model.items()}
        ready = (name for name in _CURVE_STYLES if done[name] and state.guess_decline is not None)
        return {name: np.mean(done[name] or [], axis=0).tolist() for name in ready}

    starts, scores = up_to(min(_FIRST_TREES, counts[-1])), up_to(counts[-1])
    for recipe in models.candidates(table).values():  # step 6's, while this one is being read
        inputs.jobs.prefetch += report.validating(table, recipe)
    stop, guess = min(state.trees_stop, len(counts) - 1), state.guess_decline
    legend = {
        name: chart.Curve(counts, scores.get(name, []), say("curve", model=name), *style)
        for name, style in _CURVE_STYLES.items()
    }
    drawn = starts | scores
    curves = [replace(legend[name], x=counts[: len(y)], y=y) for name, y in drawn.items()]
    limits = chart.around(*drawn.values()) if drawn else (0.5, 1.0)
    dots = [chart.markers(curve.x, curve.y, curve.colour, 6) for curve in curves]
    dots += [
        chart.markers(counts[stop], y[stop], legend[name].colour, 12) for name, y in scores.items()
    ]
    marks = [chart.upright(counts[stop], limits)] if scores else []
    plot = chart.Chart((0.85, 1.25 * counts[-1]), limits, curves, dots, marks, "log x")

    context: Context = {
        "arboles": inputs.in_units(plot),
        "counts": counts,
        "stop": stop,
        "curves": legend,
        "courses": sentences(
            *(_course(table.is_numeric, name, counts, y) for name, y in scores.items())
        ),
        "last_seed": LAST_SEED,
    }
    if guess is not None and len(scores) == len(legend):
        declines = list(map(verdicts.decline, scores.values()))
        forest, boosting = map(inputs.words.difference, declines)
        trees = shared("trees", count=counts[-1])
        said = say("declines", trees=trees, forest=forest, boosting=boosting)
        context["reveal"] = Reveal(guess in leaders(declines), said)
    return context


def _course(numeric: bool, model: str, counts: list[int], scores: list[float]) -> Text:
    peak = leaders(scores)[0]
    first, best, last, trees = (
        scores[0],
        scores[peak],
        scores[-1],
        shared("trees", count=counts[peak]),
    )
    if peak == 0:
        return say("course-flat", numeric=numeric, model=model, first=first)
    if peak == len(scores) - 1:
        return say(
            "course-rising", numeric=numeric, model=model, first=first, best=best, trees=trees
        )
    return say(
        "course-peaking",
        numeric=numeric,
        model=model,
        first=first,
        best=best,
        last=last,
        trees=trees,
    )
