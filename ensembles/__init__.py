"""Decision trees and their ensembles, in NumPy alone, written to be read.

A good order: impurity, tree, search, grow, cart, forest.
"""

from ensembles.cart import DecisionTreeClassifier, DecisionTreeRegressor
from ensembles.estimator import NotFittedError
from ensembles.forest import BaggingClassifier, RandomForestClassifier
from ensembles.impurity import entropy, gain, gini
from ensembles.partitions import StratifiedKFold, folds_from_ids, train_test_split
from ensembles.permutation import permutation_importance
from ensembles.portable import PortableForestClassifier, XorShift64
from ensembles.splits import Split, best_split, gain_curve
from ensembles.tree import Tree
from ensembles.validation import confusion_matrix, cross_val_score

__all__ = [
    "BaggingClassifier",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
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
    "folds_from_ids",
    "gain",
    "gain_curve",
    "gini",
    "permutation_importance",
    "train_test_split",
]
