import numpy as np

from corta_el_plano.plane.points import PointSet


def made_up(X, y):
    """A point set with nothing held out."""
    X, y = np.array(X, float), np.array(y)
    bounds = np.column_stack([X.min(axis=0) - 1, X.max(axis=0) + 1])
    classes = tuple("abcdef"[: y.max() + 1])
    return PointSet("made-up", ("x", "y"), classes, bounds, X, y, X[:0], y[:0])
