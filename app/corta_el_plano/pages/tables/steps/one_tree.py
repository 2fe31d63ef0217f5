"""Steps 1 to 3: one tree's questions, its reading and its limits.

A step asks for its work on arrival, so that it is done while the student makes a guess.
"""

from dataclasses import replace
from itertools import pairwise

from corta_el_plano.charts import chart
from corta_el_plano.charts.bars import Bar, ranked
from corta_el_plano.common import palette
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.pages.tables import texts
from corta_el_plano.pages.tables.model import cuts, prepare, pruning, scores, tiny, verdicts
from corta_el_plano.pages.tables.model.budget import budget
from corta_el_plano.pages.tables.model.state import DEEPEST_READING, LONGEST_PATH, TablesState
from corta_el_plano.pages.tables.steps import rows as reading
from corta_el_plano.pages.tables.steps.inputs import Context, Reveal, StepInputs
from ensembles.ties import best_scores

_PREVIEW_ROWS = 8
_MOST_DOTS = 40
_MOST_FIELDS = 12


def first_question(inputs: StepInputs) -> Context:
    table, state = inputs.table, inputs.state
    context: Context = {"preview": reading.rows(table, table.splits.train[:_PREVIEW_ROWS])}
    quick = budget(table).small
    root = inputs.jobs.result(Computation(cuts.node_cuts, table, ""), quick)
    node = inputs.jobs.result(Computation(cuts.node_cuts, table, state.path), quick)
    if state.guess_first is None or root is None:
        return context

    ask, guess = reading.Questions(table), state.guess_first
    right, said = verdicts.is_highest(root.gains, guess), texts.NO_CUT
    if best := root.best:
        question, name = ask(best.feature, best.threshold), table.columns[guess].name
        said = texts.first_question(question, best.gain, name, root.gains[guess], right)
    context["reveal"] = Reveal(right, said)
    return context | (_node(inputs, node, ask) if node else {})


def _node(inputs: StepInputs, node: cuts.NodeCuts, ask: reading.Questions) -> Context:
    table = inputs.table
    chosen = best_scores(node.gains)[0] if inputs.state.column is None else inputs.state.column
    questions = [ask(each.feature, each.threshold) if each else "" for each in node.by_column]
    bars = ranked(
        [
            Bar(column.name, node.gains[index], questions[index], index == chosen, index)
            for index, column in enumerate(table.columns)
        ]
    )
    plots = {}
    column, split = table.columns[chosen], node.by_column[chosen]
    group = prepare.groups(table)[chosen]
    candidates = sum(len(node.curves[feature].gains) for feature in group)
    categories = [
        Bar(ask(feature, 0.5), float(gain), marked=split is not None and feature == split.feature)
        for feature in group
        for gain in node.curves[feature].gains
        if column.categories
    ]
    if split and not column.categories:
        curve = node.curves[split.feature]
        x, y = curve.thresholds, curve.gains
        dots = [chart.markers(x, y, size=6)] if len(x) <= _MOST_DOTS else []
        dots.append(chart.markers(split.threshold, split.gain, palette.INK, 12))
        limits = 0, 1.1 * max(node.gains) or 0.1
        plots["curva"] = chart.Chart(
            chart.around(x, margin=0.04), limits, [chart.Curve(x, y)], dots
        )
    return {
        **plots,
        "node": node,
        "trail": [(ask(each.feature, each.threshold), answer) for each, answer in node.trail],
        "next_question": node.best and ask(node.best.feature, node.best.threshold),
        "can_descend": len(node.path) < LONGEST_PATH,
        "bars": bars,
        "ranking": texts.ranking(
            [(bar.label, bar.value) for bar in bars], len(verdicts.highest(node.gains))
        ),
        "column": column,
        "split": split,
        "has_curve": split is not None and not column.categories,
        "categories": ranked(categories),
        "remark": texts.curve(column.name, candidates, questions[chosen], node.gains[chosen]),
    }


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
    fields = range(len(table.columns)) if len(table.columns) <= _MOST_FIELDS else used
    used_names = [table.columns[index].name for index in used]
    context: Context = {
        "diagram": reading.tree_diagram(table, shown, () if guess is None else path),
        "summary": texts.tree_summary(tree.n_leaves, shown.score, used_names, inputs.measure),
        "fields": reading.fields(table, fields, row, shown.fill),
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
        "outcome": _outcome(inputs, shown, path[-1]),
    }


def _opening(inputs: StepInputs, said: float, guess: int) -> Reveal:
    table, measure = inputs.table, inputs.measure
    if not table.is_numeric:
        return Reveal(said == guess, texts.opening_row(table.classes[int(said)], table.wording))
    mean = scores.usual_answer(table)
    right = measure.number(said) == measure.number(mean) or (said > mean) == guess
    return Reveal(right, texts.opening_number(said, mean, table.wording, measure))


def _outcome(inputs: StepInputs, tree: cuts.Reading, leaf: int) -> str:
    if inputs.table.is_numeric:
        mean, size = tree.tree.value[leaf, 0], int(tree.tree.weight[leaf])
        return texts.mean_of_leaf(mean, size, inputs.table.wording, inputs.measure)
    counts = tree.tree.value[leaf].astype(int)
    label, table = int(tree.tree.majority[leaf]), inputs.table
    return texts.prediction(table.classes[label], counts[label], counts.sum(), table.wording)


def prune(inputs: StepInputs) -> Context:
    table, state, measure = inputs.table, inputs.state, inputs.measure
    by_depth = inputs.jobs.results(
        [Computation(pruning.prune, table, each, 1) for each in pruning.DEPTHS]
    )
    by_leaf = inputs.jobs.results(
        [Computation(pruning.prune, table, None, size) for size in pruning.LEAF_SIZES]
    )
    if by_depth is None or by_leaf is None:
        return {}
    by_depth = pruning.binding(by_depth)
    best = verdicts.best_pruned(by_depth)
    deep, free, leafy = best[0], by_depth[-1], verdicts.best_pruned(by_leaf)[0]
    every = [(each.training, each.validation) for each in by_depth + by_leaf]
    limits = chart.around(every)
    depths, sizes = [each.depth for each in by_depth], list(pruning.LEAF_SIZES)
    depth_sweep, depth_chart = _sweep(inputs, depths, by_depth, state.depth_stop, limits)
    leaf_sweep, leaf_chart = _sweep(inputs, sizes, by_leaf, state.leaf_stop, limits)
    leaf_setting = texts.leaf_setting(leafy.leaf_size, table.wording)
    context: Context = {
        "by_depth": depth_sweep,
        "profundidad": replace(depth_chart, kind="whole x"),
        "by_leaf": leaf_sweep,
        "curva": leaf_chart,
        "depth_remark": texts.pruning(
            texts.depth_setting(deep.depth),
            deep.validation,
            free.validation,
            deep.beats(free),
            measure,
        ),
        "leaf_remark": texts.pruning(
            leaf_setting, leafy.validation, free.validation, leafy.beats(free), measure
        ),
    }
    if state.guess_depth is not None:
        peaks = [each.depth for each in best]
        said = texts.best_depth(peaks, deep.validation, free.training, free.validation, measure)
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
    curves = [chart.Curve(x, training, texts.TRAINING, palette.CLASSES[0].colour, "dashed")]
    dots, marks = [chart.markers(x, training, curves[0].colour, 5)], []
    if inputs.state.guess_depth is not None:
        curves.append(chart.Curve(x, validation, texts.VALIDATION))
        dots.append(chart.markers(x, validation, size=5))
        dots.append(chart.markers(x[stop], training[stop], curves[0].colour, 11))
        dots.append(chart.markers(x[stop], validation[stop], size=11))
        marks.append(chart.upright(x[stop], limits))
    plot = chart.Chart(chart.around(x, margin=0.04), limits, curves, dots, marks)
    return {"curves": curves, "results": results, "stop": stop}, inputs.in_units(plot)
