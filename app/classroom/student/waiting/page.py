"""The page that `?aula=CODE` opens. Once there is something to do, another takes its place."""

from app.classroom.student import membership
from app.classroom.student.seated import Nothing, StudentPage
from app.live import link as links
from app.live.view import View
from app.pages.catalog import TITLES


class WaitingPage(StudentPage[Nothing]):
    slug = membership.WAITING
    state_type = Nothing

    @property
    def is_ready(self) -> bool:
        return not self.member.may_get_in

    def view(self) -> View:
        member = self.member
        if not member.is_listening:
            outside = {"outside": member.outside, "saved": links.encode(self.visit.link)}
            return View({"seat": None, **outside})
        room, seat = member.place
        return View({"seat": seat, "sent_to": room.direction.page, "page_titles": TITLES})
