"""Decision trees and their ensembles, in NumPy alone, written to be read.

Start with `textbook.py`. The fast versions of its ideas are in `tree`, `growth`, `forest` and
`boosting`, in that order.
"""

from ensembles import pickles
from ensembles.base.estimator import NotFittedError
from ensembles.boosting.gradient import GradientBoostingClassifier, GradientBoostingRegressor
from ensembles.boosting.histogram import (
    HistGradientBoostingClassifier,
    HistGradientBoostingRegressor,
)
from ensembles.boosting.stopping import stopping_round
from ensembles.drawing.plots import export_graphviz, plot_tree
from ensembles.evaluation.metrics import (
    accuracy_score,
    confusion_matrix,
    f1_score,
    mean_absolute_error,
    mean_squared_error,
    precision_score,
    r2_score,
    recall_score,
)
from ensembles.evaluation.partitions import (
    KFold,
    LeaveOneOut,
    StratifiedKFold,
    folds_from_ids,
    train_test_split,
)
from ensembles.evaluation.permutation import permutation_importance
from ensembles.evaluation.report import classification_report
from ensembles.evaluation.validation import cross_val_score
from ensembles.forest.bagging import BaggingClassifier, RandomForestClassifier
from ensembles.forest.portable import PortableForestClassifier, XorShift64
from ensembles.forest.regression import BaggingRegressor, RandomForestRegressor
from ensembles.growth.splits import Split, best_split, gain_curve
from ensembles.impurity import entropy, gain, gini
from ensembles.tree import Tree
from ensembles.tree.estimators import DecisionTreeClassifier, DecisionTreeRegressor
from ensembles.tree.text import export_text

__all__ = [
    "BaggingClassifier",
    "BaggingRegressor",
    "DecisionTreeClassifier",
    "DecisionTreeRegressor",
    "GradientBoostingClassifier",
    "GradientBoostingRegressor",
    "HistGradientBoostingClassifier",
    "HistGradientBoostingRegressor",
    "KFold",
    "LeaveOneOut",
    "NotFittedError",
    "PortableForestClassifier",
    "RandomForestClassifier",
    "RandomForestRegressor",
    "Split",
    "StratifiedKFold",
    "Tree",
    "XorShift64",
    "accuracy_score",
    "best_split",
    "classification_report",
    "confusion_matrix",
    "cross_val_score",
    "entropy",
    "export_graphviz",
    "export_text",
    "f1_score",
    "folds_from_ids",
    "gain",
    "gain_curve",
    "gini",
    "mean_absolute_error",
    "mean_squared_error",
    "permutation_importance",
    "plot_tree",
    "precision_score",
    "r2_score",
    "recall_score",
    "stopping_round",
    "train_test_split",
]

pickles.name_classes()
