"""What each part of the bench shows."""

import numpy as np

from corta_el_plano.charts import bars
from corta_el_plano.charts.bars import Bar
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.common.phrases import shortened
from corta_el_plano.common.ranking import lead, leaders
from corta_el_plano.language import Catalog, Joined, Text, Words, locale, sentences, shared
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.own_data.preview import Preview
from corta_el_plano.own_data.table import Column
from corta_el_plano.pages.tables.bench import fitted, model, new_rows
from corta_el_plano.pages.tables.bench.model import Trial
from corta_el_plano.pages.tables.bench.new_rows import Predictions
from corta_el_plano.pages.tables.bench.second_file import SecondFile
from corta_el_plano.pages.tables.model import prepare, recipes, scores, tiny, verdicts
from corta_el_plano.pages.tables.model.scores import HeldOut
from corta_el_plano.pages.tables.steps import report, rows
from corta_el_plano.pages.tables.steps.inputs import Context, StepInputs
from ensembles.arrays import Floats, Ints

say = Catalog(__name__)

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
        context |= _differing(inputs, trial, done) | _explain(inputs, trial)
        return context | _examine(inputs, trial, done[trial])
    return context | _typed_row(inputs, trial) | (_file(inputs, trial, file) if file else {})


def _recipe(inputs: StepInputs, trial: Trial) -> recipes.Recipe:
    return model.affordable(inputs.table, trial.recipe)


def _described(inputs: StepInputs, trial: Trial) -> Joined:
    recipe = _recipe(inputs, trial)
    kept, gone = recipes.kept_columns(inputs.table, recipe), recipe.without
    columns = say("without", columns=inputs.words.columns(gone))
    if len(gone) >= len(kept):
        columns = say("only", columns=inputs.words.columns(kept))
    arguments = [
        shared("trees", count=recipe.trees) if recipe.model != "tree" else None,
        say("depth", depth=recipe.depth),
        say("leaf", size=recipe.leaf) if recipe.leaf > 1 else None,
        say("rate", rate=recipe.rate) if recipe.is_boosting else None,
        say("drawn", drawn=recipe.drawn) if recipe.model == "forest" else None,
        say("by-entropy") if recipe.criterion == "entropy" else None,
        columns if gone else None,
    ]
    return Joined(arguments)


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
        return context | {"remark": say("try-another")}
    best = _best(by_fold)
    return context | {"best": best, "remark": _standing(inputs, by_fold, best)}


def _standing(inputs: StepInputs, by_fold: dict[Trial, list[float]], best: list[Trial]) -> Words:
    if len(best) > 1:
        return say("trials-tie", numbers=[trial.number for trial in best])
    first = best[0]
    second = _best({trial: each for trial, each in by_fold.items() if trial != first})[0]
    gap = verdicts.gap([by_fold[first], by_fold[second]])
    ahead = inputs.words.difference(gap.between)
    wins = sum(lead(*pair) > 0 for pair in zip(by_fold[first], by_fold[second], strict=True))
    margin = say("margin", wins=wins, folds=len(by_fold[first]), close=gap.is_close)
    return sentences(
        say("winner", first=first.number, second=second.number, difference=ahead),
        say("few-rows") if tiny.is_whole(inputs.table) else margin,
    )


def _examine(inputs: StepInputs, trial: Trial, folds: list[HeldOut]) -> Context:
    table, bench = inputs.table, inputs.state.bench
    validated = report.report(table, folds, bench.threshold)
    context: Context = {"validated": validated, "validacion": validated.plot}
    if trial.recipe.model in ("bagging", "forest"):
        task = Computation(recipes.out_of_bag, table, _recipe(inputs, trial))
        context["out_of_bag"] = inputs.jobs.result(task)
    if tiny.is_whole(table) or not bench.has_seen(trial):
        return context
    if exam := inputs.jobs.result(Computation(recipes.examine, table, _recipe(inputs, trial))):
        tested = report.report(table, [exam], bench.threshold)
        remark = report.as_expected(inputs.words, tested.score, validated.score)
        context |= {"exam": tested, "prueba": tested.plot, "exam_remark": remark}
    return context


def _differing(inputs: StepInputs, trial: Trial, done: dict[Trial, list[HeldOut]]) -> Context:
    """In validation: the rows that it misses, or those on which another trial says otherwise."""
    table, bench = inputs.table, inputs.state.bench
    held = HeldOut.joined(done[trial])
    other, said = held.marked(table, bench.threshold)
    rival = next((each for each in done if each != trial and each.number == bench.rival), None)
    if rival:
        _, other = HeldOut.joined(done[rival]).marked(table, bench.threshold)
    return {"rival": rival} | report.differing(table, held.rows, said, other, inputs.state.sheet)


def _explain(inputs: StepInputs, trial: Trial) -> Context:
    table, recipe, words = inputs.table, _recipe(inputs, trial), inputs.words
    if tiny.is_whole(table) or not inputs.state.bench.explained:
        return {}
    folds = range(len(table.splits.folds))
    falls = inputs.jobs.results(
        [Computation(fitted.falls, table, recipe, index) for index in folds]
    )
    if falls is None:
        return {}
    columns = recipes.narrowed(table, recipe).columns
    by_drop = [
        Bar(column.label, float(each.mean()), words.spread(each.std()))
        for column, each in zip(columns, np.transpose(falls), strict=True)
    ]
    return report.drops(words, by_drop)


def _fitted(inputs: StepInputs, trial: Trial) -> fitted.Fitted | None:
    return inputs.jobs.result(
        Computation(fitted.on_training_rows, inputs.table, _recipe(inputs, trial))
    )


def _typed_row(inputs: StepInputs, trial: Trial) -> Context:
    table, kept = inputs.table, recipes.kept_columns(inputs.table, trial.recipe)
    fill = prepare.typical(table, table.splits.train)
    row = rows.made_up(fill, inputs.state.cells)
    context: Context = {"fields": kept, "row": row, "fill": fill, "outcome": None, "beyond": []}
    if learnt := _fitted(inputs, trial):
        (said,) = _worded(inputs, learnt.of_cells(row[np.newaxis, kept]))
        beyond = [at for at in kept if _is_beyond(table.columns[at], table.splits.train, row[at])]
        context |= {"outcome": say("outcome", said=said), "beyond": inputs.words.columns(beyond)}
    return context


def _is_beyond(column: Column, training: Ints, value: float) -> bool:
    seen = column.values[training]
    seen = seen[~np.isnan(seen)]
    return bool(len(seen) and not column.categories and (value < seen.min() or value > seen.max()))


def predictions(
    inputs: StepInputs, trial: Trial, shown: Preview
) -> Predictions | RefusalError | None:
    """None until they are ready."""
    learnt = _fitted(inputs, trial)
    if learnt is None or shown.sheet is None or not shown.is_fresh:
        return None
    given = learnt, shown.sheet, shown.draft.blob, inputs.state.bench.threshold
    task = Computation(locale.within, locale.current.get(), new_rows.predict, *given)
    return inputs.jobs.result(task)


def _file(inputs: StepInputs, trial: Trial, file: SecondFile) -> Context:
    if file.draft is None:
        return {"second": None}
    shown = file.preview(file.draft)
    result = predictions(inputs, trial, shown)
    refusal = result.words if isinstance(result, RefusalError) else ""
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
        "file_remark": sentences(say("predicted", count=shown.sheet.rows), _filled(result)),
        "file_answers": _worded(inputs, result.outputs[:_PREVIEW_ROWS]),
    }


def _filled(result: Predictions) -> Text | None:
    cells = [say("gaps", count=result.gaps)] if result.gaps else []
    if result.first_unknown:
        column, cell = map(shortened, result.first_unknown)
        cells.append(say("unknown-categories", count=result.unknown, column=column, example=cell))
    return say("filled", cells=cells) if cells else None


def _worded(inputs: StepInputs, outputs: Floats) -> list[Words]:
    table = inputs.table
    said = scores.answers(table, outputs, inputs.state.bench.threshold)
    if table.is_numeric:
        return list(map(inputs.words.amount, said))
    return [
        say("with-probability", label=table.class_labels[code], share=shares[code])
        for code, shares in zip(said, outputs, strict=True)
    ]
