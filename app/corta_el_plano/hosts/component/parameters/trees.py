"""From the tree on a plane to a fitted classifier, and back."""

import warnings
from dataclasses import replace

import numpy as np

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.hosts.component.parameters.columns import Labelled
from corta_el_plano.language import Catalog
from corta_el_plano.plane.activity import MOST_MOVES
from corta_el_plano.plane.editing import carried_over, cuts_in_order
from corta_el_plano.plane.moves import Cut
from ensembles import DecisionTreeClassifier, Tree
from ensembles.impurity import impurity

say = Catalog(__name__)


def classifier(data: Labelled, tree: Tree, criterion: str) -> DecisionTreeClassifier:
    model = DecisionTreeClassifier(criterion=criterion)
    measures = {"n_node_samples": tree.weight, "impurity": impurity(tree.value, criterion)}
    model.tree_ = replace(tree, measures=measures)
    model.classes_, model.n_features_in_ = data.classes.copy(), 2
    if data.columns:
        model.feature_names_in_ = np.array(data.columns, dtype=object)
    return model


def cuts_of(model: object, data: Labelled) -> list[Cut]:
    """The model's questions, asked of the plane's own points. None asks none."""
    if model is None:
        return []
    points, given = data.points, _checked(model, data)
    tree, _ = carried_over(points, given.tree_)
    if tree.n_leaves > MOST_MOVES:
        raise RefusalError(say("too-many-cuts", cuts=tree.n_leaves - 1, most=MOST_MOVES - 1))
    X = np.vstack([points.X, points.X_new])
    lost = given.tree_.n_leaves - tree.n_leaves
    changed = int(np.sum(given.predict(X) != data.classes[tree.predict(X)]))
    if lost or changed:
        warnings.warn(str(say("other-rows", lost=lost, changed=changed)), stacklevel=1)
    return [
        Cut(node, 1 if tree.feature[node] else 0, float(tree.threshold[node]))
        for node in cuts_in_order(tree)
    ]


def _checked(model: object, data: Labelled) -> DecisionTreeClassifier:
    if not isinstance(model, DecisionTreeClassifier):
        kind = f"{type(model).__module__.partition('.')[0]}.{type(model).__name__}"
        raise RefusalError(say("not-our-tree", kind=kind))
    if not hasattr(model, "tree_"):
        raise RefusalError(say("not-fitted"))
    names = list(getattr(model, "feature_names_in_", []))
    if model.n_features_in_ != 2 or (names and data.columns and names != data.columns):
        raise RefusalError(say("other-columns", x=data.points.axes[0], y=data.points.axes[1]))
    known = data.classes.tolist()
    if not set(known) & set(model.classes_.tolist()):
        raise RefusalError(say("other-classes", names=list(map(repr, known))))
    return model
