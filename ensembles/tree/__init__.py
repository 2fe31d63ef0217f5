"""One tree: the `Tree` value, the estimators that fit one, its importances and its text."""

from importlib import import_module

from ensembles.tree.structure import LEAF, Tree, stack

__all__ = ["LEAF", "Tree", "stack"]


def __getattr__(name: str) -> object:
    """What tutorials take from `sklearn.tree`. Late, since those modules import this one."""
    if name.startswith("DecisionTree") or name in ("export_text", "export_graphviz", "plot_tree"):
        return getattr(import_module("ensembles"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
