"""Out of bag: each training point is judged by the trees that never drew it."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Self

import numpy as np
from msgspec import Meta, Struct

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog
from corta_el_plano.language.numbers import accuracy
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Move, Number, Step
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

say = Catalog(__name__)

CLOSE_UP = 0.3  # the part of each axis that a tree's card shows

Seat = Annotated[int, Meta(ge=0, lt=BENCH)]


class Jury(Struct, frozen=True, omit_defaults=True):
    asked: bool = False
    picked: frozenset[Seat] = frozenset()
    slipped: bool = False  # a tree that had seen the point was picked at some time
    judged: bool = False


def hits(verdicts: Ints, truth: Ints) -> float:
    return float(np.mean(verdicts == truth))


class OutOfBagScene(Scene[Jury]):
    name, minutes, questions, explore = "fuera-de-bolsa", 5, 2, "bosque"
    title = say("title")
    varied = ("cuenta",)
    formula = Formula(
        say("formula"),
        r"J_i = \{ b : i \notin S_b \} ;; "
        r"\hat{y}_i = \underset{k}{\text{arg max}} \sum_{b \in J_i} [f_b(x_i) = k]",
        r"E[\,|J_i|\,] = B \left(1 - \frac{1}{n}\right)^n \approx \frac{B}{e}",
        {
            "cuenta": r"|J_i| = @jurors \qquad v = @votes",
            "cada-punto": r"\frac{@trees}{e} \approx @jurors",
        },
    )
    state_type = Jury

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
        truth, other = points.class_names[case.truth], points.class_names[1 - case.truth]
        right = case.right_votes()
        text = say("ask-all", trees=BENCH, truth=truth, right=right, wrong=BENCH - right)
        yield Move(key="todos", text=text, uses=["ask"], done=state.asked)
        jurors = self.jurors()
        cheats = sorted(state.picked - jurors)
        seat = cheats[0] if cheats else 0
        text = say(
            "pick-jury",
            picked="cheat" if cheats else "some" if state.picked else "none",
            cheat=seat + 1,
            times=case.times[seat],
            jurors=len(jurors),
            verdict=other,
        )
        yield Move(key="jurado", text=text, uses=["pick"], done=state.picked == jurors)
        yield self._count_the_votes()
        by_all, by_jury = hits(self.court.by_all, points.y), hits(self.court.by_jury, points.y)
        text = say(
            "judge-each",
            trees=TREES,
            points=len(points.y),
            by_all=by_all,
            by_jury=by_jury,
            jurors=np.mean(self.court.repeats == 0) * TREES,
        )
        yield Move(key="cada-punto", text=text, uses=["judge"], done=state.judged)
        text = say(
            "expect",
            trees=TREES,
            points=len(points.y_new),
            by_all=by_all,
            by_jury=by_jury,
            on_new=hits(self.court.on_new, points.y_new),
        )
        yield Choice(key="nuevos", text=text, options=("jurado", "todos", "peor"), right="jurado")

    def _count_the_votes(self) -> Number:
        case = self.exercise()
        truth, jurors = shipped_points("lunas").class_names[case.truth], int(case.jury.sum())
        right, inside = case.right_votes(case.jury), case.right_votes(~case.jury)
        return Number(
            key="cuenta",
            text=say("count-votes", truth=truth, jurors=jurors, votes=right),
            answer=right,
            mistakes={"todos": right + inside, "dentro": inside, "jurado": jurors},
        )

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
            "classes": points.class_names,
            "tallies": np.bincount(case.votes[voters], minlength=2).tolist() if counted else [],
        }
        return View(shown | {"case": case, "cards": cards})

    def _whole_plane(self, moment: StepOnShow) -> View:
        points, result, judged = shipped_points("lunas"), self.court, self.state.judged
        scores = [(say("cheating"), hits(result.by_all, points.y))]
        scores += [(say("out-of-bag"), hits(result.by_jury, points.y))] * judged
        are_new = moment.step == "nuevos" and bool(moment.done or moment.mistake)
        X, y, verdicts = points.X, points.y, result.by_jury if judged else result.by_all
        if are_new:
            X, y, verdicts = points.X_new, points.y_new, result.on_new
            scores = [scores[-1], (say("new-points"), hits(verdicts, y))]
        size = marks.dot_size(points)
        plane = Picture(
            points,
            say("misses", new=are_new, misses=np.sum(verdicts != y)),
            dots=[marks.dots(X, y, size, hollow=are_new, faint=are_new & (verdicts == y))],
            rings=[marks.rings(X[verdicts != y], size)],
        )
        figures = [(label, accuracy(score)) for label, score in scores]
        return View({"plane": plane, "figures": figures}, {"juries": plane})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        points, begun = shipped_points("lunas"), [play for play in plays if play.state.picked]
        plane = Picture(points, say("class-points"))
        plane.add_points(faint=True)
        for point in sorted({play.case().point for play in begun}):
            plane.add_chosen_point(point)
        slips = sum(play.state.slipped for play in begun)
        remark = say("class-slips", slips=slips, juries=len(begun))
        return ClassMoves(plane, points.axes, remark if begun else "")
