"""The scene's programs: what drawing columns changes."""

from collections.abc import Sequence

from corta_el_plano.code import parts
from corta_el_plano.code.parts import PENDING, Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import f_string, field, name, printed
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.scenes.forest import column_draws
from corta_el_plano.lesson.shared.programs import table_data
from corta_el_plano.lesson.shared.tables import titanic

say = Catalog(__name__)


def _forest(on_view: int, variable: str = "model", **more: object) -> Either:
    size = {"n_estimators": column_draws.TREES, "max_features": on_view}
    settings = size | more | {"random_state": column_draws.SEED}
    return parts.model("RandomForestClassifier", variable, **settings)


def _with_the_titanic(body: Sequence[Part]) -> Program:
    table = titanic()
    return Program(table_data(table, table.columns, X=table.X, y=table.y), body, "bagging")


def of_roots(on_view: int, known: bool) -> Program:
    roots = f"""model.fit(X, y)
roots = [a.tree_.feature[0] for a in model.estimators_]
for number, name in enumerate(columns):
    print({f_string(say("code-roots", column=field("name")))}, roots.count(number))"""
    stumps = parts.joined(say("code-stumps"), _forest(on_view, max_depth=1))
    return _with_the_titanic([stumps, roots if known else PENDING])


def of_records(known: bool) -> Program:
    """Bagging's vote, and the forest's once it is `known`."""
    body: list[Part] = []
    for model, on_view in ("bagging", column_draws.COLUMNS), ("forest", column_draws.DRAWN):
        score = printed(say("code-vote", model=name(model)), f"{model}.oob_score_")
        body.append(_forest(on_view, model, voting="hard", oob_score=True))
        body.append(f"{model}.fit(X, y)\n{score}" if known or model == "bagging" else PENDING)
    return _with_the_titanic(body)
