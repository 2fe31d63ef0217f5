"""«Sobreajuste»: one tree, more or less free to follow its points."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from corta_el_plano.code.program import Program
from corta_el_plano.language import Catalog, Words, sentences
from corta_el_plano.live.jobs.jobs import Computation
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data.points_page import PointsPage
from corta_el_plano.pages.overfitting import model, pictures
from corta_el_plano.pages.overfitting.model import Fitted, Overfitting
from corta_el_plano.pages.overfitting.program import program
from corta_el_plano.pages.overfitting.remarks import curve_remark
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.downloads import TreeDownloads
from corta_el_plano.plane.partition import Partition
from corta_el_plano.plane.scores import compare

say = Catalog(__name__)


class OverfittingPage(PointsPage[Overfitting]):
    slug = "sobreajuste"
    title = say("title")
    state_type = Overfitting
    options = frozenset({"depth", "leaf", "prune", "guess", "point", "resampled"})

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        self._downloads = TreeDownloads(visit, self._partition)

    def actions(self) -> Actions:
        own = offer(self.set, self.limit, self.tap, self.resample, self._downloads.export)
        return own | self.data.actions()

    def verify(self, state: Overfitting) -> None:
        self.points.verify_index(state.point)

    def limit(self, along: model.Limit, value: int) -> None:
        self.set(along, value)
        self.change(along=along)

    def tap(self, x: float, y: float) -> None:
        self.change(point=self.points.nearest(x, y), resampled=False)

    def resample(self) -> None:
        self.change(seed=(self.state.seed + 1) % 2**32, resampled=True)

    def view(self) -> View:
        points, state = self.points, self.state
        revealed = state.guess is not None and len(points.y_new) > 0
        current = self._fits([state.limits])
        context = {
            "points": points,
            "model": model,
            "revealed": revealed,
            "fitted": current[0] if current else None,
            **self._guess(),
        }
        own = View(context, downloads=self._downloads.tiles())
        return own | self._plane(self._partition()) | self._curves(revealed)

    def program(self) -> Program:
        return program(self.points, self.state)

    def _fits(self, limits: Sequence[tuple[int, int, int]]) -> list[Fitted] | None:
        tasks = [Computation(model.fit, self.points, *each) for each in limits]
        return self.jobs.results(tasks, quick=self.points.are_few)

    def _partition(self) -> Partition | None:
        fits = self._fits([self.state.limits])
        return Partition(self.points, fits[0].tree) if fits else None

    def _guess(self) -> dict[str, object]:
        fits = self._fits([(model.SHALLOW, 1, 0), (model.DEEP, 1, 0)]) if self.state.guess else None
        if not fits:
            return {"answer": None, "reveal": ""}
        shallow, deep = (each.validation for each in fits)
        reveal = say(
            "reveal",
            shallow=model.SHALLOW,
            shallow_score=shallow,
            deep=model.DEEP,
            deep_score=deep,
            has_least_leaf=self.state.leaf > 1,
            is_pruned=self.state.prune > 0,
        )
        return {"answer": compare(deep, shallow), "reveal": reveal}

    def _plane(self, partition: Partition | None) -> View:
        points, state = self.points, self.state
        picture = pictures.tree(points, partition, state.point)
        context: dict[str, object] = {"diagram": None, "path": [], "plane_remark": ""}
        context["asked_by"] = partition.tree if partition else None
        if partition:
            context |= _reading(partition, state.point)
        if state.resampled:
            task = Computation(
                model.resample, points, state.depth, state.leaf, state.seed, state.prune
            )
            resampled = self.jobs.result(task, quick=points.are_few)
            picture = pictures.frontiers(points, resampled, picture.description)
            context["plane_remark"] = ""
            if resampled:
                trees, share = model.RESAMPLED_TREES, resampled.disputed.mean()
                new = len(points.y_new) > 0
                context["plane_remark"] = say("disagreement", trees=trees, share=share, new=new)
        return View(context | {"picture": picture}, {"plano": picture})

    def _curves(self, revealed: bool) -> View:
        state, fits = self.state, self._fits(self.state.sweep()) or []
        chosen = state.stops.index(getattr(state, state.along)) + 1
        training = [each.scores.training for each in fits]
        validation = [each.validation for each in fits] if revealed else []
        plot = pictures.accuracies(state.stops, chosen, training, validation, revealed)
        remark: Words = say("only-training")
        if validation:
            free = self._fits(Overfitting().sweep())
            verdict = free and model.judge(state.along, chosen, fits, free)
            remark = curve_remark(state, verdict) if verdict else ""
        return View({"curves": plot.curves, "curve_remark": remark}, {"curvas": plot})


def _reading(partition: Partition, point: int | None) -> dict[str, object]:
    """The tree in words, with the way that the chosen point takes through it."""
    points, tree = partition.points, partition.tree
    nodes = [] if point is None else tree.path(points.X[point])
    small = sum(region.size <= 2 for region in partition.regions.values())
    return {
        "diagram": diagram.of_partition(partition, nodes),
        "path": [
            (points.condition(tree.feature[node], tree.threshold[node]), tree.left[node] == to)
            for node, to in pairwise(nodes)
        ],
        "predicted": partition.regions[nodes[-1]].majority if nodes else None,
        "plane_remark": sentences(
            say("regions-and-errors", regions=tree.n_leaves, errors=partition.misclassified.sum()),
            say("small-regions", regions=small) if small else None,
        ),
    }
