"""A tree by hand on the Titanic's whole table, against the machine's."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, Self

import numpy as np

from corta_el_plano.charts.chart import Chart, Curve, markers
from corta_el_plano.code.program import Program
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, Words
from corta_el_plano.lesson.engine.formula import Formula
from corta_el_plano.lesson.engine.scene import ClassMoves, Scene, StepOnShow
from corta_el_plano.lesson.engine.steps import Move, Number, Step
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.tables.hand import exports, model, race
from corta_el_plano.pages.tables.hand.controls import HandControls
from corta_el_plano.pages.tables.hand.model import Ask, Hand, HandTree, Question
from corta_el_plano.pages.tables.hand.view import HandView
from corta_el_plano.pages.tables.model.shipped import shipped
from ensembles.forest.votes import count_votes
from ensembles.ties import winners

say = Catalog(__name__)

CUTS = 3
TICKET, SEX, AGE = range(3)
BUILDING = [f"hand_{each}" for each in ("take", "column", "gaps", "rank", "cut", "prune", "undo")]


class WholeTableScene(Scene[Hand]):
    name, minutes, questions, explore = "tabla", 6, 1, "tablas"
    title = say("title")
    formula = Formula(
        say("formula"),
        r"S = \frac{n_{11}}{n_{10} + n_{11}} \qquad P = \frac{n_{11}}{n_{01} + n_{11}}",
        r"n_{01} = n_{11} \, \frac{1 - P}{P}",
        {"encuentra": r"S = \frac{@found}{@survivors} = @answer"},
    )
    state_type = Hand

    def example(self) -> Hand:
        asks = {"": (SEX, 0.0), "s": (AGE, 13.0), "n": (TICKET, 2.5)}
        moves = tuple(Ask(path, Question(*each, False)) for path, each in asks.items())
        return Hand(moves, "ss", looks=(HandTree(shipped("titanic"), moves).checksum,))

    def actions(self) -> Actions:
        def keep(hand: Hand, said: Words) -> None:
            self.state, self.notice = hand, said

        return HandControls(lambda: (shipped("titanic"), self.state), keep).actions()

    def verify(self) -> None:
        model.verify(shipped("titanic"), self.state)

    def long_work(self) -> Sequence[Computation[Any]]:
        return race.rivals(shipped("titanic"))

    @cached_property
    def hand(self) -> HandView:
        return HandView(shipped("titanic"), self.state)

    def steps(self) -> Iterator[Step]:
        hand = self.hand
        cuts, people = hand.tree.cuts, len(hand.table.splits.train)
        yield Move(key="primera", text=say("first", people=people), uses=BUILDING, done=cuts > 0)
        text = say("more", cuts=CUTS, accuracy=hand.training.score)
        yield Move(key="tres", text=text, uses=BUILDING, done=cuts >= CUTS)
        assert hand.training.confusion is not None
        (_, wrongly), (missed, found) = hand.training.confusion.tolist()
        survivors = missed + found
        yield Number(
            key="encuentra",
            text=say("find", found=found, survivors=survivors, answer=found / survivors),
            answer=found / survivors,
            as_percent=True,
            tolerance=0.0051,
            is_share=True,
            mistakes={"precision": found / (found + wrongly or 1), "todos": found / people},
            about_own_work=True,
        )
        text = say("test", people=len(hand.table.splits.test), accuracy=race.own_score(hand.tree))
        yield Move(
            key="prueba", text=text, uses=["hand_test"], done=hand.is_tested, is_surprise=True
        )

    def program(self, moment: StepOnShow) -> Program:
        return exports.program(self.hand, shows_test=moment.step == "prueba")

    def view(self, moment: StepOnShow) -> View:
        is_raced = moment.step == "prueba" and moment.done
        # Their own score is said at once, and the rivals' bars follow.
        result = race.race(self.hand.tree, self.setting.compute) if is_raced else None
        return self.hand.view() | View({"race": result})

    @classmethod
    def sum_up(cls, plays: Sequence[Self]) -> ClassMoves | None:
        """The class's trees vote on the held-out rows."""
        trees = [play.hand.tree for play in plays if play.hand.tree.cuts]
        if not trees:
            return None
        table = trees[0].table
        votes = np.array([tree.predict(table.splits.test) for tree in trees])
        real = table.y[table.splits.test]
        alone = np.sort((votes == real).mean(axis=1))
        together = float(np.mean(winners(count_votes(votes, 2)) == real))
        across = (0, len(trees) + 1)
        line = Curve(across, [100 * together] * 2, colour=palette.ACTION, label=say("class-vote"))
        dots = markers(np.arange(1, len(trees) + 1), 100 * alone, palette.INK)
        chart = Chart(across, (min(55, 100 * alone[0] - 3), 90), [line], [dots], kind="whole x")
        remark = say("class-result", vote=together, mean=alone.mean(), best=alone[-1])
        return ClassMoves(chart, (say("class-axis"), say("accuracy-axis")), remark)
