"""The five challenges: what each asks, and what it says once met. Then the table of new points."""

from collections.abc import Sequence

from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import accuracy, count, decimal, listing

TASKS = (
    "Busca el primer corte con la mayor ganancia y corta ahí.",
    "Deja cada región de un solo color. ¿Cuántos cortes necesitas?",
    "Corta una región a tu manera, deshaz el corte y pulsa «Mejor corte».",
    "Pulsa «Árbol automático». ¿Acertarán sus regiones estrechas? Mira «Puntos nuevos».",
    "Pon 1 árbol en el bosque y luego 25. ¿Cómo cambia la frontera?",
)
NOTHING_TO_CUT = "Ya no queda nada que cortar. Para este reto, pulsa «Empezar de nuevo»."
COMPUTERS_FIRST_CUT = "El primer corte es del ordenador. Pulsa «Empezar de nuevo» y búscalo tú."
COMPUTERS_CUTS = "Hay cortes del árbol automático. Pulsa «Empezar de nuevo» y hazlo tú."
REWOUND = "Lleva «Corte a corte» hasta el final y mira «Puntos nuevos»."
FOREST_IN_THE_WAY = "Pon 0 árboles en el bosque para ver el automático, y mira «Puntos nuevos»."
UNAVOIDABLE = "Ningún corte evita los fallos que quedan."
NO_NEW_POINTS = "Estos datos no tienen puntos nuevos con los que juzgar al árbol."
COMPARED = "El ordenador prueba todos los cortes posibles y se queda con el que más gana."
FRONTIERS_COMPARED = "Un solo árbol depende mucho de su muestra; el voto de 25 cambia menos."

PRESENT_TREE = "Tu árbol de ahora"
HAND_TREE = "Tu último árbol a mano"
HELPED_TREE = "Tu último árbol con «Mejor corte»"
AUTOMATIC_TREE = "Árbol automático"
FROM_SCRATCH = "Árbol automático desde cero"
FOREST = "Bosque por bagging"
NONE_HELD_OUT = "Con tan pocos puntos no se aparta ninguno para validar."
_ON_SHOW = ", en el plano"


def earned(number: int, result: str) -> str:
    return f"¡Reto {number} conseguido! {result}"


def keep_looking(gain: float, can_undo: bool) -> str:
    advice = "Deshaz y prueba otro" if can_undo else "Muévelo o empieza de nuevo"
    return f"Tu primer corte gana {decimal(gain)}, y los hay mejores. {advice}."


def highest_gain(gain: float) -> str:
    return f"Ningún primer corte gana más que el tuyo: {decimal(gain)}."


def best_first_gain(best: float, lesser: float | None) -> str:
    present = "" if lesser is None else f"; el de ahora, {decimal(lesser)}"
    return f"El mejor primer corte gana {decimal(best)}{present}."


def all_pure(helped: bool, cuts: int, computer: int) -> str:
    needed = f"{'Con «Mejor corte» has' if helped else 'Has'} necesitado {count(cuts, 'corte')}"
    if cuts == computer:
        return f"{needed}, igual que el ordenador."
    return f"{needed}; el ordenador, {computer}."


def record(helped: bool, cuts: int, computer: int | None = None) -> str:
    rival = "" if computer is None else f"; la del ordenador, {computer}"
    return f"Tu mejor marca{' con «Mejor corte»' * helped}: {count(cuts, 'corte')}{rival}."


def narrow_regions(regions: int, landed: int, right: int) -> str:
    if not regions:
        return "Tu árbol de ahora no tiene regiones de un solo punto."
    where = "la región" if regions == 1 else f"las {regions} regiones"
    if not landed:
        return f"En {where} de un solo punto no cae ningún punto nuevo."
    return f"En {where} de un solo punto, tu árbol acierta {right} de {_new_points(landed)}."


def _new_points(amount: int) -> str:
    return count(amount, "punto nuevo", "puntos nuevos")


def one_against_many(one: float, many: float, trees: int) -> str:
    return (
        f"En puntos nuevos, 1 árbol acierta el {accuracy(one)} "
        f"y {common.trees(trees)}, el {accuracy(many)}."
    )


def tree_row(name: str, regions: int, on_show: bool) -> str:
    size = common.regions(regions) if regions > 1 else "sin cortes"
    return f"{name} ({size}{_ON_SHOW * on_show})"


def forest_row(trees: int, on_show: bool) -> str:
    return f"{FOREST} ({common.trees(trees)}{_ON_SHOW * on_show})"


def best_on_new_points(best: Sequence[str]) -> str:
    lesson = "Lo que cuenta es acertar con puntos nunca vistos."
    if not best:
        return lesson
    return f"{lesson} Ahí {'gana' if len(best) == 1 else 'empatan'}: {listing(best)}."
