"""The computed sentences of «Tablas». Each stays true whatever the table."""

from collections.abc import Sequence

from corta_el_plano.common.ranking import difference
from corta_el_plano.common.texts import trees
from corta_el_plano.language.numbers import accuracy, count, decimal, integer, listing, percent
from corta_el_plano.own_data.table_texts import Wording
from corta_el_plano.pages.tables.measure import Measure

TITLE = "Tablas"
BENCH = ("Taller", "Taller: tu propio proyecto")
# For the list of steps, and for the heading.
STEPS = (
    ("Preguntar", "La primera pregunta"),
    ("Leer", "Lee el árbol"),
    ("Podar", "¿Hasta dónde dejarlo crecer?"),
    ("Votar", "Muchos árboles votan"),
    ("Sumar", "¿Cuántos árboles?"),
    ("Elegir", "Elige un modelo y ponlo a prueba"),
    ("Explicar", "¿Qué columnas importan?"),
)
MODELS = {
    "tree": "Árbol",
    "bagging": "Bagging",
    "forest": "Bosque aleatorio",
    "histogram": "Boosting por histogramas",
    "boosting": "Boosting",
}
DRAWS = {"split": "En cada corte", "tree": "Una vez por árbol"}
VOTING = {"soft": "probabilidades promediadas", "hard": "un voto por árbol"}
TRAINING, VALIDATION = "entrenamiento", "validación cruzada"
FOREST, BOOSTING = "bosque", "boosting"
NOISE = "ruido (al azar)"
UNLIMITED = "sin límite"
NOT_A_NUMBER = "Escribe un número, como 29 o 7,25, o deja la casilla vacía."
CHOOSE_FIRST = "Antes de abrir la prueba, elige un modelo."
NO_CUT = "Aquí ninguna columna mejora nada con un solo corte."


def names(items: Sequence[str], most: int = 4) -> str:
    quoted = [f"«{item}»" for item in items]
    return listing(quoted if len(items) <= most else [*quoted[:most], f"{len(items) - most} más"])


def doubtful(typed: str, small: float, large: float) -> str:
    return f"«{typed}» se lee de dos maneras: escribe {decimal(large, 0)} o {decimal(small)}."


def limits(
    kept: int, given: int, merged: Sequence[str], merged_classes: int, m: Measure
) -> list[str]:
    remarks = []
    if kept < given:
        alike = "" if m.is_numeric else " con la misma proporción de cada clase"
        remarks.append(
            f"Para ir rápido se usan {integer(kept)} de las {integer(given)} filas: "
            f"una muestra al azar{alike}."
        )
    if merged:
        remarks.append(f"En {names(merged)}, las categorías más raras se juntan en «(otras)».")
    if merged_classes:
        remarks.append(f"Las {integer(merged_classes)} clases más raras se juntan en «(otras)».")
    return remarks


def first_question(question: str, gain: float, guess: str, guess_gain: float, right: bool) -> str:
    text = f"El árbol empieza por «{question}», que gana {decimal(gain)}."
    return text if right else f"{text} El mejor corte de «{guess}» gana {decimal(guess_gain)}."


def ranking(ranked: Sequence[tuple[str, float]], winners: int) -> str:
    (first, gain), *rest = ranked
    if not winners:
        return NO_CUT
    if winners > 1:
        tied = names([name for name, _ in ranked[:winners]])
        return f"En este grupo empatan {tied}, con {decimal(gain)}."
    text = f"En este grupo gana «{first}», con {decimal(gain)}"
    return f"{text}; le sigue «{rest[0][0]}», con {decimal(rest[0][1])}." if rest else f"{text}."


def curve(column: str, cuts: int, question: str, gain: float) -> str:
    if not cuts:
        return f"En este grupo «{column}» tiene un solo valor: no hay por dónde cortar."
    if cuts == 1:
        return f"Solo cabe una pregunta, «{question}», y gana {decimal(gain)}."
    return f"De {integer(cuts)} preguntas posibles, la mejor es «{question}»: gana {decimal(gain)}."


def prediction(label: str, agreeing: int, total: int, words: Wording) -> str:
    return (
        f"El árbol predice «{label}». En esa hoja acierta con {integer(agreeing)} de "
        f"{words.count(total)} de entrenamiento ({accuracy(agreeing / total)})."
    )


def opening_row(label: str, words: Wording) -> str:
    return f"Para la {words.row} de partida predice «{label}». Ahora inventa tú otra."


def mean_of_leaf(mean: float, size: int, words: Wording, m: Measure) -> str:
    return (
        f"El árbol predice {m.amount(mean)}: la media de esa hoja, "
        f"con {words.count(size)} de entrenamiento."
    )


def opening_number(said: float, mean: float, words: Wording, m: Measure) -> str:
    return (
        f"Para la {words.row} de partida predice {m.amount(said)}, y la media es "
        f"{m.amount(mean)}. Ahora inventa tú otra."
    )


def tree_summary(leaves: int, score: float, columns: Sequence[str], m: Measure) -> str:
    asked = f"pregunta por {names(columns, 5)}" if columns else "no pregunta nada"
    scored = f"Acierta el {accuracy(score)} del entrenamiento."
    if m.is_numeric:
        scored = f"En entrenamiento {m.gets(score)}: quita esa parte de la varianza."
    return f"Con {count(leaves, 'hoja')}, {asked}. {scored}"


def best_depth(
    depths: Sequence[int], validation: float, free_training: float, free: float, m: Measure
) -> str:
    best = "La mejor profundidad es" if len(depths) == 1 else "Empatan las profundidades"
    return (
        f"{best} {listing(depths)}, con {m.the(validation)}. Sin límite, el árbol saca "
        f"{m.the(free_training)} en entrenamiento y {m.the(free)} en validación."
    )


def pruning(best: str, validation: float, free: float, helps: bool, m: Measure) -> str:
    if not helps:
        return f"Aquí limitar el árbol no mejora su validación, {m.of(free)}."
    return (
        f"La validación es máxima con {best}: {m.show(validation)}, "
        f"frente a {m.show(free)} sin límites."
    )


def depth_setting(depth: int) -> str:
    return f"profundidad {depth}"


def leaf_setting(size: int, words: Wording) -> str:
    return f"hojas de al menos {words.count(size)}"


def dispute(disputed: int, total: int, words: Wording) -> str:
    return (
        f"Discrepan en {integer(disputed)} de {words.count(total)} de validación: "
        f"el {percent(disputed / total, 1)}."
    )


def vote(alone: Sequence[float], together: float, beaten: int, m: Measure) -> str:
    whom = {0: "no supera a ninguno", len(alone): "los supera a todos"}
    verb, joint = ("sacan", "Su media") if m.is_numeric else ("aciertan", "Su voto")
    return (
        f"Por separado {verb} {m.the(sum(alone) / len(alone))} de media. "
        f"{joint} {m.gets(together)} y {whom.get(beaten, f'supera a {beaten}')}."
    )


def different_roots(bagging: int, forest: int) -> str:
    return (
        f"Columnas distintas en la primera pregunta: {bagging} en el bagging "
        f"y {forest} en el bosque aleatorio."
    )


def favourite_root(columns: Sequence[str], amount: int, total: int) -> str:
    if not columns:
        return "Ningún árbol llega a hacer una pregunta."
    share = f"{amount} de {trees(total)}"
    if len(columns) > 1:
        return f"Empatan {names(columns)} como primera pregunta: {share} cada una."
    return f"La primera pregunta más repetida es sobre «{columns[0]}»: {share}."


def draw_means(per_split: float, per_tree: float, m: Measure) -> str:
    start = "Sortear" if m.is_numeric else f"Con {VOTING['soft']}, sortear"
    return (
        f"{start} en cada corte {m.gets(per_split)} de media; una vez por árbol, {m.the(per_tree)}."
    )


def draw_spread(
    per_split: Sequence[float], per_tree: Sequence[float], voting: str, m: Measure
) -> str:
    spans = [f"{m.of(min(each))} {m.to(max(each))}" for each in (per_split, per_tree)]
    start = "El R²" if m.is_numeric else f"Con {VOTING[voting]}, el acierto"
    return (
        f"{start} va {spans[0]} al sortear en cada corte y {spans[1]} "
        "al sortear por árbol, según la semilla."
    )


def declines(forest: float, boosting: float, last: int, m: Measure) -> str:
    return (
        f"Entre su mejor momento y {trees(last)}, el bosque pierde {m.points(forest)} "
        f"y el boosting, {m.points(boosting)}."
    )


def course(name: str, counts: Sequence[int], scores: Sequence[float], best: int, m: Measure) -> str:
    peak = f"llega {m.to(scores[best])} con {trees(counts[best])}"
    if best == 0:
        return f"El {name} no mejora el {m.show(scores[0])} de su primer árbol."
    ending = "" if best == len(scores) - 1 else f" y acaba en {m.show(scores[-1])}"
    return f"El {name} empieza en {m.show(scores[0])}{',' if ending else ' y'} {peak}{ending}."


def gap(between: float, within: float, m: Measure) -> str:
    return (
        f"Del mejor modelo al peor hay {m.points(between)}{' de R²' if m.is_numeric else ''}. "
        f"Un mismo modelo varía ±{m.points(within)} de un pliegue a otro."
    )


def comparison(best: Sequence[str], everyone: bool, close: bool | None) -> str:
    """`close` is None where there is one score each, and no spread to judge by."""
    if everyone:
        return "Empatan todos: ninguno saca ventaja."
    who = names([MODELS[model] for model in best])
    lead = (
        f"Empatan {who} con la mejor media" if len(best) > 1 else f"La mejor media es la de {who}"
    )
    if close is None:
        return f"{lead}. Con tan pocas filas, una sola puede cambiar el orden."
    if close:
        return f"{lead}, aunque con otros pliegues el orden podría cambiar."
    verb = "sacan" if len(best) > 1 else "saca"
    return f"{lead}, y {verb} al peor más de lo que varían los pliegues."


def exam(score: float, expected: float, m: Measure) -> str:
    return (
        f"La validación cruzada anunciaba {m.the(expected)}, "
        f"a {m.points(abs(difference(score, expected)))} del resultado."
    )


def misses(wrong: int, total: int, words: Wording) -> str:
    return f"Falla con {integer(wrong)} de {words.count(total)}."


def peeked(first: str, seen: int) -> str:
    return (
        f"Has cambiado de modelo después de ver la prueba, y ya van {seen}. Si eliges por estas "
        "notas, la prueba deja de ser imparcial y promete de más. La nota que cuenta es la de tu "
        f"primera elección, «{MODELS[first]}»."
    )


def most_needed(columns: Sequence[str], before_noise: bool) -> str:
    if before_noise:
        lost = f"echaba en falta sobre todo {names(columns)}" if columns else "no perdía nada"
        return f"Antes de añadir el ruido, el bosque {lost}. Los gráficos son ahora de otro bosque."
    if not columns:
        return "Barajar una sola columna no le hace perder nada, sea cual sea."
    if len(columns) > 1:
        return f"Empatan {names(columns)} como las que más echa en falta el bosque."
    return f"La columna que más echa en falta el bosque es «{columns[0]}»."


def leader(columns: Sequence[str], value: float, gini: bool, m: Measure) -> str:
    if not columns:
        return "Con esta medida ninguna columna destaca."
    if len(columns) > 1:
        each = f"el {percent(value, 1)}" if gini else m.points(value)
        return f"Empatan {names(columns)}, con {each} cada una."
    column = columns[0]
    if gini:
        return f"«{column}» se lleva el {percent(value, 1)} de lo que ganan todos los cortes."
    return f"Sin poder fiarse de «{column}», el {m.name} baja {m.points(value)}: es la mayor caída."


def noise(share: float, beaten: int, drop: float, m: Measure) -> str:
    place = f"más que {count(beaten, 'columna real', 'columnas reales')}"
    return (
        f"{'La ganancia' if m.is_numeric else 'Gini'} da al ruido el {percent(share, 1)}, "
        f"{place if beaten else 'y no supera a ninguna'}. "
        f"Por permutación saca {m.points(drop)}. El bosque es otro: cambian todas las cifras."
    )
