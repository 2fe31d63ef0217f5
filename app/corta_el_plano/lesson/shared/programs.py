"""What the programs of several scenes share. Each prints only figures that are on screen."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from corta_el_plano.code import data, parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.inside import Topic
from corta_el_plano.code.parts import PENDING, Either
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import OneCut
from corta_el_plano.lesson.shared.samples import ONE_CUT, WHOLE
from corta_el_plano.lesson.shared.tables import RealTable
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.partition import Partition

# What to print of `dicen`, the answers of each tree.
ONE_TREE = 'print("Acierto medio:", np.mean(dicen == y_nuevos))'


def of_cuts(cuts: Sequence[OneCut], known: bool = True) -> Program:
    body = [parts.gain("gini")]
    for cut in cuts:
        side = f"si = X[:, {cut.axis}] <= {cut.cut.threshold}"
        body.append(side + '\nprint("Ganancia:", ganancia(y[si], y[~si]))' * known)
    return Program(data.of_points(POINTS, new=False), body if known else [*body, PENDING], "gain")


def of_questions(partition: Partition, topic: Topic = "tree") -> Program:
    """A tree whose accuracy is not on show."""
    answers = "for punto in X:\n    print(punto, predecir(*punto))"
    points = data.of_points(partition.points, new=False)
    return Program(points, [parts.questions(partition), answers], topic, POINTS)


def of_samples(trees: int, shown: str) -> Program:
    """The two kinds of tree, on the moons."""
    grow = f"""tipos = {{"{ONE_CUT}": 1, "{WHOLE}": None}}
for tipo, profundidad in tipos.items():
    print(tipo)
    # Cada árbol aprende de otra muestra.
    arboles = BaggingClassifier(
        DecisionTreeClassifier(max_depth=profundidad),
        n_estimators={trees},
        random_state=0,
    ).fit(X, y).estimators_
    # Una fila por árbol, una columna por punto.
    dicen = np.array([
        arbol.predict(X_nuevos) for arbol in arboles
    ])"""
    code = "\n    ".join([grow, *shown.split("\n")])
    body = [parts.joined(Either("", parts.DRAWS), code)]
    return Program(data.of_points(shipped_points("lunas")), body, "bagging")


def table_data(table: RealTable, columns: Sequence[str], **arrays: NDArray[Any]) -> Data:
    names = {"columnas": list(columns), "clases": list(table.classes)}
    coding = " «sexo» es 1 en las mujeres." * ("sexo" in columns)
    return Data(f"{table.title}. {table.credit}{coding}", {**names, **arrays})
