"""Takes a tab through every page, and through every step and known mistake of every scene."""

import json
import random
from html.parser import HTMLParser

from corta_el_plano.lesson.engine.answers import Lesson
from corta_el_plano.lesson.script import SCENES
from corta_el_plano.live.link.link import SavedWork
from tests.app.code.screens import way_through
from tests.app.tabs import Tab, new_site

PAGES = {
    "plano": [{}],
    "sobreajuste": [{}],
    "bosque": [{"trees": 5}],
    "boosting": [{}, {"view": "plane"}],
    "tablas": [{"step": step} for step in (1, 2, 3, 4, 7, 0)],
    "dibujar": [{}],
    "tarea": [{}],
}
PRESSES = 14


def scene_screens(name, locale="es"):
    site, seen = new_site(), set()
    for run in way_through(SCENES[name]):
        link = SavedWork().holding("leccion", Lesson(name, 0, {name: run.answer}))
        if (key := (run.moment, bytes(run.answer.moves))) not in seen:
            seen.add(key)
            yield Tab("leccion", link, site=site, locale=locale).do("show_code", view="ensembles")


def page_screens(slug, locale="es"):
    """After each of a few presses, which are the same on every run."""
    for options in PAGES[slug]:
        tab, chance = Tab(slug, locale=locale).set(**options), random.Random(0)
        yield tab.do("glossary").do("share")
        for view in ("inside", "sklearn") if tab.page.has_program else ():
            yield tab.do("show_code", view=view)
        for _ in range(PRESSES):
            if buttons := _Buttons(tab.html).requests:
                action, args = chance.choice(buttons)
                yield tab.do(action, **args)


class _Buttons(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.requests = []
        self.feed(html.partition("<main")[2].partition("</main>")[0])

    def handle_starttag(self, tag, attrs):
        data = dict(attrs)
        if tag != "button" or "aria-disabled" in data or data.get("data-set") == "step":
            return
        if "data-action" in data:
            self.requests.append((data["data-action"], json.loads(data.get("data-args", "{}"))))
        elif "data-set" in data:
            value = json.loads(data["data-value"])
            self.requests.append(("set", {"option": data["data-set"], "value": value}))
        elif "data-toggle" in data:
            value = data["aria-pressed"] != "true"
            self.requests.append(("set", {"option": data["data-toggle"], "value": value}))
