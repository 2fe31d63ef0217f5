"""«Glosario», and the order in which the lesson brings in its terms."""

import inspect
import math
import re

from markupsafe import escape
from sklearn.utils import all_estimators, discovery

from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.glossary import glossary
from tests.app.lesson.playing import finished
from tests.app.lesson.test_every_scene import marked_texts_of
from tests.app.tabs import Tab

# How a text would use each term. Everyday words, such as «corte», are left out.
SPOKEN = {
    "gini": {"es": r"Gini|impureza", "en": r"Gini|impurity"},
    "entropia": {"es": r"entropía", "en": r"entropy"},
    "ganancia": {"es": r"ganancia", "en": r"\bgain"},
    "umbral": {"es": r"umbral", "en": r"threshold"},
    "voraz": {"es": r"voraz", "en": r"greedy"},
    "raiz": {"es": r"\braíz", "en": r"\broot"},
    "hoja": {"es": r"\bhojas?\b", "en": r"\bleaf|\bleaves"},
    "validacion": {"es": r"valida", "en": r"validat"},
    "acierto": {"es": r"exactitud|\bacierto\b", "en": r"accura"},
    "profundidad": {"es": r"profundidad", "en": r"depth"},
    "subajuste": {"es": r"subajust", "en": r"underfit"},
    "sobreajuste": {"es": r"sobreajust", "en": r"overfit"},
    "sesgo": {"es": r"sesgo", "en": r"bias"},
    "varianza": {"es": r"varianza", "en": r"variance"},
    "bootstrap": {"es": r"bootstrap", "en": r"bootstrap"},
    "reposicion": {"es": r"reposición", "en": r"replacement"},
    "bagging": {"es": r"bagging", "en": r"bagging"},
    "ensamble": {"es": r"ensamble", "en": r"ensemble"},
    "fuera-de-bolsa": {"es": r"fuera de bolsa", "en": r"out.of.bag"},
    "bosque-aleatorio": {"es": r"bosque", "en": r"forest"},
    "regresion": {"es": r"regresión", "en": r"regression"},
    "residuo": {"es": r"residuo", "en": r"residual"},
    "mse": {"es": r"MSE", "en": r"MSE"},
    "boosting": {"es": r"boosting", "en": r"boosting"},
    "tocon": {"es": r"toc[oó]n", "en": r"stump"},
    "tasa-de-aprendizaje": {"es": r"\btasa\b", "en": r"\brate\b"},
    "softmax": {"es": r"softmax", "en": r"softmax"},
    "log-odds": {"es": r"log-odds", "en": r"log-odds"},
    "validacion-cruzada": {"es": r"validación cruzada", "en": r"cross-validation"},
}


def lesson_texts():
    steps = (each.step for name in SCENES for each in finished(name).reached)
    return [text for step in steps for text in marked_texts_of(step)]


def terms_in(text):
    return re.findall(r'data-term="(.*?)"', escape(text))


def test_the_entries_are_the_terms_of_the_lesson_and_of_the_pages(language):
    cited = {key for text in lesson_texts() for key in terms_in(text)}
    on_pages = {"poda", "matriz-de-confusion", "sensibilidad", "precision", "r2"}
    assert cited | on_pages == {entry.id for entry in glossary.entries()}


def test_no_term_is_used_before_it_is_named(language):
    texts = lesson_texts()
    for key, spoken in SPOKEN.items():
        first = next(text for text in texts if re.search(spoken[language], str(text), re.I))
        assert key in terms_in(first), str(first)


def test_the_worked_examples_add_up(language):
    as_python = {"−": "-", "·": "*", "²": "**2", "³": "**3", "⁴⁴": "**44", "log₂": "log2"}
    sums = [
        found
        for entry in glossary.entries()
        for found in re.findall(
            r"((?:ln|log₂|[-−+·/()\d.²³⁴ ]|\be\b|e²)+) = ([\d.]*\d)(\s?%)?",
            str(entry["example"]).replace(",", "."),
        )
    ]
    assert len(sums) >= 15
    for left, right, is_percent in sums:
        left = left.lstrip(". ")
        for ours, pythons in as_python.items():
            left = left.replace(ours, pythons)
        value = eval(left, {"ln": math.log, "log2": math.log2, "e": math.e})
        places = len(right.partition(".")[2])
        assert round(value * (100 if is_percent else 1), places) == float(right)


def test_scikit_learn_has_each_name_and_argument():
    known = dict(all_estimators() + discovery.all_functions() + discovery.all_displays())
    for cited in glossary.extras()["sklearn"].values():
        name, member, argument = re.match(r"(\w*)(?:\.(\w+))?(?:\((\w+))?", cited).groups()
        if not name.endswith("_"):  # those belong to a fitted model
            assert hasattr(known[name], member or "__name__"), cited
            assert argument in (None, *inspect.signature(known[name]).parameters), cited


def test_other_names_are_labelled_for_the_reader(language):
    html = glossary.html()
    label = {"es": "En inglés", "en": "Also called"}[language]
    assert f'<dt>{label}</dt><dd lang="en">split</dd>' in html
    assert '<dd lang="en"></dd>' not in html


def test_it_opens_on_any_page_and_changes_nothing():
    tab = Tab("bosque")
    before = tab.address, tab.html
    assert 'id="glosario-voraz"' in tab.do("glossary").data["glossary"]
    assert (tab.address, tab.html) == before
