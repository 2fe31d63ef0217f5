"""Predicting a number: residuals, their mean square, and why a leaf holds a mean."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.charts.columns import segments
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import decimal, signed, significant
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Mistake, Move, Number, Step
from corta_el_plano.lesson.scenes.regression import program
from corta_el_plano.lesson.shared.chain import POINT, RESIDUAL, error_of, wave_picture
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.wave import SPAN, wave
from ensembles import DecisionTreeRegressor

NOTCH, TOP, START = 0.05, 28, 24  # the line moves in notches, up to TOP either side of zero
# In each leaf, the mean, the commonest value and the middle of the range all differ.
LEAVES = ((1, 1, 2, 8), (1, 1, 3, 7), (2, 2, 3, 9), (2, 2, 5, 7), (9, 9, 8, 2), (8, 8, 7, 1))

Height = Annotated[int, Meta(ge=-TOP, le=TOP)]


class Lines(Struct, frozen=True, omit_defaults=True):
    by_eye: Height | None = None
    tuned: Height = START


class RegressionScene(Scene[Lines]):
    name, title, minutes, explore = "regresion", "Predecir un número", 5, "boosting"
    idea = "En [regresión|regresion], cada hoja predice la media de sus puntos: es lo que deja menor [MSE|mse]."
    note = (
        "Pide ejemplos de números que predecir: un precio, una temperatura. Insiste en el signo "
        "del residuo, porque el boosting lo usa para saber hacia dónde corregir. En la hoja, "
        "muchos eligen el valor más repetido, como si aún votaran clases."
    )
    state_type = Lines
    picture = """<div class="stacked">
        {% if moment.step == "hoja" %}
          {% import "lesson/shared/leaves.html" as leaves %}
          {% call parts.panel() %}{% call leaves.means(values, lines) %}{{ description }}{% endcall %}{% endcall %}
        {% else %}
          <div class="across">
            {{ parts.chart("onda", wave, description, ("x", "y"), class="grow") }}
            {% if valley %}{{ parts.chart("valle", valley, "El error a cada altura de la línea", ("error", "")) }}{% endif %}
          </div>
          {% for option in uses %}{{ parts.dragging("onda", option, 1, -reach, reach) }}{% endfor %}
        {% endif %}
        {% if figures %}{{ parts.figures(figures) }}{% endif %}</div>"""
    controls = """
        {% for option in uses %}{{ ui.slider("Altura de la línea", option, notch, -top, top, shown=height|decimal(2)) }}{% endfor %}"""

    def example(self) -> Lines:
        return Lines(by_eye=2, tuned=0)

    def marked(self) -> tuple[int, float, float]:
        """A point, its value as it is written, and the height of a line well above it."""
        random, y = self.random("point"), wave().y
        point = int(random.choice(np.flatnonzero((y < -0.25) & (y > -1.25))))
        return point, round(float(y[point]), 1), random.randint(3, 9) / 10

    def leaves(self) -> tuple[list[int], list[int]]:
        """The left one is asked about. The right one pulls the overall mean away from its own."""
        random = self.random("leaf")
        left = random.permutation(LEAVES[random.randint(len(LEAVES))]).tolist()
        return left, [9, 8, 10, 9] if np.mean(left) < 5 else [2, 1, 3, 2]

    def steps(self) -> Iterator[Step]:
        yield Move(
            key="linea",
            words="Hasta ahora predecías una clase. Ahora toca un **número**: la altura de cada "
            "punto de esta onda. Empieza por lo más simple, una línea plana que responde lo mismo para todos. "
            "Arrástrala hasta donde creas que falla menos.",
            uses=["by_eye"],
            done=self.state.by_eye is not None,
            then="Predecir un número se llama [regresión|regresion]. Cada palito es lo que fallas "
            "en un punto, su [residuo|residuo]: el **valor real menos la predicción**.",
        )
        yield self._one_residual()
        mean, height = float(wave().y.mean()), NOTCH * self.state.tuned
        yield Move(
            key="minimo",
            words="Si sumaras los residuos, los positivos taparían a los negativos. Por eso el "
            "error se mide así: cada residuo **al cuadrado**, y luego la media. Mueve la línea "
            "hasta que ese error sea lo menor posible.",
            uses=["tuned"],
            done=abs(height - mean) < 2 * NOTCH,
            then=f"Tu línea deja un error de {decimal(error_of(height))}. Esa medida es el [error "
            f"cuadrático medio, o MSE|mse]. El menor posible, **{decimal(error_of(mean))}**, se "
            f"consigue justo en la **media** de las alturas, que aquí es {decimal(mean, 2)}.",
        )
        yield self._one_leaf()

    def _one_residual(self) -> Number:
        _, real, line = self.marked()
        return Number(
            key="residuo",
            words=f"Otra línea: esta predice {decimal(line, 1)} para todos. El punto marcado vale "
            f"en realidad {decimal(real, 1)}.",
            question="¿Cuál es su residuo?",
            answer=real - line,
            shown=decimal(real - line, 1),
            tolerance=0.01,
            mistakes=[
                Mistake(
                    "signo",
                    line - real,
                    "Ese es el largo del palito, pero falta hacia dónde va: para llegar de la línea al punto hay que **bajar**.",
                ),
                Mistake(
                    "valor",
                    real,
                    "Eso es la altura del punto medida desde el cero, el tramo oscuro. El residuo se mide desde la línea.",
                ),
            ],
            otherwise="No es eso. Sigue el palito grueso: sale de la línea y acaba en el punto.",
            hint=f"Real menos predicción: {decimal(real, 1)} − {decimal(line, 1)}.",
            then=f"{decimal(real, 1)} − {decimal(line, 1)} = **{decimal(real - line, 1)}**. El signo "
            "dice hacia dónde corregir: si es negativo, te has pasado y hay que bajar; si es positivo, hay que subir.",
        )

    def _one_leaf(self) -> Number:
        left, right = self.leaves()
        mean, middle = _leaf_values(left, right)[0], (min(left) + max(left)) / 2
        above, below = (sum(max(0, way * (each - middle)) for each in left) for way in (1, -1))
        return Number(
            key="hoja",
            words="Un árbol corta los puntos y pone una línea plana en cada [hoja|hoja]. Aquí hay "
            "ocho puntos, con sus valores, y un corte.",
            question="¿Qué número debe predecir la hoja izquierda para tener el menor MSE?",
            answer=mean,
            shown=decimal(mean, 0),
            tolerance=0.01,
            mistakes=[
                Mistake(
                    "repetido",
                    Counter(left).most_common(1)[0][0],
                    "Con clases gana la más repetida, pero con números cuenta **cuánto** fallas. Mira el palito más largo, y elévalo al cuadrado.",
                ),
                Mistake(
                    "centro",
                    middle,
                    "Eso queda a medio camino entre los extremos, pero cuentan los cuatro puntos. Los palitos "
                    f"de arriba suman {significant(above)} y los de abajo, {significant(below)}: la mejor línea los iguala.",
                ),
                Mistake(
                    "todos",
                    float(np.mean(left + right)),
                    "Esa es la media de los ocho. Cada hoja mira solo **sus** puntos: los de la derecha tienen su propia línea.",
                ),
            ],
            otherwise="Se puede fallar menos. ¿A qué altura quedó la mejor línea de la onda?",
            about_own_work=True,  # freezes the earlier moves: undoing them would hide it
            hint="La mejor línea plana es la media de los puntos de la hoja.",
            then=f"La media: ({' + '.join(map(str, left))}) / {len(left)} = **{decimal(mean, 0)}**. Así "
            "predice números un árbol: cada hoja responde la media de sus puntos.",
        )

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step == "hoja":
            return program.of_leaves(*self.leaves()) if moment.done else None
        if moment.step == "residuo":
            return None
        by_eye = START if self.state.by_eye is None else self.state.by_eye
        tuning = moment.step == "minimo"
        return program.of_line(NOTCH * (self.state.tuned if tuning else by_eye), tuning)

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "hoja":
            return self._leaves_view(moment)
        by_eye = START if self.state.by_eye is None else self.state.by_eye
        notch = self.state.tuned if moment.step == "minimo" else by_eye
        height = self.marked()[2] if moment.step == "residuo" else NOTCH * notch
        chart, figures = wave_picture(np.full_like(wave().y, height)), []
        pictures = {"onda": self._marking(chart, moment) if moment.step == "residuo" else chart}
        if moment.step == "residuo":
            figures = [("real", decimal(self.marked()[1], 1)), ("predicción", decimal(height, 1))]
        elif moment.step == "minimo":
            pictures["valle"] = _valley(height, chart, whole=moment.done)
            figures = [("MSE" if moment.done else "error", decimal(error_of(height)))]
        description = f"Una onda de {len(wave().y)} puntos y una línea plana en {signed(height)}"
        context = {"wave": chart, "valley": pictures.get("valle"), "figures": figures}
        slider = {"notch": notch, "height": height, "top": TOP, "reach": NOTCH * TOP}
        return View(context | slider | {"description": description}, pictures)

    def _marking(self, chart: Chart, moment: StepOnShow) -> Chart:
        point, _, line = self.marked()
        x, y = wave().x[point], wave().y[point]
        ends = [[x, line, x, y]]
        if moment.mistake or moment.done:  # an arrowhead
            ends += [[x + side, y + 0.3, x, y + 0.08] for side in (-0.1, 0.1)]
        lines = [segments(np.array(ends), RESIDUAL, 4)]
        if moment.mistake == "valor":
            lines += [segments(np.array([[x, 0, x, y], [SPAN[0], 0, SPAN[1], 0]]), palette.INK, 3)]
        faint = markers(wave().x, wave().y, palette.tint(POINT, 0.35), 5)
        return replace(chart, lines=lines, dots=[faint, markers(x, y, POINT, 12)])

    def _leaves_view(self, moment: StepOnShow) -> View:
        left, right = self.leaves()
        best, other = _leaf_values(left, right)
        tried = self._one_leaf().mistakes
        line = best if moment.done else tried.get(moment.mistake or "")
        error = "?" if line is None else decimal(np.mean((np.array(left) - line) ** 2), 2)
        figures = [("MSE a la izquierda", error)]
        said = [", ".join(map(str, side)) for side in (left, right)]
        context = {"values": (left, right), "lines": (line, other if moment.done else None)}
        description = f"A la izquierda del corte, {said[0]}. A la derecha, {said[1]}"
        return View(context | {"figures": figures, "description": description})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        heights = [NOTCH * play.state.by_eye for play in plays if play.state.by_eye is not None]
        times, mean = Counter(heights), float(wave().y.mean())
        most = max(times.values(), default=1)
        curves = [Curve(SPAN, [at, at], width=1 + 4 * n / most) for at, n in sorted(times.items())]
        curves.append(Curve(SPAN, [mean, mean], "la media", palette.INK, "dashed"))
        remark = f"La mejor línea es la media, {decimal(mean, 2)}, con un MSE de {decimal(error_of(mean))}."
        if heights:
            remark += f" La mejor puesta a ojo deja {decimal(min(map(error_of, times)))}."
        chart = replace(wave_picture(wave().y), curves=curves, lines=[])
        return ClassMoves(chart, ("x", "y"), remark)


def _leaf_values(left: list[int], right: list[int]) -> list[float]:
    side = np.repeat([[0.0], [1.0]], (len(left), len(right)), axis=0)
    tree = DecisionTreeRegressor(max_depth=1).fit(side, left + right)
    return [float(value) for value in tree.predict([[0], [1]])]


def _valley(height: float, beside: Chart, whole: bool) -> Chart:
    """The error at each height, level with the wave. Until `whole`, only the way come so far."""
    heights = np.linspace(*((-NOTCH * TOP, NOTCH * TOP) if whole else (NOTCH * START, height)), 40)
    curve = Curve([error_of(each) for each in heights], heights, colour=RESIDUAL)
    here = markers(error_of(height), height)
    return Chart((0, 1.05 * error_of(NOTCH * TOP)), beside.y_limits, [curve], [here])
