"""Cutting by hand: the actions behind cutter.js, for every page that has a plane to cut."""

from app.live.page import Page, action
from app.plane import cutting
from app.plane.activity import Activity, on_plane, verify
from app.plane.moves import Axis, Index, build
from app.plane.points import PointSet
from app.plane.trials import previewed


class CuttingPage(Page[Activity]):
    state_type = Activity
    points: PointSet

    def verify(self, state: Activity) -> None:
        verify(self.points, state)

    @action
    def aim(self, node: Index, axis: Axis, position: float | None) -> None:
        """Keep the selection and the trial cut, which the browser has already shown."""
        self.change(axis=axis)
        if node in build(self.points, self.state.done).regions:
            self.change(selected=node, position=position)

    @action
    def click(self, x: float, y: float, axis: Axis, touch: bool) -> None:
        # The place, not the region: after a quick first click the browser's regions are stale.
        partition, selected = on_plane(self.points, self.state)
        region, position = partition.region_at(x, y), (x, y)[axis]
        self.aim(region.node, axis, position)
        if region == selected or (not touch and region.node in previewed(partition, selected)):
            self.cut(region.node, axis, position)

    @action
    def cut(self, node: Index, axis: Axis, position: float) -> None:
        if region := build(self.points, self.state.done).regions.get(node):
            self.state, self.notice = cutting.cut(self.points, self.state, region, axis, position)

    @action
    def undo(self) -> None:
        self.state, self.notice = cutting.undo(self.points, self.state)

    @action
    def redo(self) -> None:
        self.state, self.notice = cutting.redo(self.points, self.state)

    @action
    def restart(self) -> None:
        self.state, self.notice = cutting.restart(self.points, self.state)
