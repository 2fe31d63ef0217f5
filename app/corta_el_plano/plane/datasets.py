"""The point sets that ship with the app. Their keys appear in links."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from corta_el_plano.language import Catalog, Text
from corta_el_plano.plane.class_names import CLASS_IDS, CLASS_NAMES
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)

DATA = Path(__file__).parent.parent / "data"


@dataclass(frozen=True)
class _Source:
    name: Text
    file: str
    bounds: tuple[tuple[float, float], tuple[float, float]] = ((0, 10), (0, 10))
    labels: tuple[str, ...] = CLASS_IDS[:2]  # as the file spells them
    step: float | None = None


SHIPPED = {
    "plano": _Source(say("set-plane"), "plano.csv", step=0.1),
    "lunas": _Source(say("set-moons"), "moons.csv", ((-2, 3), (-1.5, 2)), labels=("0", "1")),
    "xor": _Source(say("set-xor"), "xor.csv"),
    "diagonal": _Source(say("set-diagonal"), "diagonal.csv"),
    "anillos": _Source(say("set-rings"), "anillos.csv"),
    "tres": _Source(say("set-three"), "tres.csv", labels=CLASS_IDS[:3]),
}
TILES = {key: (source.name, source.name["about"]) for key, source in SHIPPED.items()}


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
    training = np.array([row[3] == "entrenamiento" for row in rows])  # not shown
    return PointSet(
        key=key,
        axes=("x", "y"),
        class_names=CLASS_NAMES[: len(source.labels)],
        bounds=np.array(source.bounds, float),
        X=X[training],
        y=y[training],
        X_new=X[~training],
        y_new=y[~training],
        step=source.step,
    )
