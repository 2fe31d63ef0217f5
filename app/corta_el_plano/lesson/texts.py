"""What the lesson says around its scenes."""

from collections.abc import Iterable

from corta_el_plano.language.numbers import listing

DAMAGED_SCENE = "Lo que habías hecho en esta escena no se ha podido leer. Las demás siguen igual."


def conflict(titles: Iterable[str]) -> str:
    scenes = listing(f"«{title}»" for title in titles)
    return (
        f"Las dos copias de tu trabajo tienen respuestas distintas en {scenes}. "
        "Se conservan las dos, y en cada pregunta cuenta la mejor."
    )
