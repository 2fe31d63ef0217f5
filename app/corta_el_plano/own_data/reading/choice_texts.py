"""What is said when a user's table becomes points, or a table to learn from."""

from collections.abc import Sequence

from corta_el_plano.language.numbers import count, integer, listing
from corta_el_plano.own_data.reading.texts import left_out, quoted

NO_SUCH_COLUMN = "Esa columna no está en la tabla: elige otra."
SAME_COLUMN = "Elige tres columnas distintas: una para la clase y una para cada eje."
NO_AXES = (
    "El plano necesita dos columnas de números, además de la clase, y esta tabla no las tiene."
)


def text_axis(column: str) -> str:
    return f"{quoted(column)} tiene texto: elige una columna de números para cada eje."


def too_many_classes(column: str, classes: int, most: int) -> str:
    return (
        f"En {quoted(column)} hay {count(classes, 'clase')} y en el plano caben {most}: "
        "elige otra columna como clase."
    )


def not_a_class(column: str, distinct: int) -> str:
    return (
        f"{quoted(column)} tiene {integer(distinct)} valores distintos, demasiados para ser "
        "la clase: elige otra columna."
    )


def too_large_to_draw(column: str) -> str:
    return (
        f"Los números de {quoted(column)} son demasiado grandes para dibujarlos: cambia su unidad."
    )


def no_complete_rows(columns: Sequence[str]) -> str:
    return f"Ninguna fila tiene valor en {listing(map(quoted, columns))}: elige otras columnas."


def rows_left_out(amount: int, column: str) -> str:
    return f"{left_out(amount)} sin valor en {quoted(column)}."


def _sample(kept: int, rows: int, by_class: bool = True) -> str:
    how = "con la misma proporción de cada clase" if by_class else "tomada al azar"
    return f"una muestra de {integer(kept)} de las {count(rows, 'fila')}, {how}"


def sampled_points(kept: int, rows: int) -> str:
    return f"El plano usa {_sample(kept, rows)}."


def sampled_rows(kept: int, rows: int, by_class: bool) -> str:
    return f"«Tablas» usa {_sample(kept, rows, by_class)}."


def none_held_out(fewest: int) -> str:
    return f"Con menos de {count(fewest, 'fila')} no se apartan puntos nuevos: entrenas con todas."


def held_out(new: int, training: int) -> str:
    return (
        f"Entrenas con {count(training, 'punto')} y se apartan {integer(new)} como puntos nuevos, "
        "con la misma proporción de cada clase."
    )


def test_rows(test: int, training: int) -> str:
    return (
        f"«Tablas» entrena con {count(training, 'fila')} y aparta {integer(test)} para la prueba."
    )


def empty_column(column: str) -> str:
    return f"«Tablas» deja fuera {quoted(column)}: no tiene ningún valor."


def id_column(column: str) -> str:
    return f"«Tablas» deja fuera {quoted(column)}: parece un identificador de cada fila."


def unused(column: str) -> str:
    return f"«Tablas» deja fuera {quoted(column)}: está marcada para no usarla."


def free_text(column: str, distinct: int) -> str:
    return (
        f"«Tablas» deja fuera {quoted(column)}: tiene {integer(distinct)} textos distintos, "
        "demasiados para ser categorías."
    )


def rare_merged(column: str, amount: int, name: str) -> str:
    return (
        f"En {quoted(column)}, los {integer(amount)} valores más raros se unen en {quoted(name)}."
    )
