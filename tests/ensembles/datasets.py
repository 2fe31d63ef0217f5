"""The tables that the core's tests and its benchmark share, each as (X, y)."""

import csv
import json
from pathlib import Path

import numpy as np

DATA = Path(__file__).parent / "data"
APP_DATA = Path(__file__).parents[2] / "app" / "data"
TITANIC_SPLIT = json.loads((DATA / "titanic_split.json").read_text())


def plano(part="entrenamiento"):
    rows = [row for row in _read(APP_DATA / "plano.csv") if row["parte"] == part]
    X = np.array([[row["x"], row["y"]] for row in rows], dtype=float)
    return X, np.array([["tinta", "coral"].index(row["clase"]) for row in rows])


def moons(training=True):
    rows = [r for r in _read(DATA / "moons.csv") if (r["parte"] == "entrenamiento") == training]
    X = np.array([[row["x1"], row["x2"]] for row in rows], dtype=float)
    return X, np.array([int(row["clase"]) for row in rows])


def titanic():
    """The lesson's 668 training rows in its nine columns; gaps take the median or the mode."""
    passengers = _read(DATA / "titanic.csv")
    rows = [passengers[i] for i in TITANIC_SPLIT["train_rows"]]
    X = [
        [float(row[name] or "nan") for name in ("pclass", "age", "sibsp", "parch", "fare")]
        + [row["sex"] == "female"]
        + [(row["embarked"] or "S") == port for port in "CQS"]
        for row in rows
    ]
    X = np.where(np.isnan(X), np.nanmedian(X, axis=0), X)
    return X, np.array([int(row["survived"]) for row in rows])


def _read(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
