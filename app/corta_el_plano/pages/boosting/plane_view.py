"""The second view of «Boosting»: classes on the plane, beside a forest of as many trees."""

from dataclasses import dataclass

import numpy as np

from corta_el_plano.charts.chart import Chart, Curve, around, markers
from corta_el_plano.common import palette
from corta_el_plano.common.ranking import lead
from corta_el_plano.language import Catalog, Words, sentences
from corta_el_plano.live.jobs.jobs import Computation, Jobs
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.boosting.corrections import of_correction
from corta_el_plano.pages.boosting.model import (
    LESSON_DEPTH,
    LESSON_RATE,
    PLANE_ROUNDS,
    RATES,
    Boosting,
    one_step_from,
)
from corta_el_plano.pages.boosting.rivals import (
    Boosted,
    Rival,
    Voters,
    is_right_guess,
    trees_per_round,
    winner,
)
from corta_el_plano.plane.picture import Picture
from corta_el_plano.plane.points import PointSet

say = Catalog(__name__)

# On more points, a fit that nobody may want would hold a worker for too long.
_BRIEF_FIT = 500


@dataclass(frozen=True)
class Summary:
    """What the page says of one map. Only the description is there before its model is."""

    description: Words
    remark: Words = ""
    training: float | None = None
    validation: float | None = None


def fit_for(state: Boosting, points: PointSet) -> Computation[Boosted]:
    return Computation(Boosted, points, RATES[state.plane_rate], state.plane_depth, state.leaves)


def plane_view(state: Boosting, points: PointSet, jobs: Jobs, last_fit: Boosted | None) -> View:
    """`last_fit` stays on show while the next one is made."""
    each = trees_per_round(points)
    wanted = forest = None
    if each:
        wanted = jobs.result(fit_for(state, points))
        forest = jobs.result(Computation(Voters, points, each))
        if len(points.y) <= _BRIEF_FIT:
            jobs.prefetch += [
                Computation(Boosted, points, *next_to, state.leaves)
                for next_to in one_step_from(state.plane_rate, state.plane_depth)
            ]
    boosted = wanted or last_fit
    rounds, new = state.plane_rounds, state.plane_new_points and len(points.y_new) > 0
    boosting_map, boosting_summary = _map("boosting", boosted, points, rounds, new)
    forest_map, forest_summary = _map("forest", forest, points, rounds, new)
    context = {
        "points": points,
        "fit": boosted,
        "pending": each > 0 and wanted is None,
        "most_rounds": PLANE_ROUNDS,
        "trees_per_round": each,
        "new": new,
        "boosting": boosting_summary,
        "forest": forest_summary,
        **_guess(state, points, forest, jobs),
        **_last_tree(state, points, boosted),
    }
    maps = {"boosting": boosting_map, "bosque": forest_map}
    return View(context, maps) | _accuracy(boosted, forest, rounds, new)


def _map(
    name: str, model: Rival | None, points: PointSet, rounds: int, new: bool
) -> tuple[Picture, Summary]:
    size = len(points.y)
    trees = rounds * trees_per_round(points)
    description = say("map-description", model=name, points=size, trees=trees)
    picture = Picture(points, description)
    if model is None:
        picture.add_points()
        return picture, Summary(description)
    shares, (on_training, on_new) = model.shares(rounds), model.verdicts(rounds)
    picture.add_vote(shares)
    picture.add_points(on_training)
    if new:
        picture.add_new_points(on_new)
    wrong = int((on_training != points.y).sum())
    confidence = say("map-confidence", model=name, share=shares.max(axis=-1).mean())
    return picture, Summary(
        description,
        sentences(say("map-misses", wrong=wrong, points=size), confidence),
        model.training[rounds - 1],
        model.validation[rounds - 1] if new and model.validation is not None else None,
    )


def _accuracy(boosted: Boosted | None, forest: Voters | None, rounds: int, new: bool) -> View:
    across = (-1, PLANE_ROUNDS + 2)
    if boosted is None or forest is None:
        empty = Chart(across, (0, 100), kind="whole x")
        return View({"curves": [], "curves_remark": ""}, {"curvas": empty})
    own, rival = (
        model.validation if new and model.validation is not None else model.training
        for model in (boosted, forest)
    )
    every = np.arange(1, PLANE_ROUNDS + 1)
    curves = [
        Curve(every, 100 * own, say("key-boosting")),
        Curve(every, 100 * rival, say("key-forest"), palette.INK, "dashed", 2),
    ]
    now = float(own[rounds - 1]), float(rival[rounds - 1])
    dots = [markers(rounds, 100 * now[0]), markers(rounds, 100 * now[1], palette.INK, 8)]
    chart = Chart(across, around(100 * own, 100 * rival), curves, dots, kind="whole x")
    trees = rounds * forest.trees_per_round
    ahead = winner(*now) if lead(*now) else "tied"
    remark = say("race", trees=trees, new=new, ahead=ahead, boosting=now[0], forest=now[1])
    return View({"curves": curves, "curves_remark": remark}, {"curvas": chart})


def _guess(
    state: Boosting, points: PointSet, forest: Voters | None, jobs: Jobs
) -> dict[str, object]:
    trees = PLANE_ROUNDS * trees_per_round(points)
    question = say("plane-guess", trees=trees, new=len(points.y_new) > 0)
    # Judged on the lesson's settings, so that moving a slider cannot change the verdict.
    task = Computation(Boosted, points, LESSON_RATE, LESSON_DEPTH, "newton")
    lesson = jobs.result(task) if state.plane_guess and trees else None
    if lesson is None or forest is None:
        return {"question": question, "reveal": "", "guessed_right": False}
    scores = lesson.final_score, forest.final_score
    reveal = say(
        "plane-reveal",
        trees=trees,
        rate=lesson.rate,
        depth=lesson.depth,
        boosting=scores[0],
        forest=scores[1],
        even=winner(*scores) == "even",
    )
    is_right = is_right_guess(state.plane_guess, *scores)
    return {"question": question, "reveal": reveal, "guessed_right": is_right}


def _last_tree(state: Boosting, points: PointSet, boosted: Boosted | None) -> dict[str, object]:
    if boosted is None:
        return {"diagram": None}
    scored = boosted.scored_classes
    column = scored.index(state.tree_class) if state.tree_class in scored else 0
    tree = boosted.trees[state.plane_rounds - 1][column]
    return {"diagram": of_correction(tree, points.condition), "tree_class": scored[column]}
