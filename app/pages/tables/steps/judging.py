"""Steps 6 and 7: choosing a model, testing it, and asking what it leans on."""

from app.charts import bars
from app.charts.bars import Bar
from app.live.jobs import Task
from app.pages.tables import texts
from app.pages.tables.model import importance, models, verdicts
from app.pages.tables.model.budget import SHUFFLES
from app.pages.tables.steps import rows as reading
from app.pages.tables.steps.inputs import Context, Reveal, StepInputs

_SHEET_ROWS = 8


def choose(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    folds = range(len(table.splits.folds))
    done = [
        inputs.jobs.results([Task(models.fold_score, table, model, index) for index in folds])
        for model in models.MODELS
    ]
    scores = [each for each in done if each is not None]
    if state.guess_gap is None or len(scores) < len(done):
        return {}
    strips, scale = bars.strips(scores)
    gap = verdicts.gap(scores)
    context: Context = {
        "reveal": Reveal(gap.is_right(state.guess_gap), texts.gap(gap.between, gap.within)),
        "strips": list(zip(texts.MODELS.values(), strips, strict=True)),
        "scale": scale,
        "remark": texts.comparison(gap.best, gap.is_close),
    }
    if not (state.tested and state.model):
        return context
    if exam := inputs.jobs.result(Task(models.examine, table, state.model)):
        context |= _exam(inputs, exam, strips[models.MODELS.index(state.model)].mean)
    return context


def _exam(inputs: StepInputs, exam: models.Exam, expected: float) -> Context:
    table, wrong = inputs.table, len(exam.wrong_rows)
    last = max(0, (wrong - 1) // _SHEET_ROWS)
    sheet = min(inputs.state.sheet, last)
    shown = slice(sheet * _SHEET_ROWS, (sheet + 1) * _SHEET_ROWS)
    total = len(table.splits.test)
    return {
        "exam": exam,
        "exam_remark": texts.exam(exam.accuracy, expected, wrong, total, table.wording),
        "wrong_rows": reading.rows(table, exam.wrong_rows[shown]),
        "wrong_answers": exam.wrong_answers[shown].tolist(),
        "sheet": sheet,
        "last_sheet": last,
    }


def explain(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    context: Context = {"shuffles": SHUFFLES}
    plain = inputs.jobs.result(Task(importance.measure, table, noise=False))
    with_noise = Task(importance.measure, table, noise=True)
    noisy = inputs.jobs.result(with_noise) if state.guess_column is not None else None
    if plain is None or state.guess_column is None:
        return context
    drops = [each.drop for each in plain]
    said = texts.most_needed([table.columns[at].name for at in verdicts.largest_shares(drops)])
    context["reveal"] = Reveal(verdicts.is_most_accurate(drops, state.guess_column), said)

    shown = plain
    if noisy and state.guess_noise is not None:
        said = texts.noise(noisy[-1].gini, verdicts.beaten_by_noise(noisy), noisy[-1].drop)
        context["noise_reveal"] = Reveal(verdicts.is_noise_place(noisy, state.guess_noise), said)
        shown = noisy if state.noise else plain
    names = [*(column.name for column in table.columns), texts.NOISE]
    added = len(table.columns)
    by_drop = bars.ranked(
        [
            Bar(names[each.column], each.drop, texts.spread(each.spread), each.column == added)
            for each in shown
        ]
    )
    by_gini = bars.ranked(
        [Bar(names[each.column], each.gini, marked=each.column == added) for each in shown]
    )
    return context | {
        "by_drop": by_drop,
        "by_gini": by_gini,
        "drop_remark": _leader(by_drop, gini=False),
        "gini_remark": _leader(by_gini, gini=True),
    }


def _leader(ranked: list[Bar], gini: bool) -> str:
    tied = verdicts.largest_shares([bar.value for bar in ranked])
    return texts.leader([ranked[at].label for at in tied], ranked[0].value, gini)
