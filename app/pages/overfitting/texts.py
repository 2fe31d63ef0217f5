"""What «Sobreajuste» says."""

from app.common import texts as common
from app.common.numbers import accuracy, count, percent
from app.pages.overfitting.model import Overfitting, Verdict

TITLE = "Sobreajuste"
AXES = {"depth": "profundidad máxima", "leaf": "puntos por hoja, como mínimo"}
ONLY_TRAINING = "El entrenamiento premia al árbol más libre. ¿Y los puntos que no ha visto?"
_FREEDOM = {
    "too much": "aquí el árbol tiene libertad de más",
    "too little": "aquí el árbol se queda corto",
    "as much": "aquí tiene las mismas hojas, pero corta en otro sitio",
}


def reveal(shallow: int, shallow_score: float, deep: int, deep_score: float, leaf: int) -> str:
    return (
        f"En puntos nuevos{' y con hoja mínima 1' * (leaf > 1)}, la profundidad {shallow} acierta "
        f"el {accuracy(shallow_score)} y la {deep}, el {accuracy(deep_score)}."
    )


def curve_remark(state: Overfitting, verdict: Verdict) -> str:
    """It names the limit that the curve holds fixed, if there is one."""
    top, subject = accuracy(verdict.top), f"Con profundidad {state.depth}, la validación"
    where = f"hoja mínima {verdict.best}"
    if state.along == "depth":
        where = f"profundidad {verdict.best}"
        limited = state.leaf > 1
        subject = f"Con hoja mínima {state.leaf}, la validación" if limited else "La validación"
    if verdict.beyond:
        depth, score = verdict.beyond
        return (
            f"{subject} no pasa del {top}: el árbol se queda corto. "
            f"Con profundidad {depth} y hoja mínima 1 llega al {accuracy(score)}."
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
