"""The scene's programs: pairs drawn from a bag."""

from collections.abc import Sequence

import numpy as np

from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import PENDING, REMARKS
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.shared.cuts import POINTS

say = Catalog(__name__)

_EVERY_PAIR = """different = 0
for first in bag:
    for second in bag:
        if first != second:
            different += 1"""


def _bag(counts: Sequence[int]) -> Data:
    return Data(say("code-bag"), {"bag": np.repeat(POINTS.classes, counts).tolist()})


def of_pairs(bag: Sequence[int], seed: int, drawn: int) -> Program:
    draw = f"""{remark(REMARKS["same-seed"])}
rng = np.random.RandomState({seed})
different = 0
for _ in range({drawn}):
    first = rng.choice(bag)
    second = rng.choice(bag)  {remark(say("code-may-repeat"))}
    if first != second:
        different += 1"""
    shown = printed(say("code-different"), "different")
    return Program(_bag(bag), [draw, shown if drawn else PENDING], "mixture")


def of_every_pair(bag: Sequence[int]) -> Program:
    shown = f"""{printed(say("code-different"), "different")}
{printed(say("code-gini"), "different / len(bag)**2")}"""
    return Program(_bag(bag), [_EVERY_PAIR, shown], "mixture")
