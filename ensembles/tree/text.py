"""A tree's rules as text."""

from collections.abc import Iterable

import numpy as np

from ensembles.base.checks import as_integer
from ensembles.tree import LEAF
from ensembles.tree.estimators import DecisionTreeClassifier, DecisionTreeRegressor
from ensembles.tree.missing import TreeWithMissing


def export_text(
    decision_tree: DecisionTreeClassifier | DecisionTreeRegressor,
    *,
    feature_names: Iterable[str] | None = None,
    class_names: Iterable[str] | None = None,
    decimals: int | None = None,
    max_depth: int | None = None,
    show_weights: bool = False,
) -> str:
    """One line per branch and per leaf, laid out like scikit-learn's.

    Numbers keep every digit unless `decimals` is given: a rounded threshold can send a row down
    the other branch. A tree that was fitted with gaps says which branch takes them.
    """
    model = decision_tree
    if not isinstance(model, DecisionTreeClassifier | DecisionTreeRegressor):
        raise ValueError(f"export_text needs one of this package's decision trees, not {model!r}")
    model._check_fitted()
    tree = model.tree_
    digits = "" if decimals is None else f".{as_integer('decimals', decimals, 0)}f"
    numbered = [f"feature_{i}" for i in range(model.n_features_in_)]
    names = checked_names(
        "feature_names", feature_names, getattr(model, "feature_names_in_", numbered)
    )
    if isinstance(model, DecisionTreeClassifier):
        classes = checked_names("class_names", class_names, model.classes_)
        leaf_texts = [f"class: {classes[code]}" for code in tree.majority]
        for node, counts in enumerate(tree.value if show_weights else []):
            listed = ", ".join(f"{count:{digits}}" for count in counts)
            leaf_texts[node] = f"weights: [{listed}] {leaf_texts[node]}"
    else:
        leaf_texts = [f"value: [{mean:{digits}}]" for mean in tree.value[:, 0]]

    deepest = tree.n_nodes if max_depth is None else as_integer("max_depth", max_depth, 0)
    lines, pending = [], [(0, 0, "")]  # a node, its depth, and the line that leads to it
    while pending:
        node, depth, branch = pending.pop()
        lines.append(branch)
        start = "|   " * depth + "|--- "
        if tree.feature[node] == LEAF:
            lines.append(f"{start}{leaf_texts[node]}\n")
            continue
        if depth > deepest:
            levels = len(tree.cuts_by_level(np.array([node]))) + 1
            lines.append(f"{start}truncated branch of depth {levels}\n")
            continue
        name, threshold = names[tree.feature[node]], f"{tree.threshold[node]:{digits}}"
        for child, sign, is_left in (tree.right[node], "> ", False), (tree.left[node], "<=", True):
            takes_gaps = isinstance(tree, TreeWithMissing) and tree.missing_left[node] == is_left
            ending = " or missing\n" if takes_gaps else "\n"
            pending.append((child, depth + 1, f"{start}{name} {sign} {threshold}{ending}"))
    return "".join(lines)


def checked_names(
    argument: str, given: Iterable[str] | None, default: Iterable[object]
) -> list[object]:
    known = list(default)
    names: list[object] = known if given is None else list(given)
    if len(names) != len(known):
        raise ValueError(f"{argument} must hold {len(known)} names, not {len(names)}")
    return names
