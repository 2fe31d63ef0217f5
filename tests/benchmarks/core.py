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

LIBRARIES = ensembles, sklearn.ensemble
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


def forest_of_100(library, data):
    return forest(library, data, 100)


def boosting(library, data):
    return library.GradientBoostingClassifier(n_estimators=200, random_state=0).fit(*data)


def histogram_boosting(library, data):
    # Without early stopping both run 100 rounds, whichever rows they would have held out.
    return library.HistGradientBoostingClassifier(early_stopping=False).fit(*data)


def table(n_rows):
    return make_classification(n_rows, 10, n_informative=5, random_state=0)


def cpu_seconds(work, *arguments):
    start = time.process_time()
    work(*arguments)
    return time.process_time() - start


def compare(name, work, data, target, repeats):
    runs = [[cpu_seconds(work, library, data) for library in LIBRARIES] for _ in range(repeats)]
    ours, theirs = np.min(runs, axis=0)
    figures = f"{ours * 1000:.1f} ms against {theirs * 1000:.1f} ms: {theirs / ours:.2f}× as fast"
    if target is None:
        return report(name, figures)
    return report(name, figures, f"at least {target}", theirs / ours >= target)


def compare_histogram_boosting():
    X, y = table(60_000)
    train, test = (X[:50_000], y[:50_000]), (X[50_000:], y[50_000:])
    compare("Histogram boosting, 50,000 × 10", histogram_boosting, train, None, 3)
    ours, theirs = (histogram_boosting(library, train).score(*test) for library in LIBRARIES)
    report("Its accuracy on 10,000 new rows", f"{ours:.4f} against {theirs:.4f}")


def scaling():
    small, large = table(5_000), table(50_000)
    fit = partial(cpu_seconds, forest_of_100, ensembles)
    # The mean of ten small fits: a single short one would dodge load that the long one cannot.
    runs = [(np.mean([fit(small) for _ in range(10)]), fit(large)) for _ in range(3)]
    short, long = np.min(runs, axis=0)
    growth = long / short
    # A separate run, because tracing slows it. NumPy reports its arrays to tracemalloc.
    tracemalloc.start()
    forest_of_100(ensembles, large)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    name = "100-tree forest, 50,000 × 10"
    return [
        report(
            name,
            f"{long:.2f} s, {growth:.1f}× the {short:.2f} s of 5,000 rows",
            "at most 15",
            growth <= 15,
        ),
        report(name, f"{megabytes:.0f} MB allocated at the peak", "under 1,000", megabytes < 1000),
    ]


def report(name, figures, target="", met=True):
    verdict = ("ok" if met else "MISSED") if target else ""
    print(f"{name:<34}{figures:<46}{target:<14}{verdict}".rstrip(), flush=True)
    return met


def main():
    with threadpool_limits(1):
        met = [
            compare("200 bagged trees, the 44 points", bagging, plano(), 20, 7),
            compare("The same and a 300 × 300 map", bagging_and_map, plano(), 25, 5),
            compare("200-tree forest, the 150 moons", forest, moons(), 8, 7),
            compare("200-tree forest, the Titanic", forest, titanic(), 2, 7),
            compare("200 boosting rounds, the Titanic", boosting, titanic(), 1, 9),
            compare("100-tree forest, 5,000 × 10", forest_of_100, table(5_000), 0.7, 2),
            *scaling(),
        ]
        compare_histogram_boosting()
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
