"""The names that the docs show to other programs."""

from importlib import import_module

import numpy as np
import pytest

DOCUMENTED = {
    "corta_el_plano": "Plane Scene",
    "corta_el_plano.cli": "main",
    "corta_el_plano.common.errors": "RefusalError",
    "corta_el_plano.live.link.link": "SavedWork Upload VERSION address decode encode",
    "corta_el_plano.plane.points": "PointSet",
    "corta_el_plano.own_data.reading": (
        "MOST_BYTES MOST_COLUMNS MOST_ROWS AmbiguousNumbersError Choice Marks Sheet SheetColumn "
        "default_choice read_sheet to_points to_table"
    ),
    "corta_el_plano.own_data.table": "Column Splits Table hold_out stratified_sample",
}


@pytest.mark.parametrize("path", DOCUMENTED)
def test_documented_names_import(path):
    module = import_module(path)
    assert [name for name in DOCUMENTED[path].split() if not hasattr(module, name)] == []


def test_the_readers_results_are_of_the_documented_classes():
    from corta_el_plano.own_data.reading import default_choice, read_sheet, to_table
    from corta_el_plano.own_data.table import Table

    sheet = read_sheet(b"a,b,c\n1,2,x\n2,3,y\n3,1,x\n4,5,y\n")
    table, _remarks = to_table(sheet, default_choice(sheet), "key")
    assert isinstance(table, Table)
    assert (table.classes, len(table.y)) == (("x", "y"), 4)


def test_a_table_means_what_it_meant():
    from corta_el_plano.own_data.reading import Choice, read_sheet, to_table
    from corta_el_plano.own_data.table import Table

    assert Table.of("k", {"x": np.arange(6.0)}, "c", np.array([0.0, 1] * 3)).classes == (0, 1)
    sheet = read_sheet(b"x,y,c\n1,2,a\n2,3,\n3,1,b\n4,4,a\n5,2,b\n")
    table, _ = to_table(sheet, Choice(2, 0, 1), "k")
    assert (table.source_rows.tolist(), table.file_rows.tolist()) == ([0, 1, 2, 3], [0, 2, 3, 4])
