"""What the board draws in each round."""

from dataclasses import replace
from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from corta_el_plano.charts import chart
from corta_el_plano.common import palette
from corta_el_plano.language import Catalog, shared
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.visit.view import View
from corta_el_plano.plane import marks
from corta_el_plano.plane.diagram import diagram
from corta_el_plano.plane.moves import best_first_cut
from corta_el_plano.plane.picture import Picture
from corta_el_plano.plane.thumbnail import from_boxes
from corta_el_plano.teaching.classroom.model import results
from corta_el_plano.teaching.classroom.model.plan import Round
from corta_el_plano.teaching.classroom.model.results import Handed, judged
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Entry
from corta_el_plano.teaching.classroom.teacher.board.ink import faint_ink
from corta_el_plano.teaching.classroom.teacher.state import Board
from ensembles import gain_curve
from ensembles.ties import compare_scores

say = Catalog(__name__)


_PODIUM = 3
_BESIDE = 12  # the trees that fit beside the plane
Context = dict[str, object]


_thumbnails: WeakKeyDictionary[Entry, str] = WeakKeyDictionary()


class Dot(NamedTuple):
    """A student's tree on the board's chart."""

    seat: int
    x: float
    y: float


def round_view(room: Room, board: Board) -> View:
    points = room.points
    picture = Picture(points, say("plane", points=shared("points", count=len(points.y))))
    view = View({"points": points, "picture": picture})
    draw = _first_cuts if room.direction.round == Round.FIRST_CUT else _trees
    return view | draw(picture, room, board) | View({}, {"plano": picture})


def seat_near(room: Room, x: float, y: float) -> int | None:
    if room.direction.round < Round.OWN_TREE or not room.direction.is_revealed:
        return None
    dots, plot = _scores(room, results.handed_in(room, room.direction.round))
    # The chart is in percent, but for the third round's ranks.
    x, y = x / 100 if room.direction.round == Round.OWN_TREE else x, y / 100
    width, height = np.diff([plot.x_limits, plot.y_limits]).ravel()
    distances = [np.hypot((dot.x - x) / width, (dot.y - y) / height) for dot in dots]
    return dots[int(np.argmin(distances))].seat if dots else None


def _first_cuts(picture: Picture, room: Room, board: Board) -> View:
    points = room.points
    made = [(seat, cut) for seat in room.students if (cut := seat.notebook.first_cut)]
    picture.add_points()
    picture.lines.append(marks.across(points, [cut for _, cut in made], faint_ink(len(made)), 3))
    vertical = sum(cut.axis == 0 for _, cut in made)
    context: Context = {"done": len(made), "podium": None, "is_wide": False}
    found = best_first_cut(points, "gini") if room.direction.is_revealed else None
    if found is None:
        remark = say("cuts-so-far", vertical=vertical, horizontal=len(made) - vertical)
        return View(context | {"remark": remark if made else results.NO_CUTS_YET})

    best, top = found
    picture.lines.append(marks.across(points, [best], palette.ACTION, 6))
    axis = best.axis if board.axis is None else board.axis
    curve = gain_curve(points.X[:, axis], points.y)
    # The gain holds from one point's coordinate to the next.
    steps = np.repeat(np.unique(points.X[:, axis]), 2)[1:-1]
    along = np.array([(c.threshold, s.first_gain) for s, c in made if c.axis == axis])
    places, gains = along.reshape(-1, 2).T
    plot = chart.Chart(
        tuple(points.bounds[axis].tolist()),
        (0, 1.1 * top or 1),
        [chart.Curve(steps, np.repeat(curve.gains, 2))],
        [chart.markers(places, gains, palette.INK)],
    )
    ranked = sorted(made, key=lambda pair: -pair[0].first_gain)
    equal = sum(compare_scores(seat.first_gain, top) >= 0 for seat, _ in made)
    condition = points.condition(best.axis, best.threshold)
    remark = say("best-cut", condition=condition, gain=top, found=equal, total=len(made))
    context |= {"remark": remark, "axis": axis, "podium": ranked[:_PODIUM]}
    return View(context, {"clase": plot})


def _trees(picture: Picture, room: Room, board: Board) -> View:
    points, handed = room.points, results.handed_in(room, room.direction.round)
    shown = next((pair for pair in handed if pair[0].number == board.shown), None)
    now, in_order = room.direction, handed
    if now.is_revealed:  # the best first and, as the remark has it, the simplest of those
        in_order = sorted(handed, key=lambda p: (-judged(p[1].scores), len(p[1].partition.regions)))
    # Until the second round is revealed its plane is bare, and gives way to a class's trees.
    is_crowded = now.round == Round.OWN_TREE and not now.is_revealed and len(handed) > _BESIDE
    context: Context = {
        "done": len(handed),
        "shown": shown,
        "gallery": [(seat, entry, _thumbnail(entry)) for seat, entry in in_order],
        "is_crowded": is_crowded,
        "is_wide": not shown and (is_crowded or board.all_trees),
        "judged": judged,
    }
    forest = _forest(room, handed)
    if not now.is_revealed:
        context["remark"] = now.round.task
    elif now.round == Round.FOREST:
        accuracy = judged(forest.scores) if forest else 0.0
        each = [(seat.alias, judged(entry.scores)) for seat, entry in handed]
        context["remark"] = results.forest_remark(accuracy, each, len(points.y_new) > 0)
    else:
        trees = [
            (seat.alias, len(e.partition.regions), e.scores.training, judged(e.scores))
            for seat, e in handed
        ]
        context["remark"] = (
            results.own_trees_remark(trees) if len(points.y_new) else say("no-validation")
        )

    if shown:
        seat, entry = shown
        picture.boxes = marks.tinted(entry.partition)
        context["diagram"] = diagram.of_partition(entry.partition)
        if now.round == Round.FOREST:
            picture.add_sample(points, seat.repeats)
        else:
            picture.add_points(entry.on_training)
    elif forest:
        picture.add_vote(forest.shares)
        picture.add_points(forest.on_training)
    else:
        picture.add_points()

    if shown or not now.is_revealed:
        return View(context)
    dots, plot = _scores(room, handed, forest)
    _, x, y = np.array(dots).reshape(-1, 3).T
    layers = [chart.markers(x, y, palette.INK + "99", 12 if len(dots) < 60 else 6)]
    plot = replace(plot, dots=layers).in_percent(across=now.round == Round.OWN_TREE)
    return View(context, {"clase": plot})


def _forest(room: Room, handed: Handed) -> results.ClassForest | None:
    if room.direction.round != Round.FOREST or not handed:
        return None
    return results.ClassForest(room.points, [entry for _, entry in handed])


def _scores(
    room: Room, handed: Handed, forest: results.ClassForest | None = None
) -> tuple[list[Dot], chart.Chart]:
    """Each student's dot, and the chart that they go on."""
    if room.direction.round == Round.OWN_TREE:
        dots = [Dot(seat.number, e.scores.training, judged(e.scores)) for seat, e in handed]
        limits = (min([0.6, *(min(dot.x, dot.y) for dot in dots)]) - 0.03, 1.03)
        equal = chart.Curve(limits, limits, colour=palette.LINE, dash="dashed", width=1.5)
        return dots, chart.Chart(limits, limits, [equal])
    ranked = sorted((judged(entry.scores), seat.number) for seat, entry in handed)
    dots = [Dot(number, rank, score) for rank, (score, number) in enumerate(ranked, 1)]
    across = (0, max(len(dots), 5) + 1)  # any narrower, and the ticks would count half trees
    forest = forest or _forest(room, handed)
    together = [judged(forest.scores)] if forest else []
    limits = chart.around([dot.y for dot in dots], together, margin=0.2)
    lines = [chart.Curve(across, [score, score], width=4) for score in together]
    return dots, chart.Chart(across, limits, lines)


def _thumbnail(entry: Entry) -> str:
    """Drawn once, since no student is answered while the board is redrawn."""
    if entry not in _thumbnails:
        draw = vars(templates.get_template("charts/plots.html").module)["thumbnail"]
        _thumbnails[entry] = draw(from_boxes(entry.partition.tree, entry.partition.boxes))
    return _thumbnails[entry]
