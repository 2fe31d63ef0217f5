"""Decision trees and their ensembles, in NumPy alone, written to be read.

A good order: impurity, tree, layout, search, grow, cart, forest, rounds, boosting, histogram.
"""

from ensembles.boosting import GradientBoostingClassifier, GradientBoostingRegressor
from ensembles.cart import DecisionTreeClassifier, DecisionTreeRegressor
from ensembles.estimator import NotFittedError
from ensembles.forest import BaggingClassifier, RandomForestClassifier
from ensembles.histogram import HistGradientBoostingClassifier
from ensembles.impurity import entropy, gain, gini
from ensembles.partitions import StratifiedKFold, folds_from_ids, train_test_split
from ensembles.permutation import permutation_importance
from ensembles.portable import PortableForestClassifier, XorShift64
from ensembles.splits import Split, best_split, gain_curve
from ensembles.stopping import stopping_round
from ensembles.text import export_text
from ensembles.tree import Tree
from ensembles.validation import confusion_matrix, cross_val_score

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
