"""The scenes, in their order. To add one, put the name of its folder in a chapter."""

from importlib import import_module
from typing import Any

from corta_el_plano.language import Catalog, Text
from corta_el_plano.lesson.engine.scene import Scene
from corta_el_plano.lesson.retired.migration import current_name
from corta_el_plano.lesson.retired.scene import SoftmaxScene

say = Catalog(__name__)

SceneType = type[Scene[Any]]


def _scene_in(folder: str) -> SceneType:
    module = import_module(f"corta_el_plano.lesson.scenes.{folder}.scene")
    classes = (each for each in vars(module).values() if isinstance(each, type))
    own = (each for each in classes if each.__module__ == module.__name__)
    [scene] = (each for each in own if issubclass(each, Scene))
    return scene


class Chapter:
    def __init__(self, title: Text, notebook_part: int, *folders: str) -> None:
        self.title, self.about = title, title["about"]
        self.notebook_part = notebook_part  # where «Programa tu árbol» takes it up
        self.scenes = tuple(map(_scene_in, folders))
        self.minutes = sum(scene.minutes for scene in self.scenes)


CHAPTERS = (
    Chapter(say("asking"), 1, "guessing", "by_eye", "bag", "gain", "threshold", "tree"),
    Chapter(say("memorizing"), 3, "new_points", "depth", "variance"),
    Chapter(say("voting"), 4, "bootstrap", "bagging", "out_of_bag", "forest"),
    Chapter(
        say("correcting"),
        6,
        "regression",
        "boosting",
        "rate",
        "probabilities",
        "log_odds",
        "histograms",
    ),
    Chapter(say("deciding"), 7, "whole_table", "passenger", "folds", "importance", "summary"),
)
SCENES = {scene.name: scene for chapter in CHAPTERS for scene in chapter.scenes}
PLAYABLE = SCENES | {SoftmaxScene.name: SoftmaxScene}  # which only stored tasks and rooms have


def chapter_of(name: str) -> Chapter:
    return next(chapter for chapter in CHAPTERS if SCENES[current_name(name)] in chapter.scenes)
