"""The scene's programs: pairs drawn from a bag."""

from collections.abc import Sequence

import numpy as np

from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import PENDING
from corta_el_plano.code.program import Program
from corta_el_plano.lesson.shared.cuts import POINTS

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
