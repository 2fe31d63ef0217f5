"""The scene's programs: a small tree on the Titanic."""

from collections.abc import Sequence

from corta_el_plano.code import parts
from corta_el_plano.code.parts import Part
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.scenes.passenger import model as passenger
from corta_el_plano.lesson.shared.programs import table_data
from corta_el_plano.lesson.shared.tables import four_columns, four_names, titanic

say = Catalog(__name__)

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


def of_passenger(rewrite: str | None, person: Sequence[int] | None = None) -> Program:
    body: list[Part] = []
    if rewrite:
        change = passenger.REWRITES[rewrite]
        about = remark(say("code-rewrite", rewrite=rewrite, label=change.label))
        body.append(f"{about}\n{_REWRITES[rewrite].format(f'X[:, {change.column}]')}")
    limits = {"max_depth": 3, "min_samples_leaf": 20, "max_leaf_nodes": passenger.CUTS + 1}
    body += [parts.model("DecisionTreeClassifier", **limits), f"model.fit(X, y)\n{parts.as_text()}"]
    if person:
        chance = "model.predict_proba([person])[0, 1]"
        shown = printed(say("code-chance"), chance, on_two_lines=True)
        body.append(f"person = {list(person)}\n{shown}")
    rows = table_data(titanic(), four_names(), X=four_columns(), y=titanic().y)
    return Program(rows, body, "asking")
