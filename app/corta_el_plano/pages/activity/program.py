"""The program behind «Plano»: the student's tree, the automatic one, or the forest."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.parts import LABELS
from corta_el_plano.code.program import Program
from corta_el_plano.common.python import printed, remark
from corta_el_plano.language import Catalog
from corta_el_plano.plane import exports
from corta_el_plano.plane.activity import Activity, on_plane
from corta_el_plano.plane.moves import Grow, since_restart
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.trials import stops

say = Catalog(__name__)


def program(points: PointSet, state: Activity) -> Program:
    partition, region = on_plane(points, state)
    new, rows = state.new_points, data.of_points(points, state.new_points)
    errors = printed(LABELS["errors"], "np.sum(model.predict(X) != y)", on_two_lines=True)
    scores = parts.scored(points, new) if new else f"model.fit(X, y)\n{errors}"
    body: list[parts.Part]
    match since_restart(state.done):
        case _ if state.trees:
            forest = parts.voters(state.trees, state.seed, criterion=state.criterion)
            return Program(rows, [forest, scores], "bagging")
        case (Grow(criterion, cuts),) if cuts is None:
            tree = parts.model("DecisionTreeClassifier", criterion=criterion)
            body = [tree, scores]
        case _:
            body = parts.by_hand(partition, new)
    positions = stops(partition, region, state.axis, state.criterion)
    if state.position is not None and len(positions):
        at = positions[abs(positions - state.position).argmin()]
        body += [
            parts.gain(state.criterion),
            _trial_cut(partition, region.node, state.axis, at),
        ]
    return Program(rows, body, "tree", points, state.criterion)


def _trial_cut(partition: Partition, leaf: int, axis: int, at: float) -> str:
    """The gain of a cut that is not made yet."""
    limits = exports.limits(partition)[list(partition.regions).index(leaf)]
    inside = [
        f"(X[:, {along}] {sign} {end!r})"
        for along, *ends in limits
        for sign, end in zip((">", "<="), ends, strict=True)
        if end is not None
    ]
    lines = [remark(say("code-trial-cut")), f"yes = X[:, {axis}] <= {float(at)!r}"]
    sides = "y[yes], y[~yes]"
    if inside:
        lines += [remark(say("code-only-the-region")), f"inside = {' & '.join(inside)}"]
        sides = "y[inside & yes], y[inside & ~yes]"
    return "\n".join([*lines, f"a, b = {sides}", printed(LABELS["gain"], "gain(a, b)")])
