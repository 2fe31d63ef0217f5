"""Random draws that depend on a seed and on nothing else.

NumPy does not promise the same draws from one version to the next, and a shared generator ties
each tree to the order in which the others were grown. Here every number is a hash of a seed and
a position (the SplitMix64 generator). A forest's seed gives each tree a seed, and each node's
seed gives its children theirs: so adding a tree changes no other.
"""

import secrets
from typing import TypeAlias

import numpy as np

from ensembles.arrays import Floats, Ints, Seeds
from ensembles.base.checks import as_integer

# In quotes, since `np.random` is slow to load.
Seed: TypeAlias = "int | np.random.RandomState | np.random.Generator | None"

# A seed's first four numbers are new seeds: for a node's two children, its features, its sample.
_LEFT, _RIGHT, _FEATURES, _SAMPLE = range(4)
_STRIDE = 0x9E3779B97F4A7C15  # what SplitMix64 adds to the seed at each position


def first_seed(random_state: Seed) -> Seeds:
    """An array of one seed: the given one, a generator's next, or for None an unpredictable one."""
    if random_state is None:
        random_state = secrets.randbits(64)
    elif hasattr(random_state, "bytes"):
        random_state = int.from_bytes(random_state.bytes(8), "little")
    return np.array([as_integer("random_state", random_state, 0) % 2**64], dtype=np.uint64)


def many_seeds(random_state: Seed, count: int) -> Seeds:
    """`count` seeds from one, such as one for each tree. A higher count only adds more."""
    seeds: Seeds = stream(first_seed(random_state), count)[0]
    return seeds


def seed_after(random_state: Seed, count: int) -> int:
    """The seed whose `many_seeds` are those of `random_state` without the first `count`."""
    return (int(first_seed(random_state)[0]) + count * _STRIDE) % (1 << 64)


def stream(seeds: Seeds, length: int) -> Seeds:
    """The first 64-bit numbers of each seed: (n_seeds, length)."""
    return _hash(seeds[:, np.newaxis], np.arange(length, dtype=np.uint64))


def bootstrap_samples(seeds: Seeds, n_rows: int, size: int | None = None) -> Ints:
    """For each seed, `size` rows (by default n_rows) drawn with replacement: (n_seeds, size)."""
    return (stream(_seeds_for(seeds, _SAMPLE), size or n_rows) % np.uint64(n_rows)).astype(np.intp)


def sample_shares(seeds: Seeds, size: int) -> Floats:
    """For each seed, `size` numbers in (0, 1] to draw a sample with: (n_seeds, size)."""
    return ((stream(_seeds_for(seeds, _SAMPLE), size) >> np.uint64(11)) + 1.0) / 2.0**53


def shuffled_features(seeds: Seeds, n_features: int) -> Ints:
    """For each seed, all the features in a random order: (n_seeds, n_features)."""
    # A stream never repeats a number, so every sorting algorithm gives the same order.
    return np.argsort(stream(_seeds_for(seeds, _FEATURES), n_features), axis=1)


def child_seeds(seeds: Seeds) -> Seeds:
    """The seeds of node k's children, at 2k and 2k + 1."""
    return stream(seeds, _RIGHT + 1).ravel()


def _seeds_for(seeds: Seeds, use: int) -> Seeds:
    return _hash(seeds, np.array([use], dtype=np.uint64))


def _hash(seeds: Seeds, positions: Seeds) -> Seeds:
    """SplitMix64. Its products are meant to overflow."""
    z: Seeds = seeds + (positions + np.uint64(1)) * np.uint64(_STRIDE)
    z ^= z >> np.uint64(30)
    z *= np.uint64(0xBF58476D1CE4E5B9)
    z ^= z >> np.uint64(27)
    z *= np.uint64(0x94D049BB133111EB)
    z ^= z >> np.uint64(31)
    return z
