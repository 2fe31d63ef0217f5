"""The computer tries a threshold in every gap, and keeps the one that gains most."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import decimal
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Mistake, Move, Number, Option, Step
from corta_el_plano.lesson.scenes.threshold import program
from corta_el_plano.lesson.shared.cuts import POINTS
from corta_el_plano.lesson.shared.one_cut import OneCut, best_cut
from corta_el_plano.lesson.shared.programs import of_cuts
from corta_el_plano.lesson.shared.search import (
    AXES,
    GAINS,
    GAPS,
    candidates,
    close_up,
    gains,
    search_chart,
    staircase,
)
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import Axis, Cut
from corta_el_plano.plane.picture import Picture

FIRST, FAR_ENOUGH, LAST = 3, 25, 30  # in tenths: by hand, the threshold stops short of the peak
CHART_AXES = ("umbral", "ganancia")
_WRONG = "#b97a14"

ByHand = Annotated[int, Meta(ge=FIRST, le=LAST)]
Tried = Annotated[int, Meta(ge=0, le=2 * GAPS)]


class Search(Struct, frozen=True, omit_defaults=True):
    at: ByHand = FIRST
    furthest: ByHand = FIRST
    tried: Tried = 0
    saw_all: bool = False


class ThresholdScene(Scene[Search]):
    name, title, minutes, explore = "umbral", "Probarlos todos", 5, "plano"
    idea = (
        "El ordenador prueba un [umbral|umbral] en cada hueco y es [voraz|voraz]: se queda con el "
        "que más gana ahora."
    )
    note = (
        "Parece que hay infinitos cortes, y solo importan los huecos entre vecinos. Insiste en "
        "que no hay intuición: el ordenador prueba y compara. Deja abierta la duda de si el mejor "
        "corte de ahora lleva al mejor final: se resuelve en el capítulo siguiente."
    )
    state_type = Search
    picture = """
        {{ parts.plane("plano", picture, caption) }}
        {% if chart %}{{ parts.chart("curva", chart, description, chart_axes, class="gains") }}{% endif %}
        {% if "slide" in uses %}{% for plot in ("plano", "curva") %}
        {{ parts.dragging(plot, "slide", 0, ends[0] / 10, ends[1] / 10) }}
        {% endfor %}{% endif %}"""
    controls = """
        {% if "slide" in uses %}{{ ui.slider("Umbral", "slide", state.at, ends[0], ends[1], 1, cut|string, action=true) }}{% endif %}
        {% if "search" in uses %}
        <button id="play" class="lead" data-play="60" data-for="search" data-own data-other="Pausar">Probar todos</button>
        {{ ui.slider("Probados", "search", state.tried, 0, total, shown=state.tried ~ " de " ~ total, action=true) }}
        {% endif %}"""

    def example(self) -> Search:
        return Search(FAR_ENOUGH, FAR_ENOUGH, 2 * GAPS, saw_all=True)

    def actions(self) -> Actions:
        return offer(self.slide, self.search)

    def slide(self, value: ByHand) -> None:
        self.change(at=value, furthest=max(value, self.state.furthest))

    def search(self, value: Tried) -> None:
        self.change(tried=value, saw_all=self.state.saw_all or value == 2 * GAPS)

    def exercise(self) -> Picture:
        """A few points, no two in line."""
        random = self.random("exercise")
        size = int(random.randint(5, 9))
        places = np.linspace(1.5, 8.5, size)
        X, y = np.column_stack([places, random.permutation(places)]), np.arange(size) % 2
        few = replace(POINTS, key="pocos", X=X, y=y)
        picture = Picture(few, f"{size} puntos, todos con distinta x y distinta y")
        picture.dots.append(marks.dots(X, y, 22))
        return picture

    def outcome(self) -> str:
        return ("vertical", "horizontal")[best_cut().axis]

    def steps(self) -> Iterator[Step]:
        best, total = best_cut(), len(candidates())
        yield Move(
            key="a-mano",
            words="El número de una pregunta es su [umbral|umbral]. ¿Cuál da más "
            "[ganancia|ganancia]? Esta es la parte izquierda del plano, ampliada. Arrastra el corte "
            "**despacio** hasta "
            f"{decimal(FAR_ENOUGH / 10, 1)} y mira cuándo cambia la gráfica.",
            uses=["slide"],
            done=self.state.furthest >= FAR_ENOUGH,
            then="Sale una escalera: la ganancia solo cambia cuando el corte **salta un punto**. "
            "En el hueco entre dos vecinos, todos los umbrales dejan los mismos lados. Basta "
            "probar uno por hueco: el del medio.",
        )
        yield self._count_them()
        yield Guess(
            key="apuesta",
            words=f"Con nuestros {len(POINTS.y)} puntos hay {GAPS} huecos en cada dirección: "
            f"{total} cortes. El ordenador no tiene intuición, pero tampoco se cansa.",
            question="¿Cómo crees que será el que más gana?",
            options={"vertical": "Vertical", "horizontal": "Horizontal"},
        )
        yield Move(
            key="todos",
            words="Pulsa «Probar todos». El ordenador recorre los huecos, primero con cortes "
            "verticales y luego con horizontales. Calcula la ganancia de cada uno, y recuerda el "
            "mejor que ha visto: el punto de la gráfica.",
            uses=["search"],
            done=self.state.saw_all,
            then=f"La cima es un corte {('vertical', 'horizontal')[best.axis]}: **{best}**, que "
            f"gana {decimal(best.gain)}. El ordenador se lo queda sin pensar en los cortes que "
            "vendrán después. Elegir así, lo mejor de ahora, es ser [voraz|voraz].",
        )
        fewest = _fewest_errors()
        yield Choice(
            key="seguro",
            words=f"El ordenador, voraz, ha elegido {best}.",
            question="¿Qué puedes asegurar de ese corte?",
            options=[
                Option("ahora", "Ningún otro quita más mezcla ahora"),
                Option(
                    "fallos",
                    "Ningún otro deja menos fallos ahora",
                    f"Deja {best.errors} fallos, y este otro, {fewest}, deja {fewest.errors}. El "
                    "ordenador compara ganancias, no fallos.",
                ),
                Option(
                    "futuro",
                    "Ningún otro ahorra más cortes después",
                    "Eso no lo ha mirado: no ha probado ningún segundo corte, y el lado rayado "
                    "sigue mezclado.",
                ),
            ],
            right="ahora",
            hint="¿Qué medía la gráfica en la que buscó la cima?",
            then=f"Es el de más ganancia de los {total}, y nada más. Ser voraz es muy rápido, "
            "pero no promete el mejor final. Más adelante podrás intentar ganarle.",
        )

    def _count_them(self) -> Number:
        size = len(self.exercise().points.y)
        gaps, outside = size - 1, "Un corte por fuera deja un lado vacío: no separa nada."
        on_points = "Eso es un corte por punto. Los cortes van en los huecos **entre** puntos."
        return Number(
            key="cuenta",
            words=f"Aquí hay solo {size} puntos. El ordenador prueba un umbral en cada hueco, "
            "tanto con cortes verticales como con horizontales.",
            question="¿Cuántos cortes prueba en total?",
            answer=2 * gaps,
            shown=str(2 * gaps),
            mistakes=[
                Mistake("un-eje", gaps, "Esos son los verticales. Faltan los horizontales."),
                Mistake("por-punto", 2 * size, on_points),
                Mistake("por-punto-y-eje", size, on_points),
                Mistake("por-fuera", 2 * size + 2, outside),
            ],
            otherwise="No es eso. Empieza por los verticales: aquí tienes el primero.",
            hint="Cuenta los huecos de izquierda a derecha, y luego los de abajo arriba.",
            then=f"Entre {size} puntos hay {gaps} huecos: {gaps} cortes verticales y {gaps} "
            "horizontales. Parecían infinitos, y son tan pocos que se pueden probar todos.",
        )

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step == "a-mano":
            return of_cuts([OneCut(0, self.state.at)])
        if moment.step == "cuenta":
            return None
        if moment.mistake == "fallos":
            return of_cuts([_fewest_errors()])
        return program.of_search(known=moment.step != "apuesta" and self.state.saw_all)

    def view(self, moment: StepOnShow) -> View:
        state, chart, caption = self.state, None, ""
        cut = OneCut(0, state.at)
        if moment.step == "cuenta":
            picture = self._counted(moment)
        elif moment.step == "a-mano":
            picture = close_up(cut, LAST / 10)
            now = markers(cut.cut.threshold, cut.gain)
            chart = Chart(
                (0, LAST / 10),
                (0, 0.11),
                [replace(staircase(0, state.furthest / 10), label="")],
                [now],
            )
        elif moment.step == "seguro":
            cut = _fewest_errors() if moment.mistake == "fallos" else best_cut()
            picture = cut.picture(ring_errors=moment.mistake == "fallos")
            if moment.mistake == "futuro":
                picture.hatched = marks.edges(cut.partition.mixed)
            caption = f"{cut} gana {decimal(cut.gain)}"
        else:
            tried = state.tried if moment.step == "todos" else 0
            cut = best_cut() if tried == 2 * GAPS else candidates()[max(tried, 1) - 1]
            picture, chart = cut.picture(tinted=tried == 2 * GAPS), search_chart(tried)
            if not tried:
                picture.lines = [marks.across(POINTS, [c.cut for c in candidates()], "#cfc6b0", 1)]
                picture.description = f"Los {2 * GAPS} cortes que se pueden probar"
                chart = chart if moment.step == "todos" else None
        description = f"Ganancia de cada umbral probado. {cut} gana {decimal(cut.gain)}"
        context = {"picture": picture, "chart": chart, "cut": cut, "caption": caption}
        fixed = {"chart_axes": CHART_AXES, "ends": (FIRST, LAST), "total": 2 * GAPS}
        own = View({**context, **fixed, "description": description}, {"plano": picture})
        return own | View({}, {"curva": chart}) if chart else own

    def _counted(self, moment: StepOnShow) -> Picture:
        picture = self.exercise()
        places = picture.points.X[:, 0]
        between = (places[1:] + places[:-1]) / 2

        def draw(axes: Sequence[Axis], thresholds: Sequence[float], colour: str) -> None:
            cuts = [Cut(0, axis, threshold) for axis in axes for threshold in thresholds]
            picture.lines.append(marks.across(POINTS, cuts, colour, 2))

        if moment.done or moment.mistake == "un-eje":
            draw(AXES if moment.done else [0], between.tolist(), palette.ACTION)
        elif moment.mistake == "por-fuera":
            draw(AXES, [0.6, 9.4], _WRONG)
        elif moment.mistake in ("por-punto", "por-punto-y-eje"):
            draw([0], places.tolist(), _WRONG)
        elif moment.mistake:
            draw([0], between[:1].tolist(), palette.ACTION)
        return picture

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        """The curve as far as half the class has drawn it, and a dot where each one has got to."""
        reached = [2 * GAPS if play.state.saw_all else play.state.tried for play in plays]
        places = sorted({tried - 1 for tried in reached if tried})
        dots = markers(
            [candidates()[place].cut.threshold for place in places],
            [gains()[place] for place in places],
            palette.INK,
        )
        curves = search_chart(int(np.median(reached))).curves
        remark = f"La cima es {best_cut()}, que gana {decimal(best_cut().gain)}."
        return ClassMoves(Chart((0, 10), GAINS, curves, [dots]), CHART_AXES, remark)


def _fewest_errors() -> OneCut:
    return min(candidates(), key=lambda cut: cut.errors)
