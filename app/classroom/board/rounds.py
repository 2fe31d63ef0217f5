"""What the board draws in each round."""

from weakref import WeakKeyDictionary

import numpy as np

from app.charts import chart
from app.classroom import texts
from app.classroom.model import results
from app.classroom.model.board import Board
from app.classroom.model.results import Handed, judged
from app.classroom.model.room import Room
from app.classroom.model.seat import Entry, Round
from app.common import palette
from app.common import texts as common
from app.plane import diagram
from app.plane import picture as scene
from app.plane.figure import Plane
from app.plane.moves import best_first_cut
from app.plane.points import PointSet
from app.plane.thumbnail import thumbnail
from ensembles import gain_curve
from ensembles.ties import compare_scores

_PODIUM = 5
Context = dict[str, object]


class RoundViews:
    def __init__(self) -> None:
        self._plane, self._chart = Plane(), chart.Chart("clase")
        self._plane.add_labels()
        self.figures = [self._plane.figure, self._chart.figure]
        self._thumbnails: WeakKeyDictionary[Entry, object] = WeakKeyDictionary()
        self._charted: list[tuple[int, float, float]] = []  # each dot's seat and place
        self._spans = (1.0, 1.0)

    def lobby(self, points: PointSet) -> Context:
        picture = scene.Scene(points, common.plane_with(len(points.y), common.regions(1)))
        scene.add_points(picture)
        self._plane.show(picture)
        return {"points": points, "scene": picture}

    def show(self, room: Room, board: Board) -> Context:
        points = room.points
        picture = scene.Scene(points, common.plane_with(len(points.y), texts.CLASS_WORK))
        context: Context = {"points": points, "scene": picture}
        if room.round == Round.FIRST_CUT:
            context |= self._first_cuts(picture, room, board)
        elif room.round != Round.WAITING:
            context |= self._trees(picture, room, board)
        self._plane.show(picture)
        return context

    def seat_near(self, x: float, y: float) -> int | None:
        def distance(dot: tuple[int, float, float]) -> float:
            return float(np.hypot((dot[1] - x) / self._spans[0], (dot[2] - y) / self._spans[1]))

        return min(self._charted, key=distance)[0] if self._charted else None

    def _first_cuts(self, picture: scene.Scene, room: Room, board: Board) -> Context:
        points = room.points
        made = [(seat, cut) for seat in room.seats.values() if (cut := seat.notebook.first_cut)]
        scene.add_points(picture)
        # Translucent, so that a popular cut is darker.
        picture.lines.append(scene.across(points, [cut for _, cut in made], palette.INK + "55", 3))
        vertical = sum(cut.axis == 0 for _, cut in made)
        context: Context = {"done": len(made), "podium": None}
        found = best_first_cut(points, "gini") if room.record.revealed else None
        if found is None:
            return context | {"remark": texts.cuts_so_far(vertical, len(made) - vertical)}

        best, top = found
        picture.lines.append(scene.across(points, [best], palette.ACTION, 6))
        axis = best.axis if board.axis is None else board.axis
        curve = gain_curve(points.X[:, axis], points.y)
        # The gain holds from one point's coordinate to the next.
        steps = np.repeat(np.unique(points.X[:, axis]), 2)[1:-1]
        along = np.array([(c.threshold, s.first_gain) for s, c in made if c.axis == axis])
        places, gains = along.reshape(-1, 2).T
        self._chart.show(
            tuple(points.bounds[axis].tolist()),
            (0, 1.1 * top or 1),
            [chart.Curve(steps, np.repeat(curve.gains, 2))],
            [chart.markers(places, gains, palette.INK)],
        )
        ranked = sorted(made, key=lambda pair: -pair[0].first_gain)
        equal = sum(compare_scores(seat.first_gain, top) >= 0 for seat, _ in made)
        condition = points.condition(best.axis, best.threshold)
        remark = texts.best_revealed(condition, top, equal, len(made))
        return context | {"remark": remark, "axis": axis, "podium": ranked[:_PODIUM]}

    def _trees(self, picture: scene.Scene, room: Room, board: Board) -> Context:
        points, handed = room.points, results.handed_in(room, room.round)
        shown = next((pair for pair in handed if pair[0].number == board.shown), None)
        context: Context = {
            "done": len(handed),
            "shown": shown,
            "gallery": [(seat, entry, self._thumbnail(entry, points)) for seat, entry in handed],
            "judged": judged,
            "judged_on": (judged_on := common.VALIDATION if len(points.y_new) else common.TRAINING),
        }
        forest = None
        if room.round == Round.FOREST:
            forest = results.vote(points, [entry for _, entry in handed]) if handed else None
            accuracy = judged(forest.scores) if forest else 0.0
            self._chart_forest(handed, accuracy, board.shown)
            each = [(seat.alias, judged(entry.scores)) for seat, entry in handed]
            context["remark"] = results.forest_remark(accuracy, each, judged_on)
        else:
            self._chart_own_trees(handed, board.shown)
            trees = [
                (seat.alias, len(e.partition.regions), e.scores.training, judged(e.scores))
                for seat, e in handed
            ]
            context["remark"] = (
                results.own_trees_remark(trees) if len(points.y_new) else texts.NO_VALIDATION
            )

        if shown:
            seat, entry = shown
            picture.boxes = scene.tinted(entry.partition)
            context["diagram"] = diagram.of_partition(entry.partition)
            if room.round == Round.FOREST:
                scene.add_sample(picture, points, seat.repeats)
            else:
                scene.add_points(picture, entry.on_training)
        elif forest:
            scene.add_vote(picture, forest.shares)
            scene.add_points(picture, forest.on_training)
        else:
            scene.add_points(picture)
        return context

    def _chart_own_trees(self, handed: Handed, shown: int | None) -> None:
        dots = [(seat.number, e.scores.training, judged(e.scores)) for seat, e in handed]
        limits = (min([0.6, *(min(dot[1:]) for dot in dots)]) - 0.03, 1.03)
        equal = chart.Curve(limits, limits, colour=palette.LINE, dash="dashed", width=1.5)
        self._chart_dots(dots, shown, limits, limits, [equal])

    def _chart_forest(self, handed: Handed, forest: float, shown: int | None) -> None:
        ranked = sorted((judged(entry.scores), seat.number) for seat, entry in handed)
        dots = [(number, float(rank), score) for rank, (score, number) in enumerate(ranked, 1)]
        across = (0, max(len(dots), 5) + 1)  # any narrower, and the ticks would count half trees
        limits = chart.around(
            [score for score, _ in ranked], [forest] if handed else [], margin=0.2
        )
        line = [chart.Curve(across, [forest, forest], width=4)] if handed else []
        self._chart_dots(dots, shown, across, limits, line)

    def _chart_dots(
        self,
        dots: list[tuple[int, float, float]],
        shown: int | None,
        across: chart.Limits,
        up: chart.Limits,
        curves: list[chart.Curve],
    ) -> None:
        self._charted, self._spans = dots, (across[1] - across[0], up[1] - up[0])
        seats, x, y = np.array(dots).reshape(-1, 3).T
        layers = [chart.markers(x, y, palette.INK + "99", 12)]
        layers.append(chart.markers(x[seats == shown], y[seats == shown], palette.ACTION, 20))
        self._chart.show(across, up, curves, layers)

    def _thumbnail(self, entry: Entry, points: PointSet) -> object:
        if entry not in self._thumbnails:
            self._thumbnails[entry] = thumbnail(entry.partition.tree, points.bounds)
        return self._thumbnails[entry]
