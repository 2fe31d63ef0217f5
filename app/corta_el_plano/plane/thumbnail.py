"""A tree's regions as a few SVG paths: a gallery of Bokeh figures would be too heavy."""

import numpy as np

from corta_el_plano.common import palette
from ensembles import Tree
from ensembles.arrays import Floats
from ensembles.regions import boxes


def thumbnail(tree: Tree, bounds: Floats) -> list[tuple[str, str]]:
    """A colour and a path for each class, in a 100 × 100 box with y upwards."""
    leaves = tree.feature < 0
    low, span = bounds[:, :1], np.diff(bounds)
    edges = np.rint(100 * (boxes(tree, bounds)[leaves] - low) / span).astype(int)
    paths: dict[int, list[str]] = {}
    for ((left, right), (bottom, top)), code in zip(
        edges.tolist(), tree.majority[leaves].tolist(), strict=True
    ):
        if left < right and bottom < top:
            paths.setdefault(code, []).append(f"M{left} {bottom}H{right}V{top}H{left}Z")
    return [(palette.CLASSES[code].shade(1), "".join(parts)) for code, parts in paths.items()]
