"""The scene's programs: what drawing columns changes."""

from collections.abc import Sequence

from corta_el_plano.code import parts
from corta_el_plano.code.parts import PENDING, Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.scenes.forest import column_draws
from corta_el_plano.lesson.shared.programs import table_data
from corta_el_plano.lesson.shared.tables import titanic


def _forest(on_view: int, variable: str = "modelo", **more: object) -> Either:
    size = {"n_estimators": column_draws.TREES, "max_features": on_view}
    settings = size | more | {"random_state": column_draws.SEED}
    return parts.model("RandomForestClassifier", variable, **settings)


def _with_the_titanic(body: Sequence[Part]) -> Program:
    table = titanic()
    return Program(table_data(table, table.columns, X=table.X, y=table.y), body, "bagging")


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
