"""What all the pages of one visit share."""

from base64 import b64encode
from collections.abc import Callable
from typing import Any

import param

from corta_el_plano.common.errors import RefusalError
from corta_el_plano.language import Words
from corta_el_plano.live.jobs.jobs import Jobs
from corta_el_plano.live.link.link import SavedWork
from corta_el_plano.live.visit.actions import Actions
from corta_el_plano.live.visit.embed import Embed
from corta_el_plano.live.visit.files import Files
from corta_el_plano.live.visit.view import View


class VisitState(param.Parameterized):
    link = param.ClassSelector(class_=SavedWork, default=SavedWork(), instantiate=False)
    # A problem with the visit itself, shown above the page.
    alert: Words = param.Parameter("")  # type: ignore[assignment]

    def __init__(self, jobs: Jobs, files: Files, refresh: Callable[[], None]) -> None:
        """`refresh` asks for a render soon, and may be called by another visitor's action."""
        super().__init__()  # type: ignore[no-untyped-call]
        self.jobs, self.files, self.refresh = jobs, files, refresh
        self.outbox: dict[str, object] = {}  # goes to the scripts with the next reply alone
        self.embed: Embed | None = None
        self.given_data: Any = None  # a Panel component's points, shown instead of the example
        # For «Tarea»: a page's slug and work, or why it cannot be an exercise.
        self.frozen: tuple[str, SavedWork] | RefusalError | None = None
        self.drafted = ""  # the task that the browser keeps while a teacher writes it, packed
        self.presence = RoomPresence(self)
        self.unsaved = 0  # while there are changes on their way to a disk, replies wait

    def hold_reply(self) -> Callable[[], None]:
        """Until the function that this returns is called, the browser keeps its move."""

        def release() -> None:
            self.unsaved -= 1
            self.refresh()

        self.unsaved += 1
        return release

    def send_file(self, name: str, content: str | bytes) -> None:
        if isinstance(content, str):
            self.outbox["file"] = {"name": name, "text": content}
        else:
            self.outbox["file"] = {"name": name, "base64": b64encode(content).decode()}


class RoomPresence:
    """What stays with a visit on every page, as a seat in a room does. This one does nothing."""

    def __init__(self, visit: VisitState) -> None:
        self.visit = visit

    @property
    def is_listening(self) -> bool:
        """Whether others may change what the visit shows."""
        return False

    def actions(self) -> Actions:
        return {}

    def next_page(self, slug: str) -> tuple[str, dict[str, str]] | None:
        """The slug of a page that must replace the one on show, and its address's arguments."""
        return None

    def missed(self, action: str, screen: str, move: str) -> None:
        """A move has been dropped, since the screen that it was made on is gone."""

    def view(self, slug: str) -> View:
        """The context may hold a `banner` for the frame."""
        return View({})

    def close(self) -> None:
        """The visit is over."""
