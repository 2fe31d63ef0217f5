"""The tables that come with the app. Their keys appear in links, so their rows never change."""

import csv
from dataclasses import replace
from functools import cache

import numpy as np

from corta_el_plano.own_data.table import Table
from corta_el_plano.pages.tables.shipped_texts import WORDINGS
from corta_el_plano.plane.datasets import DATA

_NUMERIC_TARGETS = {"hormigon"}


@cache
def shipped(key: str) -> Table:
    """One of `WORDINGS`. Its file has numeric columns, and the target last."""
    with (DATA / f"{key}.csv").open(encoding="utf-8", newline="") as lines:
        (*names, target), *rows = csv.reader(lines)
    *cells, labels = zip(*rows, strict=True)
    columns = {name: np.array(each, float) for name, each in zip(names, cells, strict=True)}
    table = Table.of(key, columns, target, labels, as_number=key in _NUMERIC_TARGETS)
    return replace(table, wording=WORDINGS[key])
