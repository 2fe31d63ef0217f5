"""The bench's sentences."""

from collections.abc import Mapping, Sequence
from typing import Any

from corta_el_plano.common.texts import shortened, trees
from corta_el_plano.language.numbers import count, exact, listing, percent
from corta_el_plano.pages.tables.measure import Measure
from corta_el_plano.pages.tables.texts import MODELS, UNLIMITED, names

PARTS = {"compare": "Comparar", "examine": "Examinar", "predict": "Predecir"}
ARGUMENTS = {
    "trees": "Árboles",
    "depth": "Profundidad",
    "leaf": "Hoja mínima",
    "rate": "Tasa de aprendizaje",
    "drawn": "Columnas por corte",
}
_DRAWN = {"sqrt": "raíz cuadrada", "half": "mitad"}
FILE_NAME = "predicciones"
NO_SUCH_TRIAL = "Ese ensayo ya no está en la lista."
ONE_COLUMN = "Deja al menos una columna con la que predecir."
TEST_SPENT = "Has mirado la prueba tantas veces que su nota ya no dice nada. Usa la validación."
TOO_LARGE = "El archivo pasa de 1 MB: pártelo en varios."
NOTHING_YET = "Todavía no hay predicciones que descargar."
TRY_ANOTHER = "Cambia algo y prueba otra vez: todos los ensayos usan los mismos pliegues."
FEW_ROWS = "Con tan pocas filas, una sola puede cambiar el orden."


def value(argument: str, chosen: Any) -> str:
    if argument == "drawn":
        return _DRAWN[chosen]
    return exact(chosen) if chosen else UNLIMITED


def title(number: int, model: str) -> str:
    return f"{number}. {MODELS[model]}"


def described(arguments: Mapping[str, Any], kept: Sequence[str], left_out: Sequence[str]) -> str:
    said = [trees(arguments["trees"])] if "trees" in arguments else []
    said.append(f"profundidad {value('depth', arguments['depth'])}")
    if arguments["leaf"] > 1:
        said.append(f"hojas de al menos {arguments['leaf']}")
    if "rate" in arguments:
        said.append(f"tasa {value('rate', arguments['rate'])}")
    if "drawn" in arguments:
        said.append(f"sortea la {value('drawn', arguments['drawn'])} del número de columnas")
    if left_out:
        said.append(
            f"sin {names(left_out)}" if len(left_out) < len(kept) else f"solo {names(kept)}"
        )
    return ", ".join(said)


def already_tried(number: int) -> str:
    return f"Eso ya es el ensayo {number}: cambia algo antes de probar."


def too_many_trials(most: int) -> str:
    return f"En la lista caben {most} ensayos: quita alguno."


def tie(numbers: Sequence[int]) -> str:
    return f"Empatan los ensayos {listing(numbers)}."


def winner(first: int, second: int, between: float, m: Measure) -> str:
    return f"El ensayo {first} va delante, a {m.points(between)} del {second}."


def margin(wins: int, folds: int, close: bool) -> str:
    doubt = "no supera lo que varían: podría ser suerte" if close else "supera lo que varían"
    return f"Le gana en {wins} de {count(folds, 'pliegue')}, y la ventaja {doubt}."


def looked_again(times: int) -> str:
    return (
        f"Ya has mirado la prueba {count(times, 'vez', 'veces')}. Si eliges por sus notas, deja de "
        "ser imparcial y promete de más: la que cuenta es la primera."
    )


def with_probability(label: str, share: float) -> str:
    return f"{label} (probabilidad {percent(share)})"


def outcome(said: str) -> str:
    return f"Predicción: {said}"


def beyond(columns: Sequence[str]) -> str:
    if not columns:
        return ""
    return (
        f"En {names(columns)} te sales de lo visto al entrenar. Los árboles no extrapolan: "
        "responden como en el extremo que conocen."
    )


def lacks_columns(columns: Sequence[str]) -> str:
    lacks = "Falta la columna" if len(columns) == 1 else "Faltan las columnas"
    return f"{lacks} {names(columns, 8)}. La primera fila tiene que llevar sus nombres."


def not_numbers(column: str, example: str) -> str:
    return f"En «{column}» hay texto («{shortened(example)}»), y el modelo aprendió con números."


def percents_as_shares(column: str) -> str:
    return f"En «{column}», 95 % se lee como 0,95, porque así está en la tabla."


def shares_as_percents(column: str) -> str:
    return f"En «{column}», 0,95 se lee como 95, porque la tabla tiene porcentajes."


def predicted(rows: int, gaps: int, unknown: int, first: tuple[str, str] | None) -> str:
    filled = [count(gaps, "hueco")] if gaps else []
    if first:
        column, cell = map(shortened, first)
        amount = count(unknown, "categoría nunca vista", "categorías nunca vistas")
        filled.append(f"{amount} ({'como ' * (unknown > 1)}«{cell}», en «{column}»)")
    said = f"{count(rows, 'fila predicha', 'filas predichas')}."
    return f"{said} Se usa el valor típico en lugar de {listing(filled)}." if filled else said


def headers(target: str, classes: Sequence[str]) -> list[str]:
    return [f"predicción de {target}", *(f"probabilidad de {name}" for name in classes)]
