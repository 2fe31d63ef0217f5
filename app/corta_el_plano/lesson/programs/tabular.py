"""Programs for the scenes on the Titanic and on the glass."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from corta_el_plano.code import parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import PENDING, Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.shared import column_draws, contest, passenger, shuffling
from corta_el_plano.lesson.shared.tables import FOLDS, RealTable, titanic

# How each of passenger.REWRITES is written, for the column `{0}`.
_REWRITES = {
    "libras": "{0} *= 1",
    "chelines": "{0} *= 20",
    "peniques": "{0} *= 240",
    "meses": "{0} *= 12",
    "suma": "{0} += 100",
    "cuadrado": "{0} **= 2",
    "raiz": "{0} = np.sqrt({0})",
    "decenas": "{0} //= 10",
    "redondeo": "{0} = np.round({0}, -1)",
}
_CONTESTANTS = "arbol", "bosque", "boosting"


def _rows(table: RealTable, columns: Sequence[str], **arrays: NDArray[Any]) -> Data:
    names = {"columnas": list(columns), "clases": list(table.classes)}
    coding = " «sexo» es 1 en las mujeres." * ("sexo" in columns)
    return Data(f"{table.title}. {table.credit}{coding}", {**names, **arrays})


def of_passenger(rewrite: str | None, person: Sequence[int] | None = None) -> Program:
    body: list[Part] = []
    if rewrite:
        label, column, *_ = passenger.REWRITES[rewrite]
        about = f"La tarifa, en {rewrite}" if label.lower() == rewrite else label
        body.append(f"# {about}.\n{_REWRITES[rewrite].format(f'X[:, {column}]')}")
    limits = {"max_depth": 3, "min_samples_leaf": 20, "max_leaf_nodes": passenger.CUTS + 1}
    body += [
        parts.model("DecisionTreeClassifier", **limits),
        f"modelo.fit(X, y)\n{parts.as_text()}",
    ]
    if person:
        body.append(
            f'persona = {list(person)}\nprint("Probabilidad de sobrevivir:",\n'
            "      modelo.predict_proba([persona])[0, 1])"
        )
    rows = _rows(titanic(), shuffling.COLUMNS, X=passenger.four_columns(), y=titanic().y)
    return Program(rows, body, "asking")


def _forest(on_view: int, variable: str = "modelo", **more: object) -> Either:
    size = {"n_estimators": column_draws.TREES, "max_features": on_view}
    settings = size | more | {"random_state": column_draws.SEED}
    return parts.model("RandomForestClassifier", variable, **settings)


def _with_the_titanic(body: Sequence[Part]) -> Program:
    table = titanic()
    return Program(_rows(table, table.columns, X=table.X, y=table.y), body, "bagging")


def of_roots(on_view: int, known: bool) -> Program:
    roots = """modelo.fit(X, y)
raices = [a.tree_.feature[0] for a in modelo.estimators_]
for numero, nombre in enumerate(columnas):
    print(f"Empiezan por {nombre}:", raices.count(numero))"""
    stumps = parts.joined("# Basta con su primera pregunta.", _forest(on_view, max_depth=1))
    return _with_the_titanic([stumps, roots if known else PENDING])


def of_records(known: bool) -> Program:
    """Bagging's vote, and the forest's once it is `known`."""
    body: list[Part] = []
    for name, on_view in ("bagging", column_draws.COLUMNS), ("bosque", column_draws.DRAWN):
        score = f'{name}.fit(X, y)\nprint("El voto ({name}):", {name}.oob_score_)'
        body.append(_forest(on_view, name, voting="hard", oob_score=True))
        body.append(score if known or name == "bagging" else PENDING)
    return _with_the_titanic(body)


def _contestant(number: int) -> Either:
    model = contest.new_model(number)
    usual = type(model)().get_params()
    own = {key: value for key, value in model.get_params().items() if value != usual[key]}
    return parts.model(type(model).__name__, _CONTESTANTS[number], **own)


def of_contest(table: RealTable, known: bool) -> Program:
    folds = f"""def validar(modelo):
    notas = []
    for k in range({FOLDS}):
        # El pliegue k examina; el resto entrena.
        fuera = pliegue == k
        modelo.fit(X[~fuera], y[~fuera])
        notas.append(modelo.score(X[fuera], y[fuera]))
    return np.mean(notas)"""
    named = zip(contest.NAMES, _CONTESTANTS, strict=True)
    shown = "\n".join(f'print("{name.capitalize()}:", validar({each}))' for name, each in named)
    body: list[Part] = [*map(_contestant, contest.MODELS), folds, shown if known else PENDING]
    rows = _rows(table, table.columns, X=table.X, y=table.y, pliegue=table.folds)
    return Program(rows, body, "bagging")


def of_test(table: RealTable, model: int) -> Program:
    name = _CONTESTANTS[model]
    test = f'{name}.fit(X, y)\nprint("Prueba:", {name}.score(X_prueba, y_prueba))'
    arrays = {"X": table.X, "y": table.y, "X_prueba": table.X_test, "y_prueba": table.y_test}
    rows = _rows(table, table.columns, **arrays)
    return Program(rows, [_contestant(model), test], ("tree", "bagging", "boosting")[model])


def _shuffled(extra: str, then: Sequence[str], **more: NDArray[Any]) -> Program:
    X, X_out, y, y_out = shuffling.rows(extra)
    forest = parts.model("RandomForestClassifier", n_estimators=shuffling.TREES, random_state=0)
    columns = [*shuffling.COLUMNS, *filter(None, [extra])]
    rows = _rows(titanic(), columns, X=X, y=y, X_nuevos=X_out, y_nuevos=y_out, **more)
    return Program(rows, [forest, "modelo.fit(X, y)", *then], "bagging")


def of_one_shuffle(column: int | None, shuffle: int) -> Program:
    untouched = 'print("Sin barajar:", modelo.score(X_nuevos, y_nuevos))'
    if column is None:
        return _shuffled("", [untouched])
    code = f"""# Cada cual recibe el dato de otra persona.
columna = {column}
barajado = X_nuevos.copy()
barajado[:, columna] = X_nuevos[orden, columna]
print("Al barajar:", modelo.score(barajado, y_nuevos))"""
    return _shuffled("", [untouched, code], orden=shuffling.order(shuffle))


def of_importances(extra: str, gini: bool) -> Program:
    falls = f"""caidas = permutation_importance(
    modelo, X_nuevos, y_nuevos,
    n_repeats={shuffling.REPEATS}, random_state=0,
).importances_mean
for nombre, caida in zip(columnas, caidas):
    print(f"Puntos por {{nombre}}:", 100 * caida)"""
    shares = """partes = modelo.feature_importances_
for nombre, parte in zip(columnas, partes):
    print(f"Parte de {nombre}:", parte)"""
    return _shuffled(extra, [falls, *[shares] * gini])
