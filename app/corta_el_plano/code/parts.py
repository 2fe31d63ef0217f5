"""The pieces that programs are made of. Their comments are for students, so in Spanish."""

import textwrap
from typing import NamedTuple

from corta_el_plano.common.python import translated
from corta_el_plano.plane import exports
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet

_COMMENT_WIDTH = 46  # what a phone shows on a line
_TIES = (
    "Si dos cortes empatan, scikit-learn elige al azar y ensembles, el primero: el resultado "
    "puede cambiar."
)
_DRAWS = (
    "scikit-learn sortea de otra forma, aun con la misma semilla: sus cifras serán otras. Con "
    "pocos árboles o pocos datos, la diferencia puede ser grande."
)
# Arguments of ours that scikit-learn lacks: the value that it behaves as, and what to say if not.
_ONLY_OURS = {
    "voting": ("soft", "Además, no cuenta votos: promedia las probabilidades de los árboles."),
    "leaf_values": ("newton", "Sus hojas dan siempre el paso de Newton, no la media."),
}


class Either(NamedTuple):
    """A piece that depends on the library."""

    ensembles: str
    sklearn: str


Part = str | Either


def comment(words: str) -> str:
    return textwrap.fill(words, _COMMENT_WIDTH, initial_indent="# ", subsequent_indent="# ")


# In place of the lines that would print what the screen still hides.
PENDING = comment("Faltan las líneas que dan el resultado: saldrán cuando lo veas en pantalla.")
DRAWS = comment(_DRAWS)
OUT_OF_BAG = 'print("Fuera de bolsa:", modelo.oob_score_)'


def joined(*parts: Part) -> Either:
    """With no empty line between them."""
    pairs = [Either(part, part) if isinstance(part, str) else part for part in parts]
    return Either(*("\n".join(filter(None, side)) for side in zip(*pairs, strict=True)))


def model(kind: str, variable: str = "modelo", /, **arguments: object) -> Either:
    """An argument a line, so that a control changes one line."""
    theirs = {name: value for name, value in arguments.items() if name not in _ONLY_OURS}
    remarks = [_DRAWS if "random_state" in arguments else _TIES] + [
        remark for name, (same, remark) in _ONLY_OURS.items() if arguments.get(name, same) != same
    ]
    return Either(
        _call(variable, kind, arguments),
        f"{comment(' '.join(remarks))}\n{_call(variable, kind, {'random_state': 0} | theirs)}",
    )


def _call(variable: str, kind: str, arguments: dict[str, object]) -> str:
    lines = "".join(f"\n    {name}={value!r}," for name, value in arguments.items())
    return f"{variable} = {kind}({lines}\n)".replace("'", '"').replace("(\n)", "()")


def voters(trees: int, seed: int, variable: str = "modelo", **arguments: object) -> Either:
    """Bagging: trees that see every column, and cast one vote each."""
    settings = {"max_features": None, "voting": "hard", "random_state": seed}
    return joined(
        comment("Bagging: un bosque que no tapa ninguna columna (max_features=None)."),
        model("RandomForestClassifier", variable, n_estimators=trees, **arguments, **settings),
    )


def scored(points: PointSet, new: bool, variable: str = "modelo", training: bool = True) -> str:
    """Fit on the plane's points, and print the accuracies."""
    whose = f" ({variable})" * (variable != "modelo")
    lines = [f"{variable}.fit(X, y)"]
    if training:
        lines.append(f'print("Entrenamiento{whose}:", {variable}.score(X, y))')
    if new and len(points.y_new):
        lines.append(f'print("Validación{whose}:",\n      {variable}.score(X_nuevos, y_nuevos))')
    return "\n".join(lines)


def as_text(tree: str = "modelo", names: str = "columnas", classes: bool = True) -> str:
    """A class may be missing from the training rows, so `modelo` says which there are."""
    leaves = "\n    class_names=np.array(clases)[modelo.classes_]," * classes
    return f"print(export_text(\n    {tree},\n    feature_names={names},{leaves}\n))"


def questions(partition: Partition) -> str:
    about = "El árbol: cada corte es un if. Aquí dentro, x e y son las coordenadas de un punto."
    return f"{comment(about)}\n{translated(exports.function(partition))}"


def by_hand(partition: Partition, new: bool) -> list[Part]:
    """A tree that no library made: its questions, and how well it does."""
    errors = """def fallos(X, y):
    n = 0
    for punto, clase in zip(X, y):
        if predecir(*punto) != clases[clase]:
            n += 1
    return n"""
    shown = 'print("Mal clasificados:", fallos(X, y))'
    if new:
        shown = 'print("Entrenamiento:", 1 - fallos(X, y) / len(y))'
    if new and len(partition.points.y_new):
        shown += '\nprint("Validación:",\n      1 - fallos(X_nuevos, y_nuevos) / len(y_nuevos))'
    return [questions(partition), errors, shown]


_IMPURITIES = {
    "gini": "1 - np.sum(p**2)  # el Gini",
    "entropy": "-np.sum(p * np.log2(p))  # la entropía",
}


def gain(criterion: str) -> str:
    return f"""def mezcla(y):
    _, veces = np.unique(y, return_counts=True)
    p = veces / len(y)
    return {_IMPURITIES[criterion]}

def ganancia(a, b):
    # Cada lado pesa según sus puntos.
    peso = len(a) / (len(a) + len(b))
    antes = mezcla(np.append(a, b))
    queda = peso * mezcla(a) + (1 - peso) * mezcla(b)
    return antes - queda"""


def trial_cut(partition: Partition, leaf: int, axis: int, at: float) -> str:
    """The gain of a cut that is not made yet. It needs `gain`."""
    limits = exports.limits(partition)[list(partition.regions).index(leaf)]
    inside = [
        f"(X[:, {along}] {sign} {end!r})"
        for along, *ends in limits
        for sign, end in zip((">", "<="), ends, strict=True)
        if end is not None
    ]
    lines, sides = ["# El corte de prueba.", f"si = X[:, {axis}] <= {float(at)!r}"], "y[si], y[~si]"
    if inside:
        lines += ["# Solo cuenta la región elegida.", f"dentro = {' & '.join(inside)}"]
        sides = "y[dentro & si], y[dentro & ~si]"
    return "\n".join([*lines, f"a, b = {sides}", 'print("Ganancia:", ganancia(a, b))'])
