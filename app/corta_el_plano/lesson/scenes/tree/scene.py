"""Cuts are questions, and questions in a chain are a tree."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Annotated, Self

import numpy as np
from msgspec import Meta

from corta_el_plano.charts.columns import segments
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.common import texts as common
from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language.numbers import count
from corta_el_plano.lesson.engine.scene import ClassMoves, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Move, Option, Step
from corta_el_plano.lesson.shared.cuts import (
    POINTS,
    CuttingScene,
    HandCuts,
    StoredCut,
    Tenths,
    regions_of,
    stored,
)
from corta_el_plano.lesson.shared.one_cut import bare_plane, best_cut
from corta_el_plano.lesson.shared.programs import of_questions
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.activity import Activity
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.editing import cuts_in_order
from corta_el_plano.plane.moves import Axis, Index
from corta_el_plano.plane.partition import Region
from ensembles.arrays import Floats
from ensembles.regions import boxes
from ensembles.tree import LEAF

_CUTTING = ("aim", "click", "cut", "shift", "undo")


class Growing(HandCuts, frozen=True, omit_defaults=True):
    cuts: Annotated[tuple[StoredCut, ...], Meta(min_length=1)] = stored([best_cut().cut])
    aim: tuple[Index, Axis, Tenths | None] = (2, 1, 60)
    has_dragged: bool = False
    answered: Annotated[int, Meta(ge=0, le=2)] = 0  # questions, by the point being led down


class TreeScene(CuttingScene[Growing]):
    name, title, minutes, explore = "arbol", "Cada corte es una pregunta", 5, "plano"
    idea = (
        "Un [árbol de decisión|arbol-de-decision] encadena preguntas: cada punto baja de la "
        "[raíz|raiz] a una [hoja|hoja], que le da su clase."
    )
    note = (
        "El plano y el árbol son el mismo objeto: señala una región y pide su hoja, y al revés. "
        "El error típico es creer que cada corte cruza todo el plano, y que por eso todo punto "
        "responde todas las preguntas."
    )
    most_cuts = 2
    shows_work = True
    state_type = Growing
    picture = """
        {% import "lesson/shared/tags.html" as tagged %}
        {{ tagged.plane("plano", picture, tags) }}
        {% call parts.panel(class="growing", id="pane-tree") %}
          {{ tree(cutter.diagram, plot="plano", dashed=dashed, lit=lit, traveller=traveller) }}
        {% endcall %}"""
    controls = """
        {% import "lesson/shared/cuts.html" as cuts %}
        {% if "cut" in uses %}{{ cuts.controls(cutter, moment.done, not moment.done) }}{% endif %}
        {% if "reply" in uses %}{% for label in ("Sí", "No") %}
        {{ ui.button(label, "reply", not moment.done, "lead", {"yes": loop.first}, "reply-" ~ loop.index) }}
        {% endfor %}{% endif %}"""

    def example(self) -> Growing:
        return Growing(((0, 0, 36), (2, 1, 43)), has_dragged=True, answered=2)

    def actions(self) -> Actions:
        return super().actions() | offer(self.reply)

    def undo(self) -> None:
        if len(self.state.cuts) > 1:
            super().undo()
            self.change(answered=0)

    def keep(self, activity: Activity, said: str) -> None:
        before = self.state
        super().keep(activity, said)
        if self.state.cuts != before.cuts:
            self.change(answered=0, has_dragged=before.has_dragged or self.state.moved is not None)
        if self.state.moved is not None and len(self.state.cuts) < len(before.cuts):
            raise RefusalError("Ahí el segundo corte se quedaría sin puntos que separar.")

    def reply(self, yes: bool) -> None:
        point, way = self.arrival("guia")
        if self.state.answered >= len(way) - 1:
            return
        tree, node = self.partition.tree, way[self.state.answered]
        axis = int(tree.feature[node])
        if yes == (point[axis] <= tree.threshold[node]):
            self.change(answered=self.state.answered + 1)
        else:
            self.notice = (
                f"Mira otra vez. La pregunta es **{self._question(node)}**, y la "
                f"{POINTS.axes[axis]} de este punto vale {POINTS.position(axis, point[axis])}: "
                f"{'se pasa' if yes else 'no se pasa'}."
            )

    def arrival(self, step: str) -> tuple[Floats, list[int]]:
        """A new point and its way down: past both questions if it is led, else as the seed says."""
        tree, random = self.partition.tree, self.random(step)
        is_deep = step == "guia" or bool(self.random("lado").randint(2))
        regions = [
            region
            for region in self.partition.regions.values()
            if (self._second in diagram.path_to(tree, region.node)) == is_deep
        ]
        regions = [region for region in regions if np.diff(region.box).min() >= 1] or regions
        region = regions[random.randint(len(regions))]
        low, high = np.array(region.box).T
        margin = np.minimum(0.7, (high - low) / 2)
        spots = np.round(random.uniform(low + margin, high - margin, (6, 2)), 1)
        spots = np.clip(spots, np.round(low + 0.1, 1), high)  # on its lower edge, it would be out
        # The one furthest from any training point, so that it hides none.
        point = spots[np.linalg.norm(spots[:, None] - POINTS.X, axis=2).min(axis=1).argmax()]
        return point, list(tree.path(point))

    def _question(self, node: int) -> str:
        tree = self.partition.tree
        condition = POINTS.condition(tree.feature[node], tree.threshold[node])
        return common.question(condition.replace(" ", "\u00a0"))

    def _class_at(self, leaf: int) -> str:
        return POINTS.classes[self.partition.regions[leaf].majority]

    def steps(self) -> Iterator[Step]:
        state = self.state
        opening = (
            "Ya está hecho el mejor [corte|corte], y su lado derecho sigue mezclado. **Córtalo tú**"
            if state.cuts[0] == Growing().cuts[0]
            else "Has movido el primer [corte|corte], y aún queda mezcla. **Haz tú otro**"
        )
        is_tied = any(len(set(leaf.counts)) == 1 for leaf in self.partition.regions.values())
        yield Move(
            key="otro",
            words=f"{opening}: elige la dirección y toca el plano donde quieras cortar. Mira qué le "
            "pasa al dibujo de las preguntas.",
            uses=_CUTTING,
            done=len(state.cuts) > 1,
            then="Tu corte divide **solo su región**, y añade una pregunta debajo de otra. Has "
            "hecho un [árbol de decisión|arbol-de-decision]. Crece hacia abajo: la primera "
            "pregunta es su [raíz|raiz].",
        )
        yield Move(
            key="arrastra",
            words="Cada punto baja por el árbol según lo que responde, sí o no. **Arrastra uno "
            "de los cortes** del plano y suéltalo: verás a los puntos cambiar de camino.",
            uses=["aim", "shift"],
            done=state.has_dragged,
            then="Cada caja del final es una [hoja|hoja], y cada hoja es una región del plano: "
            "tienen los mismos puntos. La hoja responde con la clase que más abunda en ella."
            + " Si hay empate, responde tinta."
            * is_tied,
        )
        point, way = self.arrival("guia")
        node = way[state.answered]
        arrived = node == way[-1]
        asking = "" if arrived else f"**{self._question(node)}**"
        yield Move(
            key="guia",
            words=f"Llega un punto nuevo, con {_coordinates(point)}. Guíalo desde la raíz hasta "
            f"su hoja, respondiendo por él. {asking}",
            uses=["reply"],
            done=arrived,
            nudge=f"Bien: baja por esa rama. Recuerda, {_coordinates(point)}. Ahora, {asking}"
            * (state.answered > 0),
            then=f"Ha caído en una hoja {self._class_at(way[-1])}, así que el árbol dice "
            f"**{self._class_at(way[-1])}**. Ha bastado responder "
            f"{count(len(way) - 1, 'pregunta')}, sin mirar el plano: así clasifica un ordenador.",
        )
        yield self._count_questions()

    def _count_questions(self) -> Choice:
        point, (*asked, leaf) = self.arrival("cuantas")
        right, second = ("una", "dos")[len(asked) - 1], self._question(self._second)
        too_few = (
            "Tras la raíz, tu punto queda en la región sombreada, que aún no es una hoja: "
            "otro corte la divide."
        )
        too_many = (
            f"La pregunta {second} solo divide la región sombreada, no todo el plano. "
            "¿Está ahí tu punto?"
        )
        return Choice(
            key="cuantas",
            words=f"Llega otro punto, con {_coordinates(point)}. Esta vez guíalo de cabeza.",
            question="¿Cuántas preguntas responde?",
            options=[
                Option("una", "Una", "" if right == "una" else too_few),
                Option("dos", "Dos", "" if right == "dos" else too_many),
                Option(
                    "tres",
                    "Tres",
                    "Tres son las hojas, y las hojas no preguntan: dan la respuesta. Cuenta solo "
                    "las preguntas por las que pasa tu punto.",
                ),
            ],
            right=right,
            about_own_work=True,
            hint="Empieza en la raíz, sigue su rama y para al llegar a una hoja.",
            then=f"Responde a {', luego a '.join(map(self._question, asked))} y llega a una hoja "
            f"{self._class_at(leaf)}. Cada punto responde solo las preguntas de **su camino**: "
            "unos, una; otros, dos.",
        )

    @property
    def _second(self) -> int:
        return self.state.cuts[1][0]

    def program(self, moment: StepOnShow) -> Program:
        return of_questions(self.partition)

    def view(self, moment: StepOnShow) -> View:
        partition, tags, traveller = self.partition, [], None
        picture, limits = regions_of(partition), partition.boxes.tolist()
        cutting = moment.step in ("otro", "arrastra") and "cuantas" not in self.setting.tries
        if not cutting:
            picture.lines.append(segments(self.lines(), palette.INK, 2))
        if moment.step in ("guia", "cuantas"):
            point, way = self.arrival(moment.step)
            tags.append((*point.tolist(), "?"))
            answered = self.state.answered if moment.step == "guia" else -1 if moment.done else 0
            if traveller := way[answered]:
                reached = Region(traveller, 0, limits[traveller], (), 0)
                picture.lines.append(marks.outline(reached, palette.ACTION))
        if moment.mistake in ("una", "dos"):
            picture.hatched = marks.edges([Region(self._second, 0, limits[self._second], (), 0)])
        context = {
            "picture": picture,
            "tags": tags,
            "traveller": traveller,
            "lit": LEAF if traveller is None else traveller,  # no node has that number
            "dashed": partition.regions if moment.mistake == "tres" else (),
        }
        return View(context, {"plano": picture}) | self.cutter_view(cutting)

    def lines(self) -> Floats:
        """Each cut's x0, y0, x1, y1, from the oldest."""
        tree = self.partition.tree
        nodes = cuts_in_order(tree)
        ends = boxes(tree, POINTS.bounds)[nodes]
        ends[np.arange(len(nodes)), tree.feature[nodes]] = tree.threshold[nodes, np.newaxis]
        return ends.transpose(0, 2, 1).reshape(-1, 4)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        made = [play for play in plays if len(play.state.cuts) > 1]
        picture = bare_plane()
        lines = Counter(tuple(line) for play in made for line in play.lines().tolist())
        for line, times in lines.items():
            width = 1.5 + 6 * times / max(len(made), 8)
            picture.lines.append(segments(np.array(line), palette.ACTION, width))
        remark = "Solo la raíz divide todo el plano: cada uno de los demás cortes divide su región."
        return ClassMoves(picture, POINTS.axes, remark if made else "")


def _coordinates(point: Floats) -> str:
    x, y = (POINTS.position(axis, point[axis]) for axis in (0, 1))
    return f"x\u00a0=\u00a0{x} e y\u00a0=\u00a0{y}"
