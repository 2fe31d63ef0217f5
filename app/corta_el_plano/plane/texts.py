"""What the main activity says about cuts, trees and the forest."""

from collections.abc import Sequence

from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import count, decimal, percent

TITLE = "Plano"
SIDES = (("izquierda", "derecha"), ("abajo", "arriba"))
_EMPTY_SIDES = (("a la izquierda", "a la derecha"), ("abajo", "arriba"))

NO_ROOM = "En esta región no cabe ningún corte en esa dirección."
SELECT_TO_PREVIEW = "Elige esta región para probar cortes en ella."
ALL_PURE = "Todas las regiones ya son puras: no queda nada que cortar."
NO_SUCH_CUT = "Ese corte ya no está en el plano."
UNDONE = "Paso deshecho."
REDONE = "Paso rehecho."
RESTARTED = "Plano limpio. «Deshacer» te devuelve tu árbol."
NEW_SAMPLES = "Muestras nuevas: cada árbol ha vuelto a sortear sus puntos."
IDENTICAL_POINTS = (
    "Los puntos de esta región están en el mismo sitio y son de clases distintas: "
    "ningún corte puede separarlos."
)


def too_many_moves(limit: int) -> str:
    return f"Un árbol admite {limit} pasos a mano. Deshaz alguno o empieza de nuevo."


def empty_side(axis: int, side: int) -> str:
    return f"Ahí no se puede cortar: no quedaría ningún punto {_EMPTY_SIDES[axis][side]}."


def region_name(number: int, total: int) -> str:
    return f"Región {number} de {total}"


def region_summary(
    counts: Sequence[int], classes: Sequence[str], criterion: str, impurity: float
) -> str:
    return (
        f"{common.points(sum(counts))} ({common.tally(counts, classes)}), "
        f"{common.CRITERIA[criterion]} {decimal(impurity)}"
    )


def formula(parent: float, sizes: Sequence[int], impurities: Sequence[float]) -> str:
    sides = " + ".join(
        f"{size}/{sum(sizes)} × {decimal(impurity)}"
        for size, impurity in zip(sizes, impurities, strict=True)
    )
    return f"= {decimal(parent)} − ({sides})"


def cut_made(condition: str, gain: float, finished: bool) -> str:
    ending = " Ya son puras todas las regiones." if finished else ""
    return f"Has cortado en {condition}: ganancia {decimal(gain)}.{ending}"


def cut_moved(condition: str, gain: float, lost: int) -> str:
    moved = f"Has movido el corte a {condition}: ganancia {decimal(gain)}."
    if not lost:
        return moved
    if lost == 1:
        return f"{moved} Se quita 1 corte que ya no separaba nada."
    return f"{moved} Se quitan {lost} cortes que ya no separaban nada."


def cut_removed(condition: str, beneath: int) -> str:
    others = f" y {count(beneath, 'corte')} que dependía{'n' * (beneath > 1)} de él"
    return f"Has quitado el corte {condition}{others if beneath else ''}."


def pure_region(class_name: str, criterion: str) -> str:
    return (
        f"Esta región ya es pura: todos sus puntos son {class_name} "
        f"({common.CRITERIA[criterion]} 0), así que ningún corte gana nada."
    )


def best_cut(condition: str, gain: float) -> str:
    return f"Mejor corte: {condition}, ganancia {decimal(gain)}."


def own_cut_matches(condition: str) -> str:
    return f"¡El tuyo, {condition}, ganaba lo mismo!"


def own_cut_falls_short(condition: str, gain: float, best: float) -> str:
    # Rounding must not call a lesser cut 100 % of the best.
    share = percent(min(gain / best, 0.99))
    return f"El tuyo, {condition}, ganaba {decimal(gain)}: el {share} de lo posible."


def grown(cuts: int, regions: int, lone: int, stuck: int) -> str:
    parts = [f"Árbol automático: añade {count(cuts, 'corte')} y deja {common.regions(regions)}."]
    if lone == 1:
        parts.append("La rayada guarda un solo punto.")
    elif lone:
        parts.append(f"Las {lone} rayadas guardan un solo punto.")
    if stuck:
        parts.append(inseparable(stuck))
    return " ".join(parts)


def inseparable(regions: int) -> str:
    return (
        f"En {common.regions(regions)} hay puntos idénticos de clases distintas: "
        "ningún corte los separa."
    )


def replayed(number: int, total: int, condition: str, gain: float) -> str:
    return f"Corte {number} de {total}: {condition}, ganancia {decimal(gain)}."


def before_replay(total: int) -> str:
    return f"Así estaba el plano antes. El ordenador añade {count(total, 'corte')}."


def votes_here(votes: Sequence[int], classes: Sequence[str]) -> str:
    return f"Votos en ese punto: {common.tally(votes, classes)}. Para cortar, vuelve a 0 árboles."


def plane_description(points: int, regions: int, trees: int) -> str:
    return common.plane_with(points, common.vote_of(trees) if trees else common.regions(regions))
