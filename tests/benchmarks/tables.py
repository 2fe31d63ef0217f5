"""The shipped tables' scores, ours and scikit-learn's on the same folds, for docs/tables.md.

python -m tests.benchmarks.tables [ensembles] [sklearn]
"""

import sys

import numpy as np
from sklearn.utils import all_estimators

import ensembles
from corta_el_plano.pages.tables.model import prepare
from corta_el_plano.pages.tables.model.shipped import shipped

LIBRARIES = {"ensembles": vars(ensembles), "sklearn": dict(all_estimators())}
SEEDS = range(3)
DEPTHS = (2, 3, 4, 5, 6, 8, 10, None)


def by_seed(library, key, kind, seeds=SEEDS, **arguments):
    """Each seed's mean over five folds, and the recall of the wine's «Bueno»."""
    table, results = shipped(key), []
    X, y = prepare.cells(table, np.arange(len(table.y))), table.y
    X = X[:, :2] if key == "pinguinos" else X
    estimator = LIBRARIES[library][kind + ("Regressor" if table.is_numeric else "Classifier")]
    splitter = ensembles.KFold if table.is_numeric else ensembles.StratifiedKFold
    for seed in seeds:
        model, said, scores = estimator(random_state=seed, **arguments), np.empty_like(y), []
        for train, new in splitter(5, shuffle=True, random_state=seed).split(X, y):
            said[new] = model.fit(X[train], y[train]).predict(X[new])
            scores.append(model.score(X[new], y[new]))
        results.append((np.mean(scores), np.mean(said[y == 0] == 0) if key == "vino" else np.nan))
    return np.array(results)


def report(library, key):
    trees = (by_seed(library, key, "DecisionTree", max_depth=depth) for depth in DEPTHS)
    found = {"best tree": max(trees, key=lambda results: results[:, 0].mean())}
    found |= {kind: by_seed(library, key, kind) for kind in ("RandomForest", "GradientBoosting")}
    if key == "hormigon":
        found["500 rounds"] = by_seed(library, key, "GradientBoosting", n_estimators=500)
    for kind, results in found.items():
        scores, recalls = results.T
        spread = f"{scores.mean():.3f} ({scores.min():.3f} to {scores.max():.3f})"
        print(library, key, kind, spread, f"recall {recalls.mean():.2f}", flush=True)


if __name__ == "__main__":
    for library in sys.argv[1:] or LIBRARIES:
        for key in ("pinguinos", "vidrio", "vino", "hormigon"):
            report(library, key)
