"""A tab of «Curso». It exists only while its teacher has it open."""

from typing import Any, ClassVar

from corta_el_plano.language import Words
from corta_el_plano.live.visit.actions import Actions
from corta_el_plano.live.visit.page import Page
from corta_el_plano.live.visit.view import View
from corta_el_plano.teaching.classroom.model.store import Key
from corta_el_plano.teaching.course.model.course import Course


class Section:
    """Its folder holds `section.html` and, if it needs them, `page.css` and scripts."""

    name: ClassVar[str]  # in the address
    title: ClassVar[Words]
    has_names: ClassVar[bool] = True

    def __init__(self, page: Page[Any], course: Course, secrets: list[str]) -> None:
        self.page, self.course, self.secrets = page, course, secrets

    @classmethod
    def folder(cls) -> str:
        return "/".join(cls.__module__.split(".")[1:-1])

    def actions(self) -> Actions:
        raise NotImplementedError

    def view(self) -> View:
        raise NotImplementedError

    def stored(self, key: Key) -> bool:
        """Something has gone to the database. Returns whether that changes this tab."""
        return False

    def catch_up(self) -> None:
        """Runs before each render."""

    def close(self) -> None:
        """The teacher has left the tab."""
