import pickle

import numpy as np
import pytest
from markupsafe import Markup, escape

from corta_el_plano.language import Catalog, Joined, catalogs, sentences

CATALOG = """
# A comment.
cuts = { $n ->
    [0] Nada.
    [one] Un corte en **{ $name }**.
   *[other] { $n } cortes en [{ $name }|corte].
}
    .gain = Gana { DECIMAL($gain) }, el { PERCENT($gain, places: 1) }.

names = { $sure ->
    [yes] Son { $names }.
   *[no] <i>Quizá</i> `{ $names }`.
}
"""


@pytest.fixture
def say(tmp_path, monkeypatch):
    (tmp_path / tmp_path.name).mkdir()
    (tmp_path / tmp_path.name / "es.ftl").write_text(CATALOG, encoding="utf-8")
    monkeypatch.setattr(catalogs, "ROOT", tmp_path)
    return Catalog(f"corta_el_plano.{tmp_path.name}.page")


@pytest.mark.parametrize(
    ("n", "words"),
    [
        (0, "Nada."),
        (np.int64(1), "Un corte en x."),
        (5373, "5373 cortes en x."),
        (12000, "12.000 cortes en x."),
    ],
)
def test_the_catalog_chooses_the_plural_and_writes_the_number(say, n, words):
    assert str(say("cuts", n=n, name="x")) == words


def test_a_part_has_the_values_of_its_message(say):
    text = say("cuts", n=2, name="x", gain=0.0625)
    assert (text.parts, str(text["gain"])) == (["gain"], "Gana 0,063, el 6,3\u00a0%.")


def test_a_list_is_joined_as_the_language_does(say):
    assert str(say("names", sure=True, names=["a", "b", "c"])) == "Son a, b y c."
    assert str(say("names", sure=True, names=Joined(["a", "", "b"]))) == "Son a, b."


def test_only_the_marks_of_a_message_become_markup(say):
    name = "<b>**[a|b]**\0n\0" + "x" * 3000
    assert escape(say("cuts", n=1, name=name)) == f"Un corte en <strong>{escape(name)}</strong>."
    assert str(say("cuts", n=1, name=name)) == f"Un corte en {name}."
    assert escape(sentences(say("names", sure=False, names=["<", Markup("<br>")]), "&")) == (
        "&lt;i&gt;Quizá&lt;/i&gt; <code>&lt; y <br></code>. &amp;"
    )


def test_a_text_comes_back_from_a_worker_as_it_went(say):
    text = say("cuts", n=1, name=say("names", sure=True, names=("a",)))
    assert pickle.loads(pickle.dumps(text)) == text != text["gain"]


def test_a_missing_value_is_an_error(say):
    with pytest.raises(ValueError, match="name"):
        str(say("cuts", n=1))
