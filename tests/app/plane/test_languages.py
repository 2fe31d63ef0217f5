"""What visitors share of a plane is written in each one's language."""

import pytest

from corta_el_plano.language import catalogs, locale
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.class_names import from_stored, to_stored
from corta_el_plano.plane.cutter.cutter import Cutter
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.moves import Cut

POINTS = shipped_points("plano")


@pytest.fixture(autouse=True)
def finnish(monkeypatch, tmp_path):
    """A teacher's language in which only the first class has another name."""
    (tmp_path / "plane").mkdir()
    (tmp_path / "plane/fi.ftl").write_text("class-ink = muste\n")
    monkeypatch.setenv(catalogs.OWN_SETTING, str(tmp_path))


def test_a_cutters_tables_are_not_those_kept_for_another_language():
    cutter = Cutter(lambda: (POINTS, Activity(moves=(Cut(0, 0, 5.0),))), print)

    def are_finnish():
        data = cutter.view().data
        return [b"muste" in bytes(data[f"plano/{name}"]) for name in ("region-1", "cut-0")]

    assert are_finnish() == [False, False]
    with locale.using("fi"):
        assert are_finnish() == [True, True]


def test_class_names_are_stored_alike_in_every_language():
    with locale.using("fi"):
        assert POINTS.classes[0] == "muste"
        assert to_stored(POINTS.class_names) == ("tinta", "coral")
    assert from_stored(("tinta", "coral")) == POINTS.class_names
    assert from_stored(to_stored(("coral", "sal"))) == ("coral", "sal")
