"""Decision trees and their ensembles, in NumPy alone, written to be read.

Start with `textbook.py`. The fast versions of its ideas are in `tree`, `growth`, `forest` and
`boosting`, in that order.
"""

from ensembles import old_paths
from ensembles.base.estimator import NotFittedError
from ensembles.boosting.gradient import GradientBoostingClassifier, GradientBoostingRegressor
from ensembles.boosting.histogram import HistGradientBoostingClassifier
from ensembles.boosting.stopping import stopping_round
from ensembles.evaluation.partitions import StratifiedKFold, folds_from_ids, train_test_split
from ensembles.evaluation.permutation import permutation_importance
from ensembles.evaluation.validation import confusion_matrix, cross_val_score
from ensembles.forest.bagging import BaggingClassifier, RandomForestClassifier
from ensembles.forest.portable import PortableForestClassifier, XorShift64
from ensembles.growth.splits import Split, best_split, gain_curve
from ensembles.impurity import entropy, gain, gini
from ensembles.tree import Tree
from ensembles.tree.estimators import DecisionTreeClassifier, DecisionTreeRegressor
from ensembles.tree.text import export_text

__all__ = [
    "BaggingClassifier",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "GradientBoostingClassifier",
    "GradientBoostingRegressor",
    "HistGradientBoostingClassifier",
    "NotFittedError",
    "PortableForestClassifier",
    "RandomForestClassifier",
    "Split",
    "StratifiedKFold",
    "Tree",
    "XorShift64",
    "best_split",
    "confusion_matrix",
    "cross_val_score",
    "entropy",
    "export_text",
    "folds_from_ids",
    "gain",
    "gain_curve",
    "gini",
    "permutation_importance",
    "stopping_round",
    "train_test_split",
]

old_paths.install()
