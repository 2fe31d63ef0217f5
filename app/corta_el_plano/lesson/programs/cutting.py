"""Programs for the scenes on one tree: its mixture, its cuts and its limits."""

from collections.abc import Sequence

import numpy as np

from corta_el_plano.code import data, parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.inside import Topic
from corta_el_plano.code.parts import PENDING, Part
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import OneCut
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet

_TRAINING = data.of_points(POINTS, new=False)
_EVERY_PAIR = """distintas = 0
for primero in bolsa:
    for segundo in bolsa:
        if primero != segundo:
            distintas += 1"""


def _bag(counts: Sequence[int]) -> Data:
    return Data("Los puntos de la bolsa.", {"bolsa": np.repeat(POINTS.classes, counts).tolist()})


def of_pairs(bag: Sequence[int], seed: int, drawn: int) -> Program:
    draw = f"""# Con la misma semilla, el mismo sorteo.
azar = np.random.RandomState({seed})
distintas = 0
for _ in range({drawn}):
    primero = azar.choice(bolsa)
    segundo = azar.choice(bolsa)  # puede repetir
    if primero != segundo:
        distintas += 1"""
    shown = 'print("Distintas:", distintas)' if drawn else PENDING
    return Program(_bag(bag), [draw, shown], "mixture")


def of_every_pair(bag: Sequence[int]) -> Program:
    shown = 'print("Distintas:", distintas)\nprint("Gini:", distintas / len(bolsa)**2)'
    return Program(_bag(bag), [_EVERY_PAIR, shown], "mixture")


def of_cuts(cuts: Sequence[OneCut], known: bool = True) -> Program:
    body = [parts.gain("gini")]
    for cut in cuts:
        side = f"si = X[:, {cut.axis}] <= {cut.cut.threshold}"
        body.append(side + '\nprint("Ganancia:", ganancia(y[si], y[~si]))' * known)
    return Program(_TRAINING, body if known else [*body, PENDING], "gain")


def of_sides(sides: Sequence[Sequence[int]], known: bool) -> Program:
    left, right = (np.repeat([0, 1], side).tolist() for side in sides)
    values = Data("Los dos lados: 0 es tinta y 1, coral.", {"izquierda": left, "derecha": right})
    shown = 'print("Gana:", ganancia(izquierda, derecha))' if known else PENDING
    return Program(values, [parts.gain("gini"), shown], "gain")


def of_search(known: bool) -> Program:
    search = """mejor, record = None, 0
for eje in 0, 1:
    valores = np.unique(X[:, eje])  # ordenados
    # Un umbral en el centro de cada hueco.
    for umbral in (valores[:-1] + valores[1:]) / 2:
        si = X[:, eje] <= umbral
        gana = ganancia(y[si], y[~si])
        if gana > record:
            mejor, record = (eje, umbral), gana"""
    shown = """eje, umbral = mejor
print("Eje:", columnas[eje])
print("Umbral:", umbral)
print("Ganancia:", record)"""
    if not known:  # «Por dentro» would walk straight to the best cut
        return Program(_TRAINING, [parts.gain("gini"), search, PENDING], "gain")
    return Program(_TRAINING, [parts.gain("gini"), search, shown], "tree", POINTS)


def of_questions(partition: Partition, topic: Topic = "tree") -> Program:
    """A tree whose accuracy is not on show."""
    answers = "for punto in X:\n    print(punto, predecir(*punto))"
    points = data.of_points(partition.points, new=False)
    return Program(points, [parts.questions(partition), answers], topic, POINTS)


def of_tree(partition: Partition) -> Program:
    return Program(data.of_points(POINTS), parts.by_hand(partition, new=True), "tree", POINTS)


def of_greedy() -> Program:
    cuts = 'modelo.fit(X, y)\nprint("Cortes:", modelo.get_n_leaves() - 1)'
    return Program(_TRAINING, [parts.model("DecisionTreeClassifier"), cuts], "tree", POINTS)


def of_limits(points: PointSet, limits: Sequence[tuple[int, int]], new: bool) -> Program:
    body: list[Part] = []
    for depth, leaf in limits:
        name = f"arbol_{depth}" if len(limits) > 1 else "modelo"
        tree = parts.model("DecisionTreeClassifier", name, max_depth=depth, min_samples_leaf=leaf)
        body += [tree, parts.scored(points, new, name)]
    return Program(data.of_points(points, new), body, "tree", points)
