"""Out of bag: each training point is judged by the trees that never drew it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.code.program import Program
from corta_el_plano.language.numbers import accuracy, count
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Mistake, Move, Number, Option, Step
from corta_el_plano.lesson.scenes.out_of_bag import program
from corta_el_plano.lesson.scenes.out_of_bag.juries import BENCH, TREES, Case, Court, court
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.datasets import shipped_points
from corta_el_plano.plane.picture import Picture
from corta_el_plano.plane.thumbnail import thumbnail
from ensembles.arrays import Ints

CLOSE_UP = 0.3  # the part of each axis that a tree's card shows

Seat = Annotated[int, Meta(ge=0, lt=BENCH)]


class Jury(Struct, frozen=True, omit_defaults=True):
    asked: bool = False
    picked: frozenset[Seat] = frozenset()
    slipped: bool = False  # a tree that had seen the point was picked at some time
    judged: bool = False


def hits(verdicts: Ints, truth: Ints) -> str:
    return accuracy(float(np.mean(verdicts == truth)))


class OutOfBagScene(Scene[Jury]):
    name, title, minutes, explore = "fuera-de-bolsa", "Un jurado sin trampa", 5, "bosque"
    idea = "El acierto [fuera de bolsa|fuera-de-bolsa] juzga cada punto solo con los árboles que no lo vieron: valida sin apartar datos."
    note = (
        "Compáralo con un examen cuyas preguntas ya conoce parte de la clase. A cada cual le toca "
        "un punto difícil, elegido para que su jurado falle; con la mayoría de los puntos, acierta. "
        "Aclara que ante un punto nuevo votan todos los árboles."
    )
    state_type = Jury
    picture = """
        {% import "lesson/shared/jury.html" as jury %}
        {% if plane %}{{ parts.plane("juries", plane, caption) }}{{ parts.figures(figures) }}
        {% else %}{% call parts.panel() %}{{ jury.bench(case, cards, places, codes, classes, tallies, "pick" in uses, moment.done) }}{% endcall %}{% endif %}"""
    controls = """
        {% if "ask" in uses %}{{ ui.button("Que voten todos", "ask", not state.asked, "lead") }}{% endif %}
        {% if "judge" in uses %}{{ ui.button("Cada punto, con su jurado", "judge", not state.judged, "lead wide-button") }}{% endif %}"""

    def long_work(self) -> Sequence[Computation[Court]]:
        return [Computation(court)]

    @property
    def court(self) -> Court:
        return self.result(Computation(court))

    def case(self) -> Case:
        return self._one_of(self.court.flattered, "point")

    def exercise(self) -> Case:
        return self._one_of(self.court.divided, "exercise")

    def _one_of(self, cases: Ints, purpose: str) -> Case:
        return self.court.case(*cases[self.random(purpose).randint(len(cases))])

    def jurors(self) -> frozenset[int]:
        return frozenset(np.flatnonzero(self.case().jury).tolist())

    def example(self) -> Jury:
        return Jury(asked=True, picked=self.jurors(), judged=True)

    def actions(self) -> Actions:
        return offer(self.ask, self.pick, self.judge)

    def ask(self) -> None:
        self.change(asked=True)

    def pick(self, seat: Seat) -> None:
        state, jurors = self.state, self.jurors()
        if state.picked != jurors:  # once it is whole, the jury stays
            self.change(picked=state.picked ^ {seat}, slipped=state.slipped or seat not in jurors)

    def judge(self) -> None:
        self.change(judged=True)

    def steps(self) -> Iterator[Step]:
        state, case, points = self.state, self.case(), shipped_points("lunas")
        truth, other = points.classes[case.truth], points.classes[1 - case.truth]
        yield Move(
            key="todos",
            words=f"¿Se puede examinar a un [ensamble|ensamble] sin puntos nuevos? Aquí hay {BENCH} "
            "árboles de las lunas, vistos de cerca, cada uno con su [muestra|bootstrap]. Pregúntales por "
            f"el punto marcado: es de entrenamiento, y es **{truth}**.",
            uses=["ask"],
            done=state.asked,
            then=f"Gana {truth}, {case.right_votes()} a {BENCH - case.right_votes()}: aciertan. Pero "
            "este examen tiene trampa. Algunos árboles ya conocían la respuesta.",
        )
        jurors = self.jurors()
        yield Move(
            key="jurado",
            words="Bajo cada árbol pone cuántas veces salió el punto en su muestra. Forma un jurado "
            "limpio: **elige todos los árboles que pueden juzgarlo sin trampa**.",
            uses=["pick"],
            done=state.picked == jurors,
            nudge=self._nudge(case),
            then=f"Para estos {len(jurors)}, el punto quedó [fuera de bolsa|fuera-de-bolsa]: no salió "
            f"en su muestra, y les es nuevo. Y votan {other}: **fallan**. Los demás acertaban "
            "porque lo habían memorizado.",
        )
        yield self._count_the_votes()
        by_all, by_jury = (hits(each, points.y) for each in (self.court.by_all, self.court.by_jury))
        yield Move(
            key="cada-punto",
            words=f"Ahora son {TREES} árboles, y se examinan con los {len(points.y)} puntos de "
            f"entrenamiento. Si votan todos, aciertan el {by_all}, pero con trampa. Repite el examen sin ella.",
            uses=["judge"],
            done=state.judged,
            then=f"Cada punto ha tenido su propio jurado, de unos {np.mean(self.court.repeats == 0) * TREES:.0f} "
            f"árboles. Fallan los rodeados, y el acierto baja al **{by_jury}**. Es el acierto fuera de bolsa.",
        )
        on_new = hits(self.court.on_new, points.y_new)
        yield Choice(
            key="nuevos",
            words=f"Llegan {len(points.y_new)} puntos nuevos, y votan los {TREES} árboles.",
            question="¿Qué acierto esperas con los nuevos?",
            options=[
                Option("jurado", f"Cerca del {by_jury}: nadie los vio"),
                Option("todos", f"Otra vez el {by_all}: votan todos", f"Mira los fallos. Aquel {by_all} no venía de votar todos, sino de que la mayoría había memorizado cada punto."),
                Option("peor", "Mucho menor: ahora sí son nuevos", "Mira qué pocos fallos. Para su jurado, cada punto de entrenamiento ya era tan nuevo como estos."),
            ],
            right="jurado",
            hint="¿En cuál de los dos exámenes votaban árboles que no conocían el punto?",
            then=f"Sale un {on_new}. El acierto fuera de bolsa es una estimación, aquí algo prudente, "
            "pero hace de [validación|validacion] **sin apartar ningún punto**.",
        )  # fmt: skip

    def _nudge(self, case: Case) -> str:
        picked, jurors = self.state.picked, self.jurors()
        if seen := sorted(picked - jurors):
            return (
                f"El árbol {seen[0] + 1} aprendió con ese punto: le salió "
                f"{count(int(case.times[seen[0]]), 'vez', 'veces')}. Ya se sabe la respuesta. "
                "Púlsalo otra vez para sacarlo del jurado."
            )
        return "Bien: quien no vio el punto puede juzgarlo. Aún falta alguno." if picked else ""

    def _count_the_votes(self) -> Number:
        case = self.exercise()
        truth, jurors = shipped_points("lunas").classes[case.truth], int(case.jury.sum())
        right = case.right_votes(case.jury)
        return Number(
            key="cuenta",
            words="Otro punto de entrenamiento, y otros árboles. Cada uno dice cuántas veces le salió el punto, y qué vota.",
            question=f"Fuera de bolsa, ¿cuántos votos recibe {truth}?",
            answer=right,
            shown=str(right),
            mistakes=[
                Mistake("todos", case.right_votes(), "Has contado todos los marcados, pero algunos tenían el punto en su muestra. Esos no votan."),
                Mistake("dentro", case.right_votes(~case.jury), "Al revés: los marcados son los que **sí** vieron el punto. Votan los otros."),
                Mistake("jurado", jurors, f"Los marcados son el jurado entero. Cuenta solo los que votan {truth}."),
            ],
            otherwise=f"No es eso. Los marcados forman el jurado: ¿cuántos votan {truth}?",
            hint="Mira solo los árboles donde el punto salió 0 veces.",
            then=f"El jurado tiene {jurors} árboles, y {truth} recibe {count(right, 'voto')}. Cada "
            "punto queda fuera de muestras distintas, así que **cada uno tiene su jurado**.",
        )  # fmt: skip

    def program(self, moment: StepOnShow) -> Program:
        if moment.step == "nuevos" and (moment.done or moment.mistake):
            return program.of_scores(out_of_bag=True, new=True)
        if moment.step in ("cada-punto", "nuevos"):
            return program.of_scores(with_all=True, out_of_bag=self.state.judged)
        return program.of_scores()

    def view(self, moment: StepOnShow) -> View:
        if moment.step in ("cada-punto", "nuevos"):
            return self._whole_plane(moment)
        points = shipped_points("lunas")
        case = self.exercise() if moment.step == "cuenta" else self.case()
        marked, voters = np.zeros(BENCH, bool), np.ones(BENCH, bool)
        if moment.step == "jurado":
            marked[list(self.state.picked)] = True
        elif moment.step == "cuenta" and (moment.done or moment.mistake):
            by_mistake = {"todos": case.votes == case.truth, "dentro": ~case.jury}
            marked = by_mistake.get(moment.mistake or "", case.jury)
        if moment.step == "jurado" or (moment.step == "cuenta" and moment.done):
            voters = marked
        # Close up, the thin region that a tree makes for this one point can be seen.
        window = points.X[case.point, :, None] + CLOSE_UP * np.diff(points.bounds) * (-0.5, 0.5)
        places = np.rint(100 * (points.X - window[:, 0]) / np.diff(window).T)
        inside = (np.abs(places - 50) < 49).all(axis=1)
        cards = [
            {
                "paths": thumbnail(tree, window),
                "sample": np.flatnonzero(case.samples[seat] * inside).tolist(),
                "times": None if moment.step == "todos" else int(case.times[seat]),
                "vote": int(case.votes[seat])
                if self.state.asked and (voters[seat] or moment.done)
                else None,
                "marked": marked[seat],
                "silent": moment.done and not voters[seat],
            }
            for seat, tree in enumerate(case.trees)
        ]
        counted = moment.done or moment.step == "jurado"
        shown = {
            "places": places.astype(int).tolist(),
            "codes": points.y.tolist(),
            "classes": points.classes,
            "tallies": np.bincount(case.votes[voters], minlength=2).tolist() if counted else [],
        }
        return View(shown | {"plane": None, "case": case, "cards": cards})

    def _whole_plane(self, moment: StepOnShow) -> View:
        points, result, judged = shipped_points("lunas"), self.court, self.state.judged
        figures = [("con trampa", hits(result.by_all, points.y))]
        figures += [("fuera de bolsa", hits(result.by_jury, points.y))] * judged
        are_new = moment.step == "nuevos" and bool(moment.done or moment.mistake)
        X, y, verdicts = points.X, points.y, result.by_jury if judged else result.by_all
        if are_new:
            X, y, verdicts = points.X_new, points.y_new, result.on_new
            figures = [figures[-1], ("puntos nuevos", hits(verdicts, y))]
        misses, size = count(int(np.sum(verdicts != y)), "fallo"), marks.dot_size(points)
        plane = Picture(
            points,
            f"Puntos {'nuevos' if are_new else 'de entrenamiento'}: {misses}",
            dots=[marks.dots(X, y, size, hollow=are_new, faint=are_new & (verdicts == y))],
            rings=[marks.rings(X[verdicts != y], size)],
        )
        caption = plane.description if moment.step == "cada-punto" else ""
        return View({"plane": plane, "caption": caption, "figures": figures}, {"juries": plane})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        points, begun = shipped_points("lunas"), [play for play in plays if play.state.picked]
        plane = Picture(points, "Las lunas, con los puntos que ha juzgado la clase")
        plane.add_points(faint=True)
        for point in sorted({play.case().point for play in begun}):
            plane.add_chosen_point(point)
        slips = sum(play.state.slipped for play in begun)
        remark = f"Jurados en los que se coló un árbol que había visto el punto: {slips} de {len(begun)}."
        return ClassMoves(plane, points.axes, remark if begun else "")
