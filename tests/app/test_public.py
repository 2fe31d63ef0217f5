"""What a program written against the first release imports from `app`."""

from importlib import import_module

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
