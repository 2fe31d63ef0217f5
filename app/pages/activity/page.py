"""«Plano»: the main activity."""

from collections.abc import Mapping

import numpy as np
from msgspec.structs import replace

from app.live.jobs import Task
from app.live.link import Link
from app.live.page import View, action
from app.own_data.sources import PlanePage
from app.pages.activity import challenges
from app.plane import cutting, diagram, preview, texts
from app.plane import picture as scene
from app.plane.activity import CHALLENGES, MOST_TREES, Activity, on_plane, replay_length
from app.plane.cutter import CuttingPage
from app.plane.figure import Plane
from app.plane.forest import Forest, Recipe
from app.plane.moves import Axis, Index, automatic, build, since_restart
from app.plane.partition import Partition, Region
from app.plane.scores import tree_scores


class ActivityPage(CuttingPage, PlanePage[Activity]):
    slug = "plano"
    title = texts.TITLE
    example = "plano"
    options = frozenset({"criterion", "curve", "new_points", "trees", "challenge"})
    quiet = frozenset({"hello", "aim", "curve", "new_points", "challenge"})

    def __init__(self, link: Link) -> None:
        super().__init__(link)
        self._plane = Plane()
        self._plane.add_hatching()
        self._plane.add_trial_line()
        self.plots = [self._plane.figure]

    def perform(self, name: str, args: Mapping[str, object]) -> None:
        super().perform(name, args)
        self.state = challenges.notice_progress(self.points, self.state)

    @action
    def click(self, x: float, y: float, axis: Axis, touch: bool) -> None:
        if not self.state.trees:
            super().click(x, y, axis, touch)
        elif forest := self._forest():
            votes = forest.ballots_at(np.array([x, y]), self.state.trees).sum(axis=0).tolist()
            self.notice = texts.votes_here(votes, self.points.classes)

    @action
    def cut_best(self) -> None:
        self.state, self.notice = cutting.cut_best(self.points, self.state)

    @action
    def grow(self) -> None:
        self.state, self.notice = cutting.grow(self.points, self.state)

    @action
    def replay(self, value: Index) -> None:
        self.state, self.notice = cutting.replay(self.points, self.state, value)

    @action
    def resample(self) -> None:
        state = replace(self.state, seed=(self.state.seed + 1) % 2**32)
        self.state, self.notice = state, texts.NEW_SAMPLES

    def view(self) -> View:
        points, state = self.points, self.state
        partition, selected = on_plane(points, state)
        self.tree_on_show = partition
        lone = partition.lone if state.growth else []
        description = texts.plane_description(len(points.y), len(partition.regions), state.trees)
        picture = scene.Scene(points, description)
        compares_forests = state.challenge == challenges.ONE_AGAINST_MANY
        forest = self._forest() if state.trees or state.new_points or compares_forests else None
        if state.trees:
            errors = self._draw_forest(picture, forest)
        else:
            errors = self._draw_tree(picture, partition, selected, lone)
        self._plane.show(picture)

        context = {
            "points": points,
            "scene": picture,
            "partition": partition,
            **preview.region_texts(partition, selected, state.criterion),
            "errors": errors,
            "lone": {region.node for region in lone},
            "diagram": diagram.of_partition(
                partition, diagram.path_to(partition.tree, selected.node)
            ),
            "replay_length": replay_length(points, state),
            "can_restart": bool(since_restart(state.done) or state.trees),
            "challenge": challenges.line(points, state, forest),
            "challenges": CHALLENGES,
            "most_trees": MOST_TREES,
            "comparison": self._comparison(forest) if state.new_points else None,
        }
        return View(context, preview.for_cutter(partition, selected, state, not state.trees))

    def _draw_tree(
        self, picture: scene.Scene, partition: Partition, selected: Region, lone: list[Region]
    ) -> int:
        points, tree = self.points, partition.tree
        picture.boxes, picture.hatched = scene.tinted(partition), scene.edges(lone)
        picture.lines.append(scene.outline(selected))
        elsewhere = np.not_equal(partition.leaf_of_point, selected.node)
        scene.add_points(picture, tree.predict(points.X), faint=elsewhere & selected.mixed)
        if self.state.new_points:
            scene.add_new_points(picture, tree.predict(points.X_new))
        return int(partition.misclassified.sum())

    def _forest(self) -> Forest | None:
        task = Task(Forest, self.points, Recipe(self.state.seed, self.state.criterion))
        return self.jobs.result(task, quick=self.few_points)

    def _draw_forest(self, picture: scene.Scene, forest: Forest | None) -> int | None:
        points, state = self.points, self.state
        if forest is None:
            scene.add_points(picture)
            return None
        on_training, on_new = forest.verdicts(state.trees)
        scene.add_vote(picture, forest.shares(state.trees))
        scene.add_points(picture, on_training)
        if state.new_points:
            scene.add_new_points(picture, on_new)
        return int((on_training != points.y).sum())

    def _comparison(self, forest: Forest | None) -> dict[str, object]:
        points, state = self.points, self.state
        hand = build(points, state.last_hand_tree).tree
        computer = automatic(points, state.criterion).tree
        trees = state.trees or challenges.MANY_TREES
        rows = [
            (texts.hand_tree(hand.n_leaves), tree_scores(points, hand)),
            (texts.automatic_tree(computer.n_leaves), tree_scores(points, computer)),
        ]
        if forest:
            rows.append((texts.forest(trees), forest.scores(points, trees)))
        held_out = [(name, each.validation) for name, each in rows if each.validation is not None]
        return {"rows": rows, "remark": texts.best_on_new_points(held_out)}
