"""The pieces that programs are made of. Their comments are for students, so in Spanish."""

import textwrap
from typing import NamedTuple

from app.plane import exports
from app.plane.partition import Partition
from app.plane.points import PointSet

_COMMENT_WIDTH = 46  # what a phone shows on a line
_TIES = (
    "Si dos cortes empatan, scikit-learn elige al azar y ensembles, el primero: el resultado "
    "puede variar un poco."
)
_DRAWS = "scikit-learn sortea de otra forma, aun con la misma semilla: saldrá parecido, no igual."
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


def joined(*parts: Part) -> Either:
    """With no empty line between them."""
    pairs = [Either(part, part) if isinstance(part, str) else part for part in parts if part]
    return Either(*("\n".join(side) for side in zip(*pairs, strict=True)))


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
    return model("RandomForestClassifier", variable, n_estimators=trees, **arguments, **settings)


def scored(points: PointSet, variable: str = "modelo") -> str:
    """Fit on the plane's points, and print the accuracies."""
    lines = [f"{variable}.fit(X, y)", f'print("Entrenamiento:", {variable}.score(X, y))']
    if len(points.y_new):
        lines.append(f'print("Validación:",\n      {variable}.score(X_nuevos, y_nuevos))')
    return "\n".join(lines)


def by_hand(partition: Partition, new: bool = True) -> list[Part]:
    """A tree that no library made: its questions, and its accuracies."""
    lines = [
        "def acierto(X, y):",
        "    dice = [predecir(*punto) for punto in X]",
        "    return np.mean(np.array(clases)[y] == dice)",
        "",
        'print("Entrenamiento:", acierto(X, y))',
    ]
    if new and len(partition.points.y_new):
        lines.append('print("Validación:", acierto(X_nuevos, y_nuevos))')
    about = comment("El árbol que ves: cada corte es un if. No necesita ninguna biblioteca.")
    return [f"{about}\n{exports.function(partition)}", "\n".join(lines)]


_IMPURITIES = {"gini": "1 - np.sum(p**2)", "entropy": "-np.sum(p * np.log2(p))"}


def trial_cut(partition: Partition, leaf: int, axis: int, at: float, criterion: str) -> str:
    """The gain of a cut that is not made yet."""
    limits = exports.limits(partition)[list(partition.regions).index(leaf)]
    inside = [
        f"dentro &= X[:, {along}] {sign} {end!r}"
        for along, *ends in limits
        for sign, end in zip((">", "<="), ends, strict=True)
        if end is not None
    ]
    return "\n".join(
        [
            "def mezcla(y):",
            "    p = np.unique(y, return_counts=True)[1] / len(y)",
            f"    return {_IMPURITIES[criterion]}",
            "",
            "# El corte de prueba, en la región elegida.",
            "dentro = np.full(len(y), True)",
            *inside,
            f"si = X[:, {axis}] <= {float(at)!r}",
            "lados = y[dentro & si], y[dentro & ~si]",
            "queda = sum(len(a) * mezcla(a) for a in lados)",
            'print("Ganancia:",',
            "      mezcla(y[dentro]) - queda / dentro.sum())",
        ]
    )
