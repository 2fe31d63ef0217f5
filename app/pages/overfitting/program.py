"""The program behind «Sobreajuste»."""

from app.code import data, parts
from app.code.program import Program
from app.pages.overfitting.model import RESAMPLED_TREES, Overfitting, alpha
from app.plane.points import PointSet


def program(points: PointSet, state: Overfitting) -> Program:
    tree = parts.model(
        "DecisionTreeClassifier",
        max_depth=state.depth,
        min_samples_leaf=state.leaf,
        ccp_alpha=alpha(state.prune),
    )
    body: list[parts.Part] = [tree, parts.scored(points)]
    if state.resampled:
        rows = "X_nuevos" if len(points.y_new) else "X"
        body.append(
            f"""# El mismo árbol, con otras muestras. Cada
# biblioteca las sortea a su manera.
otros = BaggingClassifier(
    modelo, {RESAMPLED_TREES}, random_state={state.seed}
).fit(X, y).estimators_
dicen = np.array([a.predict({rows}) for a in otros])
print("Discrepan:",
      np.mean(np.any(dicen != dicen[0], axis=0)))"""
        )
    return Program(data.of_points(points), body, "tree", points)
