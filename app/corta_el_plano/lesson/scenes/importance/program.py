"""The scene's programs: shuffled columns."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from corta_el_plano.code import parts
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.scenes.importance import shuffling
from corta_el_plano.lesson.shared.programs import table_data
from corta_el_plano.lesson.shared.tables import titanic


def _shuffled(extra: str, then: Sequence[str], **more: NDArray[Any]) -> Program:
    X, X_out, y, y_out = shuffling.rows(extra)
    forest = parts.model("RandomForestClassifier", n_estimators=shuffling.TREES, random_state=0)
    columns = [*shuffling.COLUMNS, *filter(None, [extra])]
    rows = table_data(titanic(), columns, X=X, y=y, X_nuevos=X_out, y_nuevos=y_out, **more)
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
