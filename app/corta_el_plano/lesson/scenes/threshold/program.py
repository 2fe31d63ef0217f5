"""The scene's programs: the search for the best cut."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import PENDING
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.shared.cuts import POINTS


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
        return Program(
            data.of_points(POINTS, new=False), [parts.gain("gini"), search, PENDING], "gain"
        )
    return Program(
        data.of_points(POINTS, new=False), [parts.gain("gini"), search, shown], "tree", POINTS
    )
