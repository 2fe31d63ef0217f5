"""The program behind «Bosque»."""

from app.code import data, parts
from app.code.program import Program
from app.pages.forest.model import ForestState
from app.plane.points import PointSet


def program(points: PointSet, state: ForestState) -> Program:
    recipe = state.recipe(state.depth)
    forest = parts.model(
        "RandomForestClassifier",
        n_estimators=state.trees,
        max_depth=recipe.max_depth,
        min_samples_leaf=recipe.min_samples_leaf,
        max_features=recipe.max_features,
        voting=recipe.voting,
        oob_score=True,
        random_state=recipe.seed,
    )
    new = state.guess is not None
    body: list[parts.Part] = [forest, f"{parts.scored(points, new)}\n{parts.OUT_OF_BAG}"]
    if state.shown_member is not None:
        body.append(
            f"# El árbol elegido; Python cuenta desde 0.\n"
            f"arbol = modelo.estimators_[{state.shown_member}]\n" + parts.as_text("arbol")
        )
    return Program(data.of_points(points, new), body, "bagging")
