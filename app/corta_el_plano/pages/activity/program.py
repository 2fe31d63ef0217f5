"""The program behind «Plano»: the student's tree, the automatic one, or the forest."""

from corta_el_plano.code import data, parts
from corta_el_plano.code.program import Program
from corta_el_plano.plane.activity import Activity, on_plane
from corta_el_plano.plane.moves import Grow, since_restart
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.trials import stops

_ERRORS = 'modelo.fit(X, y)\nprint("Mal clasificados:",\n      np.sum(modelo.predict(X) != y))'


def program(points: PointSet, state: Activity) -> Program:
    partition, region = on_plane(points, state)
    new, rows = state.new_points, data.of_points(points, state.new_points)
    scores = parts.scored(points, new) if new else _ERRORS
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
            parts.trial_cut(partition, region.node, state.axis, at),
        ]
    return Program(rows, body, "tree", points, state.criterion)
