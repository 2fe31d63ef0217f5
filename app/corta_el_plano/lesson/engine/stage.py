"""A scene on screen, as stage.html lays it out."""

from functools import cache

from jinja2 import Template
from markupsafe import Markup

from corta_el_plano.lesson.engine import words
from corta_el_plano.lesson.engine.answers import LONGEST_WRITING
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.visit.view import View

_IMPORTS = """\
{% import "live/frame/controls.html" as ui %}{% import "charts/plots.html" as plots %}\
{% import "plane/cutter/cutter.html" as cutting %}{% import "lesson/engine/parts.html" as parts %}\
{% from "plane/diagram/diagram.html" import tree %}"""

templates.filters.update(rich=words.rich, plain=words.plain)


def stage(play: SceneRun) -> View:
    scene, now = play.scene, play.current
    view = scene.view(play.moment)
    known = {**view.context, "state": scene.state, "moment": play.moment, "uses": play.uses}
    context = {
        "play": play,
        "now": now,
        "kind": type(now.step).__name__.lower(),
        "longest_writing": LONGEST_WRITING,
        "cutter": view.context.get("cutter"),
        "scene_picture": Markup(_template(scene.picture).render(known)),
        "scene_controls": Markup(_template(scene.controls).render(known).strip()),
    }
    return View(context, view.pictures, view.data)


@cache
def _template(source: str) -> Template:
    return templates.from_string(_IMPORTS + source)
