"""Boosting beside scikit-learn's, one thread each: `python -m tests.benchmarks.boosting`.

Times are CPU seconds, the best of a few alternating runs. Exits with 1 if a target is missed.
"""

import sys

import numpy as np
import sklearn.ensemble
from threadpoolctl import threadpool_limits

import ensembles
from tests.benchmarks.core import compare, cpu_seconds, table
from tests.ensembles.datasets import titanic

LIBRARIES = ensembles, sklearn.ensemble


def boosting(library, data):
    return library.GradientBoostingClassifier(n_estimators=200, random_state=0).fit(*data)


def histogram_boosting(library, data):
    # Without early stopping both run 100 rounds, whichever rows they would have held out.
    return library.HistGradientBoostingClassifier(early_stopping=False).fit(*data)


def show_histogram_boosting():
    X, y = table(60_000)
    train, test = (X[:50_000], y[:50_000]), (X[50_000:], y[50_000:])
    runs = [[cpu_seconds(histogram_boosting, each, train) for each in LIBRARIES] for _ in range(3)]
    ours, theirs = np.min(runs, axis=0)
    accuracies = [f"{histogram_boosting(each, train).score(*test):.4f}" for each in LIBRARIES]
    print(
        f"{'Histogram boosting, 50,000 × 10':<34}{ours * 1000:.0f} ms against "
        f"{theirs * 1000:.0f} ms: {theirs / ours:.2f}× as fast; "
        f"accuracy on 10,000 new rows {' against '.join(accuracies)}"
    )


def main():
    with threadpool_limits(1):
        met = compare("200 boosting rounds, the Titanic", boosting, titanic(), 1, 9)
        show_histogram_boosting()
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
