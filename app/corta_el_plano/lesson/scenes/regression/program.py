"""The scene's programs: the error of a line and of a leaf."""

from corta_el_plano.code.data import Data
from corta_el_plano.code.program import Program
from corta_el_plano.pages.boosting.program import wave_data


def of_line(height: float, measured: bool) -> Program:
    shown = 'print("MSE:", np.mean(residuos**2))' if measured else "print(residuos)"
    code = f"dice = {round(height, 2)}  # lo mismo para todos\nresiduos = y - dice\n{shown}"
    return Program(wave_data(new=False), [code], "error")


def of_leaves(left: list[int], right: list[int]) -> Program:
    code = """dice = np.mean(izquierda)
residuos = np.array(izquierda) - dice
print("Predice:", dice)
print("MSE de la hoja:", np.mean(residuos**2))"""
    leaves = Data("Los valores de cada hoja.", {"izquierda": left, "derecha": right})
    return Program(leaves, [code], "error")
