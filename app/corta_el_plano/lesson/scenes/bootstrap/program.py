"""The scene's programs: a sample, and what it leaves out."""

from collections.abc import Sequence

import numpy as np

from corta_el_plano.code import parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.program import Program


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
