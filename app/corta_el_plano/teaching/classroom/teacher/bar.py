"""What the teacher's buttons lead to from where the class is, for bar.html."""

from typing import NamedTuple

from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.scene_controls import long_work
from corta_el_plano.live.jobs.jobs import Jobs
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.catalog import TITLES
from corta_el_plano.teaching.classroom.model import chain
from corta_el_plano.teaching.classroom.model.direction import (
    CLOSING,
    LONGEST_CHAIN,
    SURPRISE,
    WORKING,
)
from corta_el_plano.teaching.classroom.model.plan import CHAIN, ENTRANCE, is_scene
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.teacher.controls import TeacherControls
from corta_el_plano.teaching.exercises.scenes import scene_of


class Target(NamedTuple):
    stop: str
    slide: str = WORKING


def view(controls: TeacherControls, room: Room, jobs: Jobs) -> View:
    now, stops = room.direction, [ENTRANCE, *room.record.plan]
    place = stops.index(now.stop)
    # Long work is done before the class needs it.
    coming = (name for name in stops[place + 1 : place + 3] if is_scene(name))
    jobs.prefetch += [task for name in coming for task in long_work(name)]
    slides, is_computing = [now.slide], False
    if is_scene(now.stop) and not now.free_until:
        jobs.results(long_work(now.stop))
        try:
            slides = controls.work_on(now.stop).slides
        except NotReadyError:
            is_computing = not jobs.failed
    last = stops.index(now.free_until) if now.free_until else place
    # Back from a scene's start is the last one's end, if the class saw it. A range just closes.
    before = [
        Target(n, CLOSING if (n, CLOSING) in now.released else WORKING) for n in stops[:place]
    ]
    before += [Target(now.stop)] * bool(now.free_until)
    within = [Target(now.stop, slide) for slide in slides]
    after = [Target(name) for name in stops[last + 1 :]]
    at = slides.index(now.slide) if now.slide in slides else 0
    is_working = is_scene(now.stop) and now.slide == WORKING
    is_open_to_votes = now.on_show not in now.released | now.voted_again
    offered = chain.proposals(room) if now.stop == CHAIN else []
    context = {
        "room": room,
        "register": controls.register,
        "now": now,
        "stops": list(room.stops.values()),
        "stop": room.stops.get(now.stop),
        "place": place,
        "previous": next(reversed(before + within[:at]), None),
        "following": None if is_computing else next(iter(within[at + 1 :] + after), None),
        "can_reveal": not (now.stop == ENTRANCE or is_working or now.page),
        "is_untouched": now.round and not any(s.has_cut_in(now.round) for s in room.students),
        "is_on_chain": now.stop == CHAIN,
        "awaiting": _awaiting_surprise(room),
        "can_vote_again": now.is_on_question and is_open_to_votes,
        "proposals": offered if len(now.chain) < LONGEST_CHAIN else [],
        "range_ends": [room.stops[n] for n in stops[place:] if is_scene(n) and is_scene(now.stop)],
        "page_titles": TITLES,
        "own_scenes": list(map(scene_of, controls.exercises)),
    }
    return View(context)


def _awaiting_surprise(room: Room) -> dict[str, int]:
    """Within a range: how many students wait for the new points, by scene."""
    now = room.direction
    scenes = now.open_scenes(room.record.plan) if now.free_until else []
    waiting = {
        name: sum(mark.at_surprise for mark in room.marks(name))
        for name in scenes
        if (name, SURPRISE) not in now.released
    }
    return {name: many for name, many in waiting.items() if many}
