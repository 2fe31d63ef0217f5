"""Version 0.1.0's module paths. They must keep working: programs and pickles name them."""

import sys
from importlib import import_module

_MOVED_MODULES = {
    "bins": "boosting.bins",
    "boosting": "boosting.gradient",
    "cart": "tree.estimators",
    "checks": "base.checks",
    "draws": "base.draws",
    "estimator": "base.estimator",
    "forest": "forest.bagging",
    "grow": "growth.grow",
    "histogram": "boosting.histogram",
    "importance": "tree.importance",
    "layout": "growth.layout",
    "leafwise": "boosting.leafwise",
    "losses": "boosting.losses",
    "missing": "tree.missing",
    "nodes": "growth.nodes",
    "objectives": "growth.objectives",
    "partitions": "evaluation.partitions",
    "permutation": "evaluation.permutation",
    "portable": "forest.portable",
    "rounds": "boosting.rounds",
    "search": "growth.search",
    "splits": "growth.splits",
    "stopping": "boosting.stopping",
    "text": "tree.text",
    "tree": "tree.structure",
    "validation": "evaluation.validation",
    "voters": "forest.voters",
    "votes": "forest.votes",
}
_RENAMED = {
    "boosting._FLAT": "boosting.gradient._LEAST_CURVATURE",
    "cart._feature_count": "tree.limits._feature_count",
    "cart._leaf_size": "tree.limits._leaf_size",
    "draws._branch": "base.draws._seeds_for",
    "estimator._column_names": "base.checks.column_names",
    "grow._separate": "growth.grow._one_tree_per_root",
    "grow._graft": "growth.grow._replace_leaves",
    "layout._MEMORY": "growth.layout._MOST_CACHED_PAIRS",
    "leafwise._worth": "boosting.leafwise._loss_saved",
    "leafwise._LINE_UPS": "boosting.leafwise._BIN_ORDERS",
    "partitions._share_out": "evaluation.partitions._proportional_shares",
    "rounds._leaf_values": "boosting.rounds.leaf_values",
    "splits._one_node": "growth.splits._as_root",
    "votes._TIE_TOLERANCE": "ties.VOTE_TOLERANCE",
}


def install() -> None:
    for old, new in _MOVED_MODULES.items():
        module = import_module(f"ensembles.{new}")
        if new.startswith(f"{old}."):
            # The old path is now the module's folder, which takes on the module's names.
            names = {name: item for name, item in vars(module).items() if not name.startswith("__")}
            vars(sys.modules[f"ensembles.{old}"]).update(names)
        else:
            sys.modules[f"ensembles.{old}"] = module
            setattr(sys.modules["ensembles"], old, module)
    for old, new in _RENAMED.items():
        (old_module, old_name), (new_module, new_name) = old.split("."), new.rsplit(".", 1)
        item = getattr(import_module(f"ensembles.{new_module}"), new_name)
        setattr(sys.modules[f"ensembles.{old_module}"], old_name, item)
