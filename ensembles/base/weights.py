"""How much each row counts: `sample_weight` and `class_weight`. None means that all count once."""

from collections.abc import Mapping
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from ensembles.arrays import Floats, Ints, Labels
from ensembles.base.checks import as_numbers, as_real

ClassWeight: TypeAlias = Mapping[Any, float] | str | None


def as_weights(sample_weight: ArrayLike | None, n_rows: int) -> Floats | None:
    if sample_weight is None:
        return None
    weights = as_numbers(sample_weight, "sample_weight")
    if weights.shape not in [(), (n_rows,)]:
        raise ValueError(f"X has {n_rows} rows, but sample_weight has the shape {weights.shape}")
    if (weights < 0).any():
        raise ValueError("sample_weight cannot be negative")
    if not weights.any():
        raise ValueError("every sample_weight is zero: there is no row to count")
    return weights * np.ones(n_rows)


def with_class_weight(
    weights: Floats | None, class_weight: ClassWeight, classes: Labels, codes: Ints
) -> Floats | None:
    """Each row's weight times its class's."""
    if class_weight is None:
        return weights
    if isinstance(class_weight, Mapping):
        by_class = _listed(class_weight, classes.tolist())
    elif isinstance(class_weight, str) and class_weight == "balanced":
        by_class = balanced(np.bincount(codes))
    else:
        raise ValueError(f"class_weight must be a dict, 'balanced' or None, not {class_weight!r}")
    product = by_class[codes] * (1 if weights is None else weights)
    if not product.any():
        raise ValueError("with this class_weight, every row's weight is zero")
    return product


def balanced(counts: ArrayLike) -> Floats:
    """The weights that give every class present the same total, and keep the sum of all."""
    sizes = np.asarray(counts, dtype=np.float64)
    weights: Floats = sizes.sum() / np.count_nonzero(sizes) / np.where(sizes > 0, sizes, np.inf)
    return weights


def _listed(class_weight: Mapping[Any, float], classes: list[Any]) -> Floats:
    # A fold may lack a class, so a spare key is a mistake only if some class has no key.
    spare = [label for label in class_weight if label not in classes]
    if spare and any(label not in class_weight for label in classes):
        raise ValueError(f"class_weight names {spare}, but the classes are {classes}")
    return np.array([as_real("class_weight", class_weight.get(label, 1)) for label in classes])
