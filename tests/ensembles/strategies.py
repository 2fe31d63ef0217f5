"""Small tables for Hypothesis. Few distinct values make ties and repeated rows common."""

import numpy as np
from hypothesis import strategies as st

criteria = st.sampled_from(["gini", "entropy"])
limits = st.fixed_dictionaries(
    {"max_depth": st.none() | st.integers(1, 4), "min_samples_leaf": st.integers(1, 3)}
)
seeds = st.integers(0, 2**64 - 1)


@st.composite
def tables(draw, n_features=None):
    rng = np.random.default_rng(draw(seeds))
    shape = draw(st.integers(1, 30)), n_features or draw(st.integers(1, 4))
    X = rng.integers(0, draw(st.sampled_from([2, 4, 20])), shape) / 2 - 1
    return X, np.unique(rng.integers(0, draw(st.integers(2, 6)), len(X)), return_inverse=True)[1]
