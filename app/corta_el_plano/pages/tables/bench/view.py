"""What each part of the bench shows."""

import numpy as np

from corta_el_plano.charts import bars
from corta_el_plano.charts.bars import Bar
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.ranking import lead, leaders
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.own_data.preview import Preview
from corta_el_plano.pages.tables import texts as tables
from corta_el_plano.pages.tables.bench import fitted, model, new_rows, texts
from corta_el_plano.pages.tables.bench.model import Trial
from corta_el_plano.pages.tables.bench.new_rows import Predictions
from corta_el_plano.pages.tables.bench.second_file import SecondFile
from corta_el_plano.pages.tables.model import prepare, recipes, scores, tiny, verdicts
from corta_el_plano.pages.tables.model.scores import HeldOut
from corta_el_plano.pages.tables.steps import report, rows
from corta_el_plano.pages.tables.steps.inputs import Context, StepInputs
from ensembles.arrays import Floats

_PREVIEW_ROWS = 5


def view(inputs: StepInputs, file: SecondFile | None) -> Context:
    table, bench = inputs.table, inputs.state.bench
    asked = {
        trial: report.validation(inputs.jobs, table, _recipe(inputs, trial))
        for trial in bench.trials
    }
    done = {trial: folds for trial, folds in asked.items() if folds}
    by_fold = {trial: scores.cross_scores(table, folds) for trial, folds in done.items()}
    context: Context = {
        "bench": bench,
        "say": texts,
        "described": {trial: _described(inputs, trial) for trial in asked},
        "means": {trial: float(np.mean(each)) for trial, each in by_fold.items()},
        "trial": None,
        "most_bytes": new_rows.MOST_BYTES,
    }
    if bench.part == "compare":
        return context | _compare(inputs, by_fold)
    if not asked or len(done) < len(asked):
        return context
    trial = _best(by_fold)[0] if bench.chosen is None else bench.trial(bench.chosen)
    context["trial"] = trial
    if bench.part == "examine":
        return context | _examine(inputs, trial, done[trial]) | _explain(inputs, trial)
    return context | _typed_row(inputs, trial) | (_file(inputs, trial, file) if file else {})


def _recipe(inputs: StepInputs, trial: Trial) -> recipes.Recipe:
    return model.affordable(inputs.table, trial.recipe)


def _described(inputs: StepInputs, trial: Trial) -> str:
    recipe, columns = _recipe(inputs, trial), inputs.table.columns
    arguments = {name: getattr(recipe, name) for name in model.choices(inputs.table, recipe.model)}
    kept = [columns[at].name for at in recipes.kept_columns(inputs.table, recipe)]
    return texts.described(arguments, kept, [columns[at].name for at in recipe.without])


def _best(by_fold: dict[Trial, list[float]]) -> list[Trial]:
    return [list(by_fold)[at] for at in leaders(float(np.mean(each)) for each in by_fold.values())]


def _compare(inputs: StepInputs, by_fold: dict[Trial, list[float]]) -> Context:
    table, bench = inputs.table, inputs.state.bench
    context: Context = {
        "draft": model.affordable(table, bench.draft),
        "offered": model.MODELS,
        "choices": model.choices(table, bench.draft.model),
        "strips": {},
        "best": [],
        "remark": "",
    }
    if not by_fold:
        return context
    strips, scale = bars.strips(list(by_fold.values()))
    context |= {"strips": dict(zip(by_fold, strips, strict=True)), "scale": scale}
    if len(by_fold) < len(bench.trials):
        return context
    if len(by_fold) == 1:
        return context | {"remark": texts.TRY_ANOTHER}
    best = _best(by_fold)
    if len(best) > 1:
        return context | {"best": best, "remark": texts.tie([trial.number for trial in best])}
    winner = best[0]
    second = _best({trial: each for trial, each in by_fold.items() if trial != winner})[0]
    gap = verdicts.gap([by_fold[winner], by_fold[second]])
    remark = texts.winner(winner.number, second.number, gap.between, inputs.measure)
    if tiny.is_whole(table):
        return context | {"best": best, "remark": f"{remark} {texts.FEW_ROWS}"}
    wins = sum(lead(*pair) > 0 for pair in zip(by_fold[winner], by_fold[second], strict=True))
    margin = texts.margin(wins, len(by_fold[winner]), gap.is_close)
    return context | {"best": best, "remark": f"{remark} {margin}"}


def _examine(inputs: StepInputs, trial: Trial, folds: list[HeldOut]) -> Context:
    table, bench = inputs.table, inputs.state.bench
    validated = report.report(table, folds, bench.threshold)
    context: Context = {"validated": validated, "validacion": validated.plot}
    if tiny.is_whole(table) or not bench.has_seen(trial):
        return context
    if exam := inputs.jobs.result(Computation(recipes.examine, table, _recipe(inputs, trial))):
        tested = report.report(table, [exam], bench.threshold)
        remark = tables.exam(tested.score, validated.score, inputs.measure)
        context |= {"exam": tested, "prueba": tested.plot, "exam_remark": remark}
    return context


def _explain(inputs: StepInputs, trial: Trial) -> Context:
    table, recipe, measure = inputs.table, _recipe(inputs, trial), inputs.measure
    if tiny.is_whole(table) or not inputs.state.bench.explained:
        return {}
    folds = range(len(table.splits.folds))
    falls = inputs.jobs.results(
        [Computation(fitted.falls, table, recipe, index) for index in folds]
    )
    if falls is None:
        return {}
    columns = recipes.narrowed(table, recipe).columns
    ranked = bars.ranked(
        [
            Bar(column.name, float(each.mean()), measure.spread(each.std()))
            for column, each in zip(columns, np.transpose(falls), strict=True)
        ]
    )
    tied = [ranked[at].label for at in verdicts.largest_shares([bar.value for bar in ranked])]
    return {"by_drop": ranked, "drop_remark": tables.leader(tied, ranked[0].value, False, measure)}


def _fitted(inputs: StepInputs, trial: Trial) -> fitted.Fitted | None:
    return inputs.jobs.result(
        Computation(fitted.on_training_rows, inputs.table, _recipe(inputs, trial))
    )


def _typed_row(inputs: StepInputs, trial: Trial) -> Context:
    table, kept = inputs.table, recipes.kept_columns(inputs.table, trial.recipe)
    fill = prepare.typical(table, table.splits.train)
    row = rows.made_up(fill, inputs.state.cells)
    context: Context = {"fields": rows.fields(table, kept, row, fill), "outcome": ""}
    if learnt := _fitted(inputs, trial):
        (said,) = _worded(inputs, learnt.of_cells(row[np.newaxis, kept]))
        seen = (table.columns[at].values[table.splits.train] for at in kept)
        beyond = [
            table.columns[at].name
            for at, values in zip(kept, seen, strict=True)
            if not table.columns[at].categories and _is_beyond(row[at], values[~np.isnan(values)])
        ]
        context |= {"outcome": texts.outcome(said), "beyond": texts.beyond(beyond)}
    return context


def _is_beyond(value: float, seen: Floats) -> bool:
    return bool(len(seen) and (value < seen.min() or value > seen.max()))


def predictions(
    inputs: StepInputs, trial: Trial, shown: Preview
) -> Predictions | RefusalError | None:
    """None until they are ready."""
    learnt = _fitted(inputs, trial)
    if learnt is None or shown.sheet is None or not shown.is_fresh:
        return None
    threshold = inputs.state.bench.threshold
    return inputs.jobs.result(
        Computation(new_rows.predict, learnt, shown.sheet, shown.draft.blob, threshold)
    )


def _file(inputs: StepInputs, trial: Trial, file: SecondFile) -> Context:
    if file.draft is None:
        return {"second": None}
    shown = file.preview(file.draft)
    result = predictions(inputs, trial, shown)
    refusal = str(result) if isinstance(result, RefusalError) else ""
    context: Context = {
        "second": shown,
        "file_sheets": list(enumerate(file.sheets(file.draft.blob) or ())),
        "file_problem": file.problem or shown.problem or refusal,
        "file_answers": [],
        "shown_rows": _PREVIEW_ROWS,
    }
    if not (shown.sheet and isinstance(result, Predictions)):
        return context
    return context | {
        "file_remark": texts.predicted(
            shown.sheet.rows, result.gaps, result.unknown, result.first_unknown
        ),
        "file_answers": _worded(inputs, result.outputs[:_PREVIEW_ROWS]),
    }


def _worded(inputs: StepInputs, outputs: Floats) -> list[str]:
    table = inputs.table
    said = scores.answers(table, outputs, inputs.state.bench.threshold)
    if table.is_numeric:
        return list(map(inputs.measure.amount, said))
    pairs = zip(said, outputs, strict=True)
    return [texts.with_probability(table.classes[code], shares[code]) for code, shares in pairs]
