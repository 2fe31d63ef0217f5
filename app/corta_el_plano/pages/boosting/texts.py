"""What «Boosting» says about the numbers on screen."""

from collections.abc import Mapping, Sequence

from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import (
    accuracy,
    decimal,
    exact,
    in_full,
    listing,
    percent,
    signed,
)
from corta_el_plano.pages.boosting.wave import Stump, wave

TITLE = "Boosting"
TRAINING, NEW = "entrenamiento", "puntos nuevos"
BOOSTING, FOREST = "boosting", "bosque"
PREDICTION, LAST_TREE = "predicción", "árbol"
OWN_STUMP, BEST_STUMP = "tu tocón", "el mejor"
_LEAVES = {"newton": "hojas de Newton", "mean": "hojas con la media"}


def rate(value: float) -> str:
    return exact(value)


def settings(learning_rate: float, depth: int, leaves: str | None = None) -> str:
    parts = [f"tasa {rate(learning_rate)}", f"profundidad {depth}"]
    return listing([*parts, _LEAVES[leaves]] if leaves else parts)


# The wave.


def wave_description(points: int, trees: int) -> str:
    return f"Onda de {common.points(points)}, con la predicción de {common.trees(trees)}"


def wave_remark(trees: int, mean: float, first_error: float, error: float) -> str:
    if not trees:
        return f"Sin árboles se predice la media, {decimal(mean, 2)}. Cada palito es un residuo."
    left = error / first_error
    share = f"menos del {percent(0.001, 1)}" if left < 0.001 else f"el {percent(left, 1)}"
    return f"Los palitos son lo que falta por corregir: queda {share} del error inicial."


def residuals_remark(trees: int, learning_rate: float, push: float, x: float) -> str:
    if not trees:
        return f"El árbol 1 se ajustará a estos residuos. El mayor es {signed(push)}."
    product = f"{rate(learning_rate)} × {decimal(abs(push))} = {decimal(learning_rate * abs(push))}"
    return (
        f"El árbol {trees} se ajusta a los residuos anteriores. Donde más corrige, hacia "
        f"x = {decimal(x, 1)}, la predicción {'sube' if push > 0 else 'baja'} {product}."
    )


def stump_condition(threshold: float) -> str:
    return common.condition("x", in_full(wave().ruler.plain(threshold), 2))


def _error_drop(before: float, after: float) -> tuple[str, str]:
    """Late rounds differ by so little that three decimals would show no change."""
    places = next((n for n in (3, 4, 5) if before - after >= 10 ** (1 - n)), 6)
    return decimal(before, places), decimal(after, places)


def own_stump(before: float, after: float) -> str:
    start, end = _error_drop(before, after)
    return f"Tu tocón predice el residuo medio de cada lado. Sumado entero: error {start} → {end}."


def stump_verdict(before: float, own: Stump, best: Stump) -> str:
    start, error = _error_drop(before, best.error)
    if start == error:
        return f"Ya no queda nada que un tocón pueda corregir: el error se queda en {error}."
    if own.is_as_good_as(best):
        cut = stump_condition(own.threshold)
        return f"¡Es el mejor tocón! Ningún corte deja menos error que {cut}: {error}."
    cut = stump_condition(best.threshold)
    share = min((before - own.error) / (before - best.error), 0.99)
    return (
        f"El mejor corta en {cut} y deja el error en {error}. "
        f"El tuyo logra el {percent(share)} de esa mejora."
    )


def training_remark(trees: int, last_error: float) -> str:
    return (
        f"En entrenamiento el error nunca sube: con {common.trees(trees)} llega a "
        f"{decimal(last_error)}. ¿Pasará lo mismo con puntos nuevos?"
    )


def new_points_remark(errors: Sequence[float], best: int, rises: bool, stop: int | None) -> str:
    most, lowest, last = len(errors) - 1, decimal(errors[best]), decimal(errors[-1])
    if not rises:
        course = f"En puntos nuevos, con {common.trees(most)} el error aún no sube: {last}."
    else:
        course = f"Mínimo en puntos nuevos: {lowest} con {common.trees(best)}; luego sube a {last}."
    if stop is None:
        return f"{course} La parada temprana no llega a actuar."
    return f"{course} La parada temprana acabaría en la ronda {stop}."


def rounds_reveal(errors: Mapping[int, float], learning_rate: float, depth: int) -> str:
    scores = listing(f"{decimal(error)} con {common.trees(n)}" for n, error in errors.items())
    return f"En puntos nuevos ({settings(learning_rate, depth)}), el error es {scores}."


# The plane.


def map_description(model: str, points: int, trees: int) -> str:
    return f"Mapa del {model} con {common.trees(trees)}, sobre {common.points(points)}"


def map_remark(wrong: int, points: int, mean_share: float, of_votes: bool) -> str:
    misses = f"Falla {wrong} de {common.points(points)}" if wrong else "No falla ningún punto"
    unit = "de los votos" if of_votes else "de probabilidad"
    return f"{misses} al entrenar. Quien gana tiene, de media, el {percent(mean_share)} {unit}."


def accuracy_remark(trees: int, boosting: float, forest: float, winner: str, new: bool) -> str:
    where = f"Con {common.trees(trees)}, en {NEW if new else TRAINING}"
    if winner == "even":
        own, rival = accuracy(boosting), accuracy(forest)
        if own == rival:
            return f"{where} empatan a {own}."
        return f"{where} van casi igual: {own} el {BOOSTING} y {rival} el {FOREST}."
    ahead = BOOSTING if winner == "boosting" else FOREST
    high, low = (accuracy(each) for each in sorted((boosting, forest), reverse=True))
    return f"{where} va delante el {ahead}: {high} frente a {low}."


def winner_question(trees: int, new: bool) -> str:
    which = NEW if new else f"puntos de {TRAINING}"
    return f"Con {common.trees(trees)} cada uno, ¿quién acierta más {which}?"


def winner_reveal(trees: int, setup: str, boosting: float, forest: float, even: bool) -> str:
    return (
        f"Con {common.trees(trees)}, el boosting ({setup}) acierta el {accuracy(boosting)} "
        f"y el bosque, el {accuracy(forest)}{': casi igual' if even else ''}."
    )
