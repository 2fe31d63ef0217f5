"""The room has ended. The student sees what they did, and it becomes part of their own lesson."""

from collections.abc import Iterator
from contextlib import suppress

from msgspec.structs import replace

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Text, Words
from corta_el_plano.lesson.engine import record
from corta_el_plano.lesson.engine.answers import Answer, Lesson
from corta_el_plano.lesson.engine.scene import NotReadyError
from corta_el_plano.lesson.scene_controls import reviews
from corta_el_plano.lesson.scenes.summary.scene import WRITING, SummaryScene
from corta_el_plano.lesson.script import PLAYABLE
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.live.visit.view import View
from corta_el_plano.own_data import saved
from corta_el_plano.plane.exports import WORK_FILE
from corta_el_plano.teaching.classroom.model import results
from corta_el_plano.teaching.classroom.model.plan import ROUNDS, STOPS, Round
from corta_el_plano.teaching.classroom.model.room import Room
from corta_el_plano.teaching.classroom.model.seat import Seat
from corta_el_plano.teaching.classroom.student import membership
from corta_el_plano.teaching.classroom.student.seated import Nothing, StudentPage


class SummaryPage(StudentPage[Nothing]):
    slug = membership.SUMMARY
    borrows = ("lesson",)
    state_type = Nothing

    def actions(self) -> Actions:
        return offer(self.save_work)

    def open(self, link: links.SavedWork) -> None:
        seat = self.member.place[1]
        from_class = {
            name: replace(answer, finished=seat.mark(name).is_finished)
            for name, answer in seat.record.answers.items()
            if name in PLAYABLE
        }
        with suppress(RefusalError):
            own = link.read(links.LESSON_SLUG, Lesson)
            both = replace(own, answers=record.joined(own.answers, from_class))
            link = self.member.keep_lesson(link, both, own.answers, from_class)
        super().open(link)

    def save_work(self) -> None:
        link = self.visit.link.on_data_of(links.SavedWork()).for_others()
        self.visit.send_file(str(WORK_FILE), saved.write(links.LESSON_SLUG, link, None))

    def view(self) -> View:
        room, seat = self.member.place
        answers = {
            name: room.answer_of(seat, name) for name in room.record.plan if name in PLAYABLE
        }
        context = {
            "alias": seat.alias,
            "identity": self.member.identity(),
            "rounds": list(_rounds(room, seat)),
            "has_scenes": bool(answers),
            "reviews": [],
            "written": answers.get(SummaryScene.name, Answer()).text(WRITING),
            "idea": SummaryScene.idea,
        }
        with suppress(NotReadyError):
            context["reviews"] = reviews(answers, None, self.jobs)
        return View(context)


def _rounds(room: Room, seat: Seat) -> Iterator[tuple[Words, Text]]:
    """The title and the result of each round that the student took part in."""
    for name, round in ROUNDS.items():
        if round == Round.FIRST_CUT and (cut := seat.notebook.first_cut):
            condition = room.points.condition(cut.axis, cut.threshold)
            yield STOPS[name].title, results.own_cut_remark(condition, seat.first_gain)
        elif round != Round.FIRST_CUT and (entry := seat.entry(round)):
            yield STOPS[name].title, results.own_tree_remark(entry.scores)
