"""What «Sobreajuste» says."""

from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import accuracy, count, decimal, listing, percent
from corta_el_plano.pages.overfitting.model import Overfitting, Verdict, alpha

TITLE = "Sobreajuste"
AXES = {
    "depth": "profundidad máxima",
    "leaf": "puntos por hoja, como mínimo",
    "prune": "poda α, en milésimas",
}
ONLY_TRAINING = "El entrenamiento premia al árbol más libre. ¿Y los puntos que no ha visto?"
_CAUSES = {"depth": "la profundidad", "leaf": "la hoja mínima", "prune": "la poda"}
_FREEDOM = {
    "too much": "aquí el árbol tiene libertad de más",
    "too little": "aquí el árbol se queda corto",
    "different": "aquí el árbol corta en otros sitios, y acierta menos",
}


def strength(prune: int) -> str:
    return decimal(alpha(prune)) if prune else "0"


def _limit(name: str, value: int) -> str:
    if name == "prune":
        return f"poda {strength(value)}"
    return f"profundidad {value}" if name == "depth" else f"hoja mínima {value}"


def reveal(
    shallow: int, shallow_score: float, deep: int, deep_score: float, state: Overfitting
) -> str:
    where = listing(
        ["En puntos nuevos"]
        + ["con hoja mínima 1"] * (state.leaf > 1)
        + ["sin poda"] * (state.prune > 0)
    )
    return (
        f"{where}, la profundidad {shallow} acierta "
        f"el {accuracy(shallow_score)} y la {deep}, el {accuracy(deep_score)}."
    )


def curve_remark(state: Overfitting, verdict: Verdict) -> str:
    """It names the limits that the curve holds fixed, if there are any."""
    in_force = {"depth": True, "leaf": state.leaf > 1, "prune": state.prune > 0}
    fixed = [
        _limit(name, getattr(state, name))
        for name in AXES
        if in_force[name] and name != state.along
    ]
    subject = f"Con {listing(fixed)}, la validación" if fixed else "La validación"
    top, where = accuracy(verdict.top), _limit(state.along, state.stops[verdict.best - 1])
    if verdict.beyond:
        depth, score = verdict.beyond
        free = listing([f"profundidad {depth}", "hoja mínima 1"] + ["poda 0"] * (state.prune > 0))
        is_tighter = in_force | {"depth": state.depth < depth}
        causes = " o ".join(cause for name, cause in _CAUSES.items() if is_tighter[name])
        return (
            f"{subject} no pasa del {top}. Con {free} llega al {accuracy(score)}: "
            f"aquí el árbol se queda corto por {causes}."
        )
    if verdict.freedom == "right":
        return f"{subject} está aquí en su máximo: {top}."
    return f"{subject} llega al {top} con {where}: {_FREEDOM[verdict.freedom]}."


def plane_remark(leaves: int, small: int, errors: int) -> str:
    made = f"{common.regions(leaves)} y {count(errors, 'error', 'errores')} de entrenamiento"
    if not small:
        return f"{made}."
    return f"{made}. {common.regions(small)} con uno o dos puntos: ¿patrón o ruido?"


def disagreement(trees: int, share: float, new: bool) -> str:
    return (
        f"{common.trees(trees)}, cada uno con su muestra, discrepan en el {percent(share, 1)} "
        f"de los puntos{' nuevos' if new else ''}."
    )
