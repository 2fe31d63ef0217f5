"""«Bosque»: the member trees beside their joint map."""

from collections.abc import Mapping

import numpy as np

from corta_el_plano.code.program import Program
from corta_el_plano.common.ranking import leaders
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.chooser import DataChooser
from corta_el_plano.own_data.sources import point_sets
from corta_el_plano.pages.forest import pictures, texts
from corta_el_plano.pages.forest.model import NO_DEPTH_LIMIT, ForestState
from corta_el_plano.pages.forest.program import program
from corta_el_plano.plane.activity import MOST_TREES
from corta_el_plano.plane.downloads import TreeDownloads
from corta_el_plano.plane.exports import ForestOnShow
from corta_el_plano.plane.forest import LARGEST_LEAF, Forest, curves_of
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.points import PointSet
from corta_el_plano.plane.scores import compare
from corta_el_plano.plane.thumbnail import thumbnail
from ensembles.ties import is_tied, most_voted, winners


class ForestPage(Page[ForestState]):
    slug = "bosque"
    title = texts.TITLE
    state_type = ForestState
    options = frozenset(ForestState.__struct_fields__) - {"seed"}
    data: DataChooser[PointSet]

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self.data = DataChooser(self, point_sets(example="lunas"))
        self._downloads = TreeDownloads(visit, self._member, self._voters)

    @property
    def points(self) -> PointSet:
        return self.data.current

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
            "texts": texts,
            "revealed": revealed,
            "forest": forest,
        }
        view = View(context, {"plano": picture}, downloads=self._downloads.tiles())
        if forest is None:
            return view
        if shares is not None:
            remark = texts.joint_remark(state.trees, state.voting, float(is_tied(shares).mean()))
        else:
            repeats = forest.repeats[member := state.member or 0]
            remark = texts.sample_remark(member + 1, int((repeats == 0).sum()), len(repeats))
        alone, together = float(forest.curves.alone.mean()), forest.curves.validation[-1]
        figures = {
            "answer": compare(together, alone),
            "reveal": texts.reveal(alone, together, MOST_TREES),
            "scores": forest.scores(points, state.trees),
            "shelf": [(n, thumbnail(forest.trees[n], points.bounds)) for n in state.on_shelf],
            "plane_remark": remark,
            "ballot": self._ballot(forest),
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

    def _ballot(self, forest: Forest) -> dict[str, object] | None:
        points, state = self.points, self.state
        if state.point is None:
            return None
        votes = forest.ballots_at(points.X[state.point], state.trees)
        left_out = forest.repeats[: state.trees, state.point] == 0
        everyone, outsiders = (
            texts.verdict(totals.tolist(), most_voted(totals), points.classes, state.voting)
            if totals.any()
            else ""
            for totals in (votes.sum(axis=0), votes[left_out].sum(axis=0))
        )
        return {
            "votes": list(zip(winners(votes).tolist(), left_out.tolist(), strict=True)),
            "everyone": everyone,
            "outsiders": outsiders,
            "left_out": int(left_out.sum()),
        }

    def _curves(self, forest: Forest, revealed: bool) -> View:
        state, last = self.state, self.state.trees - 1
        if state.along == "trees":
            validation, out_of_bag, coverage, _ = forest.curves
            remark = texts.by_trees(state.trees, out_of_bag[last], coverage[last])
        else:
            recipes = map(state.recipe, range(1, NO_DEPTH_LIMIT + 1))
            results = self.jobs.results(
                [Computation(curves_of, self.points, each) for each in recipes]
            )
            by_depth = np.array(results or np.empty((0, 4, MOST_TREES)))
            validation, out_of_bag, coverage, _ = by_depth[..., last].T
            remark = ""
            if results and np.isfinite(out_of_bag).all():
                best = [position + 1 for position in leaders(out_of_bag[:-1])]
                remark = texts.by_depth(best, out_of_bag[best[0] - 1], out_of_bag[-1])
        plot = pictures.accuracies(state, validation if revealed else None, out_of_bag, coverage)
        return View({"curves": plot.curves, "curve_remark": remark}, {"curvas": plot})
