"""What a student's pages have in common: one address, and a state that is their seat's."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from corta_el_plano.language import Catalog
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.state import VisitState
from corta_el_plano.teaching.classroom.student.membership import ARGUMENT, Membership

say = Catalog(__name__)


State = TypeVar("State", bound=msgspec.Struct)


class Nothing(msgspec.Struct, frozen=True):
    """The state of a page that has none of its own."""


class StudentPage(Page[State]):
    title = say("title")
    in_header = False
    may_be_framed = True
    opened_by = ARGUMENT
    has_page_keys = False  # a stray key must not take a student out of the room

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        assert isinstance(visit.presence, Membership)
        self.member = visit.presence
        self.member.set_code(query)

    def open(self, link: SavedWork) -> None:
        self.visit.link, self.section, self.state = link, "", self.state_type()

    def address(self, saved: str) -> str:
        return self.member.address(saved)

    @property
    def follows_others(self) -> bool:
        return True
