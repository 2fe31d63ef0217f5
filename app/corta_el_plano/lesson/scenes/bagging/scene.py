"""The student's tree, cut on their own sample, and others that join it in a vote."""

import dataclasses
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from typing import Annotated, Any, Self

import numpy as np
from msgspec import Meta

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, StepOnShow
from corta_el_plano.lesson.engine.steps import Choice, Guess, Move, Step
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
from corta_el_plano.lesson.shared.whole_tree import BUILDING, WholeTreeScene
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.picture import Picture
from corta_el_plano.plane.points import PointSet
from ensembles import Tree
from ensembles.arrays import Floats, Ints
from ensembles.ties import is_tied, winners

say = Catalog(__name__)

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
    name, minutes, questions, explore = "bagging", 8, 2, "bosque"
    title = say("title")
    shows_work = True
    has_own_draws = True
    varied = ("empate",)
    formula = Formula(
        say("formula"),
        r"v_k(x) = \sum_{b=1}^{B} [f_b(x) = k] ;; "
        r"\hat{y} = \underset{k}{\text{arg max}} \; v_k(x)",
        r"\operatorname{Var}(\bar{f}) = \frac{B \sigma^2}{B^2} = \frac{\sigma^2}{B}",
        {
            "empate": r"v_1 = @ink \qquad v_2 = @coral",
            "cien": r"B = 1: \; @mean \qquad B = @trees: \; @vote",
        },
    )
    state_type = Voters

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
        text = say("cut-sample", left=self.what_is_left())
        yield Move(key="corta", text=text, uses=BUILDING, done=not self.partition.mixed)
        text = say("join-trees", others=JURY - 1, joined=state.joined)
        yield Move(key="suma", text=text, uses=["join"], done=state.joined == JURY)
        votes = np.bincount(self.disputed()[1], minlength=2)
        yield Choice(
            key="empate",
            text=say("count-votes", ink=votes[0], coral=votes[1], tied=bool(is_tied(votes))),
            options=("tinta", "coral", "empate"),
            right="empate" if is_tied(votes) else ("tinta", "coral")[winners(votes)],
            about_own_work=True,
        )
        yield Guess(key="apuesta", text=say("bet", trees=TREES), options=("peor", "igual", "mejor"))
        alone, voted = self.accuracies()
        own, vote = alone[0], voted[-1]
        text = say("grow", trees=TREES, mean=alone.mean(), own=own, vote=vote, lucky=own >= vote)
        yield Move(key="cien", text=text, uses=["grow"], is_surprise=True, done=state.all_seen)
        simple, whole = (self.result(task) for task in ON_MOONS.values())
        text = say(
            "who-gains",
            trees=TREES,
            simple=simple.accuracy,
            simple_vote=simple.vote_accuracy,
            whole=whole.accuracy,
            whole_vote=whole.vote_accuracy,
        )
        options = ("simples", "completos", "ambos")
        yield Choice(key="a-quien", text=text, options=options, right="completos")

    def program(self, moment: StepOnShow) -> Program:
        if moment.step == "a-quien":
            return program.of_both_kinds(voted=moment.done)
        if moment.step == "corta":
            return of_questions(self.partition)
        size = {"suma": self.state.joined, "cien": self.state.trees}.get(moment.step, JURY)
        return program.of_jury(self.partition, size, scored=moment.step == "cien")

    def view(self, moment: StepOnShow) -> View:
        state, answered = self.state, moment.done or moment.mistake is not None
        if moment.step == "a-quien":
            sketches = [
                voting.before_or_after(name, self.result(ON_MOONS[name]), has_voted)
                for name, has_voted in ((ONE_CUT, answered), (WHOLE, moment.done))
            ]
            return View({"sketches": sketches})
        if moment.step == "empate":
            (place, votes), sketches = self.disputed(), voting.apart(self.voters(JURY))
            for sketch, vote in zip(sketches, votes, strict=True):
                sketch.add_pin(place)
                sketch.description = say("falls-in", name=POINTS.class_names[vote])
                sketch.figures = [(say("votes"), POINTS.class_names[vote] if answered else "?")]
            return View({"sketches": sketches})
        if moment.step == "corta":
            plane = Picture(POINTS, say("own-sample"), boxes=marks.tinted(self.partition))
            plane.add_sample(POINTS, self._sample[0], self.partition.tree.predict(POINTS.X))
            shown = View({"plane": plane}, {"plano": plane})
            is_over = self.setting.tries.get("empate")
            return shown if is_over else shown | self.cutter.view(blind=True)
        size = {"suma": state.joined, "apuesta": JURY, "cien": state.trees}[moment.step]
        trees = self.voters(size)
        plane = voting.together(trees)
        shown = View({"plane": plane, "caption": plane.description}, {"plano": plane})
        if moment.step == "suma":
            return shown | View({"sketches": voting.apart(trees)})
        if moment.step == "apuesta":
            return shown
        alone, voted = self.accuracies()
        chart = voting.accuracy_chart(alone, voted, size, TREES if state.all_seen else size)
        caption = say("vote-accuracy", trees=size, accuracy=voted[size - 1])
        return shown | View(
            {"chart": chart, "caption": caption, "most": TREES}, {"aciertos": chart}
        )

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves:
        """The class forest: one vote for each student who has cut."""
        trees = [play.partition.tree for play in plays if play.state.cuts]
        if not trees:
            plane = Picture(POINTS, say("class-plane"))
            plane.add_points()
            return ClassMoves(plane, POINTS.axes, say("class-no-trees"))
        answers = np.array([tree.predict(POINTS.X_new) for tree in trees])
        alone = (answers == POINTS.y_new).mean(axis=1)
        voted = float(np.mean(running_vote(answers)[-1] == POINTS.y_new))
        remark = say(
            "class-vote", trees=len(trees), vote=voted, mean=alone.mean(), best=alone.max()
        )
        return ClassMoves(voting.together(trees), POINTS.axes, remark)
