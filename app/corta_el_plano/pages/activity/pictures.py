"""What the activity's plane shows."""

import numpy as np

from corta_el_plano.plane import marks
from corta_el_plano.plane.activity import Activity, on_plane
from corta_el_plano.plane.forest import Forest
from corta_el_plano.plane.picture import Picture, with_regions, with_vote
from corta_el_plano.plane.points import PointSet


def has_rings(state: Activity) -> bool:
    """Before a first cut there is nothing that could have gone wrong."""
    return bool(state.moves or state.trees or state.new_points)


def plane(points: PointSet, state: Activity, forest: Forest | None) -> Picture:
    partition, selected = on_plane(points, state)
    size, regions = len(points.y), len(partition.regions)
    description = with_vote(size, state.trees) if state.trees else with_regions(size, regions)
    picture = Picture(points, description)
    if not state.trees:
        picture.boxes = marks.tinted(partition)
        picture.hatched = marks.edges(partition.lone if state.growth else [])
        picture.lines.append(marks.outline(selected))
        elsewhere = np.not_equal(partition.leaf_of_point, selected.node)
        verdicts = partition.tree.predict(points.X) if has_rings(state) else None
        picture.add_points(verdicts, faint=elsewhere & selected.mixed)
        on_new = partition.tree.predict(points.X_new)
    elif forest:
        on_training, on_new = forest.verdicts(state.trees)
        picture.add_vote(forest.shares(state.trees))
        picture.add_points(on_training)
    else:
        picture.add_points()
        return picture
    if state.new_points:
        picture.add_new_points(on_new)
    return picture
