"""What «Sobreajuste» says."""

from app.common import texts as common
from app.common.numbers import count, decimal, percent

TITLE = "Sobreajuste"
AXES = {"depth": "profundidad máxima", "leaf": "puntos por hoja, como mínimo"}
ONLY_TRAINING = "El entrenamiento premia al árbol más libre. ¿Y los puntos que no ha visto?"


def reveal(shallow: int, shallow_score: float, deep: int, deep_score: float) -> str:
    return (
        f"En puntos nuevos, la profundidad {shallow} acierta {decimal(shallow_score, 2)} "
        f"y la {deep}, {decimal(deep_score, 2)}."
    )


def curve_remark(along: str, top: float, best: int, freedom: str) -> str:
    where = f"profundidad {best}" if along == "depth" else f"hojas de {common.points(best)}"
    if freedom == "right":
        return f"Aquí la validación está en su máximo: {decimal(top, 2)}."
    verdict = (
        "el árbol tiene libertad de más" if freedom == "too much" else "el árbol se queda corto"
    )
    return f"La validación llega a {decimal(top, 2)} con {where}: aquí {verdict}."


def plane_remark(leaves: int, small: int, errors: int) -> str:
    made = f"{common.regions(leaves)} y {count(errors, 'error', 'errores')} de entrenamiento"
    if not small:
        return f"{made}."
    return f"{made}. {common.regions(small)} con uno o dos puntos: ¿patrón o ruido?"


def disagreement(trees: int, share: float, new: bool) -> str:
    return (
        f"{common.trees(trees)}, cada uno con su muestra, discrepan en el {percent(share)} "
        f"de los puntos{' nuevos' if new else ''}."
    )
