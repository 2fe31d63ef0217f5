"""The scene's programs: a small tree on the Titanic."""

from collections.abc import Sequence

from corta_el_plano.code import parts
from corta_el_plano.code.parts import Part
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.scenes.importance import shuffling
from corta_el_plano.lesson.scenes.passenger import model as passenger
from corta_el_plano.lesson.shared.programs import table_data
from corta_el_plano.lesson.shared.tables import titanic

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
    rows = table_data(titanic(), shuffling.COLUMNS, X=passenger.four_columns(), y=titanic().y)
    return Program(rows, body, "asking")
