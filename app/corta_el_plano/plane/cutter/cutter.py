"""Cutting by hand: the part behind plane/cutter/cutter.js, for any screen with a plane to cut."""

from collections.abc import Callable, Hashable
from functools import partial

from msgspec.structs import replace

from corta_el_plano.language import Words, locale
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import cutting
from corta_el_plano.plane.activity import Activity, on_plane
from corta_el_plano.plane.cutter import handles, preview
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.moves import Axis, Index, build
from corta_el_plano.plane.points import PointSet, remembered
from corta_el_plano.plane.trials import previewed


class Cutter:
    """It holds no state: it reads its screen's, and hands back the next one with what to say.

    `plot` names its plane. A second cutter on a screen needs a `prefix` for its actions.
    """

    def __init__(
        self,
        read: Callable[[], tuple[PointSet, Activity]],
        write: Callable[[Activity, Words], None],
        plot: str = "plano",
        prefix: str = "",
    ) -> None:
        self._read, self._write, self.plot, self.prefix = read, write, plot, prefix

    def actions(self) -> Actions:
        edits = self.click, self.cut, self.shift, self.remove
        return offer(self.aim, *edits, self.undo, self.redo, self.restart, prefix=self.prefix)

    def play(self, action: Callable[[PointSet, Activity], cutting.Outcome]) -> None:
        self._write(*action(*self._read()))

    def aim(self, node: Index, axis: Axis, position: float | None) -> None:
        """Keep the selection and the trial cut, which the browser has already shown."""
        points, state = self._read()
        if node in build(points, state.done).regions:
            state = replace(state, selected=node, position=position)
        self._write(replace(state, axis=axis), "")

    def click(self, x: float, y: float, axis: Axis, touch: bool) -> None:
        partition, selected = on_plane(*self._read())
        region, position = partition.region_at(x, y), (x, y)[axis]
        self.aim(region.node, axis, position)
        # In a huge tree, a click on a region with no preview only selects it. A touch cuts at once.
        if touch or region.node in previewed(partition, selected):
            self.cut(region.node, axis, position)

    def cut(self, node: Index, axis: Axis, position: float) -> None:
        points, state = self._read()
        if region := build(points, state.done).regions.get(node):
            self._write(*cutting.cut(points, state, region, axis, position))

    def shift(self, node: Index, position: float) -> None:
        self._write(*cutting.shift(*self._read(), node, position))

    def remove(self, node: Index) -> None:
        self._write(*cutting.remove(*self._read(), node))

    def undo(self) -> None:
        self.play(cutting.undo)

    def redo(self) -> None:
        self.play(cutting.redo)

    def restart(self) -> None:
        self.play(cutting.restart)

    def view(self, active: bool = True, blind: bool = False) -> View:
        """For plane/cutter/cutter.html's macros. When `blind`, the browser gets no numbers."""
        points, state = self._read()
        partition, selected = on_plane(points, state)
        part = {
            "plot": self.plot,
            "prefix": self.prefix,
            "points": points,
            "partition": partition,
            "criterion": state.criterion,
            "kept": partial(_kept, points.original, locale.current.get()),
            "diagram": diagram.of_partition(
                partition, diagram.path_to(partition.tree, selected.node)
            ),
            **preview.region_texts(partition, selected, state.criterion),
        }
        tables = preview.for_cutter(partition, selected, state, active, blind)
        cuts, positions = handles.for_cutter(partition, state, blind)
        tables |= positions | {"cutter": tables["cutter"] | cuts}
        data = {f"{self.plot}/{key}": value for key, value in tables.items()}
        return View({f"{self.prefix}cutter": part}, data=data)


@remembered(256)
def _kept(_points: PointSet, _locale: str, macro: Callable[..., str], *values: Hashable) -> str:
    """What an imported macro writes. Most of a screen is the same after each cut, for everyone.
    It is kept on the points, so that the names of a user's classes go when they do."""
    return macro(*values)
