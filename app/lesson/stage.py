"""A scene on screen, as stage.html lays it out."""

from functools import cache

from jinja2 import Template
from markupsafe import Markup

from app.lesson import words
from app.lesson.answers import LONGEST_WRITING, Answer
from app.lesson.play import Play
from app.live.markup import templates
from app.live.view import View

_IMPORTS = """\
{% import "live/controls.html" as ui %}{% import "charts/plots.html" as plots %}\
{% import "plane/cutter.html" as cutting %}{% import "lesson/parts.html" as parts %}\
{% from "plane/diagram.html" import tree %}"""

templates.filters.update(rich=words.rich, plain=words.plain)


# The picture that each scene opens on, where it is the same for everyone.
_openings: dict[type, View] = {}


def stage(play: Play) -> View:
    now = play.current
    context = {
        "play": play,
        "now": now,
        "kind": type(now.step).__name__.lower(),
        "longest_writing": LONGEST_WRITING,
    }
    return View(context) | _picture(play)


def _picture(play: Play) -> View:
    scene, moment = play.scene, play.moment
    is_opening = not play.answer.tries and play.answer.moves == Answer().moves and not play.index
    if is_opening and type(scene) in _openings:
        return _openings[type(scene)]
    view = scene.view(moment)
    known = {**view.context, "state": scene.state, "moment": moment, "uses": play.uses}
    context = {
        "cutter": view.context.get("cutter"),
        "scene_picture": Markup(_template(scene.picture).render(known)),
        "scene_controls": Markup(_template(scene.controls).render(known).strip()),
    }
    drawn = View(context, view.pictures, view.data)
    if is_opening and not scene.has_drawn:
        _openings[type(scene)] = drawn
    return drawn


@cache
def _template(source: str) -> Template:
    return templates.from_string(_IMPORTS + source)
