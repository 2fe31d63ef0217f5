"""A scene on screen, as stage.html lays it out."""

from markupsafe import Markup

from corta_el_plano.lesson.engine.answers import LONGEST_WRITING
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.visit.view import View

# Every picture.html may use these without importing them.
_MACROS = {
    "ui": "live/frame/controls.html",
    "plots": "charts/plots.html",
    "parts": "lesson/engine/parts.html",
}


def stage(play: SceneRun) -> View:
    scene, now = play.scene, play.current
    view = scene.view(play.moment)
    macros = {name: templates.get_template(path).module for name, path in _MACROS.items()}
    known = {**macros, **view.context, "state": scene.state, "moment": play.moment}
    known["uses"] = play.uses
    picture = templates.get_template(f"{scene.title.folder}/picture.html").make_module(known)
    context = {
        "play": play,
        "now": now,
        "kind": type(now.step).__name__.lower(),
        "longest_writing": LONGEST_WRITING,
        "cutter": view.context.get("cutter"),
        "scene_picture": Markup(picture),
        "scene_controls": Markup(getattr(picture, "controls", "")).strip(),
    }
    return View(context, view.pictures, view.data)
