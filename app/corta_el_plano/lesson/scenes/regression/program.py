"""The scene's programs: the error of a line and of a leaf."""

from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import LABELS
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.pages.boosting.program import wave_data

say = Catalog(__name__)


def of_line(height: float, measured: bool) -> Program:
    shown = printed(LABELS["mse"], "np.mean(residuals**2)") if measured else "print(residuals)"
    code = f"""predicted = {round(height, 2)}  {remark(say("code-same-for-all"))}
residuals = y - predicted
{shown}"""
    return Program(wave_data(new=False), [code], "error")


def of_leaves(left: list[int], right: list[int]) -> Program:
    code = f"""predicted = np.mean(left)
residuals = np.array(left) - predicted
{printed(LABELS["predicts"], "predicted")}
{printed(say("code-leaf-error"), "np.mean(residuals**2)")}"""
    return Program(Data(say("code-leaves"), {"left": left, "right": right}), [code], "error")
