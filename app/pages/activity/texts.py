"""The five challenges: what each asks, and what it says once met."""

from app.common import texts as common
from app.common.numbers import count, decimal, percent

TASKS = (
    "Busca el primer corte con la mayor ganancia y corta ahí.",
    "Deja cada región de un solo color. ¿Cuántos cortes necesitas?",
    "Corta una región a tu manera, deshaz el corte y pulsa «Mejor corte».",
    "Pulsa «Árbol automático». ¿Acertarán sus regiones estrechas? Mira «Puntos nuevos».",
    "Pon 1 árbol en el bosque y luego 25. ¿Cómo cambia la frontera?",
)
NOTHING_TO_CUT = "Ya no queda nada que cortar. Para este reto, pulsa «Empezar de nuevo»."
NO_NEW_POINTS = "Estos datos no tienen puntos nuevos con los que juzgar al árbol."
COMPARED = "El ordenador prueba todos los cortes posibles y se queda con el que más gana."


def keep_looking(gain: float) -> str:
    return f"Tu primer corte gana {decimal(gain)}, y los hay mejores. Deshaz y prueba otro."


def highest_gain(gain: float) -> str:
    return f"Ningún primer corte gana más que el tuyo: {decimal(gain)}."


def all_pure(cuts: int, computer: int, helped: bool) -> str:
    needed = f"{'Con «Mejor corte» has' if helped else 'Has'} necesitado {count(cuts, 'corte')}"
    if cuts == computer:
        return f"{needed}, igual que el ordenador."
    return f"{needed}; el ordenador, {computer}."


def narrow_regions(regions: int, landed: int, right: int) -> str:
    if not regions:
        return "Con estos puntos, el árbol automático no deja regiones de un solo punto."
    where = "la región" if regions == 1 else f"las {regions} regiones"
    if not landed:
        return f"En {where} de un solo punto no cae ningún punto nuevo."
    return f"En {where} de un solo punto, el árbol acierta {right} de {_new_points(landed)}."


def _new_points(amount: int) -> str:
    return count(amount, "punto nuevo", "puntos nuevos")


def one_against_many(one: float, many: float, trees: int) -> str:
    return (
        f"En puntos nuevos, 1 árbol acierta el {percent(one, 1)} "
        f"y {common.trees(trees)}, el {percent(many, 1)}."
    )


FRONTIERS_COMPARED = "Un solo árbol depende mucho de su muestra; el voto de 25 cambia menos."
