"""The second view of «Boosting»: classes on the plane, beside a forest of as many trees."""

from dataclasses import dataclass

import numpy as np

from app.charts.chart import Chart, Curve, around, markers
from app.common import palette
from app.live.jobs import Jobs, Task
from app.pages.boosting import texts
from app.pages.boosting.corrections import of_correction
from app.pages.boosting.model import (
    LESSON_DEPTH,
    LESSON_RATE,
    PLANE_ROUNDS,
    RATES,
    Boosting,
    one_step_from,
)
from app.pages.boosting.rivals import Boosted, Rival, Voters, trees_per_round, winner
from app.plane import picture as scene
from app.plane.figure import Plane
from app.plane.points import PointSet

# On more points, a fit that nobody may want would hold a worker for too long.
_BRIEF_FIT = 500


@dataclass(frozen=True)
class Summary:
    """What the page says of one map. Only the description is there before its model is."""

    description: str
    remark: str = ""
    training: float | None = None
    validation: float | None = None


class PlaneView:
    def __init__(self, jobs: Jobs, curves: Chart) -> None:
        self._jobs, self._accuracy = jobs, curves
        self._planes = {texts.BOOSTING: Plane("boosting"), texts.FOREST: Plane("bosque")}
        self.figures = [plane.figure for plane in self._planes.values()]
        # The last fit stays on show while the next one is made, unless the points have changed.
        self._boosted: Boosted | None = None
        self._points: PointSet | None = None

    def show(self, state: Boosting, points: PointSet) -> dict[str, object]:
        if points is not self._points:
            self._points, self._boosted = points, None
        each = trees_per_round(points)
        wanted = forest = None
        if each:
            rate = RATES[state.plane_rate]
            wanted = self._jobs.result(Task(Boosted, points, rate, state.plane_depth, state.leaves))
            forest = self._jobs.result(Task(Voters, points, each))
            if len(points.y) <= _BRIEF_FIT:
                self._jobs.prefetch += [
                    Task(Boosted, points, *next_to, state.leaves)
                    for next_to in one_step_from(state.plane_rate, state.plane_depth)
                ]
        self._boosted = boosted = wanted or self._boosted
        rounds, new = state.plane_rounds, state.plane_new_points and len(points.y_new) > 0
        return {
            "points": points,
            "fit": boosted,
            "pending": each > 0 and wanted is None,
            "most_rounds": PLANE_ROUNDS,
            "trees_per_round": each,
            "new": new,
            "boosting": self._show_map(texts.BOOSTING, boosted, points, rounds, new),
            "forest": self._show_map(texts.FOREST, forest, points, rounds, new),
            **self._show_accuracy(boosted, forest, rounds, new),
            **self._guess(state, points, forest),
            **_last_tree(state, points, boosted),
        }

    def _show_map(
        self, name: str, model: Rival | None, points: PointSet, rounds: int, new: bool
    ) -> Summary:
        size = len(points.y)
        description = texts.map_description(name, size, rounds * trees_per_round(points))
        picture, summary = scene.Scene(points, description), Summary(description)
        if model is None:
            scene.add_points(picture)
        else:
            shares, (on_training, on_new) = model.shares(rounds), model.verdicts(rounds)
            picture.shading = scene.shaded(shares)
            picture.lines.append(scene.vote_frontier(points, shares))
            scene.add_points(picture, on_training)
            if new:
                scene.add_new_points(picture, on_new)
            wrong = int((on_training != points.y).sum())
            sure = float(shares.max(axis=-1).mean())
            summary = Summary(
                description,
                texts.map_remark(wrong, size, sure, of_votes=isinstance(model, Voters)),
                model.training[rounds - 1],
                model.validation[rounds - 1] if new and model.validation is not None else None,
            )
        self._planes[name].show(picture)
        return summary

    def _show_accuracy(
        self, boosted: Boosted | None, forest: Voters | None, rounds: int, new: bool
    ) -> dict[str, object]:
        across = (-1, PLANE_ROUNDS + 2)
        if boosted is None or forest is None:
            self._accuracy.show(across, (0, 100))
            return {"curves": [], "curves_remark": ""}
        own, rival = (
            model.validation if new and model.validation is not None else model.training
            for model in (boosted, forest)
        )
        every = np.arange(1, PLANE_ROUNDS + 1)
        curves = [
            Curve(every, 100 * own, texts.BOOSTING),
            Curve(every, 100 * rival, texts.FOREST, palette.INK, "dashed", 2),
        ]
        now = float(own[rounds - 1]), float(rival[rounds - 1])
        dots = [markers(rounds, 100 * now[0]), markers(rounds, 100 * now[1], palette.INK, 8)]
        self._accuracy.show(across, around(100 * own, 100 * rival), curves, dots)
        trees = rounds * forest.trees_per_round
        remark = texts.accuracy_remark(trees, *now, winner(*now, margin=0), new)
        return {"curves": curves, "curves_remark": remark}

    def _guess(self, state: Boosting, points: PointSet, forest: Voters | None) -> dict[str, object]:
        trees = PLANE_ROUNDS * trees_per_round(points)
        question = texts.winner_question(trees, len(points.y_new) > 0)
        # Judged on the lesson's settings, so that moving a slider cannot change the verdict.
        task = Task(Boosted, points, LESSON_RATE, LESSON_DEPTH, "newton")
        lesson = self._jobs.result(task) if state.plane_guess and trees else None
        if lesson is None or forest is None:
            return {"question": question, "reveal": "", "guessed_right": False}
        scores = lesson.final_score, forest.final_score
        answer, setup = winner(*scores), texts.settings(lesson.rate, lesson.depth)
        return {
            "question": question,
            "reveal": texts.winner_reveal(trees, setup, *scores, even=answer == "even"),
            "guessed_right": state.plane_guess == answer,
        }


def _last_tree(state: Boosting, points: PointSet, boosted: Boosted | None) -> dict[str, object]:
    if boosted is None:
        return {"diagram": None}
    scored = boosted.scored_classes
    column = scored.index(state.tree_class) if state.tree_class in scored else 0
    tree = boosted.trees[state.plane_rounds - 1][column]
    return {"diagram": of_correction(tree, points.condition), "tree_class": scored[column]}
