"""Boosting with classes, from scores to probabilities; and with many rows, in bins."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import decimal, percent, signed
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Mistake, Move, Number, Step
from corta_el_plano.lesson.scenes.softmax import program, variants
from corta_el_plano.lesson.scenes.softmax.variants import BINS, ROUNDS, Binned, journey
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.wave import wave
from ensembles.arrays import Floats
from ensembles.boosting.losses import class_probabilities

OCHRE, GOAL = 2, 0.9
NOTCH, TOP = 0.25, 16  # a score moves in notches, up to TOP either side of zero
OTHERS = (1.0, -1.0)  # the scores that stay still
SLACK = 1.1  # times the error with no bins: that is almost as good
# Exponentials of the scores. In each, the usual mistakes all lead to different numbers.
EXERCISES = ((2, 3, 15), (3, 2, 20), (15, 3, 2), (20, 2, 3), (2, 6, 12), (14, 4, 2), (2, 16, 2))


class Scores(Struct, frozen=True, omit_defaults=True):
    rounds: Annotated[int, Meta(ge=0, le=ROUNDS)] = 0
    score: Annotated[int, Meta(ge=-TOP, le=TOP)] = 0
    reached: bool = False
    bins: Annotated[int, Meta(ge=0, lt=len(BINS))] = len(BINS) - 1  # a position in BINS


def softmax(scores: Sequence[float] | Floats) -> Floats:
    shares: Floats = class_probabilities(np.array([scores]))[0]
    return shares


class SoftmaxScene(Scene[Scores]):
    name, title, minutes, explore = "softmax", "Más clases, más datos", 8, "boosting"
    optional = True
    idea = "Con clases, el boosting suma puntuaciones y [softmax|softmax] las vuelve probabilidades. Con muchos datos, usa [histogramas|histogramas]."
    note = (
        "Para quien ya conozca la exponencial. Las puntuaciones de partida son los logaritmos de "
        "las proporciones de las clases. Aquí cada hoja guarda el residuo medio, con tasa 1; las "
        "bibliotecas afinan ese valor con un paso de Newton."
    )
    state_type = Scores
    picture = """
        {% import "lesson/shared/scores.html" as scores %}
        {% if plane %}{{ parts.plane("plano", plane) }}{% endif %}
        {% if rows %}{% call parts.panel(class="scores" ~ (" fit" if plane else "")) %}{{ scores.table(heads, rows, lit) }}{% endcall %}{% endif %}
        {% if chart %}<div class="stacked">{{ parts.chart("onda", chart, description, ("x", "y")) }}{{ parts.gliding("onda", state.bins) }}{{ parts.figures(figures) }}</div>{% endif %}"""
    controls = """
        {% if "add" in uses %}{{ ui.button("Otra ronda", "add", state.rounds < most_rounds, class="lead") }}{% endif %}
        {% if "push" in uses %}{{ ui.slider("Puntuación de ocre", "push", state.score, -top, top, shown=score, action=true) }}{% endif %}
        {% if "bins" in uses %}{{ ui.slider("Cajas", "bins", state.bins, 0, bins|length - 1, shown=bins[state.bins]) }}{% endif %}"""

    def example(self) -> Scores:
        return Scores(rounds=2, score=14, reached=True, bins=BINS.index(16))

    def long_work(self) -> Sequence[Computation[list[Binned]]]:
        return [Computation(variants.binned_fits)]

    def actions(self) -> Actions:
        return offer(self.add, self.push)

    def add(self) -> None:
        self.change(rounds=min(self.state.rounds + 1, ROUNDS))

    def push(self, value: Annotated[int, Meta(ge=-TOP, le=TOP)]) -> None:
        share = softmax([*OTHERS, NOTCH * value])[OCHRE]
        self.change(score=value, reached=self.state.reached or bool(share > GOAL))

    def exercise(self) -> tuple[int, int, int]:
        return EXERCISES[self.random("scores").randint(len(EXERCISES))]

    def crowd(self) -> tuple[int, int]:
        """So many points, in so many bins."""
        return len(wave().x) + len(wave().x_new), int(self.random("bins").choice([5, 7, 10, 14]))

    def steps(self) -> Iterator[Step]:
        state = self.state
        yield Move(
            key="rondas",
            words="¿Y con clases? Aquí hay tres, y cada una da al punto marcado una **puntuación**. Al "
            "principio solo refleja cuánto abunda la clase. En cada ronda, cada una la corrige con su "
            "propio [tocón|tocon]. Haz rondas hasta que gane ocre.",
            uses=["add"],
            done=int(journey().scores[state.rounds].argmax()) == OCHRE,
            nudge="Tres tocones, uno por clase. El punto cae encima del corte ocre, entre "
            "puntos ocres: su puntuación es la que más sube. Pero aún no gana."
            * bool(state.rounds),
            then="Ya gana ocre. Cada tocón aprende los [residuos|residuo] de su clase: 1 si el punto es "
            "suyo, o 0 si no, menos la probabilidad que le daba. ¿Y de dónde sale esa probabilidad?",
        )
        yield Move(
            key="empuja",
            words="Una puntuación puede ser negativa; una probabilidad, no. Por eso se eleva el "
            "número e (2,718…) a cada puntuación: siempre sale un **peso** positivo. Mueve la de "
            f"ocre hasta que su probabilidad pase del {percent(GOAL)}.",
            uses=["push"],
            done=state.reached,
            then="Cuando una sube, las otras bajan: cada probabilidad es su peso entre la suma de "
            f"los pesos, y juntas dan siempre el {percent(1)}. Esta receta se llama [softmax|softmax].",
        )
        yield self._work_one_out()
        fits = self.result(Computation(variants.binned_fits))
        limit = round(SLACK * fits[-1].new_error, 3)
        fewest = next(at for at, fit in enumerate(fits) if fit.new_error <= limit)
        yield Move(
            key="cajas",
            words="Con millones de filas, probar todos los [umbrales|umbral] es lento. Un atajo: repartir "
            "los puntos en **cajas** y cortar solo entre cajas. Vuelve a la onda y busca el menor "
            f"número de cajas con el que el error no pase de {decimal(limit)}.",
            uses=["bins"],
            done=state.bins == fewest,
            nudge=f"Con tan pocas cajas la línea es demasiado tosca: el error pasa de {decimal(limit)}."
            * (state.bins < fewest),
            then=f"Con {len(fits[fewest].edges)} umbrales en vez de {len(fits[-1].edges)}, casi el mismo "
            "error. De cada caja basta guardar cuántos puntos tiene y cuánto suman sus residuos: es "
            "el [boosting con histogramas|histogramas].",
        )
        yield self._count_thresholds()

    def _work_one_out(self) -> Number:
        weights = self.exercise()
        own, total, scores = weights[OCHRE], sum(weights), np.log(weights)
        return Number(
            key="calcula",
            words="Otro punto, con otras puntuaciones. Los pesos ya están calculados.",
            question="¿Qué probabilidad le da softmax a ocre? Puedes escribir una fracción.",
            answer=float(softmax(scores)[OCHRE]),
            shown=percent(own / total),
            tolerance=0.0051,
            is_share=True,
            mistakes=[
                Mistake(
                    "puntuaciones",
                    scores[OCHRE] / scores.sum(),
                    "Has repartido las puntuaciones, y con una negativa eso fallaría. Softmax reparte los pesos: la columna marcada.",
                ),
                Mistake(
                    "a-partes-iguales",
                    1 / len(weights),
                    "Un tercio sería si las tres clases pesaran lo mismo. Mira la columna marcada.",
                ),
            ],
            otherwise="No es eso. ¿Qué parte de la columna marcada, en total, es de ocre?",
            hint=f"Divide el peso de ocre entre la suma de los tres, {total}.",
            then=f"{own} / {total} = **{percent(own / total)}**. Con solo dos clases basta un número: la diferencia "
            "entre sus puntuaciones, llamada [log-odds|log-odds]. Si vale 0, empatan; cuanto más se aleja, más segura es la respuesta.",
        )

    def _count_thresholds(self) -> Number:
        points, bins = self.crowd()
        return Number(
            key="umbrales",
            words=f"Llegan más datos: ahora son {points} puntos, y los repartes en {bins} cajas.",
            question="¿Cuántos umbrales hay que probar para el primer corte?",
            answer=bins - 1,
            shown=str(bins - 1),
            mistakes=[
                Mistake(
                    "huecos",
                    points - 1,
                    "Esos son todos los huecos entre puntos. Con cajas solo se corta por las rayas verdes.",
                ),
                Mistake(
                    "por-caja",
                    points / bins,
                    "Esos son los puntos que caben en cada caja. Los umbrales son las rayas verdes.",
                ),
                Mistake(
                    "cajas",
                    bins,
                    "Casi: esas son las cajas. Cuenta las rayas verdes que las separan.",
                ),
            ],
            otherwise="No es eso. Solo se puede cortar por las rayas verdes.",
            about_own_work=True,  # freezes the earlier moves: undoing them would hide it
            hint="Hay un umbral entre cada caja y la siguiente.",
            then=f"Solo **{bins - 1}**, y seguirían siendo {bins - 1} con un millón de puntos. Por eso son tan rápidos "
            "**XGBoost** y **LightGBM**, dos programas de boosting muy usados con tablas: trabajan "
            "con unas 255 cajas por columna.",
        )

    def program(self, moment: StepOnShow) -> Program | None:
        state = self.state
        if moment.step == "rondas":
            return program.of_three_classes(state.rounds)
        if moment.step == "empuja":
            return program.of_softmax([*OTHERS, NOTCH * state.score], known=True)
        if moment.step == "calcula":
            return program.of_softmax(np.log(self.exercise()).tolist(), moment.done)
        return program.of_bins(BINS[state.bins]) if moment.step == "cajas" else None

    def view(self, moment: StepOnShow) -> View:
        state, step = self.state, moment.step
        empty = View(
            {
                "plane": None,
                "chart": None,
                "rows": (),
                "lit": bool(moment.mistake),
                "bins": BINS,
                "most_rounds": ROUNDS,
                "top": TOP,
                "score": signed(NOTCH * state.score),
            }
        )
        if step == "rondas":
            scores, plane = journey().scores, journey().picture(state.rounds)
            before, now = scores[max(state.rounds - 1, 0)], scores[state.rounds]
            columns = {
                "tocón": [signed(each) if state.rounds else "" for each in now - before],
                "puntuación": [*map(signed, now)],
            }
            return empty | _table(columns, softmax(now)) | View({"plane": plane}, {"plano": plane})
        if step in ("empuja", "calcula"):
            asked = step == "calcula"
            now = np.log(self.exercise()) if asked else np.array([*OTHERS, NOTCH * state.score])
            columns = {
                "puntuación": [*map(signed, now)],
                "peso": [decimal(each, 0 if asked else 2) for each in np.exp(now)],
            }
            return empty | _table(columns, None if asked and not moment.done else softmax(now))
        if step == "cajas":
            fit = self.result(Computation(variants.binned_fits))[state.bins]
            chart, (points, bins) = variants.binned_picture(fit), (len(wave().x), BINS[state.bins])
            figures = [
                ("umbral" if len(fit.edges) == 1 else "umbrales", len(fit.edges)),
                ("MSE en nuevos", decimal(fit.new_error)),
            ]
        else:
            points, bins = self.crowd()
            chart = variants.crowd_picture(bins if moment.mistake or moment.done else None)
            figures = [("puntos", points), ("cajas", bins)]
        description = f"Una onda de {points} puntos, en {bins} cajas"
        return empty | View(
            {"chart": chart, "figures": figures, "description": description}, {"onda": chart}
        )

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        scores = sorted({NOTCH * play.state.score for play in plays if play.state != Scores()})
        shares = [100 * softmax([*OTHERS, score])[OCHRE] for score in scores]
        dots = markers(scores, shares, palette.CLASSES[OCHRE].colour)
        across = (-NOTCH * (TOP + 1), NOTCH * (TOP + 1))
        every = np.linspace(*across, 60)
        curve = Curve(every, [100 * softmax([*OTHERS, at])[OCHRE] for at in every], width=1.5)
        chart = Chart(across, (-3, 103), [curve], [dots])
        remark = f"Por mucho que suba la puntuación, la probabilidad nunca llega al {percent(1)}."
        return ClassMoves(chart, ("puntuación de ocre", "probabilidad (%)"), remark)


def _table(columns: dict[str, list[str]], shares: Floats | None) -> View:
    known = [None] * len(journey().points.classes) if shares is None else shares.tolist()
    rows = zip(journey().points.classes, zip(*columns.values(), strict=True), known, strict=True)
    return View({"heads": list(columns), "rows": list(rows)})
