"""The scene's programs: how trees from different samples differ."""

from corta_el_plano.lesson.shared.programs import ONE_TREE
from corta_el_plano.lesson.shared.samples import TREES

DISAGREEMENT = f"""{ONE_TREE}
# En cada punto, las parejas de árboles
# con respuestas distintas.
coral = dicen.sum(axis=0)
parejas = 2 * coral * ({TREES} - coral)
print("Discrepan:", parejas.mean() / ({TREES} * {TREES - 1}))"""


def changes(now: int, before: int) -> str:
    return f'cambian = dicen[{now}] != dicen[{before}]\nprint("Cambian:", cambian.mean())'


def errors(now: int, before: int | None) -> str:
    code = f'falla = dicen != y_nuevos\nprint("Fallos:", np.sum(falla[{now}]))'
    again = f'\nprint("Repetidos:", np.sum(falla[{now}] & falla[{before}]))'
    return code if before is None else code + again
