"""The point sets that ship with the app. Their keys appear in links."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from corta_el_plano.plane.points import PointSet

DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True)
class _Source:
    file: str
    bounds: tuple[tuple[float, float], tuple[float, float]] = ((0, 10), (0, 10))
    labels: tuple[str, ...] = ("tinta", "coral")  # as the file spells them
    step: float | None = None


_CLASSES = ("tinta", "coral", "ocre")
SHIPPED = {
    "plano": _Source("plano.csv", step=0.1),
    "lunas": _Source("moons.csv", ((-2, 3), (-1.5, 2)), labels=("0", "1")),
    "xor": _Source("xor.csv"),
    "diagonal": _Source("diagonal.csv"),
    "anillos": _Source("anillos.csv"),
    "tres": _Source("tres.csv", labels=_CLASSES),
}


def read_rows(file: str) -> list[list[str]]:
    """A shipped file's rows, without its header."""
    with (DATA / file).open(encoding="utf-8", newline="") as lines:
        return list(csv.reader(lines))[1:]


@cache
def shipped_points(key: str) -> PointSet:
    source = SHIPPED[key]
    rows = read_rows(source.file)
    X = np.array([row[:2] for row in rows], float)
    y = np.array([source.labels.index(row[2]) for row in rows])
    training = np.array([row[3] == "entrenamiento" for row in rows])
    return PointSet(
        key=key,
        axes=("x", "y"),
        classes=_CLASSES[: len(source.labels)],
        bounds=np.array(source.bounds, float),
        X=X[training],
        y=y[training],
        X_new=X[~training],
        y_new=y[~training],
        step=source.step,
    )
