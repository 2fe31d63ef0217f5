"""«Bosque»: the member trees beside their joint map."""

import numpy as np

from app.charts import chart
from app.common import palette
from app.common import texts as common
from app.live.jobs import Task
from app.live.link import Link
from app.live.page import View, action
from app.own_data.sources import PlanePage
from app.pages.forest import texts
from app.pages.forest.model import NO_DEPTH_LIMIT, ForestState
from app.pages.overfitting.model import LARGEST_LEAF, compare
from app.plane import picture as scene
from app.plane.activity import MOST_TREES
from app.plane.figure import Plane
from app.plane.forest import Forest, curves_of
from app.plane.partition import Partition
from app.plane.thumbnail import thumbnail
from ensembles.ties import best_scores, is_tied, most_voted, winners


class ForestPage(PlanePage[ForestState]):
    slug = "bosque"
    title = texts.TITLE
    example = "lunas"
    state_type = ForestState
    options = frozenset(ForestState.__struct_fields__) - {"seed"}

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._plane = Plane()
        self._plane.add_labels()
        self._chart = chart.Chart("curvas", whole_x=True)
        self.plots = [self._plane.figure, self._chart.figure]

    def verify(self, state: ForestState) -> None:
        self.points.verify_index(state.point)

    @action
    def tap(self, x: float, y: float) -> None:
        self.change(point=self.points.nearest(x, y))

    @action
    def resample(self) -> None:
        self.change(seed=(self.state.seed + 1) % 2**32)

    def view(self) -> View:
        points, state = self.points, self.state
        task = Task(Forest, points, state.recipe(state.depth))
        forest = self.jobs.result(task, quick=self.few_points)
        revealed = state.guess is not None and len(points.y_new) > 0
        description = common.plane_with(len(points.y), common.vote_of(state.trees))
        picture = scene.Scene(points, description)
        context: dict[str, object] = {
            "points": points,
            "scene": picture,
            "limits": {"trees": MOST_TREES, "depth": NO_DEPTH_LIMIT, "leaf": LARGEST_LEAF},
            "texts": texts,
            "revealed": revealed,
            "forest": forest,
        }
        self.tree_on_show = None
        if forest is None:
            scene.add_points(picture)
        else:
            alone, together = float(forest.curves.alone.mean()), forest.curves.validation[-1]
            context |= {
                "answer": compare(together, alone),
                "reveal": texts.reveal(alone, together, MOST_TREES),
                "scores": forest.scores(points, state.trees),
                "shelf": [(n, thumbnail(forest.trees[n], points.bounds)) for n in state.on_shelf],
                "plane_remark": self._draw_plane(picture, forest),
                "ballot": self._ballot(forest),
                **self._draw_curves(forest, revealed),
            }
        self._plane.show(picture)
        return View(context)

    def _draw_plane(self, picture: scene.Scene, forest: Forest) -> str:
        points, state = self.points, self.state
        if (member := state.shown_member) is None:
            shares = forest.shares(state.trees)
            scene.add_vote(picture, shares)
            scene.add_points(picture, forest.verdicts(state.trees)[0])
            remark = texts.joint_remark(state.trees, state.voting, float(is_tied(shares).mean()))
        else:
            repeats = forest.repeats[member]
            self.tree_on_show = Partition(points, forest.trees[member])
            picture.boxes = scene.tinted(self.tree_on_show)
            scene.add_sample(picture, points, repeats)
            remark = texts.sample_remark(member + 1, int((repeats == 0).sum()), len(repeats))
        if state.point is not None:
            scene.add_chosen_point(picture, state.point)
        return remark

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

    def _draw_curves(self, forest: Forest, revealed: bool) -> dict[str, object]:
        state, last = self.state, self.state.trees - 1
        if state.along == "trees":
            validation, out_of_bag, coverage, _ = forest.curves
            # Zoomed in for a small forest: the first trees are where most happens.
            chosen, across = state.trees, (0.0, min(max(25, 2 * state.trees), MOST_TREES + 2.0))
            remark = texts.by_trees(state.trees, out_of_bag[last], coverage[last])
        else:
            recipes = map(state.recipe, range(1, NO_DEPTH_LIMIT + 1))
            results = self.jobs.results([Task(curves_of, self.points, each) for each in recipes])
            by_depth = np.array(results or np.empty((0, 4, MOST_TREES)))
            validation, out_of_bag, coverage, _ = by_depth[..., last].T
            chosen, across = state.depth, (0.5, NO_DEPTH_LIMIT + 0.5)
            remark = ""
            if results and np.isfinite(out_of_bag).all():
                best = best_scores(out_of_bag[:-1])[0]
                remark = texts.by_depth(best + 1, out_of_bag[best], out_of_bag[-1])

        steps = np.arange(1, len(out_of_bag) + 1)
        curves = [chart.Curve(steps, out_of_bag, texts.OUT_OF_BAG, palette.INK, "dashed", 2)]
        if revealed:
            curves.insert(0, chart.Curve(steps, validation, common.VALIDATION))
        low, high = chart.around(*(curve.y for curve in curves))
        if state.along == "trees":
            curves.append(chart.Curve(steps, coverage, texts.COVERAGE, palette.LINE, "dotted"))
            # The coverage climbs from about 1/e: showing all of it would flatten the accuracies.
            low, high = min(low, 0.7), 1.02
        self._chart.show(across, (low, high), curves, marks=[chart.upright(chosen, (low, high))])
        return {"curves": curves, "curve_remark": remark}
