"""One tree: the `Tree` value, the estimators that fit one, its importances and its text."""

from ensembles.tree.structure import LEAF, Tree, stack

__all__ = ["LEAF", "Tree", "stack"]
