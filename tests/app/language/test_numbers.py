import re

import numpy as np

from corta_el_plano.language.numbers import (
    accuracy,
    as_shown,
    decimal,
    integer,
    listing,
    percent,
    thousandths,
)


def test_decimals_have_a_comma_and_no_negative_zero():
    assert [decimal(value) for value in (0.4628, -1e-9, -1.5)] == ["0,463", "0,000", "−1,500"]
    assert percent(0.845, 1) == "84,5\u00a0%"


def test_long_figures_are_grouped_and_lists_joined():
    assert [integer(5000), integer(50_000)] == ["5000", "50.000"]
    assert [listing([1]), listing([1, 2, 3])] == ["1", "1, 2 y 3"]


def test_every_half_rounds_away_from_zero():
    assert [decimal(value) for value in (0.3125, 0.0625, -0.3125)] == ["0,313", "0,063", "−0,313"]
    for halves in range(1, 2000, 2):
        tenths = (halves + 1) // 2
        assert accuracy(halves / 2000) == f"{tenths // 10},{tenths % 10}\u00a0%"
        assert as_shown(halves / 2000) == tenths / 1000


def test_thousandths_are_the_digits_that_decimal_writes():
    ties = (np.arange(1000) + 0.5) / 1000
    values = np.concatenate([ties, np.arange(81) / 80, np.random.default_rng(0).random(2000)])
    written = [int(re.sub(r"\D", "", decimal(value))) for value in values.tolist()]
    assert thousandths(values).tolist() == written
