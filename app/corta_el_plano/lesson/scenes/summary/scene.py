"""The end: voting beside correcting, in the student's own words, and all that they have done."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.charts.chart import Chart, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import count, percent
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.scoring import Result
from corta_el_plano.lesson.engine.steps import Move, Step, Writing
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.model import LESSON_DEPTH, LESSON_RATE
from corta_el_plano.pages.boosting.program import on_plane
from corta_el_plano.pages.boosting.rivals import Boosted, Rival, Voters
from corta_el_plano.plane import marks
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.picture import Picture

WRITING = "diferencia"  # the step's key
SIZES = (1, 2, 3, 5, 10, 20, 50, 100)
DOT = 6  # small, or on a phone the points would hide the vote beneath them
Size = Annotated[int, Meta(ge=0, lt=len(SIZES))]


@dataclass(frozen=True)
class Review:
    """One earlier scene: its first attempt, and its best."""

    chapter: str
    scene: type[Scene[Any]]
    first: Result
    best: Result


class Teams(Struct, frozen=True, omit_defaults=True):
    size: Size = 0
    largest: Size = 0


class SummaryScene(Scene[Teams]):
    name, title, minutes, explore = "resumen", "Lo que ya sabes", 6, ""
    idea = "Un bosque vota con árboles independientes; boosting encadena árboles que se corrigen."
    note = (
        "Una buena respuesta dice que en el bosque cada árbol crece por su cuenta, con su "
        "muestra, y al final votan; en boosting cada uno aprende lo que fallan los anteriores, y "
        "se suman. El resumen se imprime en una hoja."
    )
    state_type = Teams
    picture = """
        {% if moment.step == "hoja" %}{% include "lesson/shared/sheet.html" %}
        {% else %}<div class="across">
          {{ parts.plane("votar", maps.votar, captions[0]) }}{{ parts.plane("corregir", maps.corregir, captions[1]) }}
        </div>{% endif %}"""
    controls = """
        {% if "grow" in uses %}{{ ui.slider("Árboles en cada equipo", "grow", state.size, 0, sizes|length - 1, shown=sizes[state.size], action=true) }}{% endif %}"""
    # Whoever holds the student's whole record sets these two.
    reviews: Callable[[], list[Review]] = list
    written = ""

    def example(self) -> Teams:
        return Teams(len(SIZES) - 1, len(SIZES) - 1)

    def actions(self) -> Actions:
        return offer(self.grow)

    def grow(self, value: Size) -> None:
        self.change(size=value, largest=max(value, self.state.largest))

    def long_work(self) -> Sequence[Computation[Rival]]:
        moons = shipped_points("lunas")
        return Computation(Voters, moons, 1), Computation(
            Boosted, moons, LESSON_RATE, LESSON_DEPTH, "newton"
        )

    def steps(self) -> Iterator[Step]:
        yield Move(
            key="equipos",
            words="Los dos equipos de la lección, sobre las mismas lunas. El bosque vota y el "
            f"boosting corrige. Llévalos desde un árbol hasta {SIZES[-1]}, y fíjate en **cómo empieza** "
            "cada uno y en qué le añade cada árbol.",
            uses=["grow"],
            done=self.state.largest == len(SIZES) - 1,
            then="El que vota empieza con un árbol profundo y muy seguro, y los demás liman sus "
            "manías. El que corrige empieza con un árbol pequeño y tímido, y cada uno de los "
            "siguientes arregla un poco de lo que falta.",
        )
        yield Writing(
            key=WRITING,
            words="Si sabes contarlo, lo has entendido. Piensa en cómo se entrena cada árbol y "
            "en cómo se juntan al final.",
            question="¿En qué se diferencian un bosque y boosting?",
            then="Compara con esto. En un [bosque|bosque-aleatorio], cada árbol crece por su "
            "cuenta, con su muestra, y todos votan. En [boosting|boosting] van en cadena: cada uno "
            "aprende los [residuos|residuo] de los anteriores, y se suman. Puedes retocar lo tuyo.",
        )
        yield Move(
            key="hoja",
            words="Aquí está tu lección en una hoja: cada idea, y dónde tropezaste.",
            done=True,
            then="",
        )

    def program(self, moment: StepOnShow) -> Program | None:
        if moment.step == "hoja":
            return None
        moons, trees = shipped_points("lunas"), SIZES[self.state.size]
        return on_plane(moons, trees, LESSON_RATE, LESSON_DEPTH, "newton", new=True, training=False)

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "hoja":
            written = self.written or self.setting.tries[WRITING][0]
            reviews = self.reviews()  # none on a teacher's board, which has no player
            sheet = {"reviews": reviews, "written": written, "idea": self.idea}
            return View(sheet | {"notebook": bool(reviews)})
        moons, trees = shipped_points("lunas"), SIZES[self.state.size]
        maps, captions = {}, []
        for name, task in zip(("votar", "corregir"), self.long_work(), strict=True):
            team = self.result(task)
            maps[name] = picture = Picture(moons, f"{name.capitalize()} con {common.trees(trees)}")
            picture.add_vote(team.shares(trees))
            picture.dots.append(marks.dots(moons.X, moons.y, DOT))
            right = float(np.mean(team.verdicts(trees)[1] == moons.y_new))
            captions.append(
                f"**{name.capitalize()}** · acierta el {percent(right, 1)} de los nuevos"
            )
        return View({"maps": maps, "captions": captions, "sizes": SIZES}, maps)

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        sizes = sorted(SIZES[play.state.size] for play in plays if play.state != Teams())
        dots = markers(np.arange(1, len(sizes) + 1), sizes, palette.INK)
        chart = Chart((0, len(sizes) + 1), (0, 1.1 * SIZES[-1]), dots=[dots], kind="whole x")
        written = sum(WRITING in play.setting.tries for play in plays)
        return ClassMoves(
            chart,
            ("estudiante", "árboles"),
            count(written, "respuesta escrita", "respuestas escritas"),
        )
