"""Steps 6 and 7: choosing a model, testing it, and asking what it leans on."""

import numpy as np

from corta_el_plano.charts import bars
from corta_el_plano.charts.bars import Bar
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.pages.tables import texts
from corta_el_plano.pages.tables.model import importance, models, recipes, scores, tiny, verdicts
from corta_el_plano.pages.tables.model.budget import SHUFFLES
from corta_el_plano.pages.tables.model.scores import HeldOut
from corta_el_plano.pages.tables.steps import report
from corta_el_plano.pages.tables.steps import rows as reading
from corta_el_plano.pages.tables.steps.inputs import Context, Reveal, StepInputs

_SHEET_ROWS = 8


def choose(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    candidates, whole = models.candidates(table), tiny.is_whole(table)
    asked = {name: report.validation(inputs.jobs, table, each) for name, each in candidates.items()}
    done = {name: folds for name, folds in asked.items() if folds}
    context: Context = {"candidates": candidates}
    if len(done) < len(asked) or (state.guess_gap is None and not whole):
        return context
    by_fold, names = [scores.cross_scores(table, folds) for folds in done.values()], list(done)
    strips, scale = bars.strips(by_fold)
    gap = verdicts.gap(by_fold)
    best = [names[at] for at in gap.best]
    context |= {
        "strips": [(texts.MODELS[name], strip) for name, strip in zip(names, strips, strict=True)],
        "scale": scale,
        "remark": texts.comparison(best, best == names, None if whole else gap.is_close),
    }
    if state.guess_gap is not None and not whole:
        said = texts.gap(gap.between, gap.within, inputs.measure)
        context["reveal"] = Reveal(gap.is_right(state.guess_gap), said)
    if state.model is None:
        return context
    folds = done[state.model]
    validated = report.report(table, folds, state.threshold)
    context |= {"validated": validated, "validacion": validated.plot}
    task = Computation(recipes.examine, table, candidates[state.model])
    if state.tested and not whole and (exam := inputs.jobs.result(task)):
        expected = np.mean(scores.cross_scores(table, folds, state.tested_threshold))
        context |= _exam(inputs, exam, float(expected))
    return context


def _exam(inputs: StepInputs, exam: HeldOut, expected: float) -> Context:
    table, threshold = inputs.table, inputs.state.tested_threshold
    tested = report.report(table, [exam], threshold)
    remark = texts.exam(tested.score, expected, inputs.measure)
    real, said = exam.marked(table, threshold)
    if table.is_numeric:
        wrong = np.argsort(-np.abs(real - said), kind="stable")
    else:
        wrong = np.flatnonzero(real != said)
        wrong = wrong[np.argsort(exam.rows[wrong])]
        remark = f"{texts.misses(len(wrong), len(real), table.wording)} {remark}"
    last = max(0, (len(wrong) - 1) // _SHEET_ROWS)
    sheet = min(inputs.state.sheet, last)
    shown = wrong[sheet * _SHEET_ROWS : (sheet + 1) * _SHEET_ROWS]
    return {
        "exam": tested,
        "prueba": tested.plot,
        "exam_remark": remark,
        "wrong_rows": reading.rows(table, exam.rows[shown]),
        "wrong_answers": said[shown].tolist(),
        "sheet": sheet,
        "last_sheet": last,
    }


def explain(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    context: Context = {"shuffles": SHUFFLES}
    plain = inputs.jobs.result(Computation(importance.measure, table, noise=False))
    if tiny.is_whole(table):
        return _by_gini(inputs, plain) if plain else context
    with_noise = Computation(importance.measure, table, noise=True)
    noisy = inputs.jobs.result(with_noise) if state.guess_column is not None else None
    if plain is None or state.guess_column is None:
        return context
    shown = plain
    if noisy and state.guess_noise is not None:
        said = texts.noise(
            noisy[-1].gini, verdicts.beaten_by_noise(noisy), noisy[-1].drop, inputs.measure
        )
        context["noise_reveal"] = Reveal(verdicts.is_noise_place(noisy, state.guess_noise), said)
        shown = noisy if state.noise else plain
    names = [*(column.name for column in table.columns), texts.NOISE]
    # The guess is about the forest with no noise, and the charts may be of the other.
    drops = [each.drop for each in plain]
    needed = [names[at] for at in verdicts.largest_shares(drops)]
    said = texts.most_needed(needed, before_noise=shown is not plain)
    context["reveal"] = Reveal(verdicts.is_most_accurate(drops, state.guess_column), said)
    added = len(table.columns)
    by_drop = bars.ranked(
        [
            Bar(
                names[each.column],
                each.drop,
                inputs.measure.spread(each.spread),
                each.column == added,
            )
            for each in shown
        ]
    )
    remark = _leader(inputs, by_drop, gini=False)
    return context | {"by_drop": by_drop, "drop_remark": remark} | _by_gini(inputs, shown)


def _by_gini(inputs: StepInputs, shown: list[importance.Importance]) -> Context:
    names = [*(column.name for column in inputs.table.columns), texts.NOISE]
    ranked = bars.ranked(
        [Bar(names[each.column], each.gini, marked=each.column == len(names) - 1) for each in shown]
    )
    return {"by_gini": ranked, "gini_remark": _leader(inputs, ranked, gini=True)}


def _leader(inputs: StepInputs, ranked: list[Bar], gini: bool) -> str:
    tied = verdicts.largest_shares([bar.value for bar in ranked])
    return texts.leader([ranked[at].label for at in tied], ranked[0].value, gini, inputs.measure)
