"""«Glosario», and the order in which the lesson brings in its terms."""

import inspect
import math
import re

import pytest
from markupsafe import escape
from sklearn.utils import all_estimators, discovery

from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.glossary import glossary
from tests.app.lesson.playing import finished
from tests.app.lesson.test_every_scene import marked_texts_of
from tests.app.tabs import Tab

# How a text would use each term. Everyday words, such as «corte», are left out.
SPOKEN = {
    "gini": r"Gini|impureza",
    "entropia": r"entropía",
    "ganancia": r"ganancia",
    "umbral": r"umbral",
    "voraz": r"voraz",
    "raiz": r"\braíz",
    "hoja": r"\bhojas?\b",
    "validacion": r"valida",
    "profundidad": r"profundidad",
    "subajuste": r"subajust",
    "sobreajuste": r"sobreajust",
    "sesgo": r"sesgo",
    "varianza": r"varianza",
    "bootstrap": r"bootstrap",
    "reposicion": r"reposición",
    "bagging": r"bagging",
    "ensamble": r"ensamble",
    "fuera-de-bolsa": r"fuera de bolsa",
    "bosque-aleatorio": r"bosque",
    "regresion": r"regresión",
    "residuo": r"residuo",
    "mse": r"MSE",
    "boosting": r"boosting",
    "tocon": r"toc[oó]n",
    "tasa-de-aprendizaje": r"\btasa\b",
    "softmax": r"softmax",
    "log-odds": r"log-odds",
    "validacion-cruzada": r"validación cruzada",
}


def lesson_texts():
    steps = (each.step for name in SCENES for each in finished(name).reached)
    return [text for step in steps for text in marked_texts_of(step)]


def terms_in(text):
    return re.findall(r'data-term="(.*?)"', escape(text))


def test_the_entries_are_the_terms_of_the_lesson_and_of_the_pages():
    cited = {key for text in lesson_texts() for key in terms_in(text)}
    on_pages = {"poda", "matriz-de-confusion", "sensibilidad", "precision", "r2"}
    assert cited | on_pages == {entry.id for entry in glossary.entries()}


@pytest.mark.parametrize("key", SPOKEN)
def test_no_term_is_used_before_it_is_named(key):
    first = next(text for text in lesson_texts() if re.search(SPOKEN[key], str(text), re.I))
    assert key in terms_in(first)


def test_the_worked_examples_add_up():
    as_python = {",": ".", "−": "-", "·": "*", "²": "**2", "³": "**3", "⁴⁴": "**44", "log₂": "log2"}
    sums = [
        found
        for entry in glossary.entries()
        for found in re.findall(
            r"((?:ln|log₂|[-−+·/()\d,²³⁴ ]|\be\b|e²)+) = ([\d,]*\d)( %)?", str(entry["example"])
        )
    ]
    assert len(sums) >= 15
    for left, right, is_percent in sums:
        left = left.lstrip(", ")
        for ours, pythons in as_python.items():
            left = left.replace(ours, pythons)
        value = eval(left, {"ln": math.log, "log2": math.log2, "e": math.e})
        places = len(right.partition(",")[2])
        assert round(value * (100 if is_percent else 1), places) == float(right.replace(",", "."))


def test_scikit_learn_has_each_name_and_argument():
    known = dict(all_estimators() + discovery.all_functions() + discovery.all_displays())
    for cited in glossary.extras()["sklearn"].values():
        name, member, argument = re.match(r"(\w*)(?:\.(\w+))?(?:\((\w+))?", cited).groups()
        if not name.endswith("_"):  # those belong to a fitted model
            assert hasattr(known[name], member or "__name__"), cited
            assert argument in (None, *inspect.signature(known[name]).parameters), cited


def test_it_opens_on_any_page_and_changes_nothing():
    tab = Tab("bosque")
    before = tab.address, tab.html
    assert 'id="glosario-voraz"' in tab.do("glossary").data["glossary"]
    assert (tab.address, tab.html) == before
