"""The line of help that shows while the last action has nothing to say."""

from corta_el_plano.common import texts as common
from corta_el_plano.plane.activity import Activity, on_plane
from corta_el_plano.plane.points import PointSet


def next_step(points: PointSet, state: Activity) -> str:
    if state.trees:
        return (
            "Es un bagging: cada árbol crece con su propia muestra, de "
            f"{common.points(len(points.y))} sorteados con repetición. "
            "Toca el plano para ver los votos."
        )
    if len(on_plane(points, state)[0].regions) > 1:
        return "Arrastra un corte para moverlo; tócalo para quitarlo."
    return "Mueve el puntero o el dedo por el plano para probar. Un clic o un toque corta."
