"""Links depend on the separator that a file is given, in close cases too."""

import hashlib
import random

import pytest

from corta_el_plano.own_data.reading.separator import find_separator

CELLS = [
    *("1", "1,5", "1.234,5", "-2.5e3", "12,5%", "$ 3", "1/2/2024", "2024-01-02 10:30", "9:05"),
    *("sí", "Pérez, Ana", '"Pérez, Ana"', '"a;b"', '"a\nb"', '5"', "a|b", "a@b.es", "n/a", "#", ""),
]


def close_cases():
    draw = random.Random(0)

    def pick(options):
        return options[int(draw.random() * len(options))]  # the one draw that never changes

    for _ in range(2000):
        marks = pick("\t;,|") * 2 + pick("\t;,|")
        rows = [[pick(CELLS) for _ in range(pick([2, 2, 3]))] for _ in range(pick([1, 2, 4]))]
        yield "\n".join(pick(marks).join(row) for row in rows)


@pytest.mark.parametrize(
    ("text", "separator"),
    [
        ("1,5;2,5\n3,5;4,5", ";"),
        ("1,5\t2,5\n3,5\t4,5", "\t"),
        ('x,y\n"a;b;c",1\n"d;e;f",2', ","),
        ("Notas, curso 1, grupo B\nx|y\n1|2\n3|4", "|"),
        ("una columna", "\t"),
    ],
)
def test_the_separator(text, separator):
    assert find_separator(text) == separator


def test_close_cases_go_as_in_the_first_release():
    found = "".join(map(find_separator, close_cases()))
    assert (
        hashlib.sha256(found.encode()).hexdigest()[:16] == "ad8a08f5a133ec5b"
    )  # from commit 1215ffd
