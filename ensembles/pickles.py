"""The names by which pickles find our classes.

A new pickle says `ensembles.<Class>`, so files may move. Those of commit 7fa2244 name the module
that defines each class today: if one moves, its old name must be added here.
"""

import sys

from ensembles.boosting.losses import LogLoss, SquaredLoss
from ensembles.evaluation.permutation import PermutationImportance
from ensembles.forest.sampling import Sampling
from ensembles.growth.splits import GainCurve
from ensembles.tree.missing import TreeWithMissing

# What a model or a result holds, besides the public classes.
_INNER = GainCurve, LogLoss, PermutationImportance, Sampling, SquaredLoss, TreeWithMissing
# The modules that commit 1215ffd's pickles name. Some are gone, and two are now folders.
_GONE = "cart", "histogram", "losses", "missing", "partitions", "permutation", "portable", "splits"
_NOW_FOLDERS = {
    "boosting": ("GradientBoostingClassifier", "GradientBoostingRegressor"),
    "forest": ("BaggingClassifier", "RandomForestClassifier"),
}


def name_classes() -> None:
    package = sys.modules["ensembles"]
    public = [each for each in vars(package).values() if isinstance(each, type)]
    for kind in *public, *_INNER:
        kind.__module__ = package.__name__
        setattr(package, kind.__name__, kind)
    for module in _GONE:
        sys.modules[f"ensembles.{module}"] = package
    for folder, names in _NOW_FOLDERS.items():
        for name in names:
            setattr(getattr(package, folder), name, getattr(package, name))
