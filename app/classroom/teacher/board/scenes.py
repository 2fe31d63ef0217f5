"""The board of a scene: the class's moves on its picture, and the votes on its questions."""

from app.classroom.model.class_work import ClassWork
from app.classroom.model.direction import CLOSING, SURPRISE, WORKING
from app.classroom.model.plan import STOPS
from app.classroom.model.room import Room
from app.classroom.model.seat import Mark
from app.lesson.scene import NotReadyError
from app.lesson.stage import stage
from app.lesson.steps import Check, Choice, Guess
from app.live.view import View


def view(work: ClassWork) -> View:
    try:
        now = work.room.direction
        is_question = now.slide in work.slides and now.slide not in (WORKING, SURPRISE, CLOSING)
        return View({"scene": work.kind}) | (_question(work) if is_question else _moves(work))
    except NotReadyError:
        return View({"slide": "computing"})


def _moves(work: ClassWork) -> View:
    room, name = work.room, work.kind.name
    slide = room.direction.slide
    marks = [seat.record.marks.get(name, Mark()) for seat in room.students]
    if slide == SURPRISE:
        done = sum(mark.at_surprise for mark in marks)
    elif slide == CLOSING:
        done = sum(mark.is_finished for mark in marks)
    else:
        done = sum(mark.status != "not started" for mark in marks)
    context = {
        "slide": "moves",
        "done": done,
        "first_words": work.example.reached[0].step.words,
        "guesses": work.polls(Guess) if slide == CLOSING and room.direction.is_revealed else [],
    }
    return View(context) | _class_picture(work)


def _class_picture(work: ClassWork) -> View:
    moves = work.moves()
    return View({"moves": moves}, {"plano": moves.picture} if moves else {})


def _question(work: ClassWork) -> View:
    now = work.room.direction
    poll, example = work.poll(now.slide), work.example_at(now.slide, answered=now.is_revealed)
    step, vote = poll.step, 2 if now.on_show in now.voted_again else 1
    assert isinstance(step, Check)
    shares_picture = poll.is_shared and not step.about_own_work
    context = {
        "slide": "question",
        "poll": poll,
        "vote": vote,
        "done": poll.total(vote),
        "options": example.options if isinstance(step, Choice) and poll.is_shared else [],
        "shares_picture": shares_picture,
    }
    if not shares_picture:
        return View(context) | _class_picture(work)
    staged = stage(example)
    return View(context | {"scene_picture": staged.context["scene_picture"]}, staged.pictures)


def range_view(room: Room) -> View:
    now, students = room.direction, room.students
    scenes = now.open_scenes(room.record.plan)
    places = [seat.record.scene if seat.record.scene in scenes else scenes[0] for seat in students]
    rows, all_done = [], [True] * len(students)
    for name in scenes:
        marks = [seat.record.marks.get(name, Mark()) for seat in students]
        is_hidden = (name, SURPRISE) not in now.revealed
        finished = [mark.is_finished for mark in marks]
        all_done = [so_far and now_too for so_far, now_too in zip(all_done, finished, strict=True)]
        waiting = sum(mark.at_surprise for mark in marks) if is_hidden else 0
        rows.append((STOPS[name], sum(finished), places.count(name), waiting))
    return View({"slide": "range", "rows": rows, "done": sum(all_done)})
