import pytest

from tests.app.teaching.classroom.school import School


@pytest.fixture
def school(tmp_path):
    return School(tmp_path / "aulas")
