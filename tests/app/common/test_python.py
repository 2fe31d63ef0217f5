"""A program's names change with the reader's language, and its words stay text."""

import builtins
import keyword

import pytest

from corta_el_plano.common import python
from corta_el_plano.common.python import NAMES, name
from corta_el_plano.language import shared

AWKWARD = 'a "model" \\ {1 / 0}\nraise SystemExit'


def test_only_names_are_translated():
    code = """{0} = f({1}={1}, a={1} == 1).tree  # the model
print("model \\" model", 'model', models, {0}.predict({1}))"""
    expected = code.format(name("model"), "@").replace("@=", "weights=")
    expected = expected.replace("@", name("weights"))
    assert python.translated(code.format("model", "weights")) == expected
    assert name("model") != "model"


@pytest.mark.parametrize("names", [NAMES.parts, [name(each) for each in NAMES.parts]])
def test_no_name_hides_another(names):
    """So a program that runs with one language's names runs with the other's."""
    assert len(set(names)) == len(names)
    assert all(each.isidentifier() and len(each) > 1 for each in names)
    assert not set(names) & {*keyword.kwlist, *dir(builtins), "np"}


def test_words_stay_text(capsys):
    code = f"{python.comment(AWKWARD)}\n{python.printed(AWKWARD, '1')}  {python.remark(AWKWARD)}"
    exec(code, {})
    assert capsys.readouterr().out == f"{AWKWARD} 1\n"


def test_the_program_fills_in_a_field():
    literal = python.f_string(shared("quoted", text=python.field("column")))
    assert eval(literal, {name("column"): "age"}) == str(shared("quoted", text="age"))
