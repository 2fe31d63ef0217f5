"""`ensembles` beside scikit-learn, one thread each: `python -m tests.benchmarks.core`.

Times are CPU seconds, the best of a few alternating runs, so a busy machine matters little.
Exits with 1 if a target is missed.
"""

import sys
import time
import tracemalloc
from functools import partial
from unittest.mock import patch

import numpy as np
import sklearn.ensemble
from sklearn.datasets import make_classification
from threadpoolctl import threadpool_limits

import ensembles
from ensembles.boosting.bins import Bins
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


def predicting(library, data):
    models, X = data
    return models[library].predict_proba(X)


def by_size():
    for n_rows, n_trees, repeats in (1_000, 100, 7), (10_000, 100, 3), (100_000, 10, 2):
        X, y = table(2 * n_rows)
        train, size = (X[:n_rows], y[:n_rows]), f"{n_rows:,} × 10"
        grow = partial(forest, n_estimators=n_trees)
        yield compare(f"{n_trees}-tree forest, {size}", grow, train, 2, repeats)
        models = {library: grow(library, train) for library in LIBRARIES}
        yield compare("Predicting as many new rows", predicting, (models, X[n_rows:]), 1, 9)
        yield compare(f"Histogram boosting, {size}", histogram_boosting, train, 0.5, 2)
        yield histogram_bound(train)


def histogram_bound(data):
    """How fast it would be if nothing but filling its histograms took any time."""
    spent, count = [], Bins.histogram

    def timed(*arguments):
        start = time.process_time()
        found = count(*arguments)
        spent.append(time.process_time() - start)
        return found

    with patch.object(Bins, "histogram", timed):
        histogram_boosting(ensembles, data)
    theirs = cpu_seconds(histogram_boosting, sklearn.ensemble, data)
    return report(
        "Its histograms alone", f"{sum(spent) * 1000:.1f} ms: {theirs / sum(spent):.2f}× as fast"
    )


def peak_megabytes(work, *arguments):
    """A run of its own, because tracing slows it. NumPy reports its arrays to tracemalloc."""
    tracemalloc.start()
    work(*arguments)
    megabytes = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    return megabytes


def boosting_memory():
    model = ensembles.GradientBoostingClassifier(n_estimators=20)
    megabytes = peak_megabytes(model.fit, *table(100_000))
    figures = f"{megabytes:.0f} MB allocated at the peak"
    return report("20 boosting rounds, 100,000 × 10", figures, "at most 45", megabytes <= 45)


def scaling():
    small, large = table(5_000), table(50_000)
    fit = partial(cpu_seconds, forest_of_100, ensembles)
    # The mean of ten small fits: a single short one would dodge load that the long one cannot.
    runs = [(np.mean([fit(small) for _ in range(10)]), fit(large)) for _ in range(2)]
    short, long = np.min(runs, axis=0)
    growth = long / short
    megabytes = peak_megabytes(forest_of_100, ensembles, large)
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
            *by_size(),
            *scaling(),
            boosting_memory(),
        ]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
