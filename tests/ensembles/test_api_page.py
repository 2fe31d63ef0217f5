"""docs/api.md says what the package does."""

import doctest
import re
from pathlib import Path

import ensembles

PAGE = Path(__file__).parents[2] / "docs" / "api.md"


def test_the_examples_run():
    result = doctest.testfile(
        str(PAGE), module_relative=False, encoding="utf-8", optionflags=doctest.NORMALIZE_WHITESPACE
    )
    assert result.attempted > 0
    assert result.failed == 0


def test_every_public_name_appears():
    assert set(ensembles.__all__) <= set(re.findall(r"\w+", PAGE.read_text(encoding="utf-8")))
