"""The program behind «Bosque»."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import LABELS
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import comment, printed
from corta_el_plano.language import Catalog
from corta_el_plano.pages.forest.model import ForestState
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)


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
    theirs = parts.source(forest, "sklearn").replace("\n    oob_score=True,", "")
    body: list[parts.Part] = [
        forest._replace(sklearn=theirs),
        parts.joined(parts.scored(points, new), parts.Either(parts.out_of_bag(), _by_hand())),
    ]
    if state.shown_member is not None:
        member = f"tree = model.estimators_[{state.shown_member}]"
        body.append(parts.joined(say("code-member"), member, parts.as_text("tree")))
    return Program(data.of_points(points, new), body, "bagging")


def _by_hand() -> str:
    """With few trees, scikit-learn's oob_score warns, and gives the first class to the points that
    every tree has seen. The page leaves those out."""
    return f"""{comment(say("code-out-of-bag"))}
votes = np.zeros((len(y), model.n_classes_))
for tree, seen in zip(model.estimators_, model.estimators_samples_):
    left_out = ~np.isin(np.arange(len(y)), seen)
    votes[left_out] += tree.predict_proba(X)[left_out]
judged = votes.any(axis=1)
if judged.any():
    answers = model.classes_[votes[judged].argmax(axis=1)]
    {printed(LABELS["out-of-bag"], "np.mean(answers == y[judged])")}"""
