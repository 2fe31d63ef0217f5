"""A tree that gets every training point right, and then meets new ones."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Self

import numpy as np

from corta_el_plano.charts.columns import segments
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language.numbers import accuracy, count, decimal, percent
from corta_el_plano.lesson.engine.scene import ClassMoves, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Mistake, Move, Number, Option, Step
from corta_el_plano.lesson.scenes.new_points import program
from corta_el_plano.lesson.shared.cuts import POINTS, HandCuts, StoredCut, regions_of, restored
from corta_el_plano.lesson.shared.programs import of_questions
from corta_el_plano.lesson.shared.sketch import Sketch, tested
from corta_el_plano.lesson.shared.whole_tree import BUILDING, CONTROLS, WholeTreeScene
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.moves import automatic, build
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.picture import Picture
from corta_el_plano.plane.trials import gain_of
from ensembles import Tree
from ensembles.arrays import Floats, Ints
from ensembles.regions import boxes

NEW, TRAINING = len(POINTS.y_new), len(POINTS.y)
# Found by trying every tree: none with fewer cuts leaves all its leaves pure.
SHORTEST: tuple[StoredCut, ...] = (
    (0, 0, 32), (2, 0, 60), (3, 1, 9), (4, 1, 31), (6, 1, 60), (10, 1, 80), (12, 1, 92),
)  # fmt: skip
CROWDS = (400, 600, 800, 1000, 2000)


class HandedIn(HandCuts, frozen=True, omit_defaults=True):
    handed_in: bool = False


@lru_cache(1024)  # a board asks again for every student
def errors(tree: Tree) -> int:
    """On the new points."""
    return int(np.sum(tree.predict(POINTS.X_new) != POINTS.y_new))


class NewPointsScene(WholeTreeScene[HandedIn]):
    name, title, minutes, explore = "puntos-nuevos", "El examen de verdad", 7, "plano"
    idea = "Acertar los puntos de entrenamiento no demuestra nada: un modelo se juzga con puntos nuevos, en la [validación|validacion]."
    note = (
        "Deja que celebren el 100 % antes de entregar. Después, pregunta si aprobarían un examen "
        "por saberse las soluciones de los deberes. Algunos puntos llevan la clase cambiada a "
        "propósito: que busquen las hojas que les han dedicado."
    )
    shows_work = True
    state_type = HandedIn
    picture = """
        {% import "lesson/shared/sketch.html" as sketch %}
        {% if sketches %}{{ sketch.several(sketches, "few abreast") }}
        {% else %}{{ parts.plane(plot, plane) }}{{ parts.figures(figures) }}{% endif %}"""
    controls = (
        CONTROLS
        + """{% if "hand_in" in uses %}{{ ui.button("Entregar mi árbol", "hand_in", not state.handed_in, class="lead") }}{% endif %}"""
    )

    def example(self) -> HandedIn:
        return HandedIn(self.greedy_cuts(), handed_in=True)

    def actions(self) -> Actions:
        return super().actions() | offer(self.hand_in)

    def hand_in(self) -> None:
        self.change(handed_in=True)

    def crowd(self) -> int:
        return CROWDS[self.random("crowd").randint(len(CROWDS))]

    def steps(self) -> Iterator[Step]:
        yield Move(
            key="construye",
            words="Ahora, un [árbol|arbol-de-decision] entero: corta hasta que todas las "
            "[hojas|hoja] sean [puras|pura] y no quede ningún fallo. Toca el plano donde quieras "
            "cortar. Si te atascas o te cansas, pulsa «Mejor corte».",
            # Once the student has bet on it, the tree cannot be tuned against the new points.
            uses=() if self.guessed("apuesta") else BUILDING,
            done=not self.partition.mixed,
            nudge=self.what_is_left(),
            then=f"¡Ni un fallo, con {count(len(self.state.cuts), 'corte')}! La parte de los puntos "
            f"que un árbol clasifica bien es su [acierto|acierto]. El tuyo: {TRAINING} de "
            f"{TRAINING}, un **{percent(1)}**.",
        )
        yield Guess(
            key="apuesta",
            words=f"Teníamos guardados otros {NEW} puntos, del mismo origen. Tu árbol no los ha "
            "visto, y ya no podrás retocarlo.",
            question="¿Qué acierto tendrá con ellos?",
            options={"100": "Todos", "95": "Un 95 %", "85": "Un 85 %", "50": "La mitad"},
        )
        wrong = errors(self.partition.tree)
        yield Move(
            key="entrega",
            words="Tu árbol responderá por cada punto nuevo con el color de la hoja en la que "
            "caiga. Saldrán pequeños y huecos, con un aro si los falla.",
            uses=["hand_in"],
            is_surprise=True,
            done=self.state.handed_in,
            then=f"Falla {wrong} de {NEW}: acierta el **{accuracy(1 - wrong / NEW)}**. Se aprendió "
            "tus puntos de memoria, incluidos los raros. Por eso se apartan puntos nuevos para "
            "examinarlo: es la [validación|validacion].",
        )
        yield self._promise(wrong)
        yield self._greedy_is_not_best()

    def _promise(self, wrong: int) -> Number:
        crowd, greedy = self.crowd(), automatic(POINTS, "gini").tree
        expected, short = wrong * crowd // NEW, errors(greedy.first_cuts(2))
        rival = (
            "¡Un árbol de solo dos cortes, que ni acierta todos los tuyos, saca un "
            f"{accuracy(1 - short / NEW)} con los nuevos!"
            if short < wrong
            else "Al tuyo le ha ido bien: el del ordenador, que también acierta todos los de "
            f"entrenamiento, saca un {accuracy(1 - errors(greedy) / NEW)} con los nuevos."
        )
        return Number(
            key="promete",
            words=f"Alguien quiere usar tu árbol con {crowd} puntos más, del mismo origen.",
            question=f"De {crowd}, ¿cuántos fallará, más o menos?",
            about_own_work=True,
            answer=expected,
            shown=str(expected),
            tolerance=crowd / 100,
            mistakes=[
                Mistake(
                    "entrenamiento",
                    0,
                    f"Solo acierta todos en los {TRAINING} puntos con los que lo hiciste. Los que vienen serán nuevos para él.",
                ),
                Mistake(
                    "sin-escalar",
                    wrong,
                    f"Falla {wrong}, los marcados, pero de solo {NEW}. Ahora llegan {crowd}.",
                ),
                Mistake(
                    "aciertos",
                    crowd - expected,
                    "Esos son los que acertará. Te piden los fallos, como los marcados.",
                ),
            ],
            otherwise="No es eso. Fíjate en cómo le fue con puntos que no había visto.",
            hint=f"Falla {wrong} de cada {NEW} nuevos.",
            then=f"Falla {wrong} de cada {NEW}: unos {expected}. El {percent(1)} no prometía nada. "
            + rival,
        )

    def _greedy_is_not_best(self) -> Choice:
        greedy = automatic(POINTS, "gini").tree.n_leaves - 1
        return Choice(
            key="voraz",
            words=f"El ordenador es [voraz|voraz]: elige siempre el corte de más "
            f"[ganancia|ganancia]. Así necesita {greedy} para no fallar ninguno.",
            question="¿Se puede lograr con menos?",
            options=[
                Option(
                    "optimo",
                    "No: cada corte era el mejor posible",
                    f"Cada uno era el mejor en ese momento, sin pensar en los siguientes. Mira el otro árbol: {len(SHORTEST)} cortes.",
                ),
                Option("peor-corte", "Sí, con algún corte que gane menos"),
                Option(
                    "mezcladas",
                    "Solo si deja alguna hoja mezclada",
                    f"Mira el otro árbol: {len(SHORTEST)} cortes, y todas sus hojas son puras.",
                ),
            ],
            right="peor-corte",
            hint="Compara la ganancia de sus primeros cortes.",
            then=f"El otro acepta algún corte que gana menos, y acaba con {len(SHORTEST)}. Dar "
            "siempre el mejor paso no asegura el mejor camino. Se usa el método voraz porque probar "
            "todos los árboles sería lentísimo.",
        )

    def program(self, moment: StepOnShow) -> Program:
        if moment.step == "voraz":
            return program.of_greedy()
        if moment.step in ("entrega", "promete") and self.state.handed_in:
            return program.of_tree(self.partition)
        return of_questions(self.partition)

    def view(self, moment: StepOnShow) -> View:
        if moment.step == "voraz":
            sketches = [_whole(automatic(POINTS, "gini"), "El voraz")]
            if moment.done or moment.mistake:
                sketches.append(_whole(build(POINTS, restored(SHORTEST)), "Otro árbol"))
            return View({"sketches": sketches})
        partition, building = self.partition, moment.step == "construye"
        trained = accuracy(1 - float(partition.misclassified.mean()))
        figures = [
            ("corte" if len(self.state.cuts) == 1 else "cortes", str(len(self.state.cuts))),
            ("bien clasificados", f"{TRAINING - partition.misclassified.sum()} de {TRAINING}"),
        ]
        plane = regions_of(partition, ring_errors=True)
        if moment.step in ("entrega", "promete") and self.state.handed_in:
            verdicts = partition.tree.predict(POINTS.X_new)
            figures = [
                ("al entrenar", trained),
                ("con nuevos", accuracy(1 - errors(partition.tree) / NEW)),
            ]
            if moment.mistake != "entrenamiento":
                plane = _examined(plane, verdicts, only_errors=moment.mistake is not None)
        # A plot of its own, without the lines that the cutter leaves on its plane.
        plot = "plano" if building and not self.guessed("apuesta") else "examen"
        view = View(
            {"sketches": [], "plot": plot, "plane": plane, "figures": figures}, {plot: plane}
        )
        return view | self.cutter.view(blind=True) if plot == "plano" else view

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        """Everyone's cuts, darker where they agree."""
        plane = Picture(POINTS, "Los cortes de toda la clase")
        plane.add_points()
        built = [play.partition for play in plays if play.state.cuts]
        colour = f"{palette.ACTION}{max(12, round(200 / (len(built) or 1) ** 0.5)):02x}"
        for partition in built:
            plane.lines.append(segments(_cut_lines(partition), colour))
        scores = [1 - errors(each.tree) / NEW for each in built if not each.mixed]
        remark = (
            f"{count(len(scores), 'árbol', 'árboles')} con un {percent(1)} al entrenar. Con puntos "
            f"nuevos, la media es {accuracy(float(np.mean(scores)))} y el máximo, {accuracy(max(scores))}."
            if scores
            else "Nadie ha terminado su árbol todavía."
        )
        return ClassMoves(plane, POINTS.axes, remark)


def _examined(plane: Picture, verdicts: Ints, only_errors: bool) -> Picture:
    """The same regions, with the new points in place of the training ones."""
    wrong, size = verdicts != POINTS.y_new, 0.6 * marks.dot_size(POINTS)
    shown = wrong | (not only_errors)
    return Picture(
        POINTS,
        f"Tu árbol falla {wrong.sum()} de los {NEW} puntos nuevos",
        boxes=plane.boxes,
        dots=[marks.dots(POINTS.X_new[shown], POINTS.y_new[shown], size, hollow=True)],
        rings=[marks.rings(POINTS.X_new[wrong], size)],
    )


def _whole(partition: Partition, title: str) -> Sketch:
    tree, uncut = partition.tree, build(POINTS, ())
    first = gain_of(uncut, uncut.regions[0], 1 if tree.feature[0] else 0, tree.threshold[0], "gini")
    sketch = tested(POINTS, tree, title, new=False)
    sketch.add_frontier(_cut_lines(partition))
    sketch.figures = [("cortes:", str(tree.n_leaves - 1)), ("el primero gana", decimal(first))]
    return sketch


@lru_cache(1024)
def _cut_lines(partition: Partition) -> Floats:
    """Each cut across the region that it divides, as x0, y0, x1, y1."""
    tree = partition.tree
    cuts = np.flatnonzero(tree.feature >= 0)
    ends = boxes(tree, POINTS.bounds)[cuts]
    ends[np.arange(len(cuts)), tree.feature[cuts]] = tree.threshold[cuts, None]
    return ends.transpose(0, 2, 1).reshape(-1, 4)
