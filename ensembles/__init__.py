"""Decision trees and their ensembles, in NumPy alone, written to be read.

A good order: impurity, tree, search, grow, cart, forest.
"""

from ensembles.cart import DecisionTreeClassifier, DecisionTreeRegressor
from ensembles.estimator import NotFittedError
from ensembles.forest import BaggingClassifier, RandomForestClassifier
from ensembles.impurity import entropy, gain, gini
from ensembles.splits import Split, best_split, gain_curve
from ensembles.tree import Tree

__all__ = [
    "BaggingClassifier",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "NotFittedError",
    "RandomForestClassifier",
    "Split",
    "Tree",
    "best_split",
    "entropy",
    "gain",
    "gain_curve",
    "gini",
]
