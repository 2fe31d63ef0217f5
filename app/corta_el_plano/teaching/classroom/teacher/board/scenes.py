"""The board of a scene: the class's moves on its picture, and the votes on its questions."""

from corta_el_plano.language import Catalog, Words, sentences, shared
from corta_el_plano.lesson.engine.run import SceneRun
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.engine.stage import stage
from corta_el_plano.lesson.engine.steps import Check, Choice, Guess, Question
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.model.class_work import ClassWork
from corta_el_plano.teaching.classroom.model.direction import CLOSING, SURPRISE
from corta_el_plano.teaching.classroom.model.room import Room

say = Catalog(__name__)


def view(work: ClassWork, mistake: str) -> View:
    try:
        now = work.room.direction
        is_question = now.is_on_question and now.slide in work.slides
        shown = _question(work, mistake) if is_question else _moves(work)
        return View({"scene": work.kind}) | shown
    except NotReadyError:
        return View({"slide": "computing"})


def _moves(work: ClassWork) -> View:
    room = work.room
    slide, marks = room.direction.slide, room.marks(work.kind.name)
    words: Words
    if slide == SURPRISE:
        done, doing = sum(mark.at_surprise for mark in marks), "submitted"
        words = say("before-the-surprise")
    elif slide == CLOSING:
        done, doing, words = (
            sum(mark.is_finished for mark in marks),
            "finished",
            say("finish-the-scene"),
        )
    elif work.kind.is_test:
        done, doing, words = sum(mark.is_finished for mark in marks), "finished", work.kind.idea
    else:
        done, doing = sum(mark.status != "not started" for mark in marks), "begun"
        first = work.example.reached[0].step
        words = (
            sentences(first.question, first.words) if isinstance(first, Question) else first.words
        )
    is_closed = slide == CLOSING and room.direction.is_revealed
    context = {
        "slide": "moves",
        "done": done,
        "doing": doing,
        "words": words,
        "idea": work.kind.idea if is_closed else "",
        "guesses": work.polls(Guess) if is_closed else [],
        "outcome": work.example.scene.outcome() if is_closed else None,
    }
    return View(context) | (_class_picture(work) or _scene_picture(work.unplayed))


def _class_picture(work: ClassWork) -> View | None:
    """None until it may be seen."""
    may_show = work.kind.shows_work or work.room.direction.is_revealed
    if may_show and (moves := work.moves()):
        return View({"moves": moves, "scene_picture": None}, {"plano": moves.picture})
    return None


def _scene_picture(play: SceneRun) -> View:
    staged = stage(play)
    shown = {"moves": None, "scene_picture": staged.context["scene_picture"]}
    return View(shown | {"step_key": play.moment.step}, staged.pictures)


def _question(work: ClassWork, asked: str) -> View:
    """A mistake's reason points at its own picture, so the two are shown together, on request."""
    now = work.room.direction
    poll = work.poll(now.slide)
    step, vote = poll.step, 2 if now.on_show in now.voted_again else 1
    assert isinstance(step, Check)
    drawable = step.wrong_answers if poll.is_shared and now.is_revealed else {}
    # By each row's key, the name under which the board's state asks for it.
    names = {key: f"{now.stop}/{now.slide}/{key}" for key in drawable}
    mistake = next((row for row in poll.rows if names.get(row.key) == asked), None)
    if mistake:
        example = work.example_with(step.key, drawable[mistake.key])
    else:
        example = work.example_at(step.key, answered=now.is_revealed)
    context = {
        "slide": "question",
        "poll": poll,
        "vote": vote,
        "done": poll.total(vote),
        "on_their_way": len(work.room.students) - poll.asked,
        "options": example.options if isinstance(step, Choice) and poll.is_shared else [],
        "mistake_names": names,
        "mistake": mistake,
        "moves": None,
        "scene_picture": None,
    }
    # The class's picture may have the scores that a later step is to reveal.
    is_early = SURPRISE in work.slides[work.slides.index(now.slide) :]
    picture = None
    if poll.is_shared:
        picture = _scene_picture(example)
    elif work.kind.shows_work or not is_early:
        picture = _class_picture(work)
    return View(context) | (picture or View({}))


def range_view(room: Room) -> View:
    now, students = room.direction, room.students
    scenes = now.open_scenes(room.record.plan)
    places = [now.scene_for(seat.record.scene, room.record.plan) for seat in students]
    rows = [
        (room.stops[name], sum(mark.is_finished for mark in room.marks(name)), places.count(name))
        for name in scenes
    ]
    done = sum(all(seat.mark(name).is_finished for name in scenes) for seat in students)
    plan = room.record.plan
    within = plan[plan.index(scenes[0]) : plan.index(scenes[-1])]
    passed_over = [
        shared("quoted", text=room.stops[name].title) for name in within if name not in scenes
    ]
    return View({"slide": "range", "rows": rows, "done": done, "passed_over": passed_over})
