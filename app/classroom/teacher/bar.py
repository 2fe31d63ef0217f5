"""What the teacher's buttons lead to from where the class is, for bar.html."""

from contextlib import suppress
from typing import NamedTuple

from app.classroom.model import chain
from app.classroom.model.direction import CLOSING, LONGEST_CHAIN, SURPRISE, WORKING
from app.classroom.model.plan import CHAIN, ENTRANCE, STOPS
from app.classroom.model.room import Room
from app.classroom.teacher.lectern import Lectern
from app.lesson.player import long_work
from app.lesson.scene import NotReadyError
from app.lesson.script import SCENES
from app.live.jobs import Jobs
from app.live.view import View
from app.pages.catalog import TITLES


class Target(NamedTuple):
    stop: str
    slide: str = WORKING


def view(lectern: Lectern, room: Room, jobs: Jobs) -> View:
    now, stops = room.direction, [ENTRANCE, *room.record.plan]
    place = stops.index(now.stop)
    # Long work is done before the class needs it.
    coming = (name for name in stops[place + 1 : place + 3] if name in SCENES)
    jobs.prefetch += [task for name in coming for task in long_work(name)]
    slides = [now.slide]
    if now.stop in SCENES and not now.free_until:
        jobs.results(long_work(now.stop))
        with suppress(NotReadyError):
            slides = lectern.work_on(now.stop).slides
    last = stops.index(now.free_until) if now.free_until else place
    before = [Target(name) for name in stops[:place]]
    within = [Target(now.stop, slide) for slide in slides]
    after = [Target(name) for name in stops[last + 1 :]]
    at = slides.index(now.slide) if now.slide in slides else 0
    is_working = now.stop in SCENES and now.slide == WORKING
    is_question = now.stop in SCENES and now.slide not in (WORKING, SURPRISE, CLOSING)
    offered = chain.proposals(room) if now.stop == CHAIN else []
    context = {
        "room": room,
        "now": now,
        "stops": [STOPS[name] for name in room.record.plan],
        "stop": STOPS.get(now.stop),
        "place": place,
        "previous": next(reversed(before + within[:at]), None),
        "following": next(iter(within[at + 1 :] + after), None),
        "can_reveal": not (now.stop == ENTRANCE or is_working or now.page),
        "is_question": is_question,
        "can_vote_again": is_question and not (now.is_revealed or now.on_show in now.voted_again),
        "proposals": offered if len(now.chain) < LONGEST_CHAIN else [],
        "range_ends": [STOPS[n] for n in stops[place:] if n in SCENES and now.stop in SCENES],
        "page_titles": TITLES,
    }
    return View(context)
