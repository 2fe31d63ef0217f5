"""The program behind «Sobreajuste»."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import REMARKS
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.pages.overfitting.model import RESAMPLED_TREES, Overfitting, alpha
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)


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
        rows = "X_new" if len(points.y_new) else "X"
        others = f"""{remark(say("code-other-samples"))}
others = BaggingClassifier(
    model,
    n_estimators={RESAMPLED_TREES},
    random_state={state.seed},
).fit(X, y).estimators_
{remark(REMARKS["row-per-tree"])}
answers = np.array([a.predict({rows}) for a in others])
disagree = np.any(answers != answers[0], axis=0)
{printed(say("code-disagreement"), "disagree.mean()")}"""
        body.append(parts.joined(parts.DRAWS, others))
    return Program(data.of_points(points, new or state.resampled), body, "tree", points)
