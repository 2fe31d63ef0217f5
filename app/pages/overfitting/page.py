"""«Sobreajuste»: one tree, more or less free to follow its points."""

from collections.abc import Sequence
from itertools import pairwise

from app.charts import chart
from app.common import palette
from app.common import texts as common
from app.live.jobs import Task
from app.live.link import Link
from app.live.page import View, action
from app.own_data.sources import PlanePage
from app.pages.overfitting import model, texts
from app.pages.overfitting.model import Fitted, Overfitting, Resampled
from app.plane import diagram
from app.plane import picture as scene
from app.plane.figure import Plane
from app.plane.partition import Partition


class OverfittingPage(PlanePage[Overfitting]):
    slug = "sobreajuste"
    title = texts.TITLE
    example = "lunas"
    state_type = Overfitting
    options = frozenset({"depth", "leaf", "guess", "point", "resampled"})

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._plane = Plane()
        self._chart = chart.Chart("curvas", whole_x=True)
        self.plots = [self._plane.figure, self._chart.figure]

    def verify(self, state: Overfitting) -> None:
        self.points.verify_index(state.point)

    @action
    def limit(self, along: model.Limit, value: int) -> None:
        self.set(along, value)
        self.change(along=along)

    @action
    def tap(self, x: float, y: float) -> None:
        self.change(point=self.points.nearest(x, y), resampled=False)

    @action
    def resample(self) -> None:
        self.change(seed=(self.state.seed + 1) % 2**32, resampled=True)

    def view(self) -> View:
        points, state = self.points, self.state
        revealed = state.guess is not None and len(points.y_new) > 0
        current = self._fits([(state.depth, state.leaf)])
        context: dict[str, object] = {
            "points": points,
            "model": model,
            "revealed": revealed,
            "fitted": current[0] if current else None,
            "axis": texts.AXES[state.along],
            **self._guess(),
            **self._draw_plane(current[0] if current else None),
            **self._draw_curves(self._fits(state.sweep()) or [], revealed),
        }
        return View(context)

    def _fits(self, limits: Sequence[tuple[int, int]]) -> list[Fitted] | None:
        tasks = [Task(model.fit, self.points, depth, leaf) for depth, leaf in limits]
        return self.jobs.results(tasks, quick=self.few_points)

    def _guess(self) -> dict[str, object]:
        fits = self._fits([(model.SHALLOW, 1), (model.DEEP, 1)]) if self.state.guess else None
        if not fits:
            return {"answer": None, "reveal": ""}
        shallow, deep = (each.scores.validation or 0 for each in fits)
        reveal = texts.reveal(model.SHALLOW, shallow, model.DEEP, deep)
        return {"answer": model.compare(deep, shallow), "reveal": reveal}

    def _draw_plane(self, fitted: Fitted | None) -> dict[str, object]:
        points, state = self.points, self.state
        leaves = fitted.tree.n_leaves if fitted else 0
        picture = scene.Scene(points, common.plane_with(len(points.y), common.regions(leaves)))
        context: dict[str, object] = {
            "scene": picture,
            "diagram": None,
            "path": [],
            "plane_remark": "",
        }
        self.tree_on_show = Partition(points, fitted.tree) if fitted else None
        if self.tree_on_show is None:
            scene.add_points(picture)
        else:
            context |= self._draw_tree(picture, self.tree_on_show)
        if state.resampled:
            task = Task(model.resample, points, state.depth, state.leaf, state.seed)
            picture = scene.Scene(points, picture.description)
            context["plane_remark"] = self._draw_frontiers(
                picture, self.jobs.result(task, quick=self.few_points)
            )
        self._plane.show(picture)
        return context

    def _draw_tree(self, picture: scene.Scene, partition: Partition) -> dict[str, object]:
        points, tree, index = self.points, partition.tree, self.state.point
        picture.boxes = scene.tinted(partition)
        scene.add_points(picture, tree.predict(points.X))
        nodes = [] if index is None else tree.path(points.X[index])
        if index is not None:
            picture.lines.append(scene.outline(partition.regions[nodes[-1]], palette.ACTION))
            scene.add_chosen_point(picture, index)
        small = sum(region.size <= 2 for region in partition.regions.values())
        errors = int(partition.misclassified.sum())
        return {
            "diagram": diagram.of_partition(partition, nodes),
            "path": [
                (points.condition(tree.feature[node], tree.threshold[node]), tree.left[node] == to)
                for node, to in pairwise(nodes)
            ],
            "predicted": partition.regions[nodes[-1]].majority if nodes else None,
            "plane_remark": texts.plane_remark(tree.n_leaves, small, errors),
        }

    def _draw_frontiers(self, picture: scene.Scene, resampled: Resampled | None) -> str:
        points = self.points
        new = len(points.y_new) > 0
        X, y = (points.X_new, points.y_new) if new else (points.X, points.y)
        size = 0.8 * scene.dot_size(points)
        picture.dots.append(scene.dots(X, y, size, hollow=new))
        if resampled is None:
            return ""
        # Translucent, so that the frontier is darker where the trees agree on it.
        picture.lines.append(scene.segments(resampled.frontiers, palette.ACTION + "80", 2.5))
        picture.rings.append(scene.rings(X[resampled.disputed], size))
        return texts.disagreement(model.RESAMPLED_TREES, float(resampled.disputed.mean()), new)

    def _draw_curves(self, fits: list[Fitted], revealed: bool) -> dict[str, object]:
        state = self.state
        chosen = state.depth if state.along == "depth" else state.leaf
        steps = range(1, len(fits) + 1)
        training = [each.scores.training for each in fits]
        validation = [each.scores.validation or 0 for each in fits] if revealed else []
        curves = [chart.Curve(steps, training, common.TRAINING, palette.INK, "dashed")]
        if revealed:
            curves.append(chart.Curve(steps, validation, common.VALIDATION))
        limits = chart.around(training, validation)
        dots = [
            chart.markers(chosen, scores[chosen - 1], curve.colour)
            for curve, scores in zip(curves, (training, validation), strict=False)
            if scores
        ]
        across = (0.5, len(state.sweep()) + 0.5)
        self._chart.show(across, limits, curves, dots, [chart.upright(chosen, limits)])
        remark = texts.ONLY_TRAINING
        if validation:
            best, freedom = model.judge(state.along, chosen, validation)
            remark = texts.curve_remark(state.along, max(validation), best, freedom)
        return {"curves": curves, "curve_remark": remark}
