"""A tree's regions as a few SVG paths: a gallery of Bokeh figures would be too heavy."""

import numpy as np

from corta_el_plano.common import palette
from ensembles import Tree
from ensembles.arrays import Floats
from ensembles.regions import boxes


def thumbnail(tree: Tree, bounds: Floats) -> list[tuple[str, str]]:
    """A colour and a path for each class, in a 100 × 100 box with y upwards."""
    return from_boxes(tree, boxes(tree, bounds))


def from_boxes(tree: Tree, limits: Floats) -> list[tuple[str, str]]:
    """The same, where every node's box is known already."""
    leaves, low, high = tree.feature < 0, limits[0, :, :1], limits[0, :, 1:]
    edges = np.rint(100 * (limits[leaves] - low) / (high - low)).astype(int)
    paths: dict[int, list[str]] = {}
    for ((left, right), (bottom, top)), code in zip(
        edges.tolist(), tree.majority[leaves].tolist(), strict=True
    ):
        if left < right and bottom < top:
            paths.setdefault(code, []).append(f"M{left} {bottom}H{right}V{top}H{left}Z")
    return [(palette.CLASSES[code].shade(1), "".join(parts)) for code, parts in paths.items()]
