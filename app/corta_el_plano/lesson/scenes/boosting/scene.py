"""Boosting by hand: three stumps in a chain, each on what the others left."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers, upright
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import decimal, signed
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Mistake, Move, Number, Option, Step
from corta_el_plano.lesson.shared import chain as chains
from corta_el_plano.lesson.shared.chain import Chain
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.program import of_stumps
from corta_el_plano.pages.boosting.texts import stump_condition
from corta_el_plano.pages.boosting.wave import SPAN, wave
from corta_el_plano.pages.boosting.wave_view import staircase

LENGTH, NOTCHES = 3, 120
WORTH_ADDING = 0.3  # of the best stump's gain: with less, the residuals would not be seen to shrink


class Stumps(Struct, frozen=True, omit_defaults=True):
    chain: Annotated[Chain, Meta(max_length=LENGTH)] = ()
    cut: Annotated[int, Meta(ge=0, le=NOTCHES)] = 24  # along x

    @property
    def gap(self) -> int:
        return wave().gap_near(SPAN[1] * self.cut / NOTCHES)


class BoostingScene(Scene[Stumps]):
    name, title, minutes, explore = "boosting", "Una cadena de correcciones", 7, "boosting"
    idea = "En el [boosting|boosting], cada árbol aprende los residuos que dejan los anteriores, y todos se suman."
    note = (
        "Compáralo con el golf: cada golpe sale de donde quedó la bola. El error típico es "
        "tratarlo como el bagging, con árboles independientes que se promedian. Alguien puede "
        "acabar por debajo del ordenador, que es voraz y solo mira el paso siguiente."
    )
    shows_work = True
    state_type = Stumps
    picture = """
        <div class="stacked">
          {% if "onda" in charts %}{{ parts.chart("onda", charts.onda, description, ("" if "residuos" in charts else "x", "y")) }}{% endif %}
          {% if "residuos" in charts %}{{ parts.chart("residuos", charts.residuos, "Los residuos que quedan", ("" if "onda" in charts else "x", "residuo")) }}{% endif %}
          {{ parts.figures(figures) }}
        </div>
        {% for name, chart in charts.items() %}
          {{ parts.gliding(name, moment.step ~ length ~ moment.mistake) }}
          {% if placing %}{{ parts.dragging(name, "cut", 0, *chart.x_limits) }}{% endif %}
        {% endfor %}"""
    controls = """
        {% if "add" in uses %}
          {{ ui.slider("Corte", "cut", state.cut, 0, notches, shown=condition) }}
          {{ ui.button("Sumar", "add", placing, class="lead") }}
          {{ ui.button("Quitar", "undo" if moment.step == "cadena" else "clear", length > (moment.step == "cadena")) }}
        {% endif %}"""

    def example(self) -> Stumps:
        return Stumps(chains.greedy(LENGTH))

    def actions(self) -> Actions:
        return offer(self.add, self.undo, self.clear)

    def add(self) -> None:
        chain, gap = self.state.chain, self.state.gap
        # After the first stump comes a question, which a double click must not run past.
        if len(chain) == LENGTH or (chain and not self.setting.tries.get("repetir")):
            return
        before, best = chains.error(chain), chains.best_gap(chain)
        own, least = (chains.next_stump(chain, at).error for at in (gap, best))
        if before - own < WORTH_ADDING * (before - least):
            figures = f"Ese corte dejaría el error en {decimal(own)}, y hay otro que lo baja a {decimal(least)}."
            way = "Prueba más a la izquierda." if best < gap else "Prueba más a la derecha."
            self.notice = f"{figures} {way}"
        else:
            self.change(chain=(*chain, gap))

    def undo(self) -> None:
        self.change(chain=self.state.chain[: max(1, len(self.state.chain) - 1)])

    def clear(self) -> None:
        self.change(chain=())

    def steps(self) -> Iterator[Step]:
        chain = self.state.chain
        yield Move(
            key="primero",
            words="Arriba predices la media. Abajo están los [residuos|residuo]: lo que falta por "
            "corregir. Arrastra un corte que separe los positivos de los negativos. Cada lado "
            "propone su residuo medio: pulsa «Sumar» para añadirlo a la predicción.",
            uses=["cut", "add", "clear"],
            done=bool(chain),
            then="Un árbol de un solo corte es un [tocón|tocon]. Al sumarlo, la línea se ha hecho un "
            f"escalón y los residuos han encogido: el [MSE|mse] baja de {decimal(chains.error(()))} "
            f"a **{decimal(chains.error(chain[:1]))}**.",
        )
        flat = "Mira el tocón nuevo: es plano, y vale 0 a los dos lados."
        yield Choice(
            key="repetir",
            words="Estos son los residuos que quedan, vistos de cerca. Imagina un segundo tocón sobre ellos, con el "
            "corte en el **mismo sitio**.",
            question="Si repites el corte, ¿qué hace el error?",
            options=[
                Option(
                    "baja",
                    "Baja más",
                    f"{flat} No aprende de los puntos del principio, sino de los residuos de ahora.",
                ),
                Option("igual", "No cambia"),
                Option(
                    "sube",
                    "Sube",
                    f"Subiría si sumaras otra vez el primer tocón, pero este aprende de los residuos de ahora. {flat}",
                ),
            ],
            right="igual",
            about_own_work=True,
            hint="¿Qué cambia al sumar 0?",
            then="El primer tocón ya dejó en 0 el residuo medio de cada lado: ahí no queda nada que "
            "corregir. El siguiente tiene que buscar **otro** fallo.",
        )
        own, best = chains.error(chain), chains.error(chains.greedy(LENGTH))
        yield Move(
            key="cadena",
            words="Suma dos tocones más, uno tras otro. Busca cada vez un tramo largo donde los residuos "
            "caigan casi todos al mismo lado del cero, y vigila qué error dejaría tu corte.",
            uses=["cut", "add", "undo"],
            done=len(chain) == LENGTH,
            nudge="Van dos. Los residuos han vuelto a cambiar: míralos otra vez y busca el "
            "tercer corte." * (len(chain) == LENGTH - 1),
            then=f"Tu cadena deja **{decimal(own)}**; la del ordenador, que es [voraz|voraz], "
            f"{decimal(best)}. Sumar árboles pequeños, cada uno entrenado con los residuos que dejan "
            "los anteriores, se llama [boosting|boosting].",
        )
        yield self._add_up()
        yield Choice(
            key="a-la-vez",
            words="Tres amigos ponen un tocón cada uno **a la vez**, cada cual con su muestra, como "
            "en el [bagging|bagging].",
            question="¿Qué pasará con sus tres tocones?",
            options=[
                Option(
                    "promedio",
                    "Promediados, igualarán a una cadena",
                    "Mira su promedio: casi un solo escalón. Los tres han corregido el mismo fallo, y nadie los demás.",
                ),
                Option(
                    "suma",
                    "Sumados, bajarán más el error",
                    "Mira su suma: los tres corrigen el mismo fallo, y juntos se pasan de largo.",
                ),
                Option("no", "Corregirán casi el mismo fallo"),
            ],
            right="no",
            hint="¿Sabe cada amigo qué han corregido ya los otros?",
            then="En el bagging los árboles van por separado y se "
            "promedian. En el boosting van **en orden** y se **suman**: cada uno necesita los residuos del anterior.",
        )

    def asked_point(self) -> tuple[int, list[float]]:
        """A point, with the mean and each stump's word on it as they are written."""
        chain = self.state.chain
        said = [chains.next_stump(chain[:at], gap).values for at, gap in enumerate(chain)]
        terms = np.round([chains.predictions(()), *said], 2).T
        # Where a slip would give the right number, the question would test nothing.
        results = np.sort([list(_ways_to_join(row).values()) for row in terms.tolist()])
        margin = np.minimum(np.diff(results).min(axis=1), 0.015)
        point = int(self.random("point").choice(np.flatnonzero(margin == margin.max())))
        return point, terms[point].tolist()

    def _add_up(self) -> Number:
        terms = self.asked_point()[1]
        ways, (mean, *said) = _ways_to_join(terms), map(signed, terms)
        reasons = {
            "promedio": "Has promediado, como en el bagging, y caes en el aro. Un tocón no da una respuesta entera: da una corrección.",
            "ultimo": "Eso es solo el último retoque: caes en el aro. Los tocones anteriores siguen contando.",
            "sin-media": "Casi: esas son las tres correcciones. Falta el punto de partida, la media, que es la línea de rayas.",
        }
        return Number(
            key="suma",
            words=f"Llega un punto nuevo, en la raya vertical. La media es {mean}, y tus tres "
            f"tocones dicen allí {said[0]}, {said[1]} y {said[2]}.",
            question="¿Qué predice tu cadena?",
            answer=ways["suma"],
            shown=decimal(ways["suma"], 2),
            tolerance=0.005,
            mistakes=[Mistake(key, ways[key], reason) for key, reason in reasons.items()],
            otherwise="No es eso. La respuesta es la altura de la línea verde en la raya. Cuidado con los signos.",
            about_own_work=True,
            hint="Parte de la media y aplica las tres correcciones, una tras otra.",
            then=f"{mean} {' '.join(f'{each[0]} {each[1:]}' if each[0] in '+−' else '+ 0' for each in said)} "
            f"= **{decimal(ways['suma'], 2)}**. Aquí nadie vota: se parte de la media y cada tocón suma su corrección.",
        )

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step == "suma":
            return None
        chain = self.state.chain[: 1 if moment.step in ("primero", "repetir") else LENGTH]
        placing = moment.step in ("primero", "cadena") and not moment.done
        chain = chains.greedy(LENGTH) if moment.step == "a-la-vez" else chain
        return of_stumps(chain, self.state.gap if placing else None)

    def view(self, moment: StepOnShow) -> View:
        step, gap = moment.step, self.state.gap
        chain = self.state.chain[: 1 if step in ("primero", "repetir") else LENGTH]
        if step == "a-la-vez":  # a careless chain of one's own might lose to the friends
            chain = chains.greedy(LENGTH)
        placing = step in ("primero", "cadena") and not moment.done
        charts = {"onda": chains.wave_picture(chains.predictions(chain))}
        figures = [("en cadena" if step == "a-la-vez" else "MSE", decimal(chains.error(chain)))]
        if step == "suma":
            charts["onda"] = self._asking(charts["onda"], moment)
            names = ("media", "1.º", "2.º", "3.º")
            figures = list(zip(names, map(signed, self.asked_point()[1]), strict=True))
        elif step == "a-la-vez":
            if moment.mistake or moment.done:
                apart = chains.stumps_apart(LENGTH)
                heights = chains.predictions(()) + (
                    apart.sum(0) if moment.mistake == "suma" else apart.mean(0)
                )
                charts["onda"] = chains.wave_picture(heights)
                figures = [
                    ("en cadena", figures[0][1]),
                    ("los amigos", decimal(chains.error_of(heights))),
                ]
        else:
            answered = step == "repetir" and (moment.mistake or moment.done)
            tried = gap if placing else chain[0] if answered else None
            charts["residuos"] = chains.residual_picture(chain, tried)
            if step == "primero":  # the scale holds still, so that the residuals are seen to shrink
                limits = chains.residual_picture(()).y_limits
                charts["residuos"] = replace(charts["residuos"], y_limits=limits)
            if tried is not None:
                figures += [("si lo sumas", decimal(chains.next_stump(chain, tried).error))]
        context = {
            "charts": charts,
            "figures": figures,
            "description": f"La onda y su predicción. Tocones sumados: {len(chain)}",
            "length": len(chain),
            "placing": placing,
            "notches": NOTCHES,
            "condition": stump_condition(wave().gaps[gap]),
        }
        return View(context, charts)

    def _asking(self, chart: Chart, moment: StepOnShow) -> Chart:
        point, terms = self.asked_point()
        x, ways = wave().x[point], _ways_to_join(terms)
        dots, curves = (
            [markers(wave().x, wave().y, palette.tint(chains.POINT, 0.35), 5)],
            [*chart.curves],
        )
        if moment.mistake == "sin-media":
            curves += [Curve(chart.x_limits, [terms[0]] * 2, colour=palette.INK, dash="dashed")]
        elif moment.mistake in ways:
            dots += [markers(x, ways[moment.mistake], chains.RESIDUAL, 12, hollow=True)]
        if moment.mistake or moment.done:
            dots += [markers(x, ways["suma"], size=12)]
        line = upright(x, chart.y_limits, palette.INK)
        return replace(chart, curves=curves, dots=dots, lines=[line])

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        made = sorted({play.state.chain for play in plays} - {()})
        colour = palette.tint(palette.ACTION, 0.55)
        curves = [
            Curve(*staircase(chains.predictions(each)), "", colour, width=1.5) for each in made
        ]
        remark = f"Con tres tocones, el ordenador deja un MSE de {decimal(chains.error(chains.greedy(LENGTH)))}."
        if made:
            remark += f" La mejor cadena de la clase, {decimal(min(map(chains.error, made)))}."
        chart = replace(chains.wave_picture(wave().y), curves=curves, lines=[])
        return ClassMoves(chart, ("x", "y"), remark)


def _ways_to_join(terms: Sequence[float]) -> dict[str, float]:
    """The right way to join the mean and the stumps, and the usual wrong ones."""
    mean, *said = terms
    return {
        "suma": mean + sum(said),
        "promedio": sum(said) / len(said),
        "ultimo": said[-1],
        "sin-media": sum(said),
    }
