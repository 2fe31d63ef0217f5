"""A scene on screen, as stage.html lays it out."""

from functools import cache

from jinja2 import Template
from markupsafe import Markup

from app.lesson import words
from app.lesson.answers import LONGEST_WRITING
from app.lesson.play import Play
from app.live.markup import templates
from app.live.view import View

_IMPORTS = """\
{% import "live/controls.html" as ui %}{% import "charts/plots.html" as plots %}\
{% import "plane/cutter.html" as cutting %}{% import "lesson/parts.html" as parts %}\
{% from "plane/diagram.html" import tree %}"""

templates.filters.update(rich=words.rich, plain=words.plain)


def stage(play: Play) -> View:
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
