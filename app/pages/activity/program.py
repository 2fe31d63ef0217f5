"""The program behind «Plano»: the student's tree, the automatic one, or the forest."""

from app.code import data, parts
from app.code.program import Program
from app.plane.activity import Activity, on_plane
from app.plane.moves import Grow, since_restart
from app.plane.points import PointSet
from app.plane.trials import stops


def program(points: PointSet, state: Activity) -> Program:
    partition, region = on_plane(points, state)
    body: list[parts.Part]
    match since_restart(state.done):
        case _ if state.trees:
            forest = parts.voters(state.trees, state.seed, criterion=state.criterion)
            return Program(data.of_points(points), [forest, parts.scored(points)], "bagging")
        case (Grow(criterion, cuts),) if cuts is None:
            tree = parts.model("DecisionTreeClassifier", criterion=criterion)
            body = [tree, parts.scored(points)]
        case _:
            body = parts.by_hand(partition)
    positions = stops(partition, region, state.axis, state.criterion)
    if state.position is not None and len(positions):
        at = positions[abs(positions - state.position).argmin()]
        body.append(parts.trial_cut(partition, region.node, state.axis, at, state.criterion))
    return Program(data.of_points(points), body, "tree", points, state.criterion)
