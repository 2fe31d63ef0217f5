"""The wording of what a student takes away."""

from collections.abc import Sequence

from app.common import texts as common
from app.common.numbers import listing

NO_TREE = "Ahora mismo no hay ningún árbol que descargar."
TILES = {
    "work": ("Guardar el trabajo", "Todo, datos incluidos, para abrirlo aquí."),
    "picture": ("Imagen del plano", "PNG"),
    "diagram": ("Imagen del árbol", "SVG"),
    "rules": ("Reglas", "El árbol, en frases."),
    "python": ("Función de Python", "El árbol, como programa."),
    "predictions": ("Predicciones", "Las del árbol, en CSV."),
}
FILE_NAMES = {
    "diagram": "arbol.svg",
    "rules": "reglas.txt",
    "python": "arbol.py",
    "predictions": "predicciones.csv",
    "work": "trabajo.corta.json",
}
CSV_HEADERS = ("clase", "predicción", "parte")
FUNCTION = "predecir"
PYTHON_HEADING = "Un árbol de decisión hecho con «Corta el plano»."


def interval(name: str, above: str | None, up_to: str | None) -> str:
    limits = [f"mayor que {above}"] * (above is not None)
    limits += [f"menor o igual que {up_to}"] * (up_to is not None)
    return f"{name} es {' y '.join(limits)}"


def rule(number: int, conditions: Sequence[str], verdict: str, tally: str) -> str:
    premise = f"si {listing(conditions)}, entonces" if conditions else "sin ningún corte,"
    return f"{common.region(number)}: {premise} la clase es {verdict} ({tally})."


def argument(letter: str, column: str) -> str:
    return f"{letter} es la columna {column}"
