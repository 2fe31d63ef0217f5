"""What visitors share of a plane is written in each one's language."""

import shutil

import pytest

from corta_el_plano.language import catalogs, locale
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.class_names import from_stored, to_stored
from corta_el_plano.plane.cutter.cutter import Cutter
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.moves import Cut

POINTS = shipped_points("plano")


@pytest.fixture
def speak_english(monkeypatch, tmp_path):
    """Changes to a language in which only the first class has another name."""

    def speak():
        for folder in ("language", "plane", "plane/cutter", "plane/diagram"):
            (tmp_path / folder).mkdir(exist_ok=True)
            shutil.copy(catalogs.ROOT / folder / "es.ftl", tmp_path / folder / "en-NZ.ftl")
        with (tmp_path / "plane/en-NZ.ftl").open("a") as catalog:
            catalog.write("class-ink = navy\n")
        monkeypatch.setattr(catalogs, "ROOT", tmp_path)
        locale.current.set("en-NZ")

    yield speak
    locale.current.set(locale.DEFAULT)


def test_a_cutters_tables_are_not_those_kept_for_another_language(speak_english):
    cutter = Cutter(lambda: (POINTS, Activity(moves=(Cut(0, 0, 5.0),))), print)

    def names_navy():
        data = cutter.view().data
        return [b"navy" in bytes(data[f"plano/{name}"]) for name in ("region-1", "cut-0")]

    assert names_navy() == [False, False]
    speak_english()
    assert names_navy() == [True, True]


def test_class_names_are_stored_alike_in_every_language(speak_english):
    speak_english()
    assert POINTS.classes[0] == "navy"
    assert to_stored(POINTS.class_names) == ("tinta", "coral")
    assert from_stored(("tinta", "coral")) == POINTS.class_names
    assert from_stored(to_stored(("coral", "sal"))) == ("coral", "sal")
