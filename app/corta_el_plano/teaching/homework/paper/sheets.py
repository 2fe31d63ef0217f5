"""What sheets.html prints."""

from typing import Any

from corta_el_plano.teaching.homework.assignment import Assignment
from corta_el_plano.teaching.homework.marks import Compute
from corta_el_plano.teaching.homework.paper import dice
from corta_el_plano.teaching.homework.paper.grid import Grid
from corta_el_plano.teaching.homework.paper.questions import LETTERS, versions_of

VERSIONS = "ABCD"


def sheets(task: Assignment, count: int, compute: Compute) -> dict[str, Any]:
    """The same task always gives the same sheets. May raise NotReadyError."""
    parts = {kind: versions_of(kind, task.id, count, compute) for kind in task.kinds.values()}
    return {
        "versions": {
            name: [printed for versions in parts.values() for printed in versions[at]]
            for at, name in enumerate(VERSIONS[:count])
        },
        "left_out": [kind.title for kind, versions in parts.items() if not versions[0]],
        "letters": LETTERS,
        "grid_of": Grid,
        "dice": dice,
    }
