"""A room needs a server that everyone reaches, so each of its addresses leads here."""

import msgspec

from corta_el_plano.language import Catalog
from corta_el_plano.live.link import link as links
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import View

say = Catalog(__name__)


class Nothing(msgspec.Struct, frozen=True):
    """This page keeps no work."""


class NoRoomsPage(Page[Nothing]):
    slug = "aula"
    is_for_teachers = True
    may_be_framed = True
    title = say("title")
    state_type = Nothing

    def address(self, saved: str) -> str:
        return links.address(NoRoomsPage.slug, saved)

    def view(self) -> View:
        return View({})


class NoSeatPage(NoRoomsPage):
    slug = "alumno"
    in_header = False
    opened_by = "aula"


class NoLecternPage(NoRoomsPage):
    slug = "docente"
    in_header = False


class NoCoursePage(NoRoomsPage):
    slug = "curso"
    title = say("course")


NO_ROOMS = (NoRoomsPage, NoSeatPage, NoLecternPage, NoCoursePage)
