"""Growing on a table with gaps: each cut is tried with NaN on its right, and then on its left.

The search knows nothing of this. It sees feature f twice: with NaN as its highest value, and, as
feature f + n_features, with NaN as its lowest. Here those are the two *orders* of a feature.
"""

import numpy as np

from ensembles.arrays import Floats, Ints
from ensembles.growth.nodes import Nodes
from ensembles.growth.search import thresholds_of
from ensembles.tree import LEAF


def both_orders(features: Ints, n_features: int) -> Ints:
    """Each node's candidates twice. NaN on the right comes first, so it wins a tie."""
    return np.stack([features, features + n_features], axis=-1).reshape(len(features), -1)


def for_future_gaps(X: Floats, orders: Ints, children: Nodes) -> Ints:
    """A cut that met no gap is the same in both orders: send NaN where more rows went."""
    n_features, parent = X.shape[1], children.node // 2
    n_gaps = np.bincount(parent, np.isnan(X[children.row, orders[parent] % n_features]))
    more_left = children.sizes[::2] > children.sizes[1::2]
    return np.where((n_gaps == 0) & more_left, orders % n_features + n_features, orders)


def questions(X: Floats, located: Ints) -> tuple[Ints, Floats]:
    """Each cut's feature and threshold. One with only gaps on its right has an infinite one."""
    order, below, above = located
    feature = np.where(order == LEAF, LEAF, order % X.shape[1])
    only_gaps = np.isnan(X[above, feature]) & (feature != LEAF)
    return feature, np.where(only_gaps, np.inf, thresholds_of(X, np.array([feature, below, above])))
