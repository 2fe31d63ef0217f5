"""The point sets that ship with the app."""

import csv
from functools import cache
from pathlib import Path

import numpy as np

from app.model.points import PointSet

DATA = Path(__file__).parent.parent / "data"


@cache
def activity_points() -> PointSet:
    with (DATA / "plano.csv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    classes = ("tinta", "coral")
    X = np.array([[float(row["x"]), float(row["y"])] for row in rows])
    y = np.array([classes.index(row["clase"]) for row in rows])
    training = np.array([row["parte"] == "entrenamiento" for row in rows])
    return PointSet(
        key="plano",
        axes=("x", "y"),
        classes=classes,
        bounds=np.array([[0.0, 10.0], [0.0, 10.0]]),
        X=X[training],
        y=y[training],
        X_new=X[~training],
        y_new=y[~training],
        step=0.1,
    )
