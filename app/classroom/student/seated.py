"""What a student's pages have in common: one address, and a state that is their seat's."""

from collections.abc import Mapping
from typing import TypeVar

import msgspec

from app.classroom import texts
from app.classroom.student.membership import ARGUMENT, Membership
from app.live.link import Link
from app.live.page import Page
from app.live.state import VisitState

State = TypeVar("State", bound=msgspec.Struct)


class Nothing(msgspec.Struct, frozen=True):
    """The state of a page that has none of its own."""


class StudentPage(Page[State]):
    title = texts.TITLE
    in_header = False
    opened_by = ARGUMENT
    has_page_keys = False  # a stray key must not take a student out of the room

    def __init__(self, visit: VisitState, query: Mapping[str, str]) -> None:
        super().__init__(visit, query)
        assert isinstance(visit.companion, Membership)
        self.member = visit.companion
        self.member.set_code(query)

    def open(self, link: Link) -> None:
        self.visit.link, self.section, self.state = link, "", self.state_type()

    def address(self, saved: str) -> str:
        return self.member.address(saved)

    @property
    def follows_others(self) -> bool:
        return True
