"""The page that `?aula=CODE` opens. Once there is something to do, another takes its place."""

from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.view import View
from corta_el_plano.pages.catalog import TITLES
from corta_el_plano.teaching.classroom.student import membership
from corta_el_plano.teaching.classroom.student.seated import Nothing, StudentPage


class WaitingPage(StudentPage[Nothing]):
    slug = membership.WAITING
    state_type = Nothing

    @property
    def is_ready(self) -> bool:
        return not self.member.may_get_in

    def view(self) -> View:
        member = self.member
        own = View({"identity": member.identity(), "seat": None})
        if not member.is_seated:
            return own | View({"outside": member.outside, "saved": links.encode(self.visit.link)})
        room, seat = member.place
        return own | View({"seat": seat, "sent_to": room.direction.page, "page_titles": TITLES})
