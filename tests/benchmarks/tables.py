"""The shipped tables' scores, for docs/tables.md: python -m tests.benchmarks.tables"""

import numpy as np

import ensembles
from app.pages.tables.model import prepare
from app.pages.tables.model.shipped import shipped

KINDS = {"tree": "DecisionTree", "forest": "RandomForest", "boosting": "GradientBoosting"}
SEEDS = range(3)
DEPTHS = (2, 3, 4, 5, 6, 8, 10, None)


def setting(key, kind, seed):
    """All the rows (two of the penguins' columns), a model with its defaults, and five folds."""
    table = shipped(key)
    X = prepare.cells(table, np.arange(len(table.y)))[:, : 2 if key == "pinguinos" else None]
    name = KINDS[kind] + ("Regressor" if table.is_numeric else "Classifier")
    splitter = ensembles.KFold if table.is_numeric else ensembles.StratifiedKFold
    folds = list(splitter(5, shuffle=True, random_state=seed).split(X, table.y))
    return X, table.y, getattr(ensembles, name)(random_state=seed), folds


def by_seed(key, kind, **arguments):
    """Each seed's score, and the recall of the first class, which on the wine is «Bueno»."""
    results = []
    for seed in SEEDS:
        X, y, model, folds = setting(key, kind, seed)
        model.set_params(**arguments)
        said, scores = np.empty_like(y), []
        for train, new in folds:
            said[new] = model.fit(X[train], y[train]).predict(X[new])
            scores.append(model.score(X[new], y[new]))
        results.append((np.mean(scores), np.mean(said[y == 0] == 0) if key == "vino" else np.nan))
    return np.array(results)


if __name__ == "__main__":
    for key in ("pinguinos", "vidrio", "vino", "hormigon"):
        trees = (by_seed(key, "tree", max_depth=depth) for depth in DEPTHS)
        best = max(trees, key=lambda results: results[:, 0].mean())
        found = {"tree": best} | {kind: by_seed(key, kind) for kind in ("forest", "boosting")}
        if key == "hormigon":
            found["500 rounds"] = by_seed(key, "boosting", n_estimators=500)
        for kind, results in found.items():
            scores, recalls = results.T
            figures = scores.mean(), scores.min(), scores.max(), recalls.mean()
            print(
                key, kind, "{:.3f} ({:.3f} to {:.3f}), recall {:.2f}".format(*figures), flush=True
            )
