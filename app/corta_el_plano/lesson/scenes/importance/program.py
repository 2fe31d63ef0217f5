"""The scene's programs: shuffled columns."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from corta_el_plano.code import parts
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import f_string, field, printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.scenes.importance import shuffling
from corta_el_plano.lesson.shared.programs import table_data
from corta_el_plano.lesson.shared.tables import titanic

say = Catalog(__name__)


def _shuffled(extra: str, then: Sequence[str], **more: NDArray[Any]) -> Program:
    X, X_out, y, y_out = shuffling.rows(extra)
    forest = parts.model("RandomForestClassifier", n_estimators=shuffling.TREES, random_state=0)
    columns = list(shuffling.names(extra).values())
    rows = table_data(titanic(), columns, X=X, y=y, X_new=X_out, y_new=y_out, **more)
    return Program(rows, [forest, "model.fit(X, y)", *then], "bagging")


def of_one_shuffle(column: int | None, shuffle: int) -> Program:
    untouched = printed(say("code-untouched"), "model.score(X_new, y_new)")
    if column is None:
        return _shuffled("", [untouched])
    code = f"""{remark(say("code-shuffle"))}
column = {column}
shuffled = X_new.copy()
shuffled[:, column] = X_new[order, column]
{printed(say("code-shuffled"), "model.score(shuffled, y_new)")}"""
    return _shuffled("", [untouched, code], order=shuffling.order(shuffle))


def of_importances(extra: str, gini: bool) -> Program:
    drops = f"""drops = permutation_importance(
    model, X_new, y_new,
    n_repeats={shuffling.REPEATS}, random_state=0,
).importances_mean
for name, drop in zip(columns, drops):
    print({f_string(say("code-drop", column=field("name")))}, 100 * drop)"""
    shares = f"""shares = model.feature_importances_
for name, share in zip(columns, shares):
    print({f_string(say("code-share", column=field("name")))}, share)"""
    return _shuffled(extra, [drops, shares] if gini else [drops])
