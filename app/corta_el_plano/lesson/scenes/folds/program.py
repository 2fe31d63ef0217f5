"""The scene's programs: three models, validated and tested."""

from corta_el_plano.code import parts
from corta_el_plano.code.parts import LABELS, PENDING, REMARKS, Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.scenes.folds import contest
from corta_el_plano.lesson.shared.programs import table_data
from corta_el_plano.lesson.shared.tables import FOLDS, RealTable

say = Catalog(__name__)

_CONTESTANTS = "tree", "forest", "boosting"


def _contestant(number: int) -> Either:
    model = contest.new_model(number)
    usual = type(model)().get_params()
    own = {key: value for key, value in model.get_params().items() if value != usual[key]}
    return parts.model(type(model).__name__, _CONTESTANTS[number], **own)


def of_contest(table: RealTable, known: bool) -> Program:
    folds = f"""def validate(model):
    scores = []
    for k in range({FOLDS}):
        {remark(REMARKS["fold"])}
        left_out = fold == k
        model.fit(X[~left_out], y[~left_out])
        scores.append(model.score(X[left_out], y[left_out]))
    return np.mean(scores)"""
    labels = say("code-models")
    shown = "\n".join(printed(labels[each], f"validate({each})") for each in _CONTESTANTS)
    body: list[Part] = [*map(_contestant, contest.MODELS), folds, shown if known else PENDING]
    rows = table_data(table, table.columns, X=table.X, y=table.y, fold=table.folds)
    return Program(rows, body, "bagging")


def of_test(table: RealTable, model: int) -> Program:
    chosen = _CONTESTANTS[model]
    score = printed(LABELS["test"], f"{chosen}.score(X_test, y_test)")
    body: list[Part] = [_contestant(model), f"{chosen}.fit(X, y)\n{score}"]
    arrays = {"X": table.X, "y": table.y, "X_test": table.X_test, "y_test": table.y_test}
    rows = table_data(table, table.columns, **arrays)
    return Program(rows, body, ("tree", "bagging", "boosting")[model])
