import json

import pytest

from corta_el_plano.lesson.script import SCENES
from tests.app.language import walk


def assert_written(screens, caplog):
    shown = [json.dumps(tab.data) for tab in screens]
    assert shown
    assert [each for each in shown if "Text(" in each or "Joined(" in each] == []
    assert caplog.text == ""  # a message that fails is logged


@pytest.mark.parametrize("name", SCENES)
def test_a_scene_writes_all_its_messages(name, caplog):
    assert_written(walk.scene_screens(name), caplog)


@pytest.mark.parametrize("slug", walk.PAGES)
def test_a_page_writes_all_its_messages(slug, caplog):
    assert_written(walk.page_screens(slug), caplog)
