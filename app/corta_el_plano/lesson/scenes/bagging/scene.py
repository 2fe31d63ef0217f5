"""The student's tree, cut on their own sample, and others that join it in a vote."""

import dataclasses
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import Annotated, Any, Self

import numpy as np
from msgspec import Meta

from corta_el_plano.code.program import Program
from corta_el_plano.common import texts as common
from corta_el_plano.language.numbers import accuracy
from corta_el_plano.lesson.engine.scene import ClassMoves, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Option, Step
from corta_el_plano.lesson.scenes.bagging import program, voting
from corta_el_plano.lesson.shared.cuts import POINTS, HandCuts
from corta_el_plano.lesson.shared.programs import of_questions
from corta_el_plano.lesson.shared.samples import (
    ON_MOONS,
    ONE_CUT,
    TREES,
    WHOLE,
    resample,
    running_vote,
)
from corta_el_plano.lesson.shared.whole_tree import BUILDING, CONTROLS, WholeTreeScene
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.picture import Picture
from corta_el_plano.plane.points import PointSet
from ensembles import Tree
from ensembles.arrays import Floats, Ints

JURY = 4  # an even number, so that there are ties
SAMPLES = 300  # students draw among these, so that what is worked out for one serves others
OTHERS = Computation(resample, "plano", None)
_PLACES = np.mgrid[3.05:9.1:0.2, 2.05:9.1:0.2].reshape(2, -1).T
_AROUND = 0.29 * np.mgrid[-1:2, -1:2].reshape(2, -1).T


class Voters(HandCuts, frozen=True, omit_defaults=True):
    joined: Annotated[int, Meta(ge=1, le=JURY)] = 1
    trees: Annotated[int, Meta(ge=1, le=TREES)] = 1
    all_seen: bool = False


@cache
def sample(number: int) -> tuple[Ints, PointSet]:
    """How often each point was drawn, and the points that were."""
    total = len(POINTS.y)
    rows = np.sort(np.random.RandomState(number).randint(total, size=total))
    drawn = dataclasses.replace(POINTS, X=POINTS.X[rows], y=POINTS.y[rows], drawn_from=POINTS)
    return np.bincount(rows, minlength=total), drawn


@lru_cache(SAMPLES)
def _around_places(tree: Tree) -> Ints:
    """The tree's answers, as (place, spot around it)."""
    return tree.predict((_PLACES[:, None] + _AROUND).reshape(-1, 2)).reshape(len(_PLACES), -1)


class BaggingScene(WholeTreeScene[Voters]):
    name, title, minutes, explore = "bagging", "Que voten", 8, "bosque"
    idea = "En el [bagging|bagging], cada árbol aprende de su propia muestra y todos votan: los fallos que no comparten se cancelan."
    note = (
        "La pizarra muestra el bosque de la clase: el voto de todos sus árboles. Antes de revelar, "
        "pregunta si ganará al árbol medio, y si al mejor. Lo primero es lo normal; lo segundo, "
        "no siempre, pero nadie sabía de antemano cuál sería el mejor."
    )
    shows_work = True
    has_own_draws = True
    state_type = Voters
    picture = """
        {% import "lesson/shared/sketch.html" as sketch %}
        {% if plane %}<div class="across">
          {{ parts.plane("plano", plane, caption) }}
          {% if sketches %}{{ sketch.several(sketches, "jury abreast") }}{% endif %}
          {% if chart %}{{ parts.chart("aciertos", chart, "El acierto del voto según el número de árboles", ("árboles", "acierto (%)")) }}{% endif %}
        </div>{% else %}{{ sketch.several(sketches, "jury" if moment.step == "empate" else "abreast") }}{% endif %}"""
    controls = (
        CONTROLS
        + """
        {% if "join" in uses %}{{ ui.button("Añadir un árbol", "join", state.joined < jury, class="lead") }}{% endif %}
        {% if "grow" in uses %}{{ ui.slider("Árboles que votan", "grow", state.trees, 1, most, action=true) }}{% endif %}"""
    )

    @cached_property
    def _sample(self) -> tuple[Ints, PointSet]:
        return sample(self.random("sample", own=True).randint(SAMPLES))

    @property
    def points(self) -> PointSet:
        return self._sample[1]

    def long_work(self) -> Sequence[Computation[Any]]:
        return [OTHERS, *ON_MOONS.values()]

    def example(self) -> Voters:
        return Voters(self.greedy_cuts(), joined=JURY, trees=TREES, all_seen=True)

    def actions(self) -> Actions:
        return super().actions() | offer(self.join, self.grow)

    def join(self) -> None:
        self.change(joined=min(self.state.joined + 1, JURY))

    def grow(self, value: Annotated[int, Meta(ge=1, le=TREES)]) -> None:
        self.change(trees=value, all_seen=self.state.all_seen or value == TREES)

    def voters(self, size: int) -> list[Tree]:
        return [self.partition.tree, *self.result(OTHERS).trees[: size - 1]]

    def accuracies(self) -> tuple[Floats, Floats]:
        """On the new points: of each tree, and of the vote as each one joins."""
        own = self.partition.tree.predict(POINTS.X_new)
        answers = np.vstack([own, self.result(OTHERS).answers[:-1]])
        alone, voted = (
            (each == POINTS.y_new).mean(axis=1) for each in (answers, running_vote(answers))
        )
        return alone, voted

    def disputed(self) -> tuple[Floats, Ints]:
        """A place to vote on, and the jury's votes: split, often tied, and clear of any cut."""
        votes = np.array([_around_places(tree) for tree in self.voters(JURY)])
        is_clear, votes = (votes == votes[..., :1]).all(axis=(0, 2)), votes[..., len(_AROUND) // 2]
        random, coral = self.random("place"), votes.sum(axis=0)
        wanted = random.choice([1, 2, 2, 3])
        merit = 4 * is_clear + 2 * (coral % JURY > 0) + (coral == wanted)
        place = random.choice(np.flatnonzero(merit == merit.max()))
        return _PLACES[place], votes[:, place]

    def steps(self) -> Iterator[Step]:
        state = self.state
        yield Move(
            key="corta",
            words="Te ha tocado esta muestra [bootstrap|bootstrap]: un «×2» cuenta dos veces, y "
            "los puntos huecos no han salido. Corta hasta no fallar ninguno de los rellenos. "
            "«Mejor corte» sigue ahí para ayudarte.",
            uses=BUILDING,
            done=not self.partition.mixed,
            nudge=self.what_is_left(),
            then="Ya tienes un árbol que se sabe su muestra de memoria, con mucha "
            "[varianza|varianza]: con otra muestra habría salido distinto. Vamos a aprovechar "
            "justo eso.",
        )
        yield Move(
            key="suma",
            words=f"Otros árboles han aprendido de otras muestras. Añade {JURY - 1}. En cada lugar "
            "del plano, cada árbol da **un voto** y gana la mayoría. Cuanto más acuerdo, más "
            "intenso el color.",
            uses=["join"],
            done=state.joined == JURY,
            nudge="En las zonas sin color hay **empate**: tantos votos para tinta como para coral. Añade otro árbol."
            if state.joined == 2
            else "Con tres votos y dos clases no puede haber empate. Añade uno más."
            * (state.joined == 3),
            then="Cada árbol es un **modelo**, y varios que deciden juntos, un "
            "[ensamble|ensamble]. Si cada uno tiene "
            "su muestra bootstrap y votan, es [bagging|bagging]. Donde empatan (en blanco), "
            "damos por ganadora a la primera clase, tinta.",
        )
        yield self._count_the_votes()
        yield Guess(
            key="apuesta",
            words=f"Cada uno de estos árboles [sobreajusta|sobreajuste] su muestra. Vamos a juntar {TREES}. ¿Se sumarán sus manías, o se taparán unas a otras?",
            question="Con puntos nuevos, ¿el voto será mejor que un árbol cualquiera?",
            options={
                "peor": "Peor",
                "igual": "Igual",
                "mejor": "Mejor",
            },
        )
        alone, voted = self.accuracies()
        lucky = ", con suerte" * bool(alone[0] >= voted[-1])
        yield Move(
            key="cien",
            words=f"Sube hasta {TREES} árboles. Mira qué les pasa a las franjas estrechas del "
            "plano, y al [acierto|acierto] con puntos nuevos: ¿llega a desplomarse, como pasaba "
            "con la profundidad?",
            uses=["grow"],
            is_surprise=True,
            done=state.all_seen,
            then=f"Un árbol cualquiera acierta el {accuracy(alone.mean())}; el tuyo{lucky}, el {accuracy(alone[0])}; "
            f"el voto, el **{accuracy(voted[-1])}**. Las manías de uno las tapan los demás. "
            "Añadir árboles no sobreajusta: la curva se aplana.",
        )
        yield self._who_gains()

    def _count_the_votes(self) -> Choice:
        coral = int(self.disputed()[1].sum())
        ink = JURY - coral
        tally = f"Votos: {ink} para tinta y {coral} para coral."
        reason = f"{tally} " + (
            "Nadie tiene mayoría."
            if ink == coral
            else "Hay mayoría, y todos los votos valen igual."
        )
        labels = {
            "tinta": "Tinta, por mayoría",
            "coral": "Coral, por mayoría",
            "empate": "Tinta, por desempate",
        }
        return Choice(
            key="empate",
            words="Llega un punto nuevo, el negro. Mira de qué color es la hoja en la que cae en cada árbol.",
            question="¿Qué responde el ensamble?",
            about_own_work=True,
            options=[Option(key, label, reason) for key, label in labels.items()],
            right="empate" if ink == coral else "tinta" if ink > coral else "coral",
            hint="Si empatan, gana la primera clase.",
            then=f"{tally} El desempate es solo un convenio: con muchos árboles casi nunca hace falta.",
        )

    def _who_gains(self) -> Choice:
        simple, whole = (self.result(task) for task in ON_MOONS.values())
        stuck = f"Los de un corte aciertan el {accuracy(simple.accuracy)}, y su voto, el {accuracy(simple.vote_accuracy)}"
        return Choice(
            key="a-quien",
            words=f"Vuelven las lunas, con sus {TREES} árboles de cada tipo. Los aros oscuros son "
            "fallos que muchos repiten.",
            question="¿A cuáles les ayudará votar?",
            options=[
                Option(
                    "simples",
                    "A los de un corte: tienen más margen",
                    f"{stuck}. Si casi todos fallan un punto, la mayoría también.",
                ),
                Option("completos", "A los completos: sus fallos varían"),
                Option(
                    "ambos",
                    "A los dos: votar siempre mejora",
                    f"{stuck}. Votar no arregla un fallo que comparten.",
                ),
            ],
            right="completos",
            hint="¿Quiénes fallan en sitios distintos?",
            then=f"Los completos suben del {accuracy(whole.accuracy)} al **{accuracy(whole.vote_accuracy)}**; "
            f"los de un corte se quedan en el {accuracy(simple.vote_accuracy)}. Votar reduce la "
            "[varianza|varianza], no el [sesgo|sesgo].",
        )

    def program(self, moment: StepOnShow) -> Program:
        if moment.step == "a-quien":
            return program.of_both_kinds(voted=moment.done)
        if moment.step == "corta":
            return of_questions(self.partition)
        size = {"suma": self.state.joined, "cien": self.state.trees}.get(moment.step, JURY)
        return program.of_jury(self.partition, size, scored=moment.step == "cien")

    def view(self, moment: StepOnShow) -> View:
        state, answered = self.state, moment.done or moment.mistake is not None
        shown = View({"jury": JURY, "most": TREES, "plane": None, "sketches": [], "chart": None})
        if moment.step == "a-quien":
            sketches = [
                voting.on_moons(name, self.result(ON_MOONS[name]), has_voted)
                for name, has_voted in ((ONE_CUT, answered), (WHOLE, moment.done))
            ]
            return shown | View({"sketches": sketches})
        if moment.step == "empate":
            (place, votes), sketches = self.disputed(), voting.apart(self.voters(JURY))
            for sketch, vote in zip(sketches, votes, strict=True):
                sketch.add_pin(place)
                sketch.description = f"El punto cae en una hoja {POINTS.classes[vote]}"
                sketch.figures = [("vota", POINTS.classes[vote] if answered else "?")]
            return shown | View({"sketches": sketches})
        if moment.step == "corta":
            plane = Picture(POINTS, "Tu muestra y tus cortes", boxes=marks.tinted(self.partition))
            plane.add_sample(POINTS, self._sample[0], self.partition.tree.predict(POINTS.X))
            shown |= View({"plane": plane, "caption": ""}, {"plano": plane})
            is_over = self.setting.tries.get("empate")
            return shown if is_over else shown | self.cutter.view(blind=True)
        size = {"suma": state.joined, "apuesta": JURY, "cien": state.trees}[moment.step]
        trees = self.voters(size)
        plane = voting.together(trees)
        shown |= View({"plane": plane, "caption": plane.description}, {"plano": plane})
        if moment.step != "cien":
            return shown | View({"sketches": voting.apart(trees) if moment.step == "suma" else []})
        alone, voted = self.accuracies()
        chart = voting.accuracy_chart(alone, voted, size, TREES if state.all_seen else size)
        caption = f"{common.trees(size)}: **{accuracy(voted[size - 1])}**"
        return shown | View({"chart": chart, "caption": caption}, {"aciertos": chart})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        """The class forest: one vote for each student who has cut."""
        trees = [play.partition.tree for play in plays if play.state.cuts]
        if not trees:
            plane = Picture(POINTS, "Los puntos, todavía sin árboles")
            plane.add_points()
            return ClassMoves(plane, POINTS.axes, "Nadie ha cortado su muestra todavía.")
        answers = np.array([tree.predict(POINTS.X_new) for tree in trees])
        alone = (answers == POINTS.y_new).mean(axis=1)
        voted = float(np.mean(running_vote(answers)[-1] == POINTS.y_new))
        remark = (
            f"Con puntos nuevos, el voto de la clase ({common.trees(len(trees))}) acierta el "
            f"{accuracy(voted)}. Por separado, la media es {accuracy(alone.mean())} y el máximo, {accuracy(alone.max())}."
        )
        return ClassMoves(voting.together(trees), POINTS.axes, remark)
