"""The tables that the core's tests and its benchmark share, each as (X, y)."""

import csv
import json
from functools import cache
from importlib.resources import files
from statistics import mode

import numpy as np

DATA = files("corta_el_plano") / "data"
SPLITS = json.loads((DATA / "titanic_splits.json").read_text())


def plano(part="entrenamiento"):
    rows = [row for row in _read(DATA / "plano.csv") if row["parte"] == part]
    X = np.array([[row["x"], row["y"]] for row in rows], dtype=float)
    return X, np.array([["tinta", "coral"].index(row["clase"]) for row in rows])


def moons(training=True):
    rows = [r for r in _read(DATA / "moons.csv") if (r["parte"] == "entrenamiento") == training]
    X = np.array([[row["x1"], row["x2"]] for row in rows], dtype=float)
    return X, np.array([int(row["clase"]) for row in rows])


def onda():
    points = np.array([[row["x"], row["y"]] for row in _read(DATA / "onda.csv")], dtype=float)
    return points[:, :1], points[:, 1]


@cache
def passengers():
    return _read(DATA / "titanic.csv")


def titanic(rows=SPLITS["train_rows"], fitted_on=SPLITS["train_rows"]):
    """Passengers in the lesson's nine columns. Gaps take the median or the mode of `fitted_on`."""
    known, chosen = ([passengers()[i] for i in part] for part in (fitted_on, rows))
    usual_age = np.median([float(row["age"]) for row in known if row["age"]])
    usual_port = mode(row["embarked"] for row in known if row["embarked"])
    X = [
        [row["pclass"], row["age"] or usual_age, row["sibsp"], row["parch"], row["fare"]]
        + [float(row["sex"] == "female")]
        + [float((row["embarked"] or usual_port) == port) for port in "CQS"]
        for row in chosen
    ]
    return np.array(X, dtype=float), np.array([int(row["survived"]) for row in chosen])


def _read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
