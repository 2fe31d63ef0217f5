"""What a program written against the first release imports from `app`."""

from importlib import import_module

import numpy as np
import pytest

RELEASED = {
    "app.cli": "main",
    "app.model.errors": "RefusalError",
    "app.model.link": "Link Upload VERSION address decode encode",
    "app.model.points": "PointSet",
    "app.model.reading": (
        "MOST_BYTES MOST_COLUMNS MOST_ROWS AmbiguousNumbersError Choice Marks Sheet SheetColumn "
        "default_choice read_sheet to_points to_table"
    ),
    "app.model.reading.choice": "Choice default_choice to_points to_table",
    "app.model.reading.reader": "read_sheet",
    "app.model.reading.sheet": "Sheet SheetColumn",
    "app.model.table": "Column Splits Table hold_out stratified_sample",
    "app.model.tables.budget": "budget",
}


@pytest.mark.parametrize("path", RELEASED)
def test_released_names_import_from_their_first_paths(path):
    module = import_module(path)
    assert [name for name in RELEASED[path].split() if not hasattr(module, name)] == []


def test_the_readers_results_are_of_the_released_classes():
    from app.model.reading import default_choice, read_sheet, to_table
    from app.model.table import Table

    sheet = read_sheet(b"a,b,c\n1,2,x\n2,3,y\n3,1,x\n4,5,y\n")
    table, _remarks = to_table(sheet, default_choice(sheet), "key")
    assert isinstance(table, Table)
    assert (table.classes, len(table.y)) == (("x", "y"), 4)


def test_a_table_means_what_it_meant():
    from app.model.reading import Choice, read_sheet, to_table
    from app.model.table import Table

    assert Table.of("k", {"x": np.arange(6.0)}, "c", np.array([0.0, 1] * 3)).classes == (0, 1)
    sheet = read_sheet(b"x,y,c\n1,2,a\n2,3,\n3,1,b\n4,4,a\n5,2,b\n")
    table, _ = to_table(sheet, Choice(2, 0, 1), "k")
    assert (table.source_rows.tolist(), table.file_rows.tolist()) == ([0, 1, 2, 3], [0, 2, 3, 4])
