"""Sentences that any page may show."""

import re
from collections.abc import Iterable, Sequence

from corta_el_plano.language.numbers import count
from ensembles.drawing.cards import shortened as shortened

PRODUCT = "Corta el plano"
DAMAGED_LINK = "El enlace está dañado o incompleto, así que empiezas desde el principio."
OVERSIZED_LINK = "El enlace es demasiado largo, así que empiezas desde el principio."
NEWER_LINK = "El enlace es de una versión más nueva de la aplicación. Empiezas desde el principio."
UNKNOWN_PAGE = "Esa página no existe. Esta es la de inicio."
LINK_TRIMMED = "En el enlace ya no cabía todo: se ha quitado tu trabajo más antiguo de otra página."
NO_PROGRAM = "Lo que ves ahora no tiene programa, o el programa te daría la respuesta."
BAD_REQUEST = "Ese valor no es válido. Tu trabajo sigue como estaba."
FAILED = "Algo ha fallado. Tu trabajo sigue como estaba."
UPLOAD_INTERRUPTED = "El archivo no ha llegado entero. Prueba otra vez."
NO_ROOM_FOR_FILES = (
    "El servidor no tiene sitio para más archivos ahora mismo. Tu trabajo sigue como estaba: "
    "prueba con un archivo más pequeño, o dentro de un rato."
)
CRITERIA = {"gini": "Gini", "entropy": "entropía"}
TRAINING, VALIDATION = "entrenamiento", "validación"
YES, NO = "sí", "no"


def tally(counts: Iterable[float], classes: Sequence[str], joiner: str = ", ") -> str:
    """«28 tinta, 16 coral». Among many classes, the absent ones are left out."""
    return joiner.join(
        f"{int(amount)} {name}"
        for amount, name in zip(counts, classes, strict=True)
        if amount or len(classes) <= 2
    )


def points(amount: int) -> str:
    return count(amount, "punto")


def trees(amount: int) -> str:
    return count(amount, "árbol", "árboles")


def regions(amount: int) -> str:
    return count(amount, "región", "regiones")


def condition(name: str, threshold: str) -> str:
    return f"{name} ≤ {threshold}"


def question(text: str) -> str:
    """A survey's column may be a question itself."""
    return "¿" + re.sub(r"¿([^?]*)\?", r"«\1»", text).replace("¿", "") + "?"


def region(number: int) -> str:
    return f"Región {number}"


def window_title(page: str) -> str:
    return f"{PRODUCT} · {page}"


def vote_of(amount: int) -> str:
    return f"el voto de {trees(amount)}"


def plane_with(amount: int, what: str) -> str:
    return f"Plano con {points(amount)} y {what}"
