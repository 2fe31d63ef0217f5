"""The scene's programs: one step towards a point."""

from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import LABELS, PENDING
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed
from corta_el_plano.language import Catalog

say = Catalog(__name__)


def of_step(now: int, real: int, rate: float, known: bool) -> Program:
    point = Data(say("code-one-point"), {"actual": real, "predicted": now, "rate": rate})
    code = f"""residual = actual - predicted
{printed(LABELS["predicts"], "predicted + rate * residual")}"""
    return Program(point, [code if known else PENDING], "boosting")
