"""What «Compartir» offers of a plane, and of the model on it."""

from collections.abc import Callable, Mapping
from typing import Literal

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Catalog, Text
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import Download
from corta_el_plano.plane import exports
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.exports import ForestOnShow
from corta_el_plano.plane.partition import Partition

say = Catalog(__name__)

# By kind: the words of its tile, with its file's name, and what writes the file.
_OF_TREE = {
    "diagram": (say("export-diagram"), diagram.svg),
    "rules": (say("export-rules"), exports.rules),
    "python": (say("export-python"), exports.python),
    "predictions": (say("export-predictions"), exports.predictions),
}
_OF_FOREST = {
    "rules": (say("export-forest-rules"), exports.forest_rules),
    "python": (say("export-forest-python"), exports.forest_python),
    "predictions": (say("export-forest-predictions"), exports.forest_predictions),
}
TILES = {kind: tile for kind, (tile, _) in _OF_TREE.items()}
_MOST_LEAVES = 20_000  # writing more would hold up every other visitor
PICTURE = Download(say("export-picture"), say("export-picture")["about"])
SAVE_WORK = Download(say("export-work"), say("export-work")["about"], "save_work")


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
        if kind in _OF_FOREST and (forest := self._forest_on_show()):
            if not forest.trees:
                raise RefusalError(say("export-no-tree"))
            if kind != "predictions" and sum(each.n_leaves for each in forest.trees) > _MOST_LEAVES:
                raise RefusalError(say("export-forest-too-large"))
            tile, write_forest = _OF_FOREST[kind]
            self._visit.send_file(str(tile["file"]), write_forest(forest))
        elif tree := self._tree_on_show():
            tile, write_tree = _OF_TREE[kind]
            self._visit.send_file(str(tile["file"]), write_tree(tree))
        else:
            raise RefusalError(say("export-no-tree"))

    def tiles(self) -> list[Download]:
        tiles = dict(TILES) if self._tree_on_show() else {}
        if self._forest_on_show():
            tiles |= {kind: tile for kind, (tile, _) in _OF_FOREST.items()}
        return [PICTURE, *offered(tiles)]


def offered(tiles: Mapping[str, Text]) -> list[Download]:
    return [Download(tile, tile["about"], "export", {"kind": kind}) for kind, tile in tiles.items()]
