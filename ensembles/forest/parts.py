"""A forest grown a few trees at a time, equal to the one that a single `fit` grows."""

from collections.abc import Sequence
from copy import copy
from typing import TypeVar

import numpy as np

from ensembles.arrays import Floats, Labels
from ensembles.base.draws import seed_after
from ensembles.forest.bagging import BaggingClassifier, RandomForestClassifier
from ensembles.forest.regression import BaggingRegressor, RandomForestRegressor

AnyForest = BaggingClassifier | RandomForestClassifier | BaggingRegressor | RandomForestRegressor
Forest = TypeVar("Forest", bound=AnyForest)


def fit_part(model: Forest, X: Floats, y: Labels, trees: range) -> Forest:
    """A forest of only these consecutive trees of `model`, which is left as it was."""
    part = copy(model)
    part.n_estimators, part.random_state = len(trees), seed_after(model.random_state, trees.start)
    part.fit(X, y)
    return part


def join_parts(parts: Sequence[Forest]) -> Forest:
    """One forest from all its parts, in order. Out-of-bag scores are not joined."""
    whole = copy(parts[0])
    whole.trees_ = tuple(tree for part in parts for tree in part.trees_)
    whole._seeds = np.concatenate([part._seeds for part in parts])
    whole.n_estimators = len(whole.trees_)
    return whole
