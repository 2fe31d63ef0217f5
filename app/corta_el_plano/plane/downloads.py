"""What «Compartir» offers of a plane, and of the model on it."""

from collections.abc import Callable
from typing import Literal

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import Download
from corta_el_plano.plane import export_texts as texts
from corta_el_plano.plane import exports
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.exports import ForestOnShow
from corta_el_plano.plane.partition import Partition

_WRITERS = {
    "diagram": diagram.svg,
    "rules": exports.rules,
    "python": exports.python,
    "predictions": exports.predictions,
}
_FOREST_WRITERS = {
    "rules": exports.forest_rules,
    "python": exports.forest_python,
    "predictions": exports.forest_predictions,
}
_MOST_LEAVES = 20_000  # writing more would hold up every other visitor
PICTURE = Download(*texts.TILES["picture"])


class TreeDownloads:
    """While a forest is on show, the files are its own. Only a diagram is always of one tree."""

    def __init__(
        self,
        visit: VisitState,
        tree_on_show: Callable[[], Partition | None],
        forest_on_show: Callable[[], ForestOnShow | None] = lambda: None,
    ) -> None:
        self._visit, self._tree_on_show, self._forest_on_show = visit, tree_on_show, forest_on_show

    def export(self, kind: Literal["diagram", "rules", "python", "predictions"]) -> None:
        name = texts.FILE_NAMES[kind]
        if kind in _FOREST_WRITERS and (forest := self._forest_on_show()):
            if not forest.trees:
                raise RefusalError(texts.NO_TREE)
            if kind != "predictions" and sum(each.n_leaves for each in forest.trees) > _MOST_LEAVES:
                raise RefusalError(texts.FOREST_TOO_LARGE)
            text = _FOREST_WRITERS[kind](forest)
            self._visit.send_file(texts.FOREST_FILE_NAME if kind == "python" else name, text)
        elif tree := self._tree_on_show():
            self._visit.send_file(name, _WRITERS[kind](tree))
        else:
            raise RefusalError(texts.NO_TREE)

    def tiles(self) -> list[Download]:
        tiles = {kind: texts.TILES[kind] for kind in _WRITERS} if self._tree_on_show() else {}
        if self._forest_on_show():
            tiles |= texts.FOREST_TILES
        return [
            PICTURE,
            *(Download(*words, "export", {"kind": kind}) for kind, words in tiles.items()),
        ]
