"""The program behind each step of «Tablas», and behind its bench."""

import numpy as np

from corta_el_plano.code import parts
from corta_el_plano.code.inside import Topic
from corta_el_plano.code.parts import LABELS, PENDING, REMARKS, Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import comment, f_string, field, printed, remark, string
from corta_el_plano.language import Catalog
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables import program_parts as own
from corta_el_plano.pages.tables.bench import model as benches
from corta_el_plano.pages.tables.bench import view as bench_view
from corta_el_plano.pages.tables.hand import exports
from corta_el_plano.pages.tables.hand.view import HandView
from corta_el_plano.pages.tables.model import (
    importance,
    models,
    prepare,
    pruning,
    recipes,
    voting,
)
from corta_el_plano.pages.tables.model.budget import SHUFFLES
from corta_el_plano.pages.tables.model.recipes import Recipe
from corta_el_plano.pages.tables.model.scores import EVEN
from corta_el_plano.pages.tables.model.state import BENCH, TablesState
from corta_el_plano.pages.tables.program_parts import assembled
from corta_el_plano.pages.tables.steps.inputs import StepInputs
from corta_el_plano.pages.tables.steps.rows import made_up

say = Catalog(__name__)

_READY = "P = prepare(X, X)"
_FIT = f"{_READY}\nmodel.fit(P, y)"


def program(inputs: StepInputs) -> Program | None:
    state = inputs.state
    if state.step == BENCH:
        return _bench(inputs)
    voters = {"five": _five_trees, "roots": _roots, "draw": _draws}[state.part]
    return (_by_hand, _reading, _pruned, voters, _by_trees, _chosen, _explained)[state.step - 1](
        inputs
    )


def _training() -> str:
    return f"{_FIT}\n{printed(LABELS['training'], 'model.score(P, y)')}"


def _validated() -> str:
    return printed(LABELS["validation"], "validate(model)")


def _topic(recipe: Recipe) -> Topic:
    return "tree" if recipe.model == "tree" else "boosting" if recipe.is_boosting else "bagging"


def _once(guess: int | None, *then: Part) -> list[Part]:
    """The page hides its results until the student has guessed, and so does the program."""
    return [PENDING] if guess is None else list(then)


def _by_hand(inputs: StepInputs) -> Program:
    return exports.program(HandView(inputs.table, inputs.state.hand))


def _reading(inputs: StepInputs) -> Program:
    table, state = inputs.table, inputs.state
    depth = TablesState().depth if state.guess_class is None else state.depth
    text = parts.as_text(names="names", classes=not table.is_numeric)
    tree = own.model(table, Recipe("tree", depth))
    return assembled(table, [tree], [_training(), text], "tree", names=own.feature_names(table))


def _pruned(inputs: StepInputs) -> Program | None:
    table, state = inputs.table, inputs.state
    tried = inputs.jobs.results(
        [Computation(pruning.prune, table, each, 1) for each in pruning.DEPTHS]
    )
    if tried is None:
        return None
    depth = pruning.binding(tried)[: state.depth_stop + 1][-1].max_depth
    leaf = pruning.LEAF_SIZES[: state.leaf_stop + 1][-1]
    trees = [
        own.model(table, Recipe("tree", depth or 0), "by_depth"),
        own.model(table, Recipe("tree", leaf=leaf), "by_leaf"),
    ]
    both = f"for model in by_depth, by_leaf:\n{_training()}\n{_validated()}"
    then = [own.validation(table), *_once(state.guess_depth, both.replace("\n", "\n    "))]
    return assembled(table, trees, then, "tree", fold=own.fold_numbers(table, table.splits.folds))


def _five_trees(inputs: StepInputs) -> Program | None:
    table = inputs.table
    if not len(table.splits.test):
        return None
    inner, held_out = table.splits.inner
    words = say("code-five-trees")
    alone = f"""{comment(words["about"])}
P = prepare(X, X[inside])
votes = []
for rows in samples:
    model.fit(P[rows], y[rows])
    votes.append(model.predict(P[left_out]))
    {printed(words["alone"], "score(y[left_out], votes[-1])")}"""
    together = """[
    np.bincount(of_one_row).argmax()
    for of_one_row in np.transpose(votes)
]"""
    if table.is_numeric:
        together = "np.mean(votes, axis=0)"
    vote = f"together = {together}\n{printed(words['together'], 'score(y[left_out], together)')}"
    then = [own.score(table), alone, *_once(inputs.state.guess_dispute, vote)]
    rows = {"samples": inner[table.splits.bootstraps], "inside": inner, "left_out": held_out}
    return assembled(table, [own.model(table, Recipe("tree"))], then, "bagging", **rows)


def _roots(inputs: StepInputs) -> Program:
    table = inputs.table
    trees, drawn = voting.trees_compared(table), recipes.usual_draw(table)
    stumps = [
        own.model(table, Recipe("bagging", 1, trees=trees), "bagging"),
        own.model(table, Recipe("forest", 1, trees=trees, drawn=drawn), "forest"),
    ]
    called = say("code-models")
    roots = f"""for model in bagging, forest:
    print({string(called["bagging"])} if model is bagging else {string(called["forest"])})
    trees = model.fit(P, y).estimators_
    roots = [a.tree_.feature[0] for a in trees]
    for name, group in zip(columns, groups):
        if count := np.isin(roots, group).sum():
            print({f_string(say("code-roots", column=field("name")))}, count)"""
    then = _once(inputs.state.guess_roots, f"{_READY}\n{own.groups(table)}", roots)
    return assembled(table, stumps, then, "bagging")


def _draws(inputs: StepInputs) -> Program | None:
    table, state = inputs.table, inputs.state
    if not len(table.splits.test):
        return None
    recipe = Recipe("forest", trees=voting.trees_a_seed(table), drawn=recipes.usual_draw(table))
    forest = own.model(table, recipe, **({} if table.is_numeric else {"voting": state.voting}))
    words = say("code-draws")
    seeds = f"""def with_many_seeds(model):
    scores = []
    for seed in range({len(voting.SEEDS)}):
        model.set_params(random_state=seed)
        scores.append(validate(model))
    {printed(words["worst"], "min(scores)")}
    {printed(words["mean"], "np.mean(scores)")}
    {printed(words["best"], "max(scores)")}

print({string(words["by-cut"])})
with_many_seeds(model)"""
    once_a_tree = f"""print({string(words["by-tree"])})
model.set_params(feature_draw="tree")
with_many_seeds(model)"""
    by_tree = Either(once_a_tree, words["sklearn"])
    then = [own.validation(table), *_once(state.guess_draw, seeds, by_tree)]
    folds = own.fold_numbers(table, table.splits.folds)
    return assembled(table, [forest], then, "bagging", fold=folds)


def _by_trees(inputs: StepInputs) -> Program | None:
    table, state = inputs.table, inputs.state
    if not len(table.splits.test) or own.lacks_a_class(table, table.splits.shuffled_folds):
        return None
    trees = models.tree_counts(table)[: state.trees_stop + 1][-1]
    folds = table.splits.shuffled_folds
    forest = Recipe("forest", trees=trees, drawn=recipes.usual_draw(table))
    boosting = Recipe("boosting", models.BOOSTING_DEPTH, trees=trees, rate=models.CURVE_RATE)
    called = say("code-models")
    compared = f"""seed = {state.seed}
scores = {{{string(called["forest"])}: [], {string(called["boosting"])}: []}}
for k in range({len(folds)}):
    {remark(REMARKS["fold"])}
    left_out = fold == k
    P = prepare(X, X[~left_out])
    forest.set_params(random_state={len(folds)} * seed + k)
    for name, model in zip(scores, (forest, boosting)):
        model.fit(P[~left_out], y[~left_out])
        score = model.score(P[left_out], y[left_out])
        scores[name].append(score)
for name in scores:
    print(f"{field("name")}:", np.mean(scores[name]))"""
    both = [own.model(table, forest, "forest"), own.model(table, boosting, "boosting")]
    then = _once(state.guess_decline, compared)
    return assembled(table, both, then, "boosting", fold=own.fold_numbers(table, folds))


def _chosen(inputs: StepInputs) -> Program:
    table, state = inputs.table, inputs.state
    recipe = models.candidates(table)[state.model or "tree"]
    known = state.guess_gap is not None or not len(table.splits.test)
    tested = state.tested_threshold if state.tested else None
    return _judged(table, recipe, state.threshold if state.model else EVEN, known, tested)


def _bench(inputs: StepInputs) -> Program | None:
    table, bench = inputs.table, inputs.state.bench
    if bench.part == "compare":
        return _judged(table, benches.affordable(table, bench.draft), EVEN)
    trial = bench_view.view(inputs, None)["trial"]
    if not isinstance(trial, benches.Trial):
        return None
    recipe = benches.affordable(table, trial.recipe)
    if bench.part == "examine":
        tested = bench.threshold if bench.has_seen(trial) else None
        return _judged(table, recipe, bench.threshold, tested=tested)
    typical = prepare.typical(table, table.splits.train)
    typed = made_up(typical, inputs.state.cells)
    row = np.where(np.isnan(typed), typical, typed)[recipes.kept_columns(table, recipe)]
    table = recipes.narrowed(table, recipe)
    then = [own.prediction(table, row, bench.threshold)]
    return assembled(table, [own.model(table, recipe)], then, _topic(recipe))


def _judged(
    table: Table, recipe: Recipe, threshold: int, known: bool = True, tested: int | None = None
) -> Program:
    """`tested` is the threshold with which the test was opened, if it was."""
    table = recipes.narrowed(table, recipe)
    then: list[Part] = [own.validation(table, threshold), _validated() if known else PENDING]
    if known and tested is not None and len(table.splits.test):
        then.append(f"""model.fit(prepare(X, X), y)
P = prepare(X_test, X)
{own.answers(table, tested)}
{printed(LABELS["test"], "score(y_test, predicted)")}""")
    folds = own.fold_numbers(table, table.splits.folds)
    return assembled(table, [own.model(table, recipe)], then, _topic(recipe), fold=folds)


def _explained(inputs: StepInputs) -> Program:
    table, state = inputs.table, inputs.state
    forest = own.model(table, models.candidates(table)["forest"])
    has_test = bool(len(table.splits.test))
    if has_test and state.guess_noise is not None and state.noise:
        table = importance.with_noise(table)
    words = say("code-importances", column=field("name"))
    shares = f"""shares = model.feature_importances_
for name, group in zip(columns, groups):
    print({f_string(words["gain"])}, shares[group].sum())"""
    then: list[Part] = [f"{_FIT}\n{own.groups(table)}", shares]
    if has_test:
        call = f"""drops = permutation_importance(
    model, prepare(X_test, X), y_test,
    n_repeats={SHUFFLES}, random_state=0,"""
        ours = f"""{call} groups=groups,
).importances_mean
for name, drop in zip(columns, drops):
    print({f_string(words["shuffled"])}, drop)"""
        theirs = f"""{call}
).importances_mean
{comment(words["sklearn"])}
for name, group in zip(columns, groups):
    print({f_string(words["shuffled"])}, drops[group].sum())"""
        then = _once(state.guess_column, *then, Either(ours, theirs))
    return assembled(table, [forest], then, "bagging")
