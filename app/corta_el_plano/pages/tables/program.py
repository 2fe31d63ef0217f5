"""The program behind each step of «Tablas», and behind its bench."""

import numpy as np

from corta_el_plano.code import parts
from corta_el_plano.code.inside import Topic
from corta_el_plano.code.parts import PENDING, Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables import program_parts as own
from corta_el_plano.pages.tables import texts
from corta_el_plano.pages.tables.bench import model as benches
from corta_el_plano.pages.tables.bench import view as bench_view
from corta_el_plano.pages.tables.model import (
    cuts,
    importance,
    models,
    prepare,
    pruning,
    recipes,
    voting,
)
from corta_el_plano.pages.tables.model.budget import SHUFFLES, budget
from corta_el_plano.pages.tables.model.recipes import Recipe
from corta_el_plano.pages.tables.model.scores import EVEN
from corta_el_plano.pages.tables.model.state import BENCH, TablesState
from corta_el_plano.pages.tables.program_parts import assembled
from corta_el_plano.pages.tables.steps.inputs import StepInputs
from corta_el_plano.pages.tables.steps.rows import made_up

_READY = "P = preparar(X, X)"
_FIT = f"{_READY}\nmodelo.fit(P, y)"
_TRAINING = f'{_FIT}\nprint("Entrenamiento:", modelo.score(P, y))'


def program(inputs: StepInputs) -> Program | None:
    state = inputs.state
    if state.step == BENCH:
        return _bench(inputs)
    voters = {"five": _five_trees, "roots": _roots, "draw": _draws}[state.part]
    return (_gains, _reading, _pruned, voters, _by_trees, _chosen, _explained)[state.step - 1](
        inputs
    )


def _topic(recipe: Recipe) -> Topic:
    return "tree" if recipe.model == "tree" else "boosting" if recipe.is_boosting else "bagging"


def _once(guess: int | None, *then: Part) -> list[Part]:
    """The page hides its results until the student has guessed, and so does the program."""
    return [PENDING] if guess is None else list(then)


def _gains(inputs: StepInputs) -> Program | None:
    table, state = inputs.table, inputs.state
    node = inputs.jobs.result(Computation(cuts.node_cuts, table, state.path), budget(table).small)
    if node is None:
        return None
    rows = [_READY]
    for split, answer in node.trail:
        is_left = answer != cuts.asks_for_one(table, prepare.features(table)[split.feature])
        threshold = cuts.ruler(table, split.feature).plain(split.threshold)
        rows.append(f"filas = P[:, {split.feature}] {'<=' if is_left else '>'} {threshold!r}")
        rows.append("P, y = P[filas], y[filas]  # baja un nivel")
    gain = "1 - queda / antes" if table.is_numeric else "antes - queda"
    search = f"""# El mejor corte con cada columna, ella sola.
for nombre, grupo in zip(columnas, grupos):
    arbol = modelo.fit(P[:, grupo], y).tree_
    if arbol.node_count > 1:  # ha podido cortar
        antes, *lados = arbol.impurity
        pesos = arbol.n_node_samples[1:]
        queda = np.average(lados, weights=pesos)
        print(f"Gana {{nombre}}:", {gain})"""
    then = _once(state.guess_first, "\n".join(rows), own.groups(table), search)
    return assembled(table, [own.model(table, Recipe("tree", 1))], then, "gain")


def _reading(inputs: StepInputs) -> Program:
    table, state = inputs.table, inputs.state
    depth = TablesState().depth if state.guess_class is None else state.depth
    text = parts.as_text(names="nombres", classes=not table.is_numeric)
    tree = own.model(table, Recipe("tree", depth))
    return assembled(table, [tree], [_TRAINING, text], "tree", nombres=own.feature_names(table))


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
        own.model(table, Recipe("tree", depth or 0), "por_profundidad"),
        own.model(table, Recipe("tree", leaf=leaf), "por_hoja"),
    ]
    both = f"""for modelo in por_profundidad, por_hoja:
{_TRAINING}
print("Validación:", validar(modelo))"""
    then = [own.validation(table), *_once(state.guess_depth, both.replace("\n", "\n    "))]
    return assembled(
        table, trees, then, "tree", pliegue=own.fold_numbers(table, table.splits.folds)
    )


def _five_trees(inputs: StepInputs) -> Program | None:
    table = inputs.table
    if not len(table.splits.test):
        return None
    inner, held_out = table.splits.inner
    alone = """# Un árbol por muestra. Los examinan las
# filas de «fuera», que ninguno ha visto.
P = preparar(X, X[dentro])
votos = []
for filas in muestras:
    modelo.fit(P[filas], y[filas])
    votos.append(modelo.predict(P[fuera]))
    print("Solo:", nota(y[fuera], votos[-1]))"""
    together = """[
    np.bincount(de_una_fila).argmax()
    for de_una_fila in np.transpose(votos)
]"""
    if table.is_numeric:
        together = "np.mean(votos, axis=0)"
    vote = f'juntos = {together}\nprint("Juntos:", nota(y[fuera], juntos))'
    then = [own.score(table), alone, *_once(inputs.state.guess_dispute, vote)]
    rows = {"muestras": inner[table.splits.bootstraps], "dentro": inner, "fuera": held_out}
    return assembled(table, [own.model(table, Recipe("tree"))], then, "bagging", **rows)


def _roots(inputs: StepInputs) -> Program:
    table = inputs.table
    trees, drawn = voting.trees_compared(table), recipes.usual_draw(table)
    stumps = [
        own.model(table, Recipe("bagging", 1, trees=trees), "bagging"),
        own.model(table, Recipe("forest", 1, trees=trees, drawn=drawn), "bosque"),
    ]
    roots = """for modelo in bagging, bosque:
    print("Bagging" if modelo is bagging else "Bosque")
    arboles = modelo.fit(P, y).estimators_
    raices = [a.tree_.feature[0] for a in arboles]
    for nombre, grupo in zip(columnas, grupos):
        if veces := np.isin(raices, grupo).sum():
            print(f"Empiezan por {nombre}:", veces)"""
    then = _once(inputs.state.guess_roots, f"{_READY}\n{own.groups(table)}", roots)
    return assembled(table, stumps, then, "bagging")


def _draws(inputs: StepInputs) -> Program | None:
    table, state = inputs.table, inputs.state
    if not len(table.splits.test):
        return None
    recipe = Recipe("forest", trees=voting.trees_a_seed(table), drawn=recipes.usual_draw(table))
    forest = own.model(table, recipe, **({} if table.is_numeric else {"voting": state.voting}))
    seeds = f"""def con_varias_semillas(modelo):
    notas = []
    for semilla in range({len(voting.SEEDS)}):
        modelo.set_params(random_state=semilla)
        notas.append(validar(modelo))
    print("La peor:", min(notas))
    print("La media:", np.mean(notas))
    print("La mejor:", max(notas))

print("Sorteo en cada corte")
con_varias_semillas(modelo)"""
    by_tree = Either(
        'print("Sorteo una vez por árbol")\nmodelo.set_params(feature_draw="tree")\n'
        "con_varias_semillas(modelo)",
        parts.comment("El bosque de scikit-learn sortea las columnas siempre en cada corte."),
    )
    then = [own.validation(table), *_once(state.guess_draw, seeds, by_tree)]
    folds = own.fold_numbers(table, table.splits.folds)
    return assembled(table, [forest], then, "bagging", pliegue=folds)


def _by_trees(inputs: StepInputs) -> Program | None:
    table, state = inputs.table, inputs.state
    if not len(table.splits.test) or own.lacks_a_class(table, table.splits.shuffled_folds):
        return None
    trees = models.tree_counts(table)[: state.trees_stop + 1][-1]
    folds = table.splits.shuffled_folds
    forest = Recipe("forest", trees=trees, drawn=recipes.usual_draw(table))
    boosting = Recipe("boosting", models.BOOSTING_DEPTH, trees=trees, rate=models.CURVE_RATE)
    compared = f"""semilla = {state.seed}
notas = {{"Bosque": [], "Boosting": []}}
for k in range({len(folds)}):
    # El pliegue k examina; el resto entrena.
    fuera = pliegue == k
    P = preparar(X, X[~fuera])
    bosque.set_params(random_state={len(folds)} * semilla + k)
    for nombre, modelo in zip(notas, (bosque, boosting)):
        modelo.fit(P[~fuera], y[~fuera])
        nota = modelo.score(P[fuera], y[fuera])
        notas[nombre].append(nota)
for nombre in notas:
    print(f"{{nombre}}:", np.mean(notas[nombre]))"""
    both = [own.model(table, forest, "bosque"), own.model(table, boosting, "boosting")]
    then = _once(state.guess_decline, compared)
    return assembled(table, both, then, "boosting", pliegue=own.fold_numbers(table, folds))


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
    then = [own.validation(table, threshold)]
    then.append('print("Validación:", validar(modelo))' if known else PENDING)
    if known and tested is not None and len(table.splits.test):
        then.append(
            "modelo.fit(preparar(X, X), y)\nP = preparar(X_prueba, X)\n"
            f'{own.answers(table, tested)}\nprint("Prueba:", nota(y_prueba, dice))'
        )
    folds, topic = (
        own.fold_numbers(table, table.splits.folds),
        _topic(recipe),
    )
    return assembled(table, [own.model(table, recipe)], then, topic, pliegue=folds)


def _explained(inputs: StepInputs) -> Program:
    table, state = inputs.table, inputs.state
    forest = own.model(table, models.candidates(table)["forest"])
    has_test = bool(len(table.splits.test))
    if has_test and state.guess_noise is not None and state.noise:
        table = importance.with_noise(table, texts.NOISE)
    shares = """partes = modelo.feature_importances_
for nombre, grupo in zip(columnas, grupos):
    print(f"Ganancia de {nombre}:", partes[grupo].sum())"""
    then: list[Part] = [f"{_FIT}\n{own.groups(table)}", shares]
    if has_test:
        call = f"""caidas = permutation_importance(
    modelo, preparar(X_prueba, X), y_prueba,
    n_repeats={SHUFFLES}, random_state=0,"""
        ours = f"""{call} groups=grupos,
).importances_mean
for nombre, caida in zip(columnas, caidas):
    print(f"Al barajar {{nombre}}:", caida)"""
        theirs = f"""{call}
).importances_mean
{parts.comment("scikit-learn baraja cada categoría por separado: aquí se suman sus caídas.")}
for nombre, grupo in zip(columnas, grupos):
    print(f"Al barajar {{nombre}}:", caidas[grupo].sum())"""
        then = _once(state.guess_column, *then, Either(ours, theirs))
    return assembled(table, [forest], then, "bagging")
