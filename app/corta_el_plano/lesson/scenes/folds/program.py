"""The scene's programs: three models, validated and tested."""

from corta_el_plano.code import parts
from corta_el_plano.code.parts import PENDING, Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.scenes.folds import contest
from corta_el_plano.lesson.shared.programs import table_data
from corta_el_plano.lesson.shared.tables import FOLDS, RealTable

_CONTESTANTS = "arbol", "bosque", "boosting"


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
    rows = table_data(table, table.columns, X=table.X, y=table.y, pliegue=table.folds)
    return Program(rows, body, "bagging")


def of_test(table: RealTable, model: int) -> Program:
    name = _CONTESTANTS[model]
    test = f'{name}.fit(X, y)\nprint("Prueba:", {name}.score(X_prueba, y_prueba))'
    arrays = {"X": table.X, "y": table.y, "X_prueba": table.X_test, "y_prueba": table.y_test}
    rows = table_data(table, table.columns, **arrays)
    return Program(rows, [_contestant(model), test], ("tree", "bagging", "boosting")[model])
