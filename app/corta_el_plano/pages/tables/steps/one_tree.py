"""Steps 2 and 3: reading one tree, and its limits.

A step asks for its work on arrival, so that it is done while the student makes a guess.
"""

from dataclasses import replace
from itertools import pairwise

from corta_el_plano.charts import chart
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Text, sentences, shared
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.pages.tables.model import cuts, pruning, scores, tiny, verdicts
from corta_el_plano.pages.tables.model.state import DEEPEST_READING, TablesState
from corta_el_plano.pages.tables.steps import rows as reading
from corta_el_plano.pages.tables.steps.inputs import Context, Reveal, StepInputs
from ensembles import Tree

say = Catalog(__name__)

_MOST_FIELDS = 12


def read_the_tree(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    depths = range(1, DEEPEST_READING + 1)
    readings = inputs.jobs.results([Computation(cuts.read_tree, table, depth) for depth in depths])
    if readings is None:
        return {}
    # The guess is about the typical row in the opening tree, whatever changes afterwards.
    opening, guess = readings[TablesState().depth - 1], state.guess_class
    shown = opening if guess is None else readings[state.depth - 1]
    row = reading.made_up(shown.fill, {} if guess is None else state.cells)

    ask, tree, path = reading.Questions(table), shown.tree, shown.path(table, row)
    used = sorted({ask.features[feature].column for feature in tree.feature if feature >= 0})
    context: Context = {
        "diagram": reading.tree_diagram(table, shown, () if guess is None else path),
        "summary": sentences(
            say("tree-asks", leaves=tree.n_leaves, columns=inputs.words.columns(used, 5)),
            say("tree-score", numeric=table.is_numeric, score=shown.score),
        ),
        "fields": range(len(table.columns)) if len(table.columns) <= _MOST_FIELDS else used,
        "row": row,
        "fill": shown.fill,
        "branches": tiny.by_categories(table) if tiny.is_whole(table) else None,
        "deepest": DEEPEST_READING,
    }
    if guess is None:
        return context
    answers = [
        (ask(tree.feature[node], tree.threshold[node]), shown.drawn.left[node] == following)
        for node, following in pairwise(path)
    ]
    return context | {
        "reveal": _opening(inputs, opening.typical_answer(table), guess),
        "answers": answers,
        "outcome": _outcome(inputs, tree, path[-1]),
    }


def _opening(inputs: StepInputs, said: float, guess: int) -> Reveal:
    table, words = inputs.table, inputs.words
    if not table.is_numeric:
        label = table.class_labels[int(said)]
        return Reveal(said == guess, say("opening-class", noun=words.noun, label=label))
    mean = scores.usual_answer(table)
    right = words.number(said) == words.number(mean) or (said > mean) == guess
    text = say("opening-number", noun=words.noun, said=words.amount(said), mean=words.amount(mean))
    return Reveal(right, text)


def _outcome(inputs: StepInputs, tree: Tree, leaf: int) -> Text:
    words, size = inputs.words, int(tree.weight[leaf])
    if words.numeric:
        return say("leaf-mean", mean=words.amount(tree.value[leaf, 0]), rows=words.rows(size))
    label, hits = inputs.table.class_labels[tree.majority[leaf]], int(tree.value[leaf].max())
    return say("leaf-class", label=label, agreeing=hits, rows=words.rows(size), share=hits / size)


def prune(inputs: StepInputs) -> Context:
    table, state, numeric = inputs.table, inputs.state, inputs.table.is_numeric
    by_depth = inputs.jobs.results(
        [Computation(pruning.prune, table, each, 1) for each in pruning.DEPTHS]
    )
    by_leaf = inputs.jobs.results(
        [Computation(pruning.prune, table, None, size) for size in pruning.LEAF_SIZES]
    )
    if by_depth is None or by_leaf is None:
        return {}
    by_depth = pruning.binding(by_depth)
    best, free = verdicts.best_pruned(by_depth), by_depth[-1]
    limits = chart.around([(each.training, each.validation) for each in by_depth + by_leaf])
    depths, sizes = [each.depth for each in by_depth], list(pruning.LEAF_SIZES)
    depth_sweep, depth_chart = _sweep(inputs, depths, by_depth, state.depth_stop, limits)
    leaf_sweep, leaf_chart = _sweep(inputs, sizes, by_leaf, state.leaf_stop, limits)
    context: Context = {
        "by_depth": depth_sweep,
        "profundidad": replace(depth_chart, kind="whole x"),
        "by_leaf": leaf_sweep,
        "curva": leaf_chart,
        "free": free,
    }
    if state.guess_depth is not None:
        peaks, score = [each.depth for each in best], best[0].validation
        said = sentences(
            say("best-depth", numeric=numeric, count=len(peaks), depths=peaks, score=score),
            say(
                "unlimited-scores",
                numeric=numeric,
                training=free.training,
                validation=free.validation,
            ),
        )
        context["reveal"] = Reveal(verdicts.is_best_depth(best, state.guess_depth), said)
    return context


def _sweep(
    inputs: StepInputs,
    x: list[int],
    results: list[pruning.Pruned],
    stop: int,
    limits: chart.Limits,
) -> tuple[Context, chart.Chart]:
    stop = min(stop, len(results) - 1)
    training, validation = [each.training for each in results], [r.validation for r in results]
    curves = [chart.Curve(x, training, shared("training"), palette.CLASSES[0].colour, "dashed")]
    dots, marks = [chart.markers(x, training, curves[0].colour, 5)], []
    if inputs.state.guess_depth is not None:
        curves.append(chart.Curve(x, validation, say("cross-validation")))
        dots.append(chart.markers(x, validation, size=5))
        dots.append(chart.markers(x[stop], training[stop], curves[0].colour, 11))
        dots.append(chart.markers(x[stop], validation[stop], size=11))
        marks.append(chart.upright(x[stop], limits))
    plot = chart.Chart(chart.around(x, margin=0.04), limits, curves, dots, marks)
    best = verdicts.best_pruned(results)[0]
    return {"curves": curves, "results": results, "stop": stop, "best": best}, inputs.in_units(plot)
