"""«Por dentro»: lines of ensembles/textbook.py, read from that file, and what they do."""

import ast
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

import numpy as np
from markupsafe import Markup

from corta_el_plano.code import walk
from corta_el_plano.code.colours import coloured
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.moves import Criterion
from corta_el_plano.plane.points import PointSet
from ensembles.arrays import Floats

Topic = Literal["asking", "mixture", "gain", "tree", "sample", "bagging", "error", "boosting"]

_MOST_POINTS = 200  # the textbook's search takes the square of this
_SIZE = np.array([300, 190])  # of the drawing
_SAMPLE = {
    "draw_samples": "Cada árbol recibe su propia muestra: tantas filas como hay, sacadas al azar "
    "con reposición. Unas se repiten y otras se quedan fuera."
}
EXPLANATIONS = {
    "asking": {
        "predict_row": "Mientras haya una pregunta (Branch), compara un valor de la fila con el "
        "umbral y baja por la izquierda si responde «sí». Al llegar a una hoja, dice su predicción."
    },
    "mixture": {
        "gini": "shares es la proporción de cada clase. Su cuadrado es la probabilidad de sacarla "
        "dos veces seguidas; lo que falta hasta 1, la de sacar dos clases distintas.",
        "entropy": "La entropía mide la mezcla de otra forma, con las mismas proporciones.",
    },
    "gain": {
        "all_cuts": "En cada columna (feature) pone un umbral (threshold) entre cada dos valores "
        "vecinos. after es la mezcla que queda, pesando cada lado por sus filas; la ganancia "
        "(gain) es lo que ha bajado."
    },
    "error": {
        "variance": "Con números, la mezcla de un grupo es el MSE que deja predecir su media. El "
        "árbol busca los cortes que más lo bajan."
    },
    "sample": _SAMPLE,
    "bagging": {
        **_SAMPLE,
        "fit_bagging": "Con cada muestra crece un árbol entero, que no sabe nada de los demás. Un "
        "bosque aleatorio, además, sortea en cada corte qué columnas puede mirar.",
        "predict_bagging": "Para predecir, se pregunta a todos los árboles.",
        "majority": "Gana la clase más votada; si hay empate, la primera.",
    },
    "boosting": {
        "fit_boosting": "Empieza diciendo la media. En cada ronda calcula los residuos, lo que "
        "aún falla, entrena con ellos un árbol pequeño y suma solo una parte de su corrección: "
        "learning_rate.",
        "predict_boosting": "Para predecir repite la suma: la media, más un poco de cada árbol. "
        "Con clases se hace igual, pero lo que se suma son puntuaciones, que al final se "
        "convierten en probabilidades.",
    },
}


class Line(NamedTuple):
    html: Markup
    is_current: bool


@cache
def functions() -> dict[str, list[str]]:
    source = (files("ensembles") / "textbook.py").read_text(encoding="utf-8")
    lines = source.splitlines()
    return {
        node.name: lines[node.lineno - 1 : node.end_lineno]
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef)
    }


def explained(
    topic: Topic, points: PointSet | None, criterion: Criterion, step: int
) -> dict[str, object]:
    """For inside.html."""
    if topic != "tree":
        sections = [(words, _lines(name)) for name, words in EXPLANATIONS[topic].items()]
        return {"sections": sections, "now": None}
    is_own = points is not None and 0 < len(points.y) <= _MOST_POINTS
    plane = points if points and is_own else shipped_points("plano")
    steps = walk.steps(plane, criterion)
    now = steps[step := min(step, len(steps) - 1)]

    def placed(box: Floats) -> list[float]:
        """Left, top, width and height."""
        (left, bottom), (right, top) = _on_drawing(plane, box.T).tolist()
        return [left, top, round(right - left, 1), round(bottom - top, 1)]

    return {
        "sections": [("", _lines(now.function, now.line))],
        "now": now,
        "step": step,
        "last": len(steps) - 1,
        "is_own": is_own,
        "size": _SIZE.tolist(),
        "placed": placed,
        "dots": zip(_on_drawing(plane, plane.X).tolist(), plane.y.tolist(), now.rows, strict=True),
    }


def _lines(function: str, current: str = "") -> list[Line]:
    return [
        Line(coloured(line), bool(current) and line.lstrip().startswith(current))
        for line in functions()[function]
    ]


def _on_drawing(points: PointSet, places: Floats) -> Floats:
    low, high = points.bounds.T
    shares = (places - low) / (high - low)
    drawn: Floats = np.abs(shares - (0, 1)) * _SIZE  # the drawing's y runs downwards
    return drawn.round(1)
