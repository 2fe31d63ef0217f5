"""The program behind «Sobreajuste»."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.program import Program
from corta_el_plano.pages.overfitting.model import RESAMPLED_TREES, Overfitting, alpha
from corta_el_plano.plane.points import PointSet


def program(points: PointSet, state: Overfitting) -> Program:
    tree = parts.model(
        "DecisionTreeClassifier",
        max_depth=state.depth,
        min_samples_leaf=state.leaf,
        ccp_alpha=alpha(state.prune),
    )
    new = state.guess is not None
    body: list[parts.Part] = [tree, parts.scored(points, new)]
    if state.resampled:
        rows = "X_nuevos" if len(points.y_new) else "X"
        others = f"""# El mismo tipo de árbol, con otras muestras.
otros = BaggingClassifier(
    modelo,
    n_estimators={RESAMPLED_TREES},
    random_state={state.seed},
).fit(X, y).estimators_
# Una fila por árbol, una columna por punto.
dicen = np.array([a.predict({rows}) for a in otros])
discrepan = np.any(dicen != dicen[0], axis=0)
print("En desacuerdo:", discrepan.mean())"""
        body.append(parts.joined(parts.Either("", parts.DRAWS), others))
    return Program(data.of_points(points, new or state.resampled), body, "tree", points)
