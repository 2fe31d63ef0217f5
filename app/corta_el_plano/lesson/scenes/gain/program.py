"""The scene's programs: the gain of two given sides."""

from collections.abc import Sequence

import numpy as np

from corta_el_plano.code import parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import PENDING
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed
from corta_el_plano.language import Catalog

say = Catalog(__name__)


def of_sides(sides: Sequence[Sequence[int]], known: bool) -> Program:
    left, right = (np.repeat([0, 1], side).tolist() for side in sides)
    values = Data(say("code-sides"), {"left": left, "right": right})
    shown = printed(say("code-gain"), "gain(left, right)")
    return Program(values, [parts.gain("gini"), shown if known else PENDING], "gain")
