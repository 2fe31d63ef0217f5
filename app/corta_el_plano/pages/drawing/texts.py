"""What «Dibujar» says."""

from corta_el_plano.language.numbers import count

TITLE = "Dibujar"
NOTHING_THERE = "Ahí no hay ningún punto."
ALREADY_THERE = "Ahí ya hay un punto de esa clase."
HOLDING = "Punto elegido. Toca el sitio al que va."


def drawing_full(limit: int) -> str:
    return f"Un dibujo admite {count(limit, 'punto')}. Para más, sube un archivo en «Datos»."
