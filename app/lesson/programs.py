"""The scenes' programs, for «Ver el código». A scene chooses one, and gives it its settings."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from app.code import data, parts
from app.code.data import Data
from app.code.parts import Part
from app.code.program import Program
from app.lesson import column_draws, contest, juries, passenger, samples, shuffling, variants
from app.lesson.pictures.cuts import POINTS
from app.lesson.pictures.one_cut import OneCut
from app.lesson.tables import FOLDS, RealTable, titanic
from app.pages.boosting.model import LESSON_DEPTH, LESSON_RATE
from app.pages.boosting.program import on_wave, wave_data
from app.pages.boosting.wave import wave
from app.plane import exports
from app.plane.datasets import shipped_points
from app.plane.moves import build
from app.plane.partition import Partition
from app.plane.points import PointSet
from ensembles.boosting.bins import bin_edges


def _without_new(points: PointSet) -> PointSet:
    return replace(points, X_new=points.X_new[:0], y_new=points.y_new[:0])


def of_tree(partition: Partition, new: bool = False) -> Program:
    """The new points stay out of it until the lesson brings them in."""
    points = partition.points if new else _without_new(partition.points)
    return Program(data.of_points(points), parts.by_hand(partition, new), "tree", POINTS)


def of_cut(cut: OneCut) -> Program:
    trial = parts.trial_cut(build(POINTS, ()), 0, cut.axis, cut.cut.threshold, "gini")
    return Program(data.of_points(_without_new(POINTS)), [trial], "tree", POINTS)


def of_search() -> Program:
    body: list[Part] = [
        parts.model("DecisionTreeClassifier", max_depth=1),
        "# fit prueba todos los cortes.\nmodelo.fit(X, y)\n"
        "print(export_text(modelo, feature_names=columnas))",
    ]
    return Program(data.of_points(_without_new(POINTS)), body, "tree", POINTS)


def of_limits(points: PointSet, limits: Sequence[tuple[int | None, int]]) -> Program:
    body: list[Part] = []
    for depth, leaf in limits:
        tree = parts.model("DecisionTreeClassifier", max_depth=depth, min_samples_leaf=leaf)
        body += [tree, parts.scored(points)]
    return Program(data.of_points(points), body, "tree", points)


def of_samples() -> Program:
    code = f"""# Cada biblioteca sortea a su manera.
for profundidad in 1, None:
    arboles = BaggingClassifier(
        DecisionTreeClassifier(max_depth=profundidad),
        {samples.TREES}, random_state=0,
    ).fit(X, y).estimators_
    dicen = np.array([a.predict(X_nuevos) for a in arboles])
    voto = dicen.mean(axis=0) > 0.5
    print("Un árbol:", np.mean(dicen == y_nuevos))
    print("El voto:", np.mean(voto == y_nuevos))"""
    return Program(data.of_points(shipped_points("lunas")), [code], "bagging")


def of_jury(own: Partition, size: int) -> Program:
    vote = f"""# Cada biblioteca sortea a su manera.
otros = BaggingClassifier(
    n_estimators={samples.TREES}, random_state=0
).fit(X, y).estimators_
n_arboles = {size}  # el tuyo, y los demás
votos = [[clases.index(predecir(*p)) for p in X_nuevos]]
votos += [a.predict(X_nuevos) for a in otros[: n_arboles - 1]]
voto = np.mean(votos, axis=0) > 0.5
print("El voto:", np.mean(voto == y_nuevos))"""
    return Program(data.of_points(POINTS), [exports.function(own), vote], "bagging")


def out_of_bag() -> Program:
    points = shipped_points("lunas")
    forest = parts.voters(juries.TREES, juries.SEED, oob_score=True)
    scores = parts.scored(points) + '\nprint("Fuera de bolsa:", modelo.oob_score_)'
    return Program(data.of_points(points), [forest, scores], "bagging")


def of_line(height: float) -> Program:
    code = f'dice = {round(height, 2)}\nprint("MSE:", np.mean((y - dice)**2))'
    return Program(wave_data(), [code], "boosting")


def of_three_classes(rounds: int) -> Program:
    points, point = _without_new(variants.journey().points), variants.FOLLOWED
    body: list[Part] = [
        "# Sin árboles, la proporción de cada clase.\nprint(np.bincount(y) / len(y))"
    ]
    if rounds:
        settings = {"max_depth": 1, "learning_rate": 1, "leaf_values": "mean"}
        body = [
            parts.model("GradientBoostingClassifier", n_estimators=rounds, **settings),
            f"modelo.fit(X, y)\n# El punto marcado.\nprint(modelo.predict_proba(X[[{point}]]))",
        ]
    return Program(data.of_points(points), body, "boosting")


def of_bins(bins: int) -> Program:
    plain = on_wave(variants.BINNED_ROUNDS, LESSON_RATE, LESSON_DEPTH)
    values = {**plain.data.values, "bordes": bin_edges(wave().x, bins)}
    binned = f"""# De cada x, solo en cuál de las {bins} cajas cae.
X = bordes.searchsorted(X)
X_nuevos = bordes.searchsorted(X_nuevos)"""
    return Program(Data(plain.data.about, values), [binned, *plain.parts], "boosting")


def _rows(table: RealTable, columns: Sequence[str], **arrays: NDArray[Any]) -> Data:
    names = {"columnas": list(columns), "clases": list(table.classes)}
    return Data(f"{table.title}. {table.credit}", {**names, **arrays})


def of_draws(on_view: int) -> Program:
    table = titanic()
    forest = parts.model(
        "RandomForestClassifier",
        n_estimators=column_draws.TREES,
        max_features=on_view,
        voting="hard",
        oob_score=True,
        random_state=column_draws.SEED,
    )
    code = """modelo.fit(X, y)
print("Fuera de bolsa:", modelo.oob_score_)
# Cuántos árboles empiezan por cada columna.
raices = [a.tree_.feature[0] for a in modelo.estimators_]
for nombre, n in zip(columnas, np.bincount(raices)):
    print(nombre, n)"""
    return Program(_rows(table, table.columns, X=table.X, y=table.y), [forest, code], "bagging")


def of_passenger(unit: str) -> Program:
    rewrite = passenger.REWRITES[unit]
    body: list[Part] = [
        f"X[:, {rewrite.column}] *= {rewrite.apply(np.ones(1))[0]:g}  # la tarifa, en {unit}",
        parts.model("DecisionTreeClassifier", max_depth=3, min_samples_leaf=20),
        f"modelo.fit(X, y)\n# En pantalla solo caben {passenger.CUTS} de sus cortes.\n"
        "print(export_text(modelo, feature_names=columnas))",
    ]
    rows = _rows(titanic(), shuffling.COLUMNS, X=passenger.four_columns(), y=titanic().y)
    return Program(rows, body)


def of_contest(table: RealTable, tested: int | None) -> Program:
    names, body = ("arbol", "bosque", "boosting"), list[Part]()
    for name, model in zip(names, map(contest.new_model, contest.MODELS), strict=True):
        usual = type(model)().get_params()
        own = {key: value for key, value in model.get_params().items() if value != usual[key]}
        body.append(parts.model(type(model).__name__, name, **own))
    body.append(f"""for modelo in {", ".join(names)}:
    notas = []
    for k in range({FOLDS}):
        dentro, fuera = pliegue != k, pliegue == k
        modelo.fit(X[dentro], y[dentro])
        notas.append(modelo.score(X[fuera], y[fuera]))
    print("Validación:", np.mean(notas))""")
    arrays: dict[str, NDArray[Any]] = {"X": table.X, "y": table.y, "pliegue": table.folds}
    if tested is not None:
        arrays |= {"X_prueba": table.X_test, "y_prueba": table.y_test}
        body.append(f'print("Prueba:",\n      {names[tested]}.fit(X, y).score(X_prueba, y_prueba))')
    return Program(_rows(table, table.columns, **arrays), body, "bagging")


def of_shuffling(extra: str) -> Program:
    X, X_out, y, y_out = shuffling.rows(extra)
    code = f"""modelo.fit(X, y)
print("Validación:", modelo.score(X_fuera, y_fuera))
caidas = permutation_importance(
    modelo, X_fuera, y_fuera,
    n_repeats={shuffling.REPEATS}, random_state=0,
).importances_mean
for nombre, caida in zip(columnas, caidas):
    print(nombre, caida)"""
    forest = parts.model("RandomForestClassifier", n_estimators=shuffling.TREES, random_state=0)
    columns = [*shuffling.COLUMNS, *filter(None, [extra])]
    rows = _rows(titanic(), columns, X=X, y=y, X_fuera=X_out, y_fuera=y_out)
    return Program(rows, [forest, code], "bagging")
