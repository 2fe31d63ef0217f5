"""`ensembles` beside scikit-learn, one thread each: `python -m tests.benchmarks.core`.

Times are CPU seconds, the best of a few alternating runs, so a busy machine matters little.
Exits with 1 if a target is missed.
"""

import sys
import time
import tracemalloc
from functools import partial

import numpy as np
import sklearn.ensemble
from sklearn.datasets import make_classification
from threadpoolctl import threadpool_limits

import ensembles
from ensembles.regions import vote_map
from tests.ensembles.datasets import moons, plano, titanic

RESOLUTION = 300
BOUNDS = [[0, 10], [0, 10]]


def bagging(library, data):
    return library.BaggingClassifier(n_estimators=200, random_state=0).fit(*data)


def bagging_and_map(library, data):
    model = bagging(library, data)
    if library is ensembles:
        return vote_map(model.trees_, BOUNDS, RESOLUTION, "soft")
    centres = (np.arange(RESOLUTION) + 0.5) * 10 / RESOLUTION
    return model.predict_proba(np.stack(np.meshgrid(centres, centres), axis=-1).reshape(-1, 2))


def forest(library, data, n_estimators=200):
    return library.RandomForestClassifier(n_estimators, random_state=0).fit(*data)


def table(n_rows):
    return make_classification(n_rows, 10, n_informative=5, random_state=0)


def cpu_seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def compare(name, work, data, target, repeats):
    runs = [
        [cpu_seconds(work, library, data) for library in (ensembles, sklearn.ensemble)]
        for _ in range(repeats)
    ]
    ours, theirs = np.min(runs, axis=0)
    figures = f"{ours * 1000:.0f} ms against {theirs * 1000:.0f} ms: {theirs / ours:.1f}× as fast"
    return report(name, figures, f"at least {target}", theirs / ours >= target)


def scaling():
    small, large = table(5_000), table(50_000)
    base = min(cpu_seconds(forest, ensembles, small, 100) for _ in range(2))
    growth = cpu_seconds(forest, ensembles, large, 100) / base
    # A separate run, because tracing slows it. NumPy reports its arrays to tracemalloc.
    tracemalloc.start()
    forest(ensembles, large, 100)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    name = "100-tree forest, 50,000 × 10"
    return [
        report(name, f"{growth:.1f}× the time of 5,000 rows", "at most 15", growth <= 15),
        report(name, f"{megabytes:.0f} MB allocated at the peak", "under 1,000", megabytes < 1000),
    ]


def report(name, figures, target, met):
    print(f"{name:<34}{figures:<44}{target:<14}{'ok' if met else 'MISSED'}", flush=True)
    return met


def main():
    forest_of_100 = partial(forest, n_estimators=100)
    with threadpool_limits(1):
        met = [
            compare("200 bagged trees, the 44 points", bagging, plano(), 20, 7),
            compare("The same and a 300 × 300 map", bagging_and_map, plano(), 25, 5),
            compare("200-tree forest, the 150 moons", forest, moons(), 8, 7),
            compare("200-tree forest, the Titanic", forest, titanic(), 2, 7),
            compare("100-tree forest, 5,000 × 10", forest_of_100, table(5_000), 0.7, 2),
            *scaling(),
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
