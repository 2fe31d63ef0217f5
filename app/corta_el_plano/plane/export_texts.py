"""The wording of what a student takes away."""

from collections.abc import Sequence

from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import listing

NO_TREE = "Ahora mismo no hay ningún árbol que descargar."
TILES = {
    "work": ("Guardar el trabajo", "Con toda la tabla que usas. Se abre en «Plano», con «Datos»."),
    "picture": ("Imagen del plano", "PNG"),
    "diagram": ("Imagen del árbol", "SVG"),
    "rules": ("Reglas", "El árbol, en frases."),
    "python": ("Función de Python", "El árbol, como programa."),
    "predictions": ("Predicciones", "Las del árbol, en CSV."),
}
FOREST_TOO_LARGE = (
    "Este bosque es demasiado grande para escribirlo entero. Quítale árboles, o llévate desde "
    "«Código» el programa que lo entrena."
)
FOREST_TILES = {
    "rules": ("Reglas", "Cada árbol del bosque, en frases."),
    "python": ("Función de Python", "El bosque entero, como programa."),
    "predictions": ("Predicciones", "Las del bosque, en CSV."),
}
FOREST_FILE_NAME = "bosque.py"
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
TOO_DEEP = "Python no admite tantos if anidados: aquí hay uno por región."
VOTES = {
    False: "Un bosque hecho con «Corta el plano». Gana la clase que votan más árboles.",
    True: "Un bosque hecho con «Corta el plano». Gana la clase con más probabilidad media.",
}


def tree(number: int) -> str:
    return f"Árbol {number}"


def tree_function(number: int) -> str:
    return f"arbol_{number}"


def vote_function(trees: Sequence[str], classes: list[str], soft: bool) -> str:
    totals = (
        "[round(sum(de_una), 9) for de_una in zip(*votos)]"
        if soft
        else "[votos.count(clase) for clase in CLASES]"
    )
    listed = "".join(f"    {name},\n" for name in trees)
    return f"""CLASES = {classes!r}
ARBOLES = [
{listed}]


def {FUNCTION}(x, y):
    votos = [arbol(x, y) for arbol in ARBOLES]
    totales = {totals}
    return CLASES[totales.index(max(totales))]  # si empatan, la primera
"""


def interval(name: str, above: str | None, up_to: str | None) -> str:
    limits = [f"mayor que {above}"] * (above is not None)
    limits += [f"menor o igual que {up_to}"] * (up_to is not None)
    return f"{name} es {' y '.join(limits)}"


def rule(number: int, conditions: Sequence[str], verdict: str, tally: str) -> str:
    premise = f"si {listing(conditions)}, entonces" if conditions else "sin ningún corte,"
    return f"{common.region(number)}: {premise} la clase es {verdict} ({tally})."


def argument(letter: str, column: str) -> str:
    return f"{letter} es la columna {column}"
