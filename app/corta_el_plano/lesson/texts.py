"""What the lesson says around its scenes."""

from collections.abc import Iterable

from corta_el_plano.language.numbers import listing

TITLE = "Lección"
NOT_A_NUMBER = "Escribe un número. Vale con coma o con punto, como porcentaje o como fracción."
SAME_NUMBER = "Ya has probado con ese número."
WRITE_SOMETHING = "Escribe al menos una frase."
UNKNOWN_SCENE = "Esa escena no existe. Sigues donde lo dejaste."
DAMAGED_SCENE = "Lo que habías hecho en esta escena no se ha podido leer. Las demás siguen igual."
RIGHT_ANSWER, OTHER_ANSWER = "La respuesta correcta", "Otra respuesta"


def too_long(most: int) -> str:
    return f"Tu respuesta no cabe: acórtala hasta {most} caracteres."


def conflict(titles: Iterable[str]) -> str:
    scenes = listing(f"«{title}»" for title in titles)
    return (
        f"Las dos copias de tu trabajo tienen respuestas distintas en {scenes}. "
        "Se conservan las dos, y en cada pregunta cuenta la mejor."
    )
