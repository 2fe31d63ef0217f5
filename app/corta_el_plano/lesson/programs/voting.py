"""Programs for the scenes on samples, and on the trees that vote."""

from collections.abc import Sequence

import numpy as np

from corta_el_plano.code import data, parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import PENDING, Either, Part
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.shared import juries
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.samples import ONE_CUT, TREES, WHOLE
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.partition import Partition

# What to print of `dicen`, the answers of each tree.
ONE_TREE = 'print("Acierto medio:", np.mean(dicen == y_nuevos))'
THEIR_VOTE = f"""{ONE_TREE}
voto = dicen.mean(axis=0) > 0.5
print("El voto:", np.mean(voto == y_nuevos))"""
DISAGREEMENT = f"""{ONE_TREE}
# En cada punto, las parejas de árboles
# con respuestas distintas.
coral = dicen.sum(axis=0)
parejas = 2 * coral * ({TREES} - coral)
print("Discrepan:", parejas.mean() / ({TREES} * {TREES - 1}))"""


def changes(now: int, before: int) -> str:
    return f'cambian = dicen[{now}] != dicen[{before}]\nprint("Cambian:", cambian.mean())'


def errors(now: int, before: int | None) -> str:
    code = f'falla = dicen != y_nuevos\nprint("Fallos:", np.sum(falla[{now}]))'
    again = f'\nprint("Repetidos:", np.sum(falla[{now}] & falla[{before}]))'
    return code if before is None else code + again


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


def of_sample(seed: int, sample: Sequence[int], drawn: int) -> Program:
    size, random, discarded = len(sample), np.random.RandomState(seed), 0
    while random.randint(size, size=size).tolist() != sample:
        discarded += 1
    start = f"# Con la misma semilla, el mismo sorteo.\nazar = np.random.RandomState({seed})"
    if discarded:
        why = parts.comment("La lección se salta sorteos para que veas pronto un repetido.")
        start += f"\n{why}\nazar.randint(n, size={discarded} * n)"
    draw = f"""# Con reposición: cada vez puede salir
# cualquiera, aunque ya haya salido.
muestra = azar.randint(n, size={drawn})
print(muestra)
print("Sin salir:", n - len(set(muestra)))"""
    return Program(
        Data("Cuántos puntos hay. Se numeran desde 0.", {"n": size}), [start, draw], "sample"
    )


def of_left_out(size: int, counted: bool = False) -> Program:
    chance = "# Un punto tiene que librarse n veces.\nfuera = (1 - 1 / n) ** n"
    shown = 'print("Ve:", round(n * (1 - fuera)))' if counted else 'print("Fuera:", fuera)'
    return Program(Data("Cuántos puntos hay.", {"n": size}), [f"{chance}\n{shown}"], "sample")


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


WITH_ALL = 'print("Con trampa:", modelo.score(X, y))'
ON_NEW = 'print("Puntos nuevos:",\n      modelo.score(X_nuevos, y_nuevos))'


def out_of_bag(shown: Sequence[str]) -> Program:
    forest = parts.voters(juries.TREES, juries.SEED, oob_score=True)
    scores = "\n".join(["modelo.fit(X, y)", *shown])
    points = data.of_points(shipped_points("lunas"), new=ON_NEW in shown)
    return Program(points, [forest, scores if shown else PENDING], "bagging")
