"""The paths under which the reader and its results were first published. Nothing else is here."""

import sys
from importlib import import_module

_MOVED = {
    "errors": "app.common.errors",
    "points": "app.plane.points",
    "reading": "app.own_data.reading",
    "table": "app.own_data.table",
}

__path__: list[str] = []  # makes `import app.model.reading` possible
for _old, _new in _MOVED.items():
    globals()[_old] = sys.modules[f"{__name__}.{_old}"] = import_module(_new)
