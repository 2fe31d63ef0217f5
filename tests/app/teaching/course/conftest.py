import pytest

from tests.app.teaching.course.term import Term


@pytest.fixture
def term(tmp_path, caplog):
    yield Term(tmp_path / "aulas")
    assert [each for each in caplog.get_records("call") if each.exc_info] == []
