"""What a teacher's private screens have of a course: the names, and who is waiting to come in."""

from markupsafe import Markup

from corta_el_plano.live.frame.markup import templates
from corta_el_plano.live.visit.actions import Actions, offer
from corta_el_plano.teaching.classroom.model.seat import Seat
from corta_el_plano.teaching.classroom.student.membership import Register
from corta_el_plano.teaching.course.model import door, names, people
from corta_el_plano.teaching.course.model.course import Course

NEW = -1  # in place of a student's number: someone who is not in the list
_DOUBTS_SHOWN = 8  # each has a menu of the whole list


class CourseRegister(Register):
    def __init__(self, course: Course) -> None:
        self._course = course

    @property
    def waiting(self) -> int:
        return len(self._course.waiting)

    def name_of(self, seat: Seat) -> str:
        student = self._course.students.get(seat.record.student)
        return student.name if student else ""

    def actions(self) -> Actions:
        return offer(self.let_in, self.let_all_in, self.turn_away)

    def let_in(self, device: str, typed: str, student: int) -> None:
        """`typed` is what the teacher saw. The student may have typed something else since."""
        if self._course.waiting.get(device) == typed:
            if student == NEW:
                id = typed if any(map(str.isdigit, typed)) else ""
                [student] = people.add(self._course, [people.Person.typed(typed, id)])
            door.let_in(self._course, device, student)

    def let_all_in(self, shown: dict[str, int]) -> None:
        for each in door.requests(self._course):
            if each.student and not each.is_contested and shown.get(each.device) == each.student:
                door.let_in(self._course, each.device, each.student)

    def turn_away(self, device: str) -> None:
        if device in self._course.waiting:
            door.leave(self._course, device)

    def panel(self) -> Markup:
        students, requests = self._course.students, door.requests(self._course)
        doubts = [each for each in requests if not each.student][:_DOUBTS_SHOWN]
        html = templates.get_template("teaching/course/waiting.html").render(
            students=students,
            requests=[each for each in requests if each.student] + doubts,
            sure={
                each.device: each.student
                for each in requests
                if each.student and not each.is_contested
            },
            likeliest={each.device: names.likeliest(students, each.typed) for each in doubts},
            tag=door.tag,
            new=NEW,
        )
        return Markup(html)
