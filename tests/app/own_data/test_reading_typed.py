"""Numbers typed into a field."""

import pytest
from msgspec.structs import replace

from corta_el_plano.lesson.engine.run import SceneRun, solved
from corta_el_plano.lesson.scenes.bootstrap.scene import BootstrapScene
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.own_data.reading.typed import readings
from tests.app.tabs import Tab


@pytest.mark.parametrize(
    ("text", "like", "meant"),
    [
        *((text, [], (1_300_000,)) for text in ("1.300.000", "1,300,000", "1 300 000")),
        *((text, [], (1300.5,)) for text in ("1.300,5", "1,300.5", "1300.5")),
        *((text, [5373], (5373,)) for text in ("5.373", "5,373", "5'373")),
        *((text, [5.4], (5.373,)) for text in ("5.373", "5,373")),
        ("−1,300", [-900, float("nan"), -40_000], (-1300,)),
        ("0.375", [375], (0.375,)),
        ("1,300", [0, 500], (1.3,)),
        ("1.300", [0, 500], (1.3, 1300)),
        *((text, [], ()) for text in ("", "1,2,3", "5 kg", "1e999", "nan")),
    ],
)
def test_the_expected_size_settles_a_mark(text, like, meant):
    assert readings(text, like, point=",") == meant


def test_the_typists_decimal_mark_settles_the_rest():
    assert readings("1.300", point=".") == (1.3,)
    assert readings("1,300", point=".") == (1.3, 1300)


def test_an_answer_with_a_thousands_mark_is_right_and_a_stored_one_keeps_its_meaning():
    plays = ((seed, solved(BootstrapScene, seed)) for seed in range(50))
    seed, done = next((seed, play) for seed, play in plays if play.scene.rows > 2000)
    at = [each.step.key for each in done.reached].index("calcula")
    right = done.reached[at].step.answer
    earlier = {key: tries for key, tries in done.answer.tries.items() if key != "calcula"}
    asked = replace(done.answer, tries=earlier, step=at)
    for mark in ".,":
        typed = f"{right:,}".replace(",", mark)
        now = SceneRun(
            BootstrapScene, SceneRun(BootstrapScene, asked, seed).respond(typed), seed
        ).reached[at]
        assert now.done
        assert now.solved
        assert now.step.as_typed(now.right_try) == typed
        stored = replace(asked, tries=earlier | {"calcula": (typed,)})
        assert not SceneRun(BootstrapScene, stored, seed).reached[at].done


def test_a_typed_row_takes_thousands_marks():
    tab = Tab("tablas", SavedWork(data="pinguinos")).set(step=2)
    mass = max(range(4), key=lambda at: tab.page.table.columns[at].values.max())
    for typed, meant in (("1.300.000", 1_300_000), ("4.200", 4200), ("4,300", 4300)):
        assert tab.do("fill", column=mass, value=typed).state.cells == {mass: meant}
