"""The scene's programs: the gain of two given sides."""

from collections.abc import Sequence

import numpy as np

from corta_el_plano.code import parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import PENDING
from corta_el_plano.code.program import Program


def of_sides(sides: Sequence[Sequence[int]], known: bool) -> Program:
    left, right = (np.repeat([0, 1], side).tolist() for side in sides)
    values = Data("Los dos lados: 0 es tinta y 1, coral.", {"izquierda": left, "derecha": right})
    shown = 'print("Gana:", ganancia(izquierda, derecha))' if known else PENDING
    return Program(values, [parts.gain("gini"), shown], "gain")
