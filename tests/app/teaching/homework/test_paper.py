"""Each printed key, against a computation from nothing but the printed sheet."""

import math
import re
from fractions import Fraction
from html import unescape
from itertools import combinations_with_replacement

import pytest
from sklearn.tree import DecisionTreeClassifier

from corta_el_plano.lesson.engine.steps import read_number
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.plane.datasets import SHIPPED
from corta_el_plano.teaching.homework.paper.questions import versions_of
from tests.app.lesson.playing import compute
from tests.app.tabs import Tab


def gini(*counts):
    return 1 - sum(Fraction(each, sum(counts) or 1) ** 2 for each in counts)


def gain(*sides):
    whole = [sum(each) for each in zip(*sides, strict=True)]
    return gini(*whole) - sum(sum(side) * gini(*side) for side in sides) / sum(whole)


def gain_in(text):
    return gain(*((each.count("●"), each.count("■")) for each in text.split("|")))


def questions_answered(text, first, second, x, y):
    return "Una" if {"x": x, "y": y}[re.search(r"¿([xy])", text)[1]] <= first else "Dos"


def treatment(_, depth, trained, new):
    return "Exigiendo" if trained > 95 else "Subiendo"


# By scene, for each of its questions: from its text and its numbers to the answer, or its start.
ANSWERS = {
    "adivina": [lambda _, coral, points: "Coral" if 2 * coral > points else "Tinta"],
    "a-ojo": [lambda text, at: f"¿{'y' if 'horizontal' in text else 'x'} ≤ {at:g}?"],
    "bolsa": [lambda _, *counts: gini(*map(int, counts))],
    "ganancia": [gain_in],
    "umbral": [lambda _, points: 2 * (points - 1), "Ningún otro quita"],
    "arbol": [questions_answered],
    "puntos-nuevos": [lambda _, wrong, new, crowd: crowd * wrong / new, "Sí"],
    "profundidad": [treatment],
    "bootstrap": ["Idénticos", lambda _, n: n * (1 - (1 - 1 / n) ** n)],
    "bagging": [
        lambda _, ink, coral: "Coral" if coral > ink else f"Tinta, por {'md'[ink == coral]}",
        "A los completos",
    ],
    "fuera-de-bolsa": [lambda _, every, jury: f"Cerca del {jury:.0f}"],
    "bosque": ["Árboles que se parecen menos"],
    "regresion": [lambda _, line, real: real - line, lambda _, *each: sum(each) / len(each)],
    "boosting": ["No cambia", lambda _, *terms: sum(terms), "Corregirán"],
    "tasa": [
        lambda _, real, now, rate: now + rate * (real - now),
        lambda _, rate, rounds, other: f"La {round(rate * rounds / other)}",
    ],
    "probabilidades": [lambda _, *weights: weights[-1] / sum(weights)],
    "log-odds": [lambda _, odds: 1 / (1 + 1 / odds)],
    "histogramas": [lambda _, values, bins: bins - 1],
    "pasajero": [
        lambda _, died, survived: survived / (died + survived),
        ("Dar la edad en decenas", "Redondear"),
    ],
    "pliegues": [lambda _, score, rows: f"Un {score:.0f} %, pero"],
    "importancia": ["Sus muchos valores", "Este bosque depende"],
    "varianza": [],
    "tabla": [],
    "resumen": [""],
}


def numbers_in(text):
    return [read_number(each) for each in re.findall(r"[−+]?\d+(?:,\d+)?", text)]


def plain(words):
    return " ".join(str(words).split())


@pytest.mark.parametrize("name", SCENES)
def test_every_key_follows_from_its_question(name):
    for seed in range(12):
        for version in versions_of(SCENES[name], str(seed), 4, compute):
            for printed, answer in zip(version, ANSWERS[name], strict=True):
                text, key = plain(printed.text), plain(printed.key)
                wanted = answer(text, *numbers_in(text)) if callable(answer) else answer
                if printed.options:
                    option = plain(printed.options["abcde".index(key[0])])
                    assert (option.startswith(wanted), key[3:]) == (True, option), text
                elif wanted != "":
                    places = len(re.sub(r"^[^,]*,?|\D", "", key)) + 2 * ("%" in key)
                    assert read_number(key) == pytest.approx(wanted, abs=0.51 / 10**places), text


def test_the_versions_differ_and_come_out_the_same_another_day():
    first, again = (versions_of(SCENES["bootstrap"], "a", 4, compute) for _ in range(2))
    assert len({str(version[1].key) for version in first}) == 4
    assert [str(each[1].text) for each in first] == [str(each[1].text) for each in again]


def printed(data="plano"):
    tab = Tab("tarea").do("arrive", base="https://example.org/").do("choose_points", key=data)
    return unescape(tab.set(mode="imprimir", versions=4, with_dice=True).html)


def between(html, start, end):
    return html.partition(start)[2].partition(end)[0]


@pytest.mark.parametrize("data", SHIPPED)
def test_the_planes_key_is_what_the_printed_points_give(data):
    html = printed(data)
    for version in "ABCD":
        sheet = between(html, f'id="plane-{version}"', "</section>")
        dots = re.findall(r'#shape-(\d)" x="(.*?)" y="(.*?)"', sheet)
        X, y = [(float(x), 100 - float(y)) for _, x, y in dots], [int(each[0]) for each in dots]
        axis, at = re.search(r"¿([xy])\s≤\s(.*?)\?", sheet).groups()
        pattern = {
            "x": r'<text x="([\d.]+)" y="104.5">([^<]+)<',
            "y": r'y="([\d.]+)" class="up">([^<]+)<',
        }
        ticks = [
            (float(place), read_number(label)) for place, label in re.findall(pattern[axis], sheet)
        ]
        (a, low), (b, high) = ticks[0], ticks[-1]
        line = a + (b - a) * (read_number(at) - low) / (high - low)
        gaps = [x - line if axis == "x" else up - (100 - line) for x, up in X]
        sides = [
            [
                sum(
                    code == each and (gap <= 0) == is_yes for gap, each in zip(gaps, y, strict=True)
                )
                for code in sorted(set(y))
            ]
            for is_yes in (True, False)
        ]
        figures = numbers_in(
            between(between(html, f'id="key-{version}"', "</div>"), "of-plane", "</p>")
        )
        stump = DecisionTreeClassifier(max_depth=1).fit(X, y).tree_
        best = stump.impurity[0] - stump.impurity[1:] @ stump.n_node_samples[1:] / len(y)
        whole = map(sum, zip(*sides, strict=True))
        wanted = [
            *sides[0],
            gini(*sides[0]),
            *sides[1],
            gini(*sides[1]),
            gini(*whole),
            gain(*sides),
        ]
        assert [*figures[:-3], figures[-2]] == pytest.approx([*wanted, best], abs=5.1e-4)
        assert min(map(abs, gaps)) > 0.4  # over half a millimetre


def test_the_dices_key_counts_every_throw():
    html = printed()
    for version in "ABCD":
        sheet = between(html, f'id="dice-{version}"', "</table>")
        *rows, today = (re.findall("<td>(.*?)</td>", each) for each in sheet.split("<tr>")[2:])
        share = left_out = 0
        for sample in combinations_with_replacement(range(6), 6):
            chance = 720 / math.prod(math.factorial(sample.count(each)) for each in range(6)) / 6**6
            left_out += chance * (6 - len(set(sample)))
            for column in range(3):
                leaf = [rows[at][3] for at in sample if rows[at][column] == today[column]]
                share += chance * (leaf.count("●") > leaf.count("○")) / 3
        key = between(between(html, f'id="key-{version}"', "</div>"), "of-dice", "</p>")
        assert numbers_in(key) == [round(left_out, 1), round(100 * share)]
