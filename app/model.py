"""The paths under which the reader and its results were first published. Nothing else is here."""

import sys
from importlib import import_module

_MOVED = {
    "errors": "app.common.errors",
    "link": "app.live.link",
    "points": "app.plane.points",
    "reading": "app.own_data.reading",
    "table": "app.own_data.table",
    "tables": "app.pages.tables.model",
    "tables.budget": "app.pages.tables.model.budget",
} | {
    f"reading.{name}": f"app.own_data.reading.{name}"
    for name in ("choice", "limits", "marks", "reader", "sheet")
}

__path__: list[str] = []  # makes `import app.model.reading` possible
for _old, _new in _MOVED.items():
    sys.modules[f"{__name__}.{_old}"] = globals()[_old] = import_module(_new)
