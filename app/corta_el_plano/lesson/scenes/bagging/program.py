"""The scene's programs: trees that vote."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import Part
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.programs import ONE_TREE
from corta_el_plano.plane.partition import Partition

THEIR_VOTE = f"""{ONE_TREE}
voto = dicen.mean(axis=0) > 0.5
print("El voto:", np.mean(voto == y_nuevos))"""


def of_jury(own: Partition, size: int, scored: bool) -> Program:
    others = """# Uno menos: su sitio es para el tuyo.
otros = modelo.fit(X, y).estimators_[:-1]

def votar(P):
    tuyo = [clases.index(predecir(*p)) for p in P]
    votos = [tuyo] + [a.predict(P) for a in otros]
    # Si empatan, gana la clase 0.
    return np.where(np.mean(votos, axis=0) > 0.5, 1, 0)"""
    shown = 'print("El voto:", np.mean(votar(X_nuevos) == y_nuevos))'
    body: list[Part] = [
        parts.questions(own),
        parts.model("BaggingClassifier", n_estimators=size, random_state=0),
        others,
        shown if scored else "print(votar(X))",
    ]
    return Program(data.of_points(POINTS, new=scored), body, "bagging")
