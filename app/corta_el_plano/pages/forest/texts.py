"""What «Bosque» says."""

import math
from collections.abc import Iterable, Sequence
from itertools import compress

from corta_el_plano.common import texts as common
from corta_el_plano.common.ranking import leaders
from corta_el_plano.language.numbers import accuracy, listing, percent

TITLE = "Bosque"
AXES = {"trees": "árboles", "depth": "profundidad máxima"}
OUT_OF_BAG = "fuera de bolsa"
COVERAGE = "cobertura fuera de bolsa"
SHADING = {"hard": "la proporción de votos", "soft": "la probabilidad promediada"}


def reveal(alone: float, together: float, trees: int) -> str:
    return (
        f"En puntos nuevos, un árbol suelto acierta de media el {accuracy(alone)}; "
        f"los {trees} juntos, el {accuracy(together)}."
    )


def joint_remark(trees: int, voting: str, tied: float) -> str:
    remark = f"Con {common.trees(trees)}, el color es {SHADING[voting]}"
    if not tied:
        return f"{remark}: cuanto más pálido, más dudas."
    share = percent(tied) if tied >= 0.01 else f"menos del {percent(0.01)}"
    return f"{remark}. Hay empate, sin color, en {share} del plano: gana la primera empatada."


def sample_remark(number: int, left_out: int, total: int) -> str:
    return (
        f"El árbol {number} deja fuera {left_out} de {common.points(total)}: "
        f"el {percent(left_out / total, 1)}. Lo esperable es 1/e ≈ {percent(1 / math.e, 1)}."
    )


def verdict(
    totals: Sequence[float], most_voted: Iterable[bool], classes: Sequence[str], voting: str
) -> str:
    """The count of a vote, and its winner or the rule that settles its tie."""
    if voting == "hard":
        result = f"votos: {common.tally(totals, classes)}"
    else:
        means = zip(totals, classes, strict=True)
        shares = (f"{percent(total / sum(totals), 1)} {name}" for total, name in means)
        result = f"probabilidad promediada: {', '.join(shares)}"
    best = list(compress(classes, most_voted))
    if len(best) == 1:
        # A tree's vote is exact, so shares that read the same can still have a winner.
        close = len(leaders(total / sum(totals) for total in totals)) > 1
        return f"{result}. Gana {best[0]}{', por muy poco' * close}."
    return f"{result}. Empate entre {listing(best)}: gana la primera de la lista, {best[0]}."


def by_trees(trees: int, out_of_bag: float, coverage: float) -> str:
    if not coverage:
        return "Aún no hay ningún punto que un árbol haya dejado fuera."
    return (
        f"Con {common.trees(trees)}, el {percent(coverage, 1)} de los puntos tiene algún árbol "
        f"que no lo vio; en ellos se acierta el {accuracy(out_of_bag)}, sin gastar puntos nuevos."
    )


def by_depth(best: Sequence[int], top: float, unlimited: float) -> str:
    """`best` holds the limits that tie for the highest accuracy."""
    which = f"el mejor límite de profundidad es {best[0]}"
    if len(best) > 1:
        which = f"empatan los límites de profundidad {listing(best)}"
    return f"Fuera de bolsa, {which}, con el {accuracy(top)}; sin límite, el {accuracy(unlimited)}."
