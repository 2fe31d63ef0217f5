"""What the programs of «Tablas» share: the table, its preparation, a model and its validation."""

import re
from collections.abc import Sequence
from textwrap import indent

import numpy as np

from corta_el_plano.code import parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.inside import Topic
from corta_el_plano.code.parts import Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.model import prepare, recipes, scores
from corta_el_plano.pages.tables.model.recipes import Recipe
from ensembles.arrays import Floats, Ints
from ensembles.evaluation.partitions import Fold

_PREPARE = """def preparar(X, base):
    # Rellena los huecos con lo típico de base.
    nuevas = []
    for n, tipos in enumerate(categorias):
        x, hueco = X[:, n], np.isnan(X[:, n])
        vistos = base[~np.isnan(base[:, n]), n]
        if len(vistos) == 0:
            vistos = np.zeros(1)
        if not tipos:  # una columna de números
            x = np.where(hueco, np.median(vistos), x)
            nuevas.append(x)
            continue
        moda = np.bincount(vistos.astype(int)).argmax()
        x = np.where(hueco, moda, x)
        # Una columna de 0 y 1 por categoría.
        # Si solo hay dos, basta la segunda.
        desde = 1 if len(tipos) == 2 else 0
        for tipo in range(desde, len(tipos)):
            nuevas.append(x == tipo)
    return np.column_stack(nuevas).astype(float)"""
_PREPARING = re.compile(r"preparar\(([\w\[\]~]+), [\w\[\]~]+\)")


def assembled(
    table: Table, models: Sequence[Part], then: Sequence[Part], topic: Topic, **more: object
) -> Program:
    """The test rows, and `preparar`, come in only if they are needed."""
    order = _order(table)
    code = " ".join(map(str, then))
    values: dict[str, object] = {"columnas": [str(table.columns[at].name) for at in order]}
    about = "X tiene una fila por caso. En y va lo que hay que predecir."
    if any(column.categories or np.isnan(column.values).any() for column in table.columns):
        values["categorias"] = [list(map(str, table.columns[at].categories)) for at in order]
        about += " Las categorías van numeradas desde 0, y np.nan es un hueco."
        then = [_PREPARE, *then]
    else:
        then = [_unprepared(part) for part in then]
    if not table.is_numeric:
        values["clases"] = list(map(str, table.classes))
    for suffix, rows in (("", table.splits.train), ("_prueba", table.splits.test)):
        if not suffix or "X_prueba" in code:
            values[f"X{suffix}"] = prepare.cells(table, rows)[:, order]
            values[f"y{suffix}"] = table.y[rows]
    return Program(Data(about, values | more), [*models, *then], topic)


def _unprepared(part: Part) -> Part:
    if isinstance(part, str):
        return _PREPARING.sub(r"\1", part)
    return Either(*(_PREPARING.sub(r"\1", side) for side in part))


def _order(table: Table) -> list[int]:
    """Numbers first, as `prepare.features` has them."""
    return sorted(range(len(table.columns)), key=lambda at: bool(table.columns[at].categories))


def groups(table: Table) -> str:
    own = prepare.groups(table)
    listed = [own[at] for at in _order(table)]
    return f"# Dónde queda, en P, cada columna de la tabla.\ngrupos = {listed}"


def feature_names(table: Table) -> list[str]:
    return [
        str(table.columns[each.column].name)
        if each.category is None
        else f"{table.columns[each.column].name} = "
        f"{table.columns[each.column].categories[each.category]}"
        for each in prepare.features(table)
    ]


def model(table: Table, recipe: Recipe, variable: str = "modelo", **more: object) -> Either:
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


def fold_numbers(table: Table, folds: Sequence[Fold]) -> Ints:
    numbers = np.zeros(len(table.splits.train), int)
    for number, (_, held_out) in enumerate(folds):
        numbers[held_out] = number
    return numbers


def score(table: Table) -> str:
    """Defines `nota`."""
    if table.is_numeric:
        return "def nota(y, dice):  # el R²\n    return r2_score(y, dice)"
    return "def nota(y, dice):  # el acierto\n    return np.mean(dice == y)"


def answers(table: Table, threshold: int) -> str:
    """Sets `dice` to what `modelo` says of the rows `P`."""
    if threshold == scores.EVEN or len(table.classes) != 2:
        return "dice = modelo.predict(P)"
    rare = scores.rare_class(table)
    sign = ">" if rare else ">="  # a tie goes to the first class
    return (
        f"p = modelo.predict_proba(P)[:, {rare}]\n"
        f"dice = np.where(p {sign} {threshold / 100}, {rare}, {1 - rare})  # el umbral"
    )


def lacks_a_class(table: Table, folds: Sequence[Fold]) -> bool:
    """Whether some fold is left with one class to learn from, which boosting refuses."""
    y = table.y[table.splits.train]
    return not table.is_numeric and any(len(np.unique(y[kept])) < 2 for kept, _ in folds)


def validation(table: Table, threshold: int = scores.EVEN) -> str:
    """Defines `nota` and `validar`. Rows held out one by one are scored all together."""
    start, keep, end = "notas = []", "notas.append(nota(y[fuera], dice))", "np.mean(notas)"
    if not len(table.splits.test):
        start, keep, end = "dicho = np.zeros(len(y))", "dicho[fuera] = dice", "nota(y, dicho)"
    judging = f"""modelo.fit(preparar(base, base), y[~fuera])
P = preparar(X[fuera], base)
{answers(table, threshold)}"""
    if lacks_a_class(table, table.splits.folds):
        judging = f"""if len(set(y[~fuera])) == 1:  # una sola clase
    dice = np.full(fuera.sum(), y[~fuera][0])
else:
{indent(judging, " " * 4)}"""
    return f"""{score(table)}

def validar(modelo):
    {start}
    for k in np.unique(pliegue):
        # El pliegue k examina; el resto entrena.
        fuera = pliegue == k
        base = X[~fuera]
{indent(judging, " " * 8)}
        {keep}
    return {end}"""


def prediction(table: Table, row: Floats, threshold: int) -> str:
    """Of a row with no gaps, as the table holds it."""
    said = "dice[0]" if table.is_numeric else "clases[dice[0]]"
    return f"""fila = np.array([{row[_order(table)].tolist()}])
modelo.fit(preparar(X, X), y)
P = preparar(fila, X)
{answers(table, threshold)}
print("Predicción:", {said})"""
