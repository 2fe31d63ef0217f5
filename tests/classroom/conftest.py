import pytest

from tests.classroom.school import School


@pytest.fixture
def school(tmp_path):
    return School(tmp_path / "aulas")
