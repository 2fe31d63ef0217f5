"""The scene's programs: a sample, and what it leaves out."""

from collections.abc import Sequence

import numpy as np

from corta_el_plano.code import parts
from corta_el_plano.code.data import Data
from corta_el_plano.code.parts import REMARKS
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import comment, printed, remark
from corta_el_plano.language import Catalog

say = Catalog(__name__)


def of_sample(seed: int, sample: Sequence[int], drawn: int) -> Program:
    size, random, discarded = len(sample), np.random.RandomState(seed), 0
    while random.randint(size, size=size).tolist() != sample:
        discarded += 1
    start = f"{remark(REMARKS['same-seed'])}\nrng = np.random.RandomState({seed})"
    if discarded:
        start += f"\n{comment(say('code-skipped'))}\nrng.randint(n, size={discarded} * n)"
    draw = f"""{comment(say("code-replacement"))}
sample = rng.randint(n, size={drawn})
print(sample)
{printed(say("code-not-drawn"), "n - len(set(sample))")}"""
    return Program(Data(say("code-numbered-points"), {"n": size}), [start, draw], "sample")


def of_left_out(size: int, counted: bool = False) -> Program:
    shown = printed(say("code-left-out"), "left_out")
    if counted:
        shown = printed(say("code-seen"), "round(n * (1 - left_out))")
    chance = parts.joined(say("code-chance"), "left_out = (1 - 1 / n) ** n", shown)
    return Program(Data(say("code-points"), {"n": size}), [chance], "sample")
