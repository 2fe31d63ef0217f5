"""The arguments that limit a tree, shared by single trees, forests and gradient boosting."""

import math
from dataclasses import dataclass
from typing import Any

from ensembles.base.checks import as_integer, as_real, check_choice, is_fraction
from ensembles.growth.grow import Rules


@dataclass(eq=False, repr=False, kw_only=True)
class TreeLimits:
    """The limits whose defaults are the same in every model."""

    min_samples_split: int | float = 2
    min_weight_fraction_leaf: float = 0.0
    max_leaf_nodes: int | None = None
    min_impurity_decrease: float = 0.0
    ccp_alpha: float = 0.0


def growth_rules(model: Any, n_rows: int, n_features: int) -> Rules:
    """What a model's arguments come to on a table of this size."""
    depth, leaves = model.max_depth, model.max_leaf_nodes
    share = as_real("min_weight_fraction_leaf", model.min_weight_fraction_leaf)
    if share > 0.5:
        raise ValueError(f"min_weight_fraction_leaf must be at most 0.5, not {share}")
    return Rules(
        None if depth is None else as_integer("max_depth", depth, 1),
        _leaf_size(model.min_samples_leaf, n_rows),
        _feature_count(model.max_features, n_features),
        min_samples_split=_split_size(model.min_samples_split, n_rows),
        min_weight_fraction_leaf=share,
        max_leaf_nodes=None if leaves is None else as_integer("max_leaf_nodes", leaves, 2),
        min_impurity_decrease=as_real("min_impurity_decrease", model.min_impurity_decrease),
        ccp_alpha=as_real("ccp_alpha", model.ccp_alpha),
    )


def _split_size(min_samples_split: float, n_rows: int) -> int:
    if is_fraction(min_samples_split):
        return math.ceil(min_samples_split * n_rows)
    return as_integer("min_samples_split", min_samples_split, 2)


def _leaf_size(min_samples_leaf: float, n_rows: int) -> int:
    if is_fraction(min_samples_leaf) and min_samples_leaf < 1:
        return math.ceil(min_samples_leaf * n_rows)
    return as_integer("min_samples_leaf", min_samples_leaf, 1)


def _feature_count(max_features: Any, n_features: int) -> int:
    if max_features is None:
        return n_features
    if isinstance(max_features, str):
        check_choice("max_features", max_features, ["sqrt", "log2"])
        count = math.sqrt(n_features) if max_features == "sqrt" else math.log2(n_features)
        return max(1, int(count))
    if is_fraction(max_features):
        return max(1, int(max_features * n_features))
    return min(as_integer("max_features", max_features, 1), n_features)
