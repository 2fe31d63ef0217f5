import os
from pathlib import Path

import numpy as np
import pytest

from corta_el_plano.own_data.reading import Choice, default_choice, read_sheet, to_points, to_table
from corta_el_plano.plane.datasets import DATA
from tests.app.sheets import read, refused, told

XY = Choice(label=2, x=0, y=1)


def sheet_of(labels):
    return read("x,y,clase\n" + "".join(f"{n},{n % 7},{c}\n" for n, c in enumerate(labels)))


def chosen(sheet):
    choice = default_choice(sheet)
    return [sheet.columns[position].name for position in (choice.label, choice.x, choice.y)]


@pytest.mark.skipif(not os.environ.get("JOBS_CSV"), reason="JOBS_CSV is not set")
def test_the_jobs_table_loses_its_id_and_texts():
    sheet = read_sheet(Path(os.environ["JOBS_CSV"]).read_bytes())
    assert chosen(sheet) == ["os", "queue_s", "checkout_s"]
    table, remarks = to_table(sheet, default_choice(sheet), "k")
    assert len(table.classes) == 3
    assert [column.name for column in table.columns] == [c.name for c in sheet.columns[4:]]
    left_out = [each.values["column"] for each in remarks if each.id in ("id-column", "free-text")]
    assert all(name in left_out for name in ("job_id", "workflow", "job"))


def test_the_titanic_is_about_who_survived():
    sheet = read_sheet((DATA / "titanic.csv").read_bytes())
    assert chosen(sheet) == ["survived", "age", "fare"]
    points, remarks = to_points(sheet, default_choice(sheet), "k")
    assert (points.classes, len(points.y), len(points.y_new)) == (("0", "1"), 535, 179)
    assert told(remarks[:1], "rows-left-out", count=177, column="age")
    table, _ = to_table(sheet, Choice(0, -5, 99), "k")
    assert (len(table.y), len(table.columns)) == (891, 7)


def test_ids_and_free_text_are_not_learnt_from():
    rows = "".join(f"{7 * n},nota {n},{n % 5},{n % 3},{'ab'[n % 2]}\n" for n in range(30))
    sheet = read(f"AlumnoId,nota,x,y,equipo\n{rows}")
    assert chosen(sheet) == ["equipo", "x", "y"]
    table, _ = to_table(sheet, default_choice(sheet), "k")
    assert [column.name for column in table.columns] == ["x", "y"]


def test_the_held_out_points_never_change():
    """Links replay their cuts on the training points."""
    points, _ = to_points(sheet_of("ab" * 10 + "c"), XY, "k")
    assert points.X_new[:, 0].tolist() == [2, 8, 11, 12, 19]
    assert set(points.y) == {0, 1, 2}


def test_a_small_table_keeps_every_row_for_training():
    points, _ = to_points(sheet_of("ab" * 9 + "a"), XY, "k")
    assert (points.X.shape, points.X_new.shape) == ((19, 2), (0, 2))


def test_a_large_table_gives_a_stratified_sample_that_never_changes():
    points, remarks = to_points(sheet_of("aaab" * 2000 + "c"), XY, "k")
    assert np.bincount([*points.y, *points.y_new]).tolist() == [3749, 1250, 1]
    assert (set(points.y), points.X[:, 0].sum()) == ({0, 1, 2}, 14822069)
    assert told(remarks[:1], "sampled-points", kept=5000, rows=8001)


@pytest.mark.parametrize(
    "pair", [(0, 0), (5, 5), (0.001, 0.002), (1e7, 3e7), (1, 1 + 2**-52), (0, 5e-324)]
)
def test_the_bounds_leave_room_around_any_values(pair):
    points, _ = to_points(read(f"x,y,clase\n{pair[0]},1,a\n{pair[1]},2,b\n"), XY, "k")
    low, high = points.bounds[0]
    assert low < pair[0] <= pair[1] < high <= max(1, 1.2 * pair[1])
    assert points.position(0, pair[0])


@pytest.mark.parametrize(
    ("text", "choice", "cause"),
    [
        ("1,2,a\n3,4,b", Choice(3, 0, 1), "no-such-column"),
        ("1,2,a\n3,4,b", Choice(2, -1, 1), "no-such-column"),
        ("1,2,a\n3,4,b", Choice(2, 0, 0), "same-column"),
        ("1,2,a\n3,4,b", Choice(0, 1, 2), "text-axis"),
        ("1,a,a\n3,b,b", XY, "no-axes"),
        ("1,2,a\n3,,b", XY, "target-of-one-class"),
        ("1,,a\n,4,b", XY, "no-complete-rows"),
        ("1e308,2,a\n-1e308,4,b", XY, "too-large-to-draw"),
        ("\n".join(f"1,2,{label}" for label in "abcdefg"), XY, "too-many-classes"),
    ],
)
def test_an_impossible_choice_is_refused(text, choice, cause):
    with refused(cause):
        to_points(read(f"x,y,clase\n{text}"), choice, "k")


def test_a_tables_classes_know_their_order_on_the_plane():
    sheet = read("x,y,k\n" + "".join(f"{n},{n % 5},{(2, 10)[n % 2]}\n" for n in range(12)))
    table, points = (convert(sheet, Choice(2, 0, 1), "k")[0] for convert in (to_table, to_points))
    assert table.class_order == points.classes == ("2", "10")
