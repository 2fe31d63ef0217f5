"""«Bosque»: the member trees beside their joint map."""

from collections.abc import Mapping

import numpy as np

from corta_el_plano.code.program import Program
from corta_el_plano.common.ranking import leaders
from corta_el_plano.language import Catalog, Text, Words
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.points_page import PointsPage
from corta_el_plano.pages.forest import pictures
from corta_el_plano.pages.forest.ballot import ballot
from corta_el_plano.pages.forest.model import NO_DEPTH_LIMIT, ForestState
from corta_el_plano.pages.forest.program import program
from corta_el_plano.plane.activity import MOST_TREES
from corta_el_plano.plane.downloads import TreeDownloads
from corta_el_plano.plane.exports import ForestOnShow
from corta_el_plano.plane.forest import LARGEST_LEAF, Forest, curves_of
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.scores import compare
from corta_el_plano.plane.thumbnail import thumbnail
from ensembles.arrays import Floats
from ensembles.ties import is_tied

say = Catalog(__name__)


class ForestPage(PointsPage[ForestState]):
    slug = "bosque"
    title = say("title")
    state_type = ForestState
    options = frozenset(ForestState.__struct_fields__) - {"seed"}

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._downloads = TreeDownloads(visit, self._member, self._voters)

    def actions(self) -> Actions:
        own = offer(self.set, self.tap, self.resample, self._downloads.export)
        return own | self.data.actions()

    def verify(self, state: ForestState) -> None:
        self.points.verify_index(state.point)

    def tap(self, x: float, y: float) -> None:
        self.change(point=self.points.nearest(x, y))

    def resample(self) -> None:
        self.change(seed=(self.state.seed + 1) % 2**32)

    def view(self) -> View:
        points, state, forest = self.points, self.state, self._forest()
        revealed = state.guess is not None and len(points.y_new) > 0
        shares = forest.shares(state.trees) if forest and state.shown_member is None else None
        picture = pictures.plane(points, state, forest, shares)
        context: dict[str, object] = {
            "points": points,
            "picture": picture,
            "limits": {"trees": MOST_TREES, "depth": NO_DEPTH_LIMIT, "leaf": LARGEST_LEAF},
            "revealed": revealed,
            "forest": forest,
        }
        view = View(context, {"plano": picture}, downloads=self._downloads.tiles())
        if forest is None:
            return view
        alone, together = float(forest.curves.alone.mean()), forest.curves.validation[-1]
        figures = {
            "answer": compare(together, alone),
            "reveal": say("reveal", alone=alone, together=together, trees=MOST_TREES),
            "scores": forest.scores(points, state.trees),
            "shelf": [(n, thumbnail(forest.trees[n], points.bounds)) for n in state.on_shelf],
            "plane_remark": self._plane_remark(forest, shares),
            "ballot": None if state.point is None else ballot(points, state, forest, state.point),
        }
        return view | View(figures) | self._curves(forest, revealed)

    def program(self) -> Program:
        return program(self.points, self.state)

    def _voters(self) -> ForestOnShow | None:
        state, forest = self.state, self._forest()
        if forest is None or state.shown_member is not None:
            return None
        return ForestOnShow(self.points, forest.trees[: state.trees], state.voting == "soft")

    def _forest(self) -> Forest | None:
        task = Computation(Forest, self.points, self.state.recipe(self.state.depth))
        return self.jobs.result(task, quick=self.points.are_few)

    def _member(self) -> Partition | None:
        member, forest = self.state.shown_member, self._forest()
        return (
            Partition(self.points, forest.trees[member]) if forest and member is not None else None
        )

    def _plane_remark(self, forest: Forest, shares: Floats | None) -> Text:
        state = self.state
        if shares is not None:
            tied = is_tied(shares).mean()
            ties = "some" if tied >= 0.01 else "few" if tied else "none"
            return say("joint-map", trees=state.trees, voting=state.voting, ties=ties, tied=tied)
        out = forest.repeats[member := state.member or 0] == 0
        return say(
            "sample",
            number=member + 1,
            left_out=out.sum(),
            points=len(out),
            share=out.mean(),
            expected=1 / np.e,
        )

    def _curves(self, forest: Forest, revealed: bool) -> View:
        state, last = self.state, self.state.trees - 1
        remark: Words = ""
        if state.along == "trees":
            validation, out_of_bag, coverage, _ = forest.curves
            share, score = coverage[last], out_of_bag[last]
            remark = say("none-left-out")
            if share:
                remark = say("by-trees", trees=state.trees, coverage=share, score=score)
        else:
            recipes = map(state.recipe, range(1, NO_DEPTH_LIMIT + 1))
            results = self.jobs.results(
                [Computation(curves_of, self.points, each) for each in recipes]
            )
            by_depth = np.array(results or np.empty((0, 4, MOST_TREES)))
            validation, out_of_bag, coverage, _ = by_depth[..., last].T
            if results and np.isfinite(out_of_bag).all():
                best = [position + 1 for position in leaders(out_of_bag[:-1])]
                top, free = out_of_bag[best[0] - 1], out_of_bag[-1]
                remark = say("by-depth", count=len(best), depths=best, top=top, unlimited=free)
        plot = pictures.accuracies(state, validation if revealed else None, out_of_bag, coverage)
        return View({"curves": plot.curves, "curve_remark": remark}, {"curvas": plot})
