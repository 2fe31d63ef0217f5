"""What «Compartir» offers of a plane, and of the tree on it."""

from collections.abc import Callable
from typing import Literal

from app.common.errors import RefusalError
from app.live.state import VisitState
from app.live.view import Download
from app.plane import diagram, exports
from app.plane import export_texts as texts
from app.plane.partition import Partition

_WRITERS = {
    "diagram": diagram.svg,
    "rules": exports.rules,
    "python": exports.python,
    "predictions": exports.predictions,
}
PICTURE = Download(*texts.TILES["picture"])


class TreeDownloads:
    def __init__(self, visit: VisitState, tree_on_show: Callable[[], Partition | None]) -> None:
        self._visit, self._tree_on_show = visit, tree_on_show

    def export(self, kind: Literal["diagram", "rules", "python", "predictions"]) -> None:
        tree = self._tree_on_show()
        if tree is None:
            raise RefusalError(texts.NO_TREE)
        self._visit.send_file(texts.FILE_NAMES[kind], _WRITERS[kind](tree))

    def tiles(self) -> list[Download]:
        kinds = _WRITERS if self._tree_on_show() else ()
        return [
            PICTURE,
            *(Download(*texts.TILES[kind], "export", {"kind": kind}) for kind in kinds),
        ]
