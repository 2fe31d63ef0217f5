"""The program behind each step of «Tablas», and behind its bench."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from app.code import parts
from app.code.data import Data
from app.code.inside import Topic
from app.code.parts import Either, Part
from app.code.program import Program
from app.live.jobs import Task
from app.own_data.table import Table
from app.pages.tables.bench import model as benches
from app.pages.tables.bench import view as bench_view
from app.pages.tables.model import models, prepare, pruning, recipes, scores, voting
from app.pages.tables.model.budget import SHUFFLES
from app.pages.tables.model.recipes import Recipe
from app.pages.tables.model.state import BENCH
from app.pages.tables.steps.inputs import StepInputs
from ensembles.arrays import Ints
from ensembles.evaluation.partitions import Fold

_PREPARE = '''def preparar(X, base):
    """Rellena los huecos con lo típico de base."""
    partes = []
    for x, b, tipos in zip(X.T, base.T, categorias):
        b = b[~np.isnan(b)]
        b, k = b if len(b) else np.zeros(1), len(tipos)
        if k:  # una columna de 0 y 1 por categoría
            moda = np.bincount(b.astype(int)).argmax()
            x = np.where(np.isnan(x), moda, x)
            partes += [x == c for c in range(k == 2, k)]
        else:
            partes += [np.where(np.isnan(x), np.median(b), x)]
    return np.column_stack(partes).astype(float)'''
_FIT = "modelo.fit(preparar(X, X), y)"
_TRAINING = f'{_FIT}\nprint("Entrenamiento:",\n      modelo.score(preparar(X, X), y))'
_TOPICS: dict[str, Topic] = {"tree": "tree", "bagging": "bagging", "forest": "bagging"}


def program(inputs: StepInputs) -> Program | None:
    table, state = inputs.table, inputs.state
    match state.step:
        case 1 | 2:
            tree = Recipe("tree", 1 if state.step == 1 else state.depth)
            return _program(table, tree, [_TRAINING, "print(export_text(modelo))"])
        case 3:
            return _pruned(inputs)
        case 4 if state.part == "five":
            return _five_trees(table)
        case 4:
            return _drawing_columns(inputs)
        case 5:
            return _by_trees(inputs)
        case 6:
            recipe = models.candidates(table)[state.model or "tree"]
            return _judged(table, recipe, state.threshold, bool(state.tested))
        case 7:
            return _explained(table)
    assert state.step == BENCH
    bench = state.bench
    if bench.part == "compare":
        return _judged(table, benches.affordable(table, bench.draft), scores.EVEN, tested=False)
    trial = bench_view.view(inputs, None)["trial"]
    if isinstance(trial, benches.Trial):
        recipe = benches.affordable(table, trial.recipe)
        return _judged(table, recipe, bench.threshold, bench.has_seen(trial))
    return None


def _program(table: Table, recipe: Recipe, then: list[Part], **more: Any) -> Program:
    body: list[Part] = [_model(table, recipe), _PREPARE, *then]
    return Program(_data(table, **more), body, _TOPICS.get(recipe.model, "boosting"))


def _data(table: Table, **more: Any) -> Data:
    """Numbers first, as `prepare.features` orders them."""
    order = sorted(range(len(table.columns)), key=lambda at: bool(table.columns[at].categories))
    values: dict[str, Any] = {
        "columnas": [str(table.columns[at].name) for at in order],
        "categorias": [list(map(str, table.columns[at].categories)) for at in order],
    }
    if not table.is_numeric:
        values["clases"] = list(map(str, table.classes))
    for suffix, rows in (("", table.splits.train), ("_prueba", table.splits.test)):
        if len(rows):
            values[f"X{suffix}"] = prepare.cells(table, rows)[:, order]
            values[f"y{suffix}"] = table.y[rows]
    return Data("Las categorías van numeradas desde 0, y np.nan es un hueco.", values | more)


def _model(table: Table, recipe: Recipe, variable: str = "modelo", **more: object) -> Either:
    """Written from the very estimator that the page fits."""
    settings = recipes.limits(recipe)
    if recipe.model == "tree":
        return parts.model(type(recipes.tree(table)).__name__, variable, **settings)
    if recipe.is_boosting:
        name = type(recipes.boosting(table, recipe)).__name__
        rounds = {"max_iter" if name.startswith("Hist") else "n_estimators": recipe.trees}
        return parts.model(name, variable, **rounds, learning_rate=recipe.rate, **settings)
    forest = recipes.forest(table, recipe)
    settings |= {"max_features": forest.max_features, "random_state": forest.random_state, **more}
    return parts.model(type(forest).__name__, variable, n_estimators=recipe.trees, **settings)


def _fold_numbers(table: Table, folds: Sequence[Fold]) -> Ints:
    numbers = np.zeros(len(table.splits.train), int)
    for number, (_, held_out) in enumerate(folds):
        numbers[held_out] = number
    return numbers


def _validation(table: Table, threshold: int = scores.EVEN) -> str:
    """Defines `nota` and `validar`. Rows held out one by one are scored all together."""
    says = "modelo.predict(X)"
    if threshold != scores.EVEN and len(table.classes) == 2:
        rare = scores.rare_class(table)
        sign = ">" if rare else ">="  # a tie goes to the first class
        says = f"(\n        modelo.predict_proba(X)[:, {rare}] {sign} {threshold / 100}\n    )"
        says += f" == {bool(rare)}"
    score = "np.mean(dice == y)"
    if table.is_numeric:
        score = "1 - np.mean((y - dice)**2) / y.var()  # R²"
    mean = "np.mean([\n        nota(y[pliegue == k], dice[pliegue == k])\n"
    mean += "        for k in np.unique(pliegue)\n    ])"
    return f"""def decir(modelo, X):
    return {says}

def nota(y, dice):
    return {score}

def validar(modelo):
    dice = np.zeros(len(y))
    for k in np.unique(pliegue):
        dentro, fuera = pliegue != k, pliegue == k
        base = X[dentro]
        modelo.fit(preparar(X[dentro], base), y[dentro])
        dice[fuera] = decir(modelo, preparar(X[fuera], base))
    return {mean if len(table.splits.test) else "nota(y, dice)"}"""


def _judged(table: Table, recipe: Recipe, threshold: int, tested: bool) -> Program:
    table = recipes.narrowed(table, recipe)
    then: list[Part] = [_validation(table, threshold), 'print("Validación:", validar(modelo))']
    if tested and len(table.splits.test):
        then.append(
            f"{_FIT}\ndice = decir(modelo, preparar(X_prueba, X))\n"
            'print("Prueba:", nota(y_prueba, dice))'
        )
    return _program(table, recipe, then, pliegue=_fold_numbers(table, table.splits.folds))


def _pruned(inputs: StepInputs) -> Program | None:
    table, state = inputs.table, inputs.state
    tried = inputs.jobs.results([Task(pruning.prune, table, each, 1) for each in pruning.DEPTHS])
    if tried is None:
        return None
    depth = pruning.binding(tried)[: state.depth_stop + 1][-1].max_depth
    leaf = pruning.LEAF_SIZES[: state.leaf_stop + 1][-1]
    body: list[Part] = [
        _model(table, Recipe("tree", depth or 0), "por_profundidad"),
        _model(table, Recipe("tree", leaf=leaf), "por_hoja"),
        _PREPARE,
        _validation(table),
        "for modelo in por_profundidad, por_hoja:\n"
        '    print("Validación:", validar(modelo))\n    ' + _TRAINING.replace("\n", "\n    "),
    ]
    return Program(_data(table, pliegue=_fold_numbers(table, table.splits.folds)), body)


def _five_trees(table: Table) -> Program | None:
    if not len(table.splits.test):
        return None
    inner, held_out = table.splits.inner
    together = "[np.bincount(v).argmax() for v in np.transpose(votos)]"
    score = "np.mean(juntos == y[fuera])"
    if table.is_numeric:
        together = "np.mean(votos, axis=0)"
        score = "1 - np.mean((y[fuera] - juntos)**2) / y[fuera].var()"
    vote = f"""# Un árbol por muestra, y luego todos juntos.
P, votos = preparar(X, X), []
for filas in muestras:
    modelo.fit(P[filas], y[filas])
    votos.append(modelo.predict(P[fuera]))
    print("Solo:", modelo.score(P[fuera], y[fuera]))
juntos = {together}
print("Juntos:", {score})"""
    data = _data(table, muestras=inner[table.splits.bootstraps], fuera=held_out)
    return Program(data, [_model(table, Recipe("tree")), _PREPARE, vote], "bagging")


def _drawing_columns(inputs: StepInputs) -> Program | None:
    table, drawn = inputs.table, recipes.usual_draw(inputs.table)
    if inputs.state.part == "roots":
        trees = voting.trees_compared(table)
        body: list[Part] = [
            _model(table, Recipe("bagging", 1, trees=trees), "bagging"),
            _model(table, Recipe("forest", 1, trees=trees, drawn=drawn), "bosque"),
            _PREPARE,
            """# Cuántos árboles empiezan por cada columna
# de las que da preparar.
for modelo in bagging, bosque:
    modelo.fit(preparar(X, X), y)
    raices = [a.tree_.feature[0] for a in modelo.estimators_]
    print(np.unique(raices, return_counts=True))""",
        ]
        return Program(_data(table), body, "bagging")
    if not len(table.splits.test):
        return None
    recipe = Recipe("forest", trees=voting.trees_a_seed(table), drawn=drawn)
    rule = {} if table.is_numeric else {"voting": inputs.state.voting}
    seeds = f"""for semilla in range({len(voting.SEEDS)}):
    modelo.set_params(random_state=semilla)
    print("Sorteo en cada corte:", validar(modelo))"""
    by_tree = 'modelo.set_params(feature_draw="tree")\n' + seeds.replace("corte", "árbol")
    body = [
        _model(table, recipe, "modelo", **rule),
        _PREPARE,
        _validation(table),
        seeds,
        Either(
            by_tree, "# El bosque de scikit-learn sortea las\n# columnas siempre en cada corte."
        ),
    ]
    return Program(_data(table, pliegue=_fold_numbers(table, table.splits.folds)), body, "bagging")


def _by_trees(inputs: StepInputs) -> Program | None:
    table, state = inputs.table, inputs.state
    if not len(table.splits.test):
        return None
    trees, folds = (
        models.tree_counts(table)[: state.trees_stop + 1][-1],
        table.splits.shuffled_folds,
    )
    forest = Recipe("forest", trees=trees, drawn=recipes.usual_draw(table))
    boosting = Recipe("boosting", models.BOOSTING_DEPTH, trees=trees, rate=models.CURVE_RATE)
    body: list[Part] = [
        _model(table, forest, "bosque"),
        _model(table, boosting, "boosting"),
        _PREPARE,
        f"""P, notas = preparar(X, X), []
for k in range({len(folds)}):
    dentro, fuera = pliegue != k, pliegue == k
    bosque.set_params(random_state={state.seed * len(folds)} + k)
    notas.append([
        m.fit(P[dentro], y[dentro]).score(P[fuera], y[fuera])
        for m in (bosque, boosting)
    ])
print("Bosque:", np.mean(notas, axis=0)[0])
print("Boosting:", np.mean(notas, axis=0)[1])""",
    ]
    return Program(_data(table, pliegue=_fold_numbers(table, folds)), body, "boosting")


def _explained(table: Table) -> Program:
    then: list[Part] = [
        f"""{_FIT}
# Qué columnas de preparar salen de cada una.
anchos = [len(t) if len(t) > 2 else 1 for t in categorias]
grupos = np.split(np.arange(sum(anchos)), np.cumsum(anchos)[:-1])
for nombre, grupo in zip(columnas, grupos):
    print(nombre, modelo.feature_importances_[grupo].sum())"""
    ]
    if len(table.splits.test):
        call = f"""caidas = permutation_importance(
    modelo, preparar(X_prueba, X), y_prueba,
    n_repeats={SHUFFLES}, random_state=0,{{}}
).importances_mean
print("Al barajar:", caidas)"""
        apart = parts.comment("scikit-learn baraja cada categoría por separado, y con otro sorteo.")
        then.append(Either(call.format(" groups=grupos,"), f"{apart}\n{call.format('')}"))
    return _program(table, models.candidates(table)["forest"], then)
