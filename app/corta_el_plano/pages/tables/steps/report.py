"""A model's predictions beside the truth: class by class, or predicted against real."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from corta_el_plano.charts import chart
from corta_el_plano.charts.bars import Bar, ranked
from corta_el_plano.common import palette
from corta_el_plano.common.ranking import difference
from corta_el_plano.language import Catalog, Text, Words, sentences
from corta_el_plano.live.jobs.jobs import Computation, Jobs
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import recipes, scores, verdicts
from corta_el_plano.pages.tables.model.scores import HeldOut
from corta_el_plano.pages.tables.wording import Wording, quoted
from ensembles import confusion_matrix, mean_absolute_error, precision_score, recall_score
from ensembles.arrays import Floats, Ints, Labels

say = Catalog(__name__)

_SHEET_ROWS = 8


@dataclass(frozen=True, eq=False)
class Report:
    score: float
    baseline: Text
    remark: Words
    confusion: Ints | None = None
    by_class: Floats | None = None  # recall and precision; NaN where there is none
    error: float = 0  # the mean absolute one
    plot: chart.Chart | None = None


def validation(jobs: Jobs, table: Table, recipe: recipes.Recipe) -> list[HeldOut] | None:
    return jobs.results(validating(table, recipe))


def validating(table: Table, recipe: recipes.Recipe) -> list[Computation[HeldOut]]:
    folds = range(len(table.splits.folds))
    return [Computation(recipes.validate, table, recipe, index) for index in folds]


def baseline(table: Table, *parts: Ints) -> Text:
    """What always giving the usual answer scores on these rows: by fold, as a model does."""
    usual, words = scores.usual_answer(table), Wording(table)
    marked = [(table.y[rows], np.full(len(rows), usual)) for rows in parts]
    score = float(np.mean(scores.fold_scores(table, marked)))
    if table.is_numeric:
        error = words.amount(mean_absolute_error(*map(np.concatenate, zip(*marked, strict=True))))
        return say("always-mean", mean=words.amount(usual), score=score, error=error)
    return say("always-class", label=table.class_labels[int(usual)], score=score)


def report(table: Table, parts: Sequence[HeldOut], threshold: int) -> Report:
    """`parts` are the folds, or the test rows alone."""
    held = HeldOut.joined(parts)
    real, said = held.marked(table, threshold)
    score = float(np.mean(scores.cross_scores(table, parts, threshold)))
    usual, words = baseline(table, *(part.rows for part in parts)), Wording(table)
    if table.is_numeric:
        limits = chart.around(real, said, margin=0.04)
        diagonal = chart.Curve(limits, limits, colour=palette.LINE, dash="dashed", width=1.5)
        dots = chart.markers(real, said, palette.ACTION + "80", 5)
        largest = say("largest-error", error=words.amount(np.abs(real - said).max()))
        plot = chart.Chart(limits, limits, [diagonal], [dots])
        return Report(score, usual, largest, error=mean_absolute_error(real, said), plot=plot)

    labels = np.arange(len(table.classes))
    confusion = confusion_matrix(real, said, labels=labels)
    by_class = np.transpose(
        [
            measure(real, said, labels=labels, average=None, zero_division=np.nan)
            for measure in (recall_score, precision_score)
        ]
    )
    rare = scores.rare_class(table)
    label, hits, count = table.class_labels[rare], confusion[rare, rare], confusion[rare].sum()
    found = say("class-found", rows=words.rows(count), label=label, hits=hits)
    remark = sentences(
        found if count else say("class-absent", noun=words.noun, label=label),
        say("class-said", times=confusion[:, rare].sum(), label=label, hits=hits),
    )
    return Report(score, usual, remark, confusion, by_class)


def differing(
    table: Table, rows: Ints, said: Labels, other: Labels, sheet: int
) -> dict[str, object]:
    """One page of the rows on which two answers differ. Of numbers, the farthest come first."""
    if table.is_numeric:
        wrong = np.argsort(-np.abs(other - said), kind="stable")
    else:
        wrong = np.flatnonzero(other != said)
        wrong = wrong[np.argsort(rows[wrong])]
    last = max(0, (len(wrong) - 1) // _SHEET_ROWS)
    sheet = min(sheet, last)
    shown = wrong[sheet * _SHEET_ROWS : (sheet + 1) * _SHEET_ROWS]
    return {
        "misses": len(wrong),
        "wrong_rows": rows[shown].tolist(),
        "wrong_answers": said[shown].tolist(),
        "sheet": sheet,
        "last_sheet": last,
    }


def as_expected(words: Wording, tested: float, validated: float) -> Text:
    apart = words.difference(abs(difference(tested, validated)))
    return say("expected", numeric=words.numeric, score=validated, difference=apart)


def drops(words: Wording, bars: list[Bar]) -> dict[str, object]:
    """What parts.html's `drops` shows: how far the score falls when each column is shuffled."""
    bars = ranked(bars)
    tied, drop = leading(bars), words.difference(bars[0].value)
    remark = say(
        "largest-drop", numeric=words.numeric, tied=len(tied), columns=quoted(tied), drop=drop
    )
    return {"by_drop": bars, "drop_remark": remark}


def leading(bars: list[Bar]) -> list[Words]:
    return [bars[at].label for at in verdicts.largest_shares([bar.value for bar in bars])]
