"""What is said of a model's predictions, in step 6 and on the bench."""

from corta_el_plano.language.numbers import accuracy, count, integer
from corta_el_plano.own_data.table_texts import Wording
from corta_el_plano.pages.tables.measure import Measure


def always(label: str, score: float) -> str:
    return f"Decir siempre «{label}» acierta el {accuracy(score)}."


def always_the_mean(mean: float, score: float, error: float, measure: Measure) -> str:
    return (
        f"Decir siempre {measure.amount(mean)} (la media) {measure.gets(score)}, "
        f"con un error medio de {measure.amount(error)}."
    )


def largest_error(error: float, measure: Measure) -> str:
    return (
        "Si no fallara nunca, todos los puntos caerían en la diagonal y R² valdría 1. "
        f"El mayor error es de {measure.amount(error)}."
    )


def of_a_class(label: str, hits: int, real: int, said: int, words: Wording) -> str:
    found = f"Aquí no hay ninguna {words.row} «{label}»."
    if real:
        found = f"De {words.count(real)} «{label}», encuentra {integer(hits)} (sensibilidad)."
    if not said:
        return f"{found} Nunca dice «{label}»."
    times = count(said, "vez", "veces")
    return f"{found} Dice «{label}» {times}, y acierta {integer(hits)} (precisión)."
