"""Steps 6 and 7: choosing a model, testing it, and asking what it leans on."""

import numpy as np

from corta_el_plano.charts import bars
from corta_el_plano.charts.bars import Bar
from corta_el_plano.common.ranking import leaders
from corta_el_plano.language import Catalog, Text, sentences
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.pages.tables.model import importance, models, recipes, scores, tiny, verdicts
from corta_el_plano.pages.tables.model.budget import SHUFFLES
from corta_el_plano.pages.tables.model.scores import HeldOut
from corta_el_plano.pages.tables.steps import report
from corta_el_plano.pages.tables.steps.inputs import Context, Reveal, StepInputs
from corta_el_plano.pages.tables.wording import model_name, quoted

say = Catalog(__name__)


def choose(inputs: StepInputs) -> Context:
    table, state, words = inputs.table, inputs.state, inputs.words
    candidates, whole = models.candidates(table), tiny.is_whole(table)
    asked = {name: report.validation(inputs.jobs, table, each) for name, each in candidates.items()}
    done = {name: folds for name, folds in asked.items() if folds}
    context: Context = {"candidates": candidates}
    # Step 7's, while this one is being read.
    inputs.jobs.prefetch += [
        Computation(importance.measure, table, noise=each) for each in (False, True)
    ]
    if len(done) < len(asked) or (state.guess_gap is None and not whole):
        return context
    by_fold = [scores.cross_scores(table, folds) for folds in done.values()]
    strips, scale = bars.strips(by_fold)
    gap, names = verdicts.gap(by_fold), list(map(model_name, done))
    context |= {
        "strips": list(zip(names, strips, strict=True)),
        "scale": scale,
        "remark": comparison(names, gap, whole),
    }
    if state.guess_gap is not None and not whole:
        between, within = words.difference(gap.between), words.difference(gap.within)
        said = say("gap", numeric=words.numeric, between=between, within=within)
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


def comparison(names: list[Text], gap: verdicts.Gap, whole: bool) -> Text:
    tied, best = len(gap.best), quoted([names[at] for at in gap.best])
    if tied == len(names):
        return say("all-tie")
    if whole:
        return say("best-by-few-rows", tied=tied, models=best)
    return say("best-narrowly" if gap.is_close else "best-clearly", tied=tied, models=best)


def _exam(inputs: StepInputs, exam: HeldOut, expected: float) -> Context:
    table, threshold = inputs.table, inputs.state.tested_threshold
    tested = report.report(table, [exam], threshold)
    real, said = exam.marked(table, threshold)
    return report.differing(table, exam.rows, said, real, inputs.state.sheet) | {
        "exam": tested,
        "prueba": tested.plot,
        "exam_remark": report.as_expected(inputs.words, tested.score, expected),
    }


def explain(inputs: StepInputs) -> Context:
    table, state, words = inputs.table, inputs.state, inputs.words
    context: Context = {"shuffles": SHUFFLES}
    plain = inputs.jobs.result(Computation(importance.measure, table, noise=False))
    if tiny.is_whole(table):
        return context | _by_gini(inputs, plain) if plain else context
    with_noise = Computation(importance.measure, table, noise=True)
    noisy = inputs.jobs.result(with_noise) if state.guess_column is not None else None
    if plain is None or state.guess_column is None:
        return context
    shown = plain
    if noisy and state.guess_noise is not None:
        noise, beaten = noisy[-1], verdicts.beaten_by_noise(noisy)
        said = sentences(
            say("noise-gain", numeric=words.numeric, share=noise.gini, beaten=beaten),
            say("noise-drop", drop=words.difference(noise.drop)),
        )
        context["noise_reveal"] = Reveal(bool(beaten) == bool(state.guess_noise), said)
        shown = noisy if state.noise else plain
    # The guess is about the forest with no noise, and the charts may be of the other.
    drops = [each.drop for each in plain]
    needed = verdicts.largest_shares(drops)
    context["reveal"] = Reveal(
        state.guess_column in leaders(drops),
        say(
            "most-needed" if shown is plain else "most-needed-before-noise",
            tied=len(needed),
            columns=words.columns(needed),
        ),
    )
    by_drop = [_bar(inputs, each.column, each.drop, words.spread(each.spread)) for each in shown]
    return context | report.drops(words, by_drop) | _by_gini(inputs, shown)


def _by_gini(inputs: StepInputs, shown: list[importance.Importance]) -> Context:
    ranked = bars.ranked([_bar(inputs, each.column, each.gini) for each in shown])
    tied = report.leading(ranked)
    remark = say("largest-gain", tied=len(tied), columns=quoted(tied), share=ranked[0].value)
    return {"by_gini": ranked, "gini_remark": remark}


def _bar(inputs: StepInputs, column: int, value: float, detail: str = "") -> Bar:
    columns = inputs.table.columns
    is_noise = column == len(columns)
    return Bar(importance.NOISE if is_noise else columns[column].label, value, detail, is_noise)
