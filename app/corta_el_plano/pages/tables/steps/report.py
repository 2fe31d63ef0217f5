"""A model's predictions beside the truth: class by class, or predicted against real."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from corta_el_plano.charts import chart
from corta_el_plano.common import palette
from corta_el_plano.live.jobs.jobs import Computation, Jobs
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables import report_texts as texts
from corta_el_plano.pages.tables.measure import Measure
from corta_el_plano.pages.tables.model import recipes, scores
from corta_el_plano.pages.tables.model.scores import HeldOut
from ensembles import confusion_matrix, mean_absolute_error, precision_score, recall_score
from ensembles.arrays import Ints


@dataclass(frozen=True, eq=False)
class Report:
    score: float
    baseline: str
    remark: str
    confusion: Ints | None = None
    by_class: Sequence[tuple[float | None, float | None]] = ()  # recall and precision
    error: float = 0  # the mean absolute one
    plot: chart.Chart | None = None


def validation(jobs: Jobs, table: Table, recipe: recipes.Recipe) -> list[HeldOut] | None:
    folds = range(len(table.splits.folds))
    return jobs.results([Computation(recipes.validate, table, recipe, index) for index in folds])


def baseline(table: Table, rows: Ints) -> str:
    """What always giving the usual answer scores on these rows."""
    real, usual, measure = table.y[rows], scores.usual_answer(table), Measure(table)
    said = np.full(len(rows), usual)
    score = scores.score(table, real, said)
    if table.is_numeric:
        return texts.always_the_mean(usual, score, mean_absolute_error(real, said), measure)
    return texts.always(table.classes[int(usual)], score)


def report(table: Table, parts: Sequence[HeldOut], threshold: int) -> Report:
    """`parts` are the folds, or the test rows alone."""
    held = HeldOut.joined(parts)
    real, said = held.marked(table, threshold)
    score = float(np.mean(scores.cross_scores(table, parts, threshold)))
    usual = baseline(table, held.rows)
    if table.is_numeric:
        limits = chart.around(real, said, margin=0.04)
        diagonal = chart.Curve(limits, limits, colour=palette.LINE, dash="dashed", width=1.5)
        dots = chart.markers(real, said, palette.ACTION + "80", 5)
        remark = texts.largest_error(float(np.abs(real - said).max()), Measure(table))
        plot = chart.Chart(limits, limits, [diagonal], [dots])
        return Report(score, usual, remark, error=mean_absolute_error(real, said), plot=plot)

    labels = np.arange(len(table.classes))
    confusion = confusion_matrix(real, said, labels=labels)
    shares = np.transpose(
        [
            measure(real, said, labels=labels, average=None, zero_division=np.nan)
            for measure in (recall_score, precision_score)
        ]
    )
    by_class = [(_known(recall), _known(precision)) for recall, precision in shares]
    rare = scores.rare_class(table)
    hits, are, called = confusion[rare, rare], confusion[rare].sum(), confusion[:, rare].sum()
    remark = texts.of_a_class(table.classes[rare], hits, are, called, table.wording)
    return Report(score, usual, remark, confusion, by_class)


def _known(share: float) -> float | None:
    return None if np.isnan(share) else float(share)
