"""Reads the main activity's plane and cards from a `Visitor`."""

import re

from playwright.sync_api import expect

POSITION = "Posición del corte"
FOREST = "Árboles del bosque"
START = "regiones: 1, puntos mal clasificados: 16"


def _rows(layer, *columns):
    return [
        tuple(round(value, 6) for value in row)
        for row in zip(*(layer[column] for column in columns), strict=True)
    ]


def boxes(student):
    """Each region's left, right, bottom and top, in the order of their numbers."""
    return _rows(student.layers("Quad")[0], "left", "right", "bottom", "top")


def trial(student):
    """The dashed line's x0, y0, x1 and y1, or None."""
    return next(iter(_rows(student.layers("Segment")[1], "x0", "y0", "x1", "y1")), None)


def outlined(student):
    lines = student.layers("Segment")[0]
    return min(lines["x0"]), max(lines["x0"]), min(lines["y0"]), max(lines["y0"])


def ringed(student):
    return len(student.layers("Scatter")[1]["x"])


def shading(student):
    return next(iter(student.layers("Image")[0]["image"]), None)


def leaves(student):
    return student.page.get_by_role("button", name=re.compile(r"^Región \d+:"))


def _shows(card, texts):
    for text in texts:
        expect(card).to_contain_text(text)


def reads(student, *texts):
    _shows(student.region("Corte de prueba"), texts)


def told(student, *texts):
    """Announced in the live region."""
    _shows(student.region("Controles").get_by_role("status"), texts)


def challenged(student, *texts):
    _shows(student.region("Retos"), texts)
