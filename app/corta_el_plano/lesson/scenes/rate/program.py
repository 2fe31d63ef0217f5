"""The scene's programs: one step towards a point."""

from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import PENDING
from corta_el_plano.code.program import Program


def of_step(now: int, real: int, rate: float, known: bool) -> Program:
    point = Data("Un solo punto.", {"real": real, "dice": now, "tasa": rate})
    code = 'residuo = real - dice\nprint("Predice:", dice + tasa * residuo)'
    return Program(point, [code if known else PENDING], "boosting")
